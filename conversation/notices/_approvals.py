"""Follows the bookings that await an outside calendar's approval, and tells of the host's answer or silence."""

import asyncio
import random
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import Connection, exists, select

from conversation._services import Job, Services, Tenant
from conversation.events import publish_booked
from conversation.notices._queueing import queue_notice, tell_of_change
from conversation.notices._reminders import daytime_from
from conversation.outbox import OutboxWriter
from language.facts import write_when
from reception import Handover
from scheduling import Appointment, Approval, CalendarError, Clinic, Reason, Status, appointments_of, visits_of
from storage import appointments, conversations, notices

_EVERY = timedelta(minutes=2)
_PHONES_AT_A_TIME = 20
"""Cal.com allows a key 120 requests a minute, and patients' searches come first."""
_PATIENCE_SECONDS = 20
_NEAR = timedelta(days=1)
_TIME_TO_ANSWER = _TIME_TO_SET_OUT = timedelta(hours=2)
_LAST_CALL = timedelta(hours=1)
_EXAM = appointments.c
_IS_WAITING = (_EXAM.approval == Approval.PENDING, _EXAM.status != Status.CANCELLED)


async def follow_approvals(services: Services) -> list[Job]:
    """Safe to run at any time, and on several workers at once."""
    jobs = []
    for tenant in [each for each in services.tenants.values() if each.clinic.calendar.approves and not each.missing]:
        await _ask_the_calendar(services, tenant)
        if await services.database.read(_untold, tenant.clinic, services.clock()):
            jobs += await services.database.write(_tell, tenant.clinic, services.clock())
        if await services.database.read(_overdue, tenant.clinic, services.clock()):
            jobs += await services.database.write(_warn, tenant.clinic, services.clock(), services.console_url)
    return jobs


async def _ask_the_calendar(services: Services, tenant: Tenant) -> None:
    """Reading a phone's visits brings our copy into line with the calendar."""
    clinic, now = tenant.clinic, services.clock()
    if (last := services.approvals_read_at.get(clinic.id)) and now - last < _EVERY:
        return
    services.approvals_read_at[clinic.id] = now
    query = (
        select(_EXAM.contact_key).where(_EXAM.clinic_id == clinic.id, _EXAM.starts_at > now, *_IS_WAITING).distinct()
    )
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
    chat = _chat_of(connection, answered[0])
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


def _overdue(connection: Connection, clinic: Clinic, now: datetime) -> list[list[Appointment]]:
    """The visits that are near and still only requests, of which nobody was warned."""
    near = (_EXAM.clinic_id == clinic.id, _EXAM.starts_at > now, _EXAM.starts_at <= now + 2 * _NEAR)
    query = select(appointments).where(*near, *_IS_WAITING, _EXAM.kind == "exam").order_by(_EXAM.starts_at)
    return [
        visit
        for visit in visits_of(appointments_of(clinic, connection.execute(query).all()))
        if _is_time_to_warn(clinic, visit[0], now)
        and not connection.scalar(select(exists().where(notices.c.key == _warning_key(visit[0]))))
    ]


def _is_time_to_warn(clinic: Clinic, exam: Appointment, now: datetime) -> bool:
    """A day before, once the host has had time to answer. At night, only when she is about to set out."""
    left, waited = exam.start - now, now - (exam.moved_at or exam.created_at or now)
    is_awake = daytime_from(clinic, now) <= now or left <= _TIME_TO_SET_OUT
    return left <= _LAST_CALL or (left <= _NEAR and waited >= _TIME_TO_ANSWER and is_awake)


def _warning_key(exam: Appointment) -> str:
    return f"pending:{exam.id}:{exam.start:%F %R}"


def _warn(connection: Connection, clinic: Clinic, now: datetime, console_url: str) -> list[Job]:
    """Tells her not to count on the visit, and gives the staff a card. The request stays, as only she may drop it."""
    jobs = []
    for visit in _overdue(connection, clinic, now):
        first = visit[0]
        jobs += (queued := queue_notice(connection, clinic, visit, "pending", _warning_key(first), now))
        if queued and (chat := _chat_of(connection, first)):
            lines = [f"{exam.patient.name}, {exam.procedure}, {write_when(exam)}" for exam in visit]
            card = Handover(
                reason=Reason.UNANSWERED,
                department_id=clinic.transfer.department_for(Reason.UNANSWERED),
                note="\n".join(["Este pedido está perto e segue sem resposta. Aprovem ou recusem na agenda:", *lines]),
                keep_serving=True,
                appointment_id=first.id,
            )
            writer = OutboxWriter(connection, clinic.id, chat, now)
            writer.record_handover(card, console_url, transfer=False)
            jobs += writer.jobs
    return jobs


def _chat_of(connection: Connection, exam: Appointment) -> str | None:
    """The conversation that booked it, unless that has been deleted."""
    chat: str | None = connection.scalar(select(conversations.c.id).where(conversations.c.id == exam.conversation_id))
    return chat
