"""Which notices a patient may be answering."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from conversation._outbox import Delivery
from reception import OpenReminder, Turn
from scheduling import CalendarError, visits_of
from storage import Database, conversations, inbox, notices, outbox

_WHOLE_SECOND = timedelta(seconds=1)
_SENT = (
    select(notices, outbox.c.sent_at)
    .join(outbox)
    .where(notices.c.clinic_id == bindparam("clinic"), notices.c.contact_key == bindparam("contact"))
    .where(notices.c.starts_at > bindparam("now"), outbox.c.sent_at.is_not(None))
    .where(outbox.c.status != Delivery.PENDING, outbox.c.status != Delivery.FAILED, outbox.c.status != Delivery.DROPPED)
    .order_by(notices.c.id)
)
_HERS = (conversations.c.clinic_id == bindparam("clinic")) & (conversations.c.contact_key == bindparam("contact"))
_LAST_REPLY = select(func.max(outbox.c.created_at)).join(conversations).where(_HERS, outbox.c.kind == "message")
_LAST_BY_STAFF = select(func.max(inbox.c.written_at)).join(conversations).where(_HERS, inbox.c.sender == "attendant")


async def load_reminders(database: Database, turn: Turn) -> None:
    """Gives the turn her open reminders. A notice that followed our last reply is now what a yes would answer."""
    sent, other_at = await database.read(_sent_notices, turn)
    if turn.previous_reply_at and any(row.sent_at >= turn.previous_reply_at for row in sent):
        turn.previous_reply_at = None
    with suppress(CalendarError):  # the agent meets the same failure, and transfers
        turn.reminders = await _open_reminders(turn, sent, other_at)


async def _open_reminders(turn: Turn, sent: list[Row[Any]], other_at: datetime | None) -> list[OpenReminder]:
    reminders = {(row.appointment_id, row.starts_at): row for row in sent if row.kind == "reminder" and not row.answer}
    if not reminders:
        return []
    others = [row.sent_at for row in sent if row.kind != "reminder"] + ([other_at] if other_at else [])
    return [
        OpenReminder(
            tuple(visit), all(at <= max(row.sent_at, row.asked_at or row.sent_at) for at in others), bool(row.asked_at)
        )
        for visit in visits_of(await turn.calendar.upcoming(turn.contact.key, turn.now))
        if (row := reminders.get((visit[0].id, visit[0].start)))
    ]


def _sent_notices(connection: Connection, turn: Turn) -> tuple[list[Row[Any]], datetime | None]:
    """Those that may have reached her before she wrote, and when the agent or an attendant last wrote to her."""
    parameters = {"clinic": turn.clinic.id, "contact": turn.contact.key, "now": turn.now}
    written = turn.said[0].written_at + _WHOLE_SECOND
    sent = [row for row in connection.execute(_SENT, parameters) if row.sent_at < written]
    moments = [connection.scalar(query, parameters) for query in (_LAST_REPLY, _LAST_BY_STAFF)] if sent else []
    return sent, max(filter(None, moments), default=None)
