"""Stores her answer to a reminder, and her wish for no more of them."""

from datetime import datetime

from sqlalchemy import Connection, select

from conversation._outbox import Post
from reception import Turn
from scheduling import Appointment, Status
from storage import appointments, insert_new, notices, opt_outs, write_audit


def confirmed_in(turn: Turn) -> list[Appointment]:
    answer = turn.reminder_answer
    return [exam for visit in answer.visits for exam in visit] if answer and answer.answer == "yes" else []


def record_answer(connection: Connection, post: Post, turn: Turn, now: datetime) -> bool:
    """False, with nothing written, if the staff have changed one of the visits since it was read."""
    if answer := turn.reminder_answer:
        exams = {exam.id: exam.start for visit in answer.visits for exam in visit}
        hers = appointments.c.id.in_(exams) & appointments.c.status.in_([Status.BOOKED, Status.CONFIRMED])
        standing = connection.execute(select(appointments.c.id, appointments.c.starts_at).where(hers).with_for_update())
        if {row.id: row.starts_at for row in standing} != exams:
            return False
        for first, *_ in answer.visits:
            told = (notices.c.appointment_id == first.id) & (notices.c.starts_at == first.start)
            change = {"answer": answer.answer} if answer.answer in ("yes", "no") else {"asked_at": now}
            connection.execute(notices.update().where(told, notices.c.kind == "reminder"), change)
    for exam in confirmed_in(turn):
        _confirm(connection, post, turn, exam, now)
    if turn.stops_reminders:
        insert_new(connection, opt_outs, {"clinic_id": turn.clinic.id, "contact_key": turn.contact.key, "since": now})
    return True


def _confirm(connection: Connection, post: Post, turn: Turn, exam: Appointment, now: datetime) -> None:
    if exam.status is not Status.CONFIRMED:
        connection.execute(
            appointments.update().where(appointments.c.id == exam.id).values(status=Status.CONFIRMED.value)
        )
        write_audit(connection, turn.clinic.id, "Paciente", "mark", now, f"appointment:{exam.id}", "Confirmado")
    if exam.external_id:
        post.put(
            "confirmation", {"appointment": exam.id, "start": exam.start.isoformat(), "contact_key": exam.contact_key}
        )
