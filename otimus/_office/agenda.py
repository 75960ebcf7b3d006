"""Changes to the agenda: `scheduling` decides, then the audit log and the patient are told."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection

import scheduling
from conversation import Change, Job, tell_of_change
from language.facts import Asked, read_facts
from otimus._office import words
from otimus._office.entries import Cancellation, Mark, Move, NewAppointment, NewBlock, Wanted
from otimus._office.office import Action, Office
from scheduling import (
    Agenda,
    Appointment,
    Block,
    Blocks,
    Desk,
    InvalidField,
    NotFound,
    Offers,
    Patient,
    Preference,
    Refused,
    Request,
    Status,
    Why,
    Window,
    choose,
)
from wts_client import contact_key

_WHEN = "%d/%m/%Y %H:%M"


class ReadOnly(Exception):
    """The clinic's agenda is an outside calendar, and changes are made there."""


class Refusal(Exception):
    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


def subject(appointment_id: int) -> str:
    """What the audit log calls it."""
    return f"appointment:{appointment_id}"


async def appointment(office: Office, appointment_id: int) -> Appointment:
    if found := await office.ledger.get(appointment_id):
        return found
    raise NotFound(appointment_id)


async def upcoming(office: Office, phone: str) -> list[Appointment]:
    """From our own records, so that a page which refreshes itself never calls an outside calendar."""
    return await Agenda(office.database, office.clinic).upcoming(contact_key(phone), office.now)


async def free_times(office: Office, wanted: Wanted, day: date | None) -> Offers:
    """What the agent would offer: all of one day, or a few of the nearest."""
    clinic = office.clinic
    insurance = _spelled("insurance", wanted.insurance, clinic.insurances)
    request = Request(
        procedures=tuple(_spelled("procedure", name, clinic.procedures) for name in wanted.procedures),
        insurance=insurance,
        plan=wanted.plan and _spelled("plan", wanted.plan, clinic.insurance(insurance).plans),
        doctor=wanted.doctor and _spelled("doctor", wanted.doctor, clinic.doctors),
        twins=wanted.twins,
    )
    return await scheduling.search(
        clinic,
        office.tenant.calendar,
        request,
        office.now,
        preference=Preference(dates=(day,) if day else ()),
        window=_window(office, request.procedures, wanted.gestation),
        limit=None if day else 6,
    )


async def book(office: Office, entry: NewAppointment) -> Sequence[Appointment]:
    outcome = await _desk(office).book(
        Request(tuple(entry.procedures), entry.insurance, entry.plan, entry.doctor, twins=entry.twins),
        entry.start,
        Patient(entry.patient_name, entry.cpf, entry.birth_date, entry.guardian),
        office.now,
        key=entry.key,
        phone=entry.phone,
        unit=entry.unit,
        minutes=entry.minutes,
        note=entry.note,
        window=_window(office, entry.procedures, entry.gestation),
        override_by=office.actor if entry.override else "",
    )
    if isinstance(outcome, Refused):
        raise Refusal(outcome.why)
    if not outcome.repeated:
        await _announce(office, Action.BOOK, outcome.appointments, "booked" if entry.tell else None)
    return outcome.appointments


async def move(office: Office, appointment_id: int, entry: Move) -> Sequence[Appointment]:
    before = await appointment(office, appointment_id)
    moving = await standing_visit(office, before) if entry.whole_visit else [before]
    outcome = await _desk(office).move(
        appointment_id,
        entry.start,
        office.now,
        doctor=entry.doctor,
        unit=entry.unit,
        whole_visit=entry.whole_visit,
        window=_window(office, [each.procedure for each in moving], entry.gestation),
        override_by=office.actor if entry.override else "",
    )
    if isinstance(outcome, Refused):
        raise Refusal(outcome.why)
    await _announce(office, Action.MOVE, outcome.appointments, "moved" if entry.tell else None, moving)
    return outcome.appointments


async def cancel(office: Office, appointment_id: int, entry: Cancellation) -> Sequence[Appointment]:
    """Returns what this call cancelled, so nothing when repeated."""
    cancelled = await _desk(office).cancel(appointment_id, whole_visit=entry.whole_visit)
    await _announce(office, Action.CANCEL, cancelled, "cancelled" if entry.tell else None)
    return cancelled


async def mark(office: Office, appointment_id: int, entry: Mark) -> None:
    if await _desk(office).mark(appointment_id, Status(entry.status)):
        await office.record(Action.MARK, subject(appointment_id), words.STATUS[Status(entry.status)])


async def block(office: Office, entry: NewBlock) -> list[Block]:
    parts = await _blocks(office).add(now=office.now, **dict(entry))
    if isinstance(parts, Refused):
        raise Refusal(parts.why)
    whose = parts[0].doctor or parts[0].room
    await office.record(
        Action.BLOCK, f"block:{parts[0].id}", f"{whose}, {parts[0].start:{_WHEN}} a {parts[-1].end:{_WHEN}}"
    )
    return parts


async def unblock(office: Office, block_id: int, *, every_day: bool) -> None:
    await _blocks(office).remove(block_id, every_day=every_day)
    await office.record(Action.UNBLOCK, f"block:{block_id}", "todos os dias" if every_day else "")


async def standing_visit(office: Office, exam: Appointment) -> list[Appointment]:
    """The exams booked with this one that can still be moved or cancelled."""
    visit = await office.ledger.visit(exam.visit_id)
    return [each for each in visit if each.status in (Status.BOOKED, Status.CONFIRMED)]


def _desk(office: Office) -> Desk:
    if office.clinic.calendar.outside:
        raise ReadOnly
    return Desk(office.database, office.clinic)


def _blocks(office: Office) -> Blocks:
    if office.clinic.calendar.outside:
        raise ReadOnly
    return Blocks(office.database, office.clinic)


def _spelled(field: str, typed: str, valid: Sequence[scheduling.Named]) -> str:
    try:
        return choose(typed, (each.name for each in valid), field)
    except ValueError as error:
        raise InvalidField(field, str(error)) from None


def _window(office: Office, procedures: Sequence[str], gestation: str) -> Window | None:
    """The pregnancy is read as the agent reads it, and is as much required."""
    clinic = office.clinic
    names = tuple(_spelled("procedure", name, clinic.procedures) for name in procedures)
    if not any(clinic.procedure(name).gestational_window for name in names):
        return None
    if not (last_period := read_facts(gestation, office.today, Asked.GESTATION).gestation.dum):
        raise InvalidField("gestation", 'this exam needs it, as in "12s3d", "DUM 05/10/2026" or "DPP 12/07/2027"')
    return scheduling.window_for(clinic, Request(names, ""), last_period)


async def _announce(
    office: Office,
    action: Action,
    exams: Sequence[Appointment],
    change: Change | None,
    before: Sequence[Appointment] = (),
) -> None:
    def tell(connection: Connection) -> list[Job]:
        return tell_of_change(connection, office.clinic, exams, change, office.now) if change else []

    was = {each.id: f"{each.start:{_WHEN}} → " for each in before}
    for exam in exams:
        detail = f"{was.get(exam.id, '')}{exam.start:{_WHEN}}, {exam.doctor}"
        excused = " (exceção às regras)" if exam.overridden and action is not Action.CANCEL else ""
        await office.record(action, subject(exam.id), detail + excused, tell if exam is exams[0] else None)
