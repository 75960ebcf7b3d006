"""What is due according to SQL, and how each job is run."""

from contextvars import ContextVar
from datetime import datetime

from sqlalchemy import Connection, exists, func, select

from conversation._attempt import Attempt
from conversation._services import Job, Services, lane_of
from conversation.delivery import carry_out, deliver
from conversation.turns import run_turn
from conversation.waitlist import refill
from storage import conversations, inbox, outbox, waitlist

_BATCH = 1000

current_job: ContextVar[Job | None] = ContextVar("current_job", default=None)
"""For log lines."""


async def run_job(services: Services, job: Job) -> list[Job]:
    """Returns the jobs that follow from it. Running one twice, early or late does no harm."""
    token = current_job.set(job)
    try:
        if job.kind == "delivery":
            return await deliver(services, int(job.row))
        if job.kind == "waitlist":
            return await refill(services, job.row)
        jobs = []
        for each in await run_turn(services, job.row):
            jobs += await carry_out(services, each) if isinstance(each, Attempt) else [each]
        return jobs
    finally:
        current_job.reset(token)


def pending_jobs(connection: Connection, until: datetime) -> list[Job]:
    """The oldest jobs that are due by then. A running turn counts from the end of its lease."""
    chat, queued = conversations.c, outbox.c
    urgent = exists().where(inbox.c.conversation_id == chat.id, inbox.c.urgent, inbox.c.consumed_at.is_(None))
    waiting = select(chat.id, chat.due_at, chat.lease, chat.lease_ends_at, urgent.label("urgent"))
    jobs = []
    for row in connection.execute(waiting.where(chat.due_at <= until).order_by(chat.due_at).limit(_BATCH)):
        due = max(row.due_at, row.lease_ends_at) if row.lease else row.due_at
        jobs.append(Job("turn", row.id, due, "emergency" if row.urgent else "chat"))
    unsent = (
        select(queued.id, queued.due_at, queued.kind).where(queued.due_at <= until).order_by(queued.due_at, queued.id)
    )
    for id_, due, kind in connection.execute(unsent.limit(_BATCH)):
        jobs.append(Job("delivery", str(id_), due, lane_of(kind)))
    lines = select(waitlist.c.clinic_id, func.min(waitlist.c.due_at)).where(waitlist.c.due_at <= until)
    lines = lines.where(waitlist.c.closed_at.is_(None))  # so that it reads the index of open entries
    jobs += [Job("waitlist", id_, due, "notice") for id_, due in connection.execute(lines.group_by("clinic_id"))]
    return sorted((job for job in jobs if job.due <= until), key=lambda job: job.due)
