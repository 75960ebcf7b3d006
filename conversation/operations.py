"""What the operator and the staff can see of the work, and do about it."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, Select, func, select

from conversation._chats import hand_back, lock, take_over, update
from conversation._services import Job, Services
from conversation.outbox import Delivery, put_off
from scheduling import Reason
from storage import conversations, insert_new, outbox, pauses, transfers

_FAILED = outbox.c.status == Delivery.FAILED


def failed_deliveries(connection: Connection) -> list[Row[Any]]:
    return list(connection.execute(select(outbox).where(_FAILED).order_by(outbox.c.id)))


def dropped_deliveries(now: datetime) -> Select[Any]:
    """Those of the last week, the latest first."""
    recent = outbox.c.created_at > now - timedelta(days=7)
    return select(outbox).where(outbox.c.status == Delivery.DROPPED, recent).order_by(outbox.c.id.desc())


def retry_deliveries(connection: Connection, ids: Collection[int], now: datetime) -> list[Job]:
    """Those that have not failed are left alone."""
    rows = connection.execute(select(outbox).where(_FAILED, outbox.c.id.in_(ids)).with_for_update()).all()
    jobs = []
    for row in rows:
        # Unless WTS reported it as failed, an earlier attempt may have arrived.
        status = Delivery.UNKNOWN if row.sent_at and not (row.remote_id or row.echo_id) else Delivery.PENDING
        jobs += put_off(
            connection, row, status, now, attempts=0, error=None, remote_id=None, echo_id=None, retried_at=now
        )
    return jobs


def doubt_waiting_deliveries(connection: Connection, now: datetime) -> None:
    """For a restored database. What waited in it may have gone since, so each is looked for before it is sent."""
    waiting = outbox.update().where(outbox.c.due_at.is_not(None), outbox.c.kind.in_(("message", "note", "notice")))
    connection.execute(waiting.values(status=Delivery.UNKNOWN, sent_at=now))


def pause_conversation(connection: Connection, conversation: str, now: datetime, by: str) -> None:
    if (row := lock(connection, conversation)) and take_over(connection, row, max(now, row.owner_since or now)):
        update(connection, conversation, taken_by=by)


def resume_conversation(connection: Connection, conversation: str, now: datetime) -> list[Job]:
    row = lock(connection, conversation)
    return hand_back(connection, row, now, now) if row else []


def close_transfer(connection: Connection, conversation: str, transfer: int, now: datetime) -> list[Job]:
    """The chat goes back to the agent once it has no other request. The check that follows a booking is none."""
    row, request = lock(connection, conversation), transfers.c
    is_open = (request.conversation_id == conversation) & request.closed_at.is_(None)
    closed = connection.execute(transfers.update().where(is_open, request.id == transfer).values(closed_at=now))
    others = connection.execute(select(request.id, request.reason).where(is_open)).all()
    if not (row and closed.rowcount) or any(other.reason != Reason.AFTER_BOOKING for other in others):
        return []
    return hand_back(connection, row, now, now, leaving=[other.id for other in others])


def pause_clinic(connection: Connection, clinic: str, now: datetime) -> None:
    insert_new(connection, pauses, {"clinic_id": clinic, "since": now})


def resume_clinic(connection: Connection, clinic: str) -> None:
    connection.execute(pauses.delete().where(pauses.c.clinic_id == clinic))


def measure_backlog(connection: Connection, services: Services) -> None:
    """Sets the gauges that only SQL knows."""
    now, metrics = services.clock(), services.metrics
    for queue, table in (("turns", conversations), ("outbox", outbox)):
        oldest = connection.scalar(select(func.min(table.c.due_at))) or now
        metrics.queue_age.labels(queue).set(max(0, (now - oldest).total_seconds()))
    metrics.undelivered.set(connection.scalar(select(func.count()).where(_FAILED)) or 0)
