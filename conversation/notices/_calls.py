"""Confirms on WhatsApp what a patient booked, moved or cancelled on a call."""

import uuid
from datetime import datetime, timedelta

from sqlalchemy import Connection, exists, select

from conversation._services import Job
from conversation.notices._queueing import queue_notice
from conversation.notices._reminders import last_inbound
from conversation.notices._sending import FREE_TEXT_WINDOW
from conversation.notices._wording import words_of
from reception import Turn
from scheduling import Appointment, Clinic, appointments_of
from spelling import is_mobile
from storage import appointments, opt_outs

_TIME_TO_SEND = timedelta(minutes=10)


def confirm_call(connection: Connection, turn: Turn, now: datetime) -> list[Job]:
    """No jobs means that no confirmation can go, so none may be promised."""
    clinic, change = turn.clinic, turn.changed
    if not (ids := [exam.id for exam in change.appointments] if change else turn.booked):
        return []
    query = select(appointments).where(appointments.c.id.in_(ids)).order_by(appointments.c.starts_at)
    exams = appointments_of(clinic, connection.execute(query).all())
    if not (exams and _can_write_to(connection, clinic, exams[0], now)):
        return []
    kind = ("moved" if change.visit else "cancelled") if change else "booked"
    words = words_of(clinic, exams, kind, by_phone=True) | {"by_phone": True}
    return queue_notice(connection, clinic, exams, kind, uuid.uuid4().hex, now, words)


def _can_write_to(connection: Connection, clinic: Clinic, exam: Appointment, now: datetime) -> bool:
    """A landline has WhatsApp only if it has written to us."""
    stopped = exists().where(opt_outs.c.clinic_id == clinic.id, opt_outs.c.contact_key == exam.contact_key)
    if connection.scalar(select(stopped)):
        return False
    wrote_at = last_inbound(connection, clinic, exam.contact_key)
    if wrote_at and now + _TIME_TO_SEND - wrote_at < FREE_TEXT_WINDOW:
        return True
    return clinic.change_template is not None and (wrote_at is not None or is_mobile(exam.phone))
