"""Changes to the agenda. `scheduling` decides, and commits each with its audit entry and the patient's notice."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import date

from sqlalchemy import Connection

import scheduling
from conversation import Job
from conversation.notices import Change, tell_of_change
from language.facts import Asked, read_facts
from otimus.console.staff import words
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.inputs import Cancellation, Mark, NewAppointment, NewBlock, NewTime, Wanted
from scheduling import (
    Agenda,
    Appointment,
    Block,
    Blocks,
    InvalidField,
    NotFound,
    Offers,
    Patient,
    Preference,
    Refused,
    StaffAgenda,
    Status,
    VisitRequest,
    Why,
    Window,
)
from spelling import choose, contact_key

_WHEN = "%d/%m/%Y %H:%M"


class ReadOnly(Exception):
    """The clinic's agenda is an outside calendar, and changes are made there."""


class Refusal(Exception):
    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


def subject(appointment_id: int) -> str:
    """The appointment's name in the audit log."""
    return f"appointment:{appointment_id}"


async def appointment(staff: StaffContext, appointment_id: int) -> Appointment:
    if found := await staff.agenda_reader.get(appointment_id):
        return found
    raise NotFound(appointment_id)


async def upcoming(staff: StaffContext, phone: str) -> list[Appointment]:
    """From our own records, so that a page which refreshes itself never calls an outside calendar."""
    return await Agenda(staff.database, staff.clinic).upcoming(contact_key(phone), staff.now)


async def free_times(staff: StaffContext, wanted: Wanted, day: date | None) -> Offers:
    """What the agent would offer: all of one day, or a few of the nearest."""
    clinic = staff.clinic
    insurance = _spelled("insurance", wanted.insurance, clinic.insurances)
    request = VisitRequest(
        procedures=tuple(_spelled("procedure", name, clinic.procedures) for name in wanted.procedures),
        insurance=insurance,
        plan=wanted.plan and _spelled("plan", wanted.plan, clinic.insurance(insurance).plans),
        doctor=wanted.doctor and _spelled("doctor", wanted.doctor, clinic.doctors),
        twins=wanted.twins,
    )
    return await scheduling.search(
        clinic,
        staff.tenant.calendar,
        request,
        staff.now,
        preference=Preference(dates=(day,) if day else ()),
        window=_window(staff, request.procedures, wanted.gestation),
        limit=None if day else 6,
    )


async def book(staff: StaffContext, entry: NewAppointment) -> Sequence[Appointment]:
    async with _staff_agenda(staff, Action.BOOK, "booked" if entry.tell else None) as staff_agenda:
        outcome = await staff_agenda.book(
            VisitRequest(tuple(entry.procedures), entry.insurance, entry.plan, entry.doctor, twins=entry.twins),
            entry.start,
            Patient(entry.patient_name, entry.cpf, entry.birth_date, entry.guardian),
            staff.now,
            key=entry.key,
            phone=entry.phone,
            unit=entry.unit,
            minutes=entry.minutes,
            note=entry.note,
            window=_window(staff, entry.procedures, entry.gestation),
            override_by=staff.actor if entry.override else "",
        )
    if isinstance(outcome, Refused):
        raise Refusal(outcome.why)
    return outcome.appointments


async def move(staff: StaffContext, appointment_id: int, entry: NewTime) -> Sequence[Appointment]:
    before = await appointment(staff, appointment_id)
    moving = await standing_visit(staff, before) if entry.whole_visit else [before]
    async with _staff_agenda(staff, Action.MOVE, "moved" if entry.tell else None) as staff_agenda:
        outcome = await staff_agenda.move(
            appointment_id,
            entry.start,
            staff.now,
            doctor=entry.doctor,
            unit=entry.unit,
            whole_visit=entry.whole_visit,
            window=_window(staff, [each.procedure for each in moving], entry.gestation),
            override_by=staff.actor if entry.override else "",
        )
    if isinstance(outcome, Refused):
        raise Refusal(outcome.why)
    return outcome.appointments


async def cancel(staff: StaffContext, appointment_id: int, entry: Cancellation) -> Sequence[Appointment]:
    """Returns what this call cancelled, so nothing when repeated."""
    async with _staff_agenda(staff, Action.CANCEL, "cancelled" if entry.tell else None) as staff_agenda:
        return await staff_agenda.cancel(appointment_id, whole_visit=entry.whole_visit)


async def mark(staff: StaffContext, appointment_id: int, entry: Mark) -> None:
    async with _staff_agenda(staff, Action.MARK, None) as staff_agenda:
        await staff_agenda.mark(appointment_id, Status(entry.status))


async def block(staff: StaffContext, entry: NewBlock) -> list[Block]:
    def record(connection: Connection, parts: Sequence[Block]) -> None:
        detail = f"{parts[0].doctor or parts[0].room}, {parts[0].start:{_WHEN}} a {parts[-1].end:{_WHEN}}"
        staff.audit(connection, Action.BLOCK, f"block:{parts[0].id}", detail)

    parts = await _blocks(staff, record).add(now=staff.now, **dict(entry))
    if isinstance(parts, Refused):
        raise Refusal(parts.why)
    return parts


async def unblock(staff: StaffContext, block_id: int, *, every_day: bool) -> None:
    def record(connection: Connection, _: Sequence[Block]) -> None:
        staff.audit(connection, Action.UNBLOCK, f"block:{block_id}", "todos os dias" if every_day else "")

    await _blocks(staff, record).remove(block_id, every_day=every_day)


async def standing_visit(staff: StaffContext, exam: Appointment) -> list[Appointment]:
    """The exams booked with this one that can still be moved or cancelled."""
    visit = await staff.agenda_reader.visit(exam.visit_id)
    return [each for each in visit if each.status in (Status.BOOKED, Status.CONFIRMED)]


@asynccontextmanager
async def _staff_agenda(staff: StaffContext, action: Action, change: Change | None) -> AsyncIterator[StaffAgenda]:
    """An agenda that commits each change with its audit entry and, given a `change`, the patient's notice."""
    if staff.clinic.calendar.outside:
        raise ReadOnly
    jobs: list[Job] = []

    def record(connection: Connection, before: Sequence[Appointment], after: Sequence[Appointment]) -> None:
        was = {each.id: each for each in before}
        for exam in after:
            staff.audit(connection, action, subject(exam.id), _detail(action, was.get(exam.id, exam), exam))
        if change:
            jobs.extend(tell_of_change(connection, staff.clinic, after, change, staff.now))

    yield StaffAgenda(staff.database, staff.clinic, record)
    if jobs:
        await staff.program.queue.wake(jobs)


def _detail(action: Action, before: Appointment, after: Appointment) -> str:
    if action is Action.MARK:
        return words.STATUS[after.status]
    origin = f"{before.start:{_WHEN}} → " if action is Action.MOVE else ""
    excuse = " (exceção às regras)" if after.overridden and action is not Action.CANCEL else ""
    return f"{origin}{after.start:{_WHEN}}, {after.doctor}{excuse}"


def _blocks(staff: StaffContext, record: Callable[[Connection, Sequence[Block]], None]) -> Blocks:
    if staff.clinic.calendar.outside:
        raise ReadOnly
    return Blocks(staff.database, staff.clinic, record)


def _spelled(field: str, typed: str, valid: Sequence[scheduling.CatalogueItem]) -> str:
    try:
        return choose(typed, (each.name for each in valid), field)
    except ValueError as error:
        raise InvalidField(field, str(error)) from None


def _window(staff: StaffContext, procedures: Sequence[str], gestation: str) -> Window | None:
    """The days inside the exams' gestational window. Like the agent, it needs the pregnancy dated."""
    clinic = staff.clinic
    names = tuple(_spelled("procedure", name, clinic.procedures) for name in procedures)
    if not any(clinic.procedure(name).gestational_window for name in names):
        return None
    if not (last_period := read_facts(gestation, staff.today, Asked.GESTATION).gestation.dum):
        raise InvalidField("gestation", 'this exam needs it, as in "12s3d", "DUM 05/10/2026" or "DPP 12/07/2027"')
    return scheduling.window_for(clinic, VisitRequest(names, ""), last_period)
