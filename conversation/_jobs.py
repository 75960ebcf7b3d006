"""What is due according to SQL, and how each job is run."""

from contextvars import ContextVar
from datetime import datetime

from sqlalchemy import Connection, select

from conversation._delivery import deliver
from conversation._services import Job, Services
from conversation._turn import run_turn
from storage import conversations, outbox

_BATCH = 1000

current_job: ContextVar[Job | None] = ContextVar("current_job", default=None)
"""For log lines."""


async def run_job(services: Services, job: Job) -> list[Job]:
    """Returns the jobs that follow from it. Running one twice, early or late does no harm."""
    token = current_job.set(job)
    try:
        return await (run_turn(services, job.row) if job.kind == "turn" else deliver(services, int(job.row)))
    finally:
        current_job.reset(token)


def pending_jobs(connection: Connection, until: datetime) -> list[Job]:
    """The oldest jobs that are due by then. A running turn counts from the end of its lease."""
    talk, post = conversations.c, outbox.c
    waiting = select(talk.id, talk.due_at, talk.lease, talk.lease_ends_at).where(talk.due_at <= until)
    jobs = [
        Job("turn", row.id, max(row.due_at, row.lease_ends_at) if row.lease else row.due_at)
        for row in connection.execute(waiting.order_by(talk.due_at).limit(_BATCH))
    ]
    unsent = select(post.id, post.due_at).where(post.due_at <= until).order_by(post.due_at, post.id).limit(_BATCH)
    jobs += [Job("delivery", str(row.id), row.due_at) for row in connection.execute(unsent)]
    return sorted((job for job in jobs if job.due <= until), key=lambda job: job.due)
