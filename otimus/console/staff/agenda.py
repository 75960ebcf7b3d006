"""Changes to appointments. `scheduling` decides, and commits each with its audit entry and the patient's notice."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, TypeVar

from sqlalchemy import Connection

from conversation import Job
from conversation.events import publish_change
from conversation.notices import Change, tell_of_change
from conversation.waitlist import review_waitlist
from otimus.console.staff import agenda_words, free_times, words
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.inputs import Cancellation, Correction, Mark, NewAppointment, NewTime
from scheduling import (
    OVERRIDABLE,
    Agenda,
    Appointment,
    Details,
    InvalidField,
    NeedsOverride,
    NotFound,
    Obstacle,
    Refused,
    Series,
    StaffAgenda,
    Status,
    Why,
)
from spelling import contact_key

T = TypeVar("T")


class ReadOnly(Exception):
    """The clinic's agenda is an outside calendar, and changes are made there."""


class Refusal(Exception):
    def __init__(self, refused: Refused) -> None:
        super().__init__(refused.why)
        self.why = refused.why
        self.overridable = isinstance(refused, NeedsOverride)
        self.rules = refused.rules if isinstance(refused, NeedsOverride) else (refused.why,)
        self.needs_unit = isinstance(refused, NeedsOverride) and refused.needs_unit


@dataclass(frozen=True)
class Placed:
    """What a booking or a move ended in."""

    exams: Sequence[Appointment]
    skipped: Sequence[tuple[datetime, Obstacle]] = ()
    """Times that a series could not use. For each, a session was added at the end."""
    repeated: bool = False
    """It was so already, and nothing was written or sent."""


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


async def standing_visit(staff: StaffContext, exam: Appointment) -> list[Appointment]:
    """The exams booked with this one that can still be moved or cancelled."""
    return [each for each in await staff.agenda_reader.visit(exam.visit_id) if each.is_open]


async def book(staff: StaffContext, entry: NewAppointment) -> Placed:
    async with _staff_agenda(staff, Action.BOOK, "booked" if entry.tell else None) as staff_agenda:
        is_new_series = entry.sessions > 1 and not await staff.agenda_reader.visit(entry.key)
        series = await free_times.sessions_to_book(staff, entry) if is_new_series else None
        later = _later(series)
        outcome = await staff_agenda.book(
            replace(free_times.request_for(entry), doctor=series.visits[0].doctors[0] if series else entry.doctor),
            entry.start,
            free_times.patient_of(entry),
            staff.now,
            key=entry.key,
            phone=entry.phone,
            unit=entry.unit,
            doctors=entry.doctors,
            minutes=entry.minutes,
            note=entry.note,
            later=later,
            window=free_times.window(staff, entry.procedures, entry.gestation),
            **_override(staff, entry.override),
        )
    booked = _accepted(outcome)
    return Placed(booked.appointments, series.skipped if series else (), booked.repeated)


async def move(staff: StaffContext, appointment_id: int, entry: NewTime) -> Placed:
    exam = await appointment(staff, appointment_id)
    async with _staff_agenda(staff, Action.MOVE, "moved" if entry.tell else None) as staff_agenda:
        exams, _ = await free_times.moving(staff, exam, entry)
        series = await free_times.sessions_to_move(staff, exam, entry)
        outcome = await staff_agenda.move(
            appointment_id,
            entry.start,
            staff.now,
            doctor=entry.doctor or (exam.doctor if series else ""),
            doctors=entry.doctors,
            unit=entry.unit,
            remote=exam.remote if series and entry.remote is None else entry.remote,
            whole_visit=entry.whole_visit or entry.following,
            later=_later(series),
            window=free_times.window(staff, [each.procedure for each in exams], entry.gestation),
            **_override(staff, entry.override),
        )
    moved = _accepted(outcome)
    return Placed(moved.appointments, series.skipped if series else (), moved.repeated)


async def correct(staff: StaffContext, appointment_id: int, entry: Correction) -> Sequence[Appointment]:
    """Returns the exams that changed."""
    given = entry.model_dump(exclude_unset=True, exclude={"override", "tell"})
    of_visit = {name: given.pop(name) for name in ("phone", "insurance", "plan", "note") if name in given}
    of_patient = {name.removeprefix("patient_"): value for name, value in given.items()}

    def change(details: Details) -> Details:
        plan = details.plan if of_visit.get("insurance", details.insurance) == details.insurance else ""
        return replace(details, patient=replace(details.patient, **of_patient), **{"plan": plan} | of_visit)

    async with _staff_agenda(staff, Action.CORRECT, "booked" if entry.tell else None) as staff_agenda:
        outcome = await staff_agenda.correct(appointment_id, change, staff.now, **_override(staff, entry.override))
    return _accepted(outcome)


async def cancel(staff: StaffContext, appointment_id: int, entry: Cancellation) -> Sequence[Appointment]:
    """Returns what this call cancelled, so nothing when repeated."""
    async with _staff_agenda(staff, Action.CANCEL, "cancelled" if entry.tell else None) as staff_agenda:
        return await staff_agenda.cancel(appointment_id, whole_visit=entry.whole_visit, following=entry.following)


async def mark(staff: StaffContext, appointment_id: int, entry: Mark) -> None:
    exam, status = await appointment(staff, appointment_id), Status(entry.status)
    async with _staff_agenda(staff, Action.MARK, None) as staff_agenda:
        if status in (Status.ATTENDED, Status.NO_SHOW) and exam.is_open and exam.start.date() > staff.today:
            raise InvalidField("attendance", "it can be marked from the appointment's day on")
        outcome = await staff_agenda.mark(appointment_id, status)
    _accepted(outcome)


def check_writable(staff: StaffContext) -> None:
    if staff.clinic.calendar.outside:
        raise ReadOnly


def _accepted(outcome: T | Refused) -> T:
    if isinstance(outcome, Refused):
        raise Refusal(outcome)
    return outcome


def _later(series: Series | None) -> list[datetime]:
    if series and series.obstacle and not series.visits:
        raise Refusal(Refused(series.obstacle.why))
    if series and series.obstacle:
        raise InvalidField("rhythm", f"only {len(series.visits)} sessions fit: {series.obstacle.why}")
    return [visit.start for visit in series.visits[1:]] if series else []


def _override(staff: StaffContext, override: bool | list[Why]) -> dict[str, Any]:
    rules = override if isinstance(override, list) else OVERRIDABLE
    return {"override_by": staff.actor if override else "", "overriding": rules}


@asynccontextmanager
async def _staff_agenda(staff: StaffContext, action: Action, change: Change | None) -> AsyncIterator[StaffAgenda]:
    """An agenda that commits each change with its audit entry and, given a `change`, the patient's notice."""
    check_writable(staff)
    clinic, jobs = staff.clinic, list[Job]()

    def record(connection: Connection, before: Sequence[Appointment], after: Sequence[Appointment]) -> None:
        was, now = {each.id: each for each in before}, staff.now
        for exam in after:
            staff.audit(connection, action, subject(exam.id), _detail(action, was.get(exam.id, exam), exam))
        news = [each for each in after if action is not Action.CORRECT or (each.is_open and each.end > now)]
        if change and news:
            jobs.extend(tell_of_change(connection, clinic, news, change, now))
        if action in (Action.MOVE, Action.CANCEL):
            jobs.extend(publish_change(connection, clinic, before, after, now))
        jobs.extend(review_waitlist(connection, clinic, now))

    yield StaffAgenda(staff.database, clinic, record)
    if jobs:
        await staff.program.queue.wake(jobs)


def _detail(action: Action, before: Appointment, after: Appointment) -> str:
    if action is Action.MARK:
        return words.STATUS[after.status]
    if action is Action.CORRECT:  # the fields' names only, since the log holds nothing of a patient
        old, new = (vars(each) | vars(each.patient) for each in (before, after))
        return ", ".join(dict.fromkeys(label for name, label in agenda_words.DETAILS.items() if old[name] != new[name]))
    origin = f"{before.logged_time} → " if action is Action.MOVE else ""
    excuse = " (exceção às regras)" if after.overridden and action is not Action.CANCEL else ""
    return f"{origin}{after.logged_time}, {after.doctor}{excuse}"
