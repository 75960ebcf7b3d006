"""Follows the bookings that await an outside calendar's approval, and tells everyone of the host's answer."""

import asyncio
import random
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from conversation._services import Job, Services, Tenant
from conversation.events import publish_booked
from conversation.notices._queueing import tell_of_change
from conversation.outbox import OutboxWriter
from language.facts import write_when
from scheduling import Appointment, Approval, CalendarError, Clinic, Status, appointments_of
from storage import appointments, conversations

_EVERY = timedelta(minutes=2)
_PHONES_AT_A_TIME = 20
"""Cal.com allows a key 120 requests a minute, and patients' searches come first."""
_PATIENCE_SECONDS = 20
_EXAM = appointments.c


async def follow_approvals(services: Services) -> list[Job]:
    """Safe to run at any time, and on several workers at once."""
    jobs = []
    for tenant in [each for each in services.tenants.values() if each.clinic.calendar.approves and not each.missing]:
        await _ask_the_calendar(services, tenant)
        if await services.database.read(_untold, tenant.clinic, services.clock()):
            jobs += await services.database.write(_tell, tenant.clinic, services.clock())
    return jobs


async def _ask_the_calendar(services: Services, tenant: Tenant) -> None:
    """Reading a phone's visits brings our copy into line with the calendar."""
    clinic, now = tenant.clinic, services.clock()
    if (last := services.approvals_read_at.get(clinic.id)) and now - last < _EVERY:
        return
    services.approvals_read_at[clinic.id] = now
    waiting = (_EXAM.approval == Approval.PENDING, _EXAM.status != Status.CANCELLED)
    query = select(_EXAM.contact_key).where(_EXAM.clinic_id == clinic.id, _EXAM.starts_at > now, *waiting).distinct()
    phones = await services.database.read(lambda connection: connection.scalars(query).all())
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            for phone in random.sample(phones, min(len(phones), _PHONES_AT_A_TIME)):
                with suppress(CalendarError):
                    await tenant.calendar.upcoming(phone, now)


def _untold(connection: Connection, clinic: Clinic, now: datetime) -> list[int]:
    ahead = (_EXAM.clinic_id == clinic.id, _EXAM.starts_at > now)
    return list(connection.scalars(select(_EXAM.id).where(*ahead, _EXAM.approval_untold)))


def _tell(connection: Connection, clinic: Clinic, now: datetime) -> list[Job]:
    taking = appointments.update().where(_EXAM.id.in_(_untold(connection, clinic, now)), _EXAM.approval_untold)
    rows = connection.execute(taking.values(approval_untold=False).returning(appointments)).all()
    bookings: dict[str, list[Appointment]] = defaultdict(list)
    for exam in appointments_of(clinic, rows):
        bookings[exam.series_id or exam.visit_id].append(exam)
    return [job for answered in bookings.values() for job in _tell_of_booking(connection, clinic, answered, now)]


def _tell_of_booking(connection: Connection, clinic: Clinic, answered: list[Appointment], now: datetime) -> list[Job]:
    """`answered` are those exams of one visit or series that the host has just accepted or rejected."""
    accepted = [exam for exam in answered if exam.approval is Approval.ACCEPTED and exam.is_open]
    rejected = [exam for exam in answered if exam.approval is Approval.REJECTED]
    jobs = tell_of_change(connection, clinic, rejected, "cancelled", now) if rejected else []
    # She was told to wait for the whole booking, so she also hears of any part that needed no approval.
    standing = _standing(connection, clinic, answered[0], now)
    if standing and (accepted or any(not exam.approval for exam in standing)):
        jobs += tell_of_change(connection, clinic, standing, "booked", now)
    jobs += publish_booked(connection, clinic, accepted, now)
    lines = [
        f"Pedido {verdict} na agenda: {exam.patient.name}, {exam.procedure}, {write_when(exam)}."
        for verdict, exams in (("aprovado", accepted), ("recusado", rejected))
        for exam in exams
    ]
    chat = connection.scalar(select(conversations.c.id).where(conversations.c.id == answered[0].conversation_id))
    writer = OutboxWriter(connection, clinic.id, chat, now)
    if chat and lines:
        writer.note("\n".join(lines))
    return jobs + writer.jobs


def _standing(connection: Connection, clinic: Clinic, exam: Appointment, now: datetime) -> list[Appointment]:
    """The exams of its visit or series that are hers for certain."""
    together = _EXAM.series_id == exam.series_id if exam.series_id else _EXAM.visit_id == exam.visit_id
    hers = (_EXAM.clinic_id == clinic.id, _EXAM.contact_key == exam.contact_key, _EXAM.starts_at > now)
    rows = connection.execute(select(appointments).where(*hers, together, _EXAM.kind == "exam")).all()
    return [each for each in appointments_of(clinic, rows) if each.is_open and not each.is_pending]
