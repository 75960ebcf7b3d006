"""Which notices a patient may be answering."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, func, select

from conversation._outbox import Delivery
from reception import Turn
from scheduling import Appointment, visits_of
from storage import conversations, inbox, notices, outbox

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


class Open(NamedTuple):
    """A visit whose reminder has no answer."""

    visit: list[Appointment]
    is_latest: bool
    """Whether nothing else of the clinic's has reached her since."""
    was_asked: bool


async def open_reminders(turn: Turn, sent: list[Row[Any]], other_at: datetime | None) -> list[Open]:
    reminders = {(row.appointment_id, row.starts_at): row for row in sent if row.kind == "reminder" and not row.answer}
    if not reminders:
        return []
    others = [row.sent_at for row in sent if row.kind != "reminder"] + ([other_at] if other_at else [])
    return [
        Open(visit, all(at <= max(row.sent_at, row.asked_at or row.sent_at) for at in others), bool(row.asked_at))
        for visit in visits_of(await turn.calendar.upcoming(turn.contact.key, turn.now))
        if (row := reminders.get((visit[0].id, visit[0].start)))
    ]


def sent_notices(connection: Connection, turn: Turn) -> tuple[list[Row[Any]], datetime | None]:
    """Those that may have reached her before she wrote, and when the agent or an attendant last wrote to her."""
    parameters = {"clinic": turn.clinic.id, "contact": turn.contact.key, "now": turn.now}
    written = turn.said[0].written_at + _WHOLE_SECOND
    sent = [row for row in connection.execute(_SENT, parameters) if row.sent_at < written]
    moments = [connection.scalar(query, parameters) for query in (_LAST_REPLY, _LAST_BY_STAFF)] if sent else []
    return sent, max(filter(None, moments), default=None)
