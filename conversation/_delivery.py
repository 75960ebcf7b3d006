"""Carries one outbox row one step further: at most one call to the outside, marked in SQL before it is made."""

import random
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from conversation._alerts import alert
from conversation._couriers import COURIERS
from conversation._outbox import UNSETTLED, Delivery, Post, give_up, set_status
from conversation._owner import Owner, transferred
from conversation._parcel import Failed, Moot, Outcome, Parcel, Retry, Sent, Unsure
from conversation._rows import lock, update
from conversation._services import Job, Services
from conversation._timing import EARLY, LONGEST_PAUSE_SECONDS, back_off
from scheduling import Status
from storage import appointments, outbox
from wts_client import CALL_SECONDS

_ATTEMPTS = 20
"""With the back-off, about three quarters of an hour."""
_ECHO_WAIT = timedelta(seconds=5)
_TURN_IN_LINE = timedelta(seconds=0.5)

_ROW = select(outbox).where(outbox.c.id == bindparam("row"))
_LOCK = _ROW.with_for_update()
_AHEAD = (
    select(outbox.c.status, outbox.c.due_at)
    .where(outbox.c.conversation_id == bindparam("conversation"), outbox.c.id < bindparam("row"))
    .where(outbox.c.kind == "message", outbox.c.due_at.is_not(None))
    .order_by(outbox.c.id)
    .limit(1)
)


async def deliver(services: Services, row_id: int) -> list[Job]:
    parcel = await services.database.write(_claim, services, row_id)
    if not isinstance(parcel, Parcel):
        return parcel
    courier = COURIERS[parcel.row.kind]
    outcome = await (courier.look_for if parcel.in_doubt else courier.send)(services, parcel)
    return await services.database.write(_settle, services, parcel, outcome)


def _lock_both(connection: Connection, row_id: int) -> tuple[Row[Any] | None, Row[Any] | None]:
    """The conversation before its row, as everywhere."""
    row = connection.execute(_ROW, {"row": row_id}).first()
    conversation = lock(connection, row.conversation_id) if row and row.conversation_id else None
    return conversation, connection.execute(_LOCK, {"row": row_id}).first()


def _claim(connection: Connection, services: Services, row_id: int) -> Parcel | list[Job]:
    now = services.clock()
    conversation, row = _lock_both(connection, row_id)
    if row is None or row.due_at is None or row.due_at > now + EARLY:
        return []
    if (tenant := services.tenants.get(row.clinic_id)) is None:
        return give_up(connection, services, row, "its clinic's file is gone")
    held_until = now + timedelta(seconds=CALL_SECONDS) + services.lease
    if row.status != Delivery.PENDING:  # still "sending" means that its process died
        set_status(connection, row, Delivery.UNKNOWN, held_until)
        return Parcel(row, conversation, tenant, in_doubt=True)
    if row.kind == "message" and conversation:
        unwanted = conversation.owner == Owner.ATTENDANT and not row.payload["essential"]
        if unwanted or _is_overtaken(connection, row):
            set_status(connection, row, Delivery.DROPPED)
            return []
        if ahead := connection.execute(_AHEAD, {"conversation": conversation.id, "row": row.id}).first():
            turn = max(ahead.due_at, now) if ahead.status == Delivery.PENDING else now
            return _put_off(connection, row, Delivery.PENDING, turn + _TURN_IN_LINE)
    if row.kind == "transfer" and conversation and _is_moot(row, conversation):
        set_status(connection, row, Delivery.DROPPED)
        return []
    set_status(connection, row, Delivery.SENDING, held_until, attempts=row.attempts + 1, sent_at=now)
    return Parcel(row, conversation, tenant, in_doubt=False)


def _is_overtaken(connection: Connection, message: Row[Any]) -> bool:
    """The staff cancelled or moved what it confirms, while it waited for WTS or for a retry."""
    exam, confirmed = appointments.c, message.payload.get("confirms")
    if not confirmed:
        return False
    changed = (exam.status == Status.CANCELLED.value) | (exam.moved_at >= message.created_at)
    return connection.execute(select(exam.id).where(exam.id.in_(confirmed), changed)).first() is not None


def _is_moot(transfer: Row[Any], conversation: Row[Any]) -> bool:
    """The staff found the chat by themselves, and a transfer now would take it from them or open it again."""
    changed = conversation.owner_since is not None and conversation.owner_since > transfer.created_at
    return bool(changed and conversation.owner in (Owner.ATTENDANT, Owner.AGENT))


def _settle(connection: Connection, services: Services, parcel: Parcel, outcome: Outcome) -> list[Job]:
    now = services.clock()
    conversation, row = _lock_both(connection, parcel.row.id)
    if row is None:
        return []
    if isinstance(outcome, Sent):
        status = Delivery.SENT if row.status in UNSETTLED else row.status  # its echo may have come first
        error = row.error if status == Delivery.FAILED else None
        set_status(connection, row, status, remote_id=outcome.remote_id or None, error=error)
        return _after_transfer(connection, row, conversation, now) if row.kind == "transfer" and conversation else []
    if row.status not in UNSETTLED or row.attempts != parcel.row.attempts + (not parcel.in_doubt):
        return []
    if isinstance(outcome, Moot):
        set_status(connection, row, Delivery.DROPPED)
        return []
    if isinstance(outcome, Failed) or row.attempts >= _ATTEMPTS:
        return give_up(connection, services, row, outcome.error)
    jobs = _try_again(connection, parcel, row, outcome, now)
    if row.kind == "transfer" and row.error is None and not (isinstance(outcome, Retry) and outcome.unsent):
        detail = f"WTS did not take a transfer, which will be tried again: {outcome.error}"
        jobs += alert(connection, services, "transfer_refused", detail, row.clinic_id, row.conversation_id)
    return jobs


def _try_again(
    connection: Connection, parcel: Parcel, row: Row[Any], outcome: Retry | Unsure, now: datetime
) -> list[Job]:
    if isinstance(outcome, Unsure):
        attempts = row.attempts + parcel.in_doubt  # looking cannot go on for ever either
        due = now + max(_ECHO_WAIT, back_off(attempts))
        return _put_off(connection, row, Delivery.UNKNOWN, due, error=outcome.error, attempts=attempts)
    if outcome.unsent:  # our own rate limit: no attempt, and the longer the line, the rarer the look
        pause = timedelta(seconds=random.uniform(1, 2)) + min((now - row.created_at) / 4, timedelta(seconds=20))
        before = {"attempts": parcel.row.attempts, "sent_at": parcel.row.sent_at}
        return _put_off(connection, row, row.status if parcel.in_doubt else Delivery.PENDING, now + pause, **before)
    wait = timedelta(0) if parcel.in_doubt else back_off(row.attempts)
    asked = timedelta(seconds=min(outcome.after, LONGEST_PAUSE_SECONDS))
    return _put_off(connection, row, Delivery.PENDING, now + max(wait, asked), error=outcome.error)


def _put_off(connection: Connection, row: Row[Any], status: str, due: datetime, **values: Any) -> list[Job]:
    set_status(connection, row, status, due, **values)
    return [Job("delivery", str(row.id), due)]


def _after_transfer(connection: Connection, row: Row[Any], conversation: Row[Any], now: datetime) -> list[Job]:
    post = Post(connection, row.clinic_id, conversation.id, now)
    if row.payload["notice"] and conversation.owner in (Owner.AGENT, Owner.QUEUED):
        post.message(row.payload["notice"], essential=False)
    if not row.payload["keep_serving"]:
        update(connection, conversation.id, version=conversation.version + 1)
    transferred(connection, conversation, now, keep_serving=row.payload["keep_serving"])
    return post.jobs
