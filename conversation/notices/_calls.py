"""Confirms on WhatsApp what a patient booked, moved or cancelled on a call."""

import uuid
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection, exists, select

from conversation._services import Job
from conversation.notices._queueing import queue_notice
from conversation.notices._reminders import last_inbound
from conversation.notices._sending import FREE_TEXT_WINDOW
from conversation.notices._wording import words_of
from reception import Turn
from scheduling import Appointment, Clinic, Template, appointments_of
from spelling import contact_key, is_mobile
from storage import appointments, opt_outs

_TIME_TO_SEND = timedelta(minutes=10)


def changed_on_call(connection: Connection, turn: Turn) -> list[Appointment]:
    """The exams that the turn booked, moved or cancelled, as they now stand."""
    if not (ids := [exam.id for exam in turn.changed.appointments] if turn.changed else turn.booked):
        return []
    query = select(appointments).where(appointments.c.id.in_(ids)).order_by(appointments.c.starts_at)
    return appointments_of(turn.clinic, connection.execute(query).all())


def confirm_call(connection: Connection, turn: Turn, exams: Sequence[Appointment], now: datetime) -> list[Job]:
    """No jobs means that no confirmation goes, so none may be promised. A request is told of once it is answered."""
    clinic, change = turn.clinic, turn.changed
    if not exams or any(exam.is_pending for exam in exams):
        return []
    if not can_write_to(connection, clinic, exams[0].phone, clinic.change_template, now):
        return []
    kind = ("moved" if change.visit else "cancelled") if change else "booked"
    words = words_of(clinic, exams, kind, by_phone=True) | {"by_phone": True}
    return queue_notice(connection, clinic, exams, kind, uuid.uuid4().hex, now, words)


def can_write_to(connection: Connection, clinic: Clinic, phone: str, template: Template | None, now: datetime) -> bool:
    """Whether a notice would reach this phone. A landline has WhatsApp only if it has written to us."""
    key = contact_key(phone)
    stopped = exists().where(opt_outs.c.clinic_id == clinic.id, opt_outs.c.contact_key == key)
    if not phone or connection.scalar(select(stopped)):
        return False
    wrote_at = last_inbound(connection, clinic, key)
    if wrote_at and now + _TIME_TO_SEND - wrote_at < FREE_TEXT_WINDOW:
        return True
    return template is not None and (wrote_at is not None or is_mobile(phone))
