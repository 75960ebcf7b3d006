"""Makes one attempt at an outbox row: claims it in SQL, sends it or looks for it, and stores the outcome."""

import logging
import random
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

import prompts
from conversation._attempt import Attempt, Dropped, Failed, Held, Outcome, Retry, Sent, Unsure
from conversation._chats import WITH_AGENT, lock, transferred, update
from conversation._limits import EARLY, LONGEST_PAUSE_SECONDS, STALE_AFTER, back_off
from conversation._services import Job, Services, lane_of
from conversation.delivery._lookups import look_for
from conversation.delivery._outdated import outdated
from conversation.delivery._senders import send
from conversation.events import alert
from conversation.outbox import UNSETTLED, Delivery, OutboxWriter, drop, give_up, set_status
from reception import staff_absence
from storage import notices, outbox

logger = logging.getLogger(__name__)

_ATTEMPTS = 20
"""With the back-off, about three quarters of an hour."""
_ECHO_WAIT = timedelta(seconds=5)
_TURN_IN_LINE = timedelta(seconds=0.5)
_RAREST_LOOK = timedelta(seconds=10)
_LONGEST_LINE = timedelta(minutes=15)
"""A row that is due later than this is held for the morning, and holds up no other."""

_ROW = select(outbox).where(outbox.c.id == bindparam("row"))
_LOCK = _ROW.with_for_update()
_AHEAD = (
    select(outbox.c.status, outbox.c.due_at)
    .where(outbox.c.id < bindparam("row"), outbox.c.due_at <= bindparam("until"))
    .order_by(outbox.c.id)
    .limit(1)
)
_MESSAGE_AHEAD = _AHEAD.where(outbox.c.conversation_id == bindparam("conversation"), outbox.c.kind == "message")
_NOTICE_AHEAD = _AHEAD.join(notices).where(
    notices.c.clinic_id == bindparam("clinic"), notices.c.contact_key == bindparam("contact")
)


async def deliver(services: Services, row_id: int) -> list[Job]:
    attempt = await services.database.write(_claim, services, row_id)
    if not isinstance(attempt, Attempt):
        return attempt
    try:
        if attempt.in_doubt:
            outcome = await look_for(services, attempt)
        else:
            outcome = await outdated(services, attempt) or await send(services, attempt)
    except Exception as error:  # counted as an attempt, so that it ends with the operator
        logger.exception("A delivery failed")
        outcome = Unsure(type(error).__name__)
    return await services.database.write(_settle, services, attempt, outcome)


def _lock_both(connection: Connection, row_id: int) -> tuple[Row[Any] | None, Row[Any] | None]:
    """Locks the conversation and then the outbox row, the order that every transaction keeps."""
    row = connection.execute(_ROW, {"row": row_id}).first()
    conversation = lock(connection, row.conversation_id) if row and row.conversation_id else None
    return conversation, connection.execute(_LOCK, {"row": row_id}).first()


def _claim(connection: Connection, services: Services, row_id: int) -> Attempt | list[Job]:
    now = services.clock()
    conversation, row = _lock_both(connection, row_id)
    if row is None or row.due_at is None or row.due_at > now + EARLY:
        return []
    if (tenant := services.tenants.get(row.clinic_id)) is None:
        return give_up(connection, services, row, "its clinic's file is gone")
    channel = services.channels[tenant.account]
    held_until = now + timedelta(seconds=channel.call_seconds) + services.lease
    attempt = Attempt(row, conversation, tenant, channel, row.status != Delivery.PENDING)
    if attempt.in_doubt:  # still "sending" means that its process died
        set_status(connection, row, Delivery.UNKNOWN, held_until)
        return attempt
    if turn := _turn_in_line(connection, row, now):
        return _put_off(connection, row, Delivery.PENDING, turn)
    set_status(connection, row, Delivery.SENDING, held_until, attempts=row.attempts + 1, sent_at=now)
    return attempt


def _turn_in_line(connection: Connection, row: Row[Any], now: datetime) -> datetime | None:
    """A chat's replies keep their order, and so do a patient's notices. None when nothing is ahead.

    Two notices in doubt at once could not be told apart, as WTS lists both under the same template.
    """
    if row.kind == "notice":
        query, line = _NOTICE_AHEAD, {"clinic": row.clinic_id, "contact": row.payload["contact_key"]}
    elif row.kind == "message" and not row.payload.get("urgent"):
        query, line = _MESSAGE_AHEAD, {"conversation": row.conversation_id}
    else:
        return None
    if (ahead := connection.execute(query, line | {"row": row.id, "until": now + _LONGEST_LINE}).first()) is None:
        return None
    turn: datetime = max(ahead.due_at, now) if ahead.status == Delivery.PENDING else now
    waited: timedelta = now - row.created_at
    return turn + min(_TURN_IN_LINE + waited / 10, _RAREST_LOOK)


def _settle(connection: Connection, services: Services, attempt: Attempt, outcome: Outcome) -> list[Job]:
    now = services.clock()
    conversation, row = _lock_both(connection, attempt.row.id)
    if row is None:
        return []
    if isinstance(outcome, Sent):
        status = Delivery.SENT if row.status in UNSETTLED else row.status  # its echo may have come first
        error = row.error if status == Delivery.FAILED else None
        set_status(connection, row, status, remote_id=outcome.remote_id or None, error=error)
        return (
            _after_transfer(connection, attempt, conversation, now) if row.kind == "transfer" and conversation else []
        )
    claimed = attempt.row.attempts if attempt.in_doubt else attempt.row.attempts + 1
    if row.status not in UNSETTLED or row.attempts != claimed:  # its echo, or another worker, has settled it
        return []
    untried = {"attempts": attempt.row.attempts, "sent_at": attempt.row.sent_at}
    if isinstance(outcome, Dropped):
        return drop(connection, services, row, outcome.why, **untried)
    if isinstance(outcome, Held):
        return _put_off(connection, row, Delivery.PENDING, outcome.until, **untried)
    if isinstance(outcome, Failed) or row.attempts >= _ATTEMPTS:
        return give_up(connection, services, row, outcome.error)
    jobs = _try_again(connection, attempt, row, outcome, now)
    if row.kind == "transfer" and row.error is None and not (isinstance(outcome, Retry) and outcome.unsent):
        detail = f"WTS did not take a transfer, which will be tried again: {outcome.error}"
        jobs += alert(connection, services, "transfer_refused", detail, row.clinic_id, row.conversation_id)
    return jobs


def _try_again(
    connection: Connection, attempt: Attempt, row: Row[Any], outcome: Retry | Unsure, now: datetime
) -> list[Job]:
    asked = timedelta(seconds=min(outcome.after, LONGEST_PAUSE_SECONDS))
    if isinstance(outcome, Unsure):
        attempts = row.attempts + 1 if attempt.in_doubt else row.attempts  # looking cannot go on for ever either
        due = now + max(_ECHO_WAIT, back_off(attempts), asked)
        return _put_off(connection, row, Delivery.UNKNOWN, due, error=outcome.error, attempts=attempts)
    if outcome.unsent:  # our own rate limit: no attempt, and the longer the line, the rarer the look
        pause = timedelta(seconds=random.uniform(1, 2)) + min((now - row.created_at) / 4, timedelta(seconds=20))
        before = {"attempts": attempt.row.attempts, "sent_at": attempt.row.sent_at}
        return _put_off(connection, row, row.status if attempt.in_doubt else Delivery.PENDING, now + pause, **before)
    wait = timedelta(0) if attempt.in_doubt else back_off(row.attempts)
    return _put_off(connection, row, Delivery.PENDING, now + max(wait, asked), error=outcome.error)


def _put_off(connection: Connection, row: Row[Any], status: str, due: datetime, **values: Any) -> list[Job]:
    set_status(connection, row, status, due, **values)
    return [Job("delivery", str(row.id), due, lane_of(row.kind))]


def _after_transfer(connection: Connection, attempt: Attempt, conversation: Row[Any], now: datetime) -> list[Job]:
    row, clinic = attempt.row, attempt.tenant.clinic
    writer = OutboxWriter(connection, row.clinic_id, conversation.id, now)
    if row.payload["notice"] and conversation.owner in WITH_AGENT and now - row.created_at < STALE_AFTER:
        news = f"{prompts.text(clinic, 'transferred_later')} {staff_absence(clinic, now.astimezone(clinic.zone))}"
        writer.message(news.strip(), essential=False)
    if not row.payload["keep_serving"]:
        update(connection, conversation.id, version=conversation.version + 1)
    transferred(connection, conversation, now, keep_serving=row.payload["keep_serving"])
    return writer.jobs
