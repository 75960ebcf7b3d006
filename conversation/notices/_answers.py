"""Loads the reminders that a patient may be answering, and stores her answer or her wish for no more."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from conversation._chats import IS_CHAT
from conversation.notices._absences import outside_blocks
from conversation.outbox import Delivery, OutboxWriter
from reception import OpenReminder, Turn
from scheduling import AgendaReader, Appointment, Approval, CalendarError, Status, visits_of
from storage import Database, appointments, conversations, inbox, insert_new, notices, opt_outs, outbox, write_audit

_WHOLE_SECOND = timedelta(seconds=1)
_SENT = (
    select(notices, outbox.c.sent_at)
    .join(outbox)
    .where(notices.c.clinic_id == bindparam("clinic"), notices.c.contact_key == bindparam("contact"))
    .where((notices.c.starts_at > bindparam("now")) | (notices.c.kind == "offer"), outbox.c.sent_at.is_not(None))
    .where(outbox.c.status != Delivery.PENDING, outbox.c.status != Delivery.FAILED, outbox.c.status != Delivery.DROPPED)
    .order_by(notices.c.id)
)
_HERS = (conversations.c.clinic_id == bindparam("clinic")) & (conversations.c.contact_key == bindparam("contact"))
_REPLIES = _HERS & IS_CHAT & (outbox.c.kind == "message")
_LAST_REPLY = select(func.max(outbox.c.created_at)).join(conversations).where(_REPLIES)
_LAST_BY_STAFF = select(func.max(inbox.c.written_at)).join(conversations).where(_HERS, inbox.c.sender == "attendant")


async def load_reminders(database: Database, turn: Turn) -> None:
    """Gives the turn the notices that she may be answering. One that followed our last reply is what a yes answers."""
    sent, other_at = await database.read(sent_notices, turn)
    if turn.previous_reply_at and any(row.sent_at >= turn.previous_reply_at for row in sent):
        turn.previous_reply_at = None
    latest = sent[-1] if sent and not (other_at and other_at > sent[-1].sent_at) else None
    if latest and latest.kind == "cancelled" and not turn.on_a_call:
        with suppress(CalendarError):
            visit = await AgendaReader(database, turn.clinic).visit(latest.visit_id)
            turn.rejected = [exam for exam in visit if exam.approval is Approval.REJECTED]
    if not any(row.kind in ("reminder", "absence") and not row.answer for row in sent):
        return
    with suppress(CalendarError):  # the agent meets the same failure, and transfers
        visits = visits_of(await turn.calendar.upcoming(turn.contact.key, turn.now))
        clear = await outside_blocks(database, turn.clinic, visits)
        turn.absences = _open("absence", [visit for visit in visits if visit not in clear], sent, other_at)
        absent = [list(each.visit) for each in turn.absences]
        turn.reminders = _open("reminder", [visit for visit in visits if visit not in absent], sent, other_at)


def _open(
    kind: str, visits: list[list[Appointment]], sent: list[Row[Any]], other_at: datetime | None
) -> list[OpenReminder]:
    """The visits that have a notice of this kind with no answer."""
    told = {(row.appointment_id, row.starts_at): row for row in sent if row.kind == kind and not row.answer}
    others = [row.sent_at for row in sent if row.kind != kind] + ([other_at] if other_at else [])
    return [
        OpenReminder(
            tuple(visit), all(at <= max(row.sent_at, row.asked_at or row.sent_at) for at in others), bool(row.asked_at)
        )
        for visit in visits
        if (row := told.get((visit[0].id, visit[0].start)))
    ]


def sent_notices(connection: Connection, turn: Turn) -> tuple[list[Row[Any]], datetime | None]:
    """Those that may have reached her before she wrote, and when the agent or an attendant last wrote to her."""
    parameters = {"clinic": turn.clinic.id, "contact": turn.contact.key, "now": turn.now}
    written = turn.said[0].written_at + _WHOLE_SECOND
    sent = [row for row in connection.execute(_SENT, parameters) if row.sent_at < written]
    if turn.on_a_call:  # a spoken yes answers what was last said to her, whatever reaches her WhatsApp meanwhile
        spoke_at = turn.previous_reply_at or turn.now
        return [row for row in sent if row.sent_at < spoke_at], spoke_at
    moments = [connection.scalar(query, parameters) for query in (_LAST_REPLY, _LAST_BY_STAFF)] if sent else []
    return sent, max(filter(None, moments), default=None)


def confirmed_in(turn: Turn) -> list[Appointment]:
    answer = turn.reminder_answer
    exams = [exam for visit in answer.visits for exam in visit] if answer and answer.answer == "yes" else []
    return [exam for exam in exams if exam.id not in _changed_in(turn)]


def _changed_in(turn: Turn) -> set[int]:
    return {exam.id for exam in turn.changed.appointments} if turn.changed else set()


def record_answer(connection: Connection, writer: OutboxWriter, turn: Turn, now: datetime) -> bool:
    """False, with her answer left unwritten, if the staff have changed one of the visits since it was read."""
    if turn.stops_reminders:
        insert_new(connection, opt_outs, {"clinic_id": turn.clinic.id, "contact_key": turn.contact.key, "since": now})
    if answer := turn.reminder_answer:
        exams = {exam.id: exam.start for visit in answer.visits for exam in visit if exam.id not in _changed_in(turn)}
        hers = appointments.c.id.in_(exams) & appointments.c.status.in_([Status.BOOKED, Status.CONFIRMED])
        standing = connection.execute(select(appointments.c.id, appointments.c.starts_at).where(hers).with_for_update())
        if {row.id: row.starts_at for row in standing} != exams:
            return False
        for first, *_ in answer.visits:
            told = (notices.c.appointment_id == first.id) & (notices.c.starts_at == first.start)
            change = {"answer": answer.answer} if answer.answer in ("yes", "no") else {"asked_at": now}
            connection.execute(notices.update().where(told, notices.c.kind == "reminder"), change)
    for exam in confirmed_in(turn):
        _confirm(connection, writer, turn, exam, now)
    return True


def _confirm(connection: Connection, writer: OutboxWriter, turn: Turn, exam: Appointment, now: datetime) -> None:
    if exam.status is not Status.CONFIRMED:
        connection.execute(
            appointments.update().where(appointments.c.id == exam.id).values(status=Status.CONFIRMED.value)
        )
        write_audit(connection, turn.clinic.id, "Paciente", "mark", now, f"appointment:{exam.id}", "Confirmado")
    if exam.external_id:
        writer.put(
            "confirmation", {"appointment": exam.id, "start": exam.start.isoformat(), "contact_key": exam.contact_key}
        )
