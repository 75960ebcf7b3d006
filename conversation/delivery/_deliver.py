"""Makes one attempt at an outbox row: claims it in SQL, sends it or looks for it, and stores the outcome."""

import logging
import random
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, case, select

import prompts
from conversation._attempt import Attempt, Dropped, Failed, Held, Outcome, Retry, Sent, Unsure
from conversation._chats import WITH_AGENT, lock_sender, transferred, update
from conversation._limits import EARLY, LONGEST_PAUSE_SECONDS, STALE_AFTER, back_off
from conversation._services import Job, Services
from conversation.delivery._lookups import look_for
from conversation.delivery._outdated import outdated
from conversation.delivery._senders import send
from conversation.events import alert
from conversation.outbox import UNSETTLED, Delivery, OutboxWriter, drop, give_up, put_off, set_status, take_back_report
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

_LOCK = select(outbox).where(outbox.c.id == bindparam("row")).with_for_update()
# Its echo may have come first, and what that said stands.
_SENT = (
    outbox.update()
    .where(outbox.c.id == bindparam("row"))
    .values(
        status=case(dict.fromkeys(UNSETTLED, Delivery.SENT), value=outbox.c.status, else_=outbox.c.status),
        error=case((outbox.c.status == Delivery.FAILED, outbox.c.error)),
        due_at=None,
    )
    .returning(outbox.c.status)
)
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
    attempt = await services.database.write(claim, services, row_id)
    return await carry_out(services, attempt) if isinstance(attempt, Attempt) else attempt


async def carry_out(services: Services, attempt: Attempt) -> list[Job]:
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
    return lock_sender(connection, row_id), connection.execute(_LOCK, {"row": row_id}).first()


def claim(connection: Connection, services: Services, row_id: int) -> Attempt | list[Job]:
    """Marks the row as being sent, which `carry_out` must follow. If it cannot go now, returns its jobs."""
    now = services.clock()
    conversation, row = _lock_both(connection, row_id)
    if row is None or row.due_at is None or row.due_at > now + EARLY:
        return []
    if row.kind == "note" and conversation and conversation.call_state:  # the staff read it in the transcript
        set_status(connection, row, Delivery.SENT, sent_at=now)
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
        return put_off(connection, row, Delivery.PENDING, turn)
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
    if isinstance(outcome, Sent):
        return _record_sent(connection, attempt, outcome, now)
    _, row = _lock_both(connection, attempt.row.id)
    claimed = attempt.row.attempts if attempt.in_doubt else attempt.row.attempts + 1
    if row is None or row.status not in UNSETTLED or row.attempts != claimed:
        return []  # its echo, or another worker, has settled it
    if isinstance(outcome, Dropped):
        return drop(connection, services, row, outcome.why, **attempt.untried)
    if isinstance(outcome, Held):
        return put_off(connection, row, Delivery.PENDING, outcome.until, **attempt.untried)
    if isinstance(outcome, Failed) or row.attempts >= _ATTEMPTS:
        return give_up(connection, services, row, outcome.error)
    jobs = _try_again(connection, attempt, row, outcome, now)
    if row.kind == "transfer" and row.error is None and not (isinstance(outcome, Retry) and outcome.unsent):
        detail = f"WTS did not take a transfer, which will be tried again: {outcome.error}"
        jobs += alert(connection, services, "transfer_refused", detail, row.clinic_id, row.conversation_id)
    return jobs


def _record_sent(connection: Connection, attempt: Attempt, outcome: Sent, now: datetime) -> list[Job]:
    row = attempt.row
    conversation = lock_sender(connection, row.id) if row.kind == "transfer" or row.retried_at else None
    status = connection.scalar(_SENT, {"row": row.id, "remote_id": outcome.remote_id or None})
    if conversation is None or status in (None, Delivery.FAILED):
        return []
    if row.kind == "transfer":
        return _after_transfer(connection, attempt, conversation, now)
    return take_back_report(connection, row, now)


def _try_again(
    connection: Connection, attempt: Attempt, row: Row[Any], outcome: Retry | Unsure, now: datetime
) -> list[Job]:
    asked = timedelta(seconds=min(outcome.after, LONGEST_PAUSE_SECONDS))
    if isinstance(outcome, Unsure):
        attempts = row.attempts + 1 if attempt.in_doubt else row.attempts  # looking cannot go on for ever either
        due = now + max(_ECHO_WAIT, back_off(attempts), asked)
        return put_off(connection, row, Delivery.UNKNOWN, due, error=outcome.error, attempts=attempts)
    if outcome.unsent:  # our own rate limit: no attempt, and the longer the line, the rarer the look
        pause = timedelta(seconds=random.uniform(1, 2)) + min((now - row.created_at) / 4, timedelta(seconds=20))
        status = row.status if attempt.in_doubt else Delivery.PENDING
        return put_off(connection, row, status, now + pause, **attempt.untried)
    wait = timedelta(0) if attempt.in_doubt else back_off(row.attempts)
    return put_off(connection, row, Delivery.PENDING, now + max(wait, asked), error=outcome.error)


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
