"""The rules for a time that the staff choose themselves: any minute will do, and they may book staff-only exams."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from scheduling.availability._coverage import doctors_for, rooms_for
from scheduling.availability._opening import closure
from scheduling.availability._shifts import work_periods
from scheduling.availability._visits import Slot, Visit, VisitRequest, Why, Window
from scheduling.clinic._catalogue import Doctor, Procedure, allows
from scheduling.clinic._clinic import Clinic


class InvalidField(ValueError):
    """Something that the staff typed cannot be used; `field` names the argument."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(f"{field}: {cause}")
        self.field = field


class Exam(NamedTuple):
    procedure: Procedure
    doctor: Doctor
    minutes: int


def covered(clinic: Clinic, request: VisitRequest, exam: Exam, start: datetime) -> bool:
    procedure, doctor, day = exam.procedure, exam.doctor, start.date()
    if not procedure.staff_only:
        return bool(doctors_for(clinic, replace(request, doctor=doctor.name), procedure, day))
    specialists = tuple(each.name for each in clinic.doctors if procedure.name in each.procedures)
    return (
        allows(specialists or None, doctor.name)
        and all(allows(each.insurances, request.insurance) for each in (procedure, doctor))
        and all(each.ages.admit(request.age_on(day)) for each in (procedure, doctor))
    )


def lay_out(clinic: Clinic, request: VisitRequest, exams: Sequence[Exam], start: datetime, unit: str) -> list[Visit]:
    """The exams back to back, in that unit or else in each one that has the rooms."""
    pays = clinic.insurance(request.insurance).private
    slots = []
    for procedure, doctor, minutes in exams:
        end = start + timedelta(minutes=minutes)
        until = end + timedelta(minutes=procedure.gap_minutes)
        price = procedure.price_for(request.twins) if pays else None
        slots.append(Slot(procedure.name, doctor.name, start, end, until, price=price))
        start = until
    visits = []
    for name in [unit] if unit else [each.name for each in clinic.units] or [""]:
        rooms = [rooms_for(clinic, exam.procedure, name) for exam in exams]
        if all(rooms):
            seated = tuple(replace(slot, room=usable[0]) for slot, usable in zip(slots, rooms, strict=True))
            visits.append(Visit(seated, request.insurance, request.plan, name, request.twins))
    if not visits:
        raise InvalidField("unit", "it has no room for this exam")
    return visits


def within_hours(clinic: Clinic, visit: Visit) -> bool:
    day = visit.start.date()
    return all(
        any(
            post.unit == visit.unit
            and clinic.moment(day, post.span.start) <= slot.start
            and slot.end <= clinic.moment(day, post.span.end)
            for post in work_periods(
                clinic, clinic.doctor(slot.doctor), clinic.procedure(slot.procedure), visit.insurance, day
            )
        )
        for slot in visit.slots
    )


def broken_rule(clinic: Clinic, visit: Visit, now: datetime, window: Window | None) -> Why | None:
    """The first rule about time that the visit breaks."""
    day = visit.start.date()
    if visit.start < now:
        return Why.PAST
    if window and not window[0] <= day <= window[1]:
        return Why.OUTSIDE_WINDOW
    if closed := closure(clinic, day):
        return closed.why
    if not within_hours(clinic, visit):
        return Why.OUTSIDE_HOURS
    if visit.start < now.astimezone(UTC) + timedelta(hours=clinic.booking.min_notice_hours):
        return Why.TOO_SOON
    if not window and (day - now.astimezone(clinic.zone).date()).days > clinic.booking.horizon_days:
        return Why.BEYOND_HORIZON
    return None
