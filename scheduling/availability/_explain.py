"""For whoever writes the clinic file: why a time is not offered, in words that name the key to change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date

from scheduling.availability._calendar import Availability, Busy
from scheduling.availability._coverage import Coverage, Gap, objection, rooms_for, team_for
from scheduling.availability._opening import customary_holiday
from scheduling.availability._shifts import shifts_on
from scheduling.availability._visits import Obstacle, VisitRequest, Why
from scheduling.clinic._catalogue import Doctor, Procedure, allows
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import Shift, spans_off, spans_on
from scheduling.clinic._sections import Reason
from scheduling.clinic._values import Span

_WHY = {
    Why.NOT_COVERED: "nobody may do it as asked",
    Why.PAST: "it is in the past",
    Why.TOO_SOON: "it is less than {rules.min_notice_hours:g} hours away (booking.min_notice_hours)",
    Why.BEYOND_HORIZON: "it is more than {rules.horizon_days} days away (booking.horizon_days)",
    Why.OUTSIDE_WINDOW: "it is outside the exam's gestational_window",
    Why.HOLIDAY: "it is a holiday, {holiday} (closed.public_holidays)",
    Why.CLOSED: "the clinic is closed (closed.dates, or the units' hours)",
    Why.NOBODY_WORKS: "nobody has hours for it",
    Why.FULL: "every time is taken",
    Why.QUOTA: "the insurer's daily_quota is used up",
    Why.PREFERENCE: "there is time only in another unit or on another weekday",
    Why.OUTSIDE_HOURS: "the visit does not fit in anyone's hours then",
    Why.OFF_GRID: "no exam starts at that minute (booking.step_minutes)",
    Why.TAKEN: "the doctor or the room is taken, or no place is left",
    Why.PATIENT_BUSY: "the patient has another visit then, or too close in another unit",
    Why.NO_RETURN: "no earlier visit gives the patient this return (follow_up)",
    Why.NO_PREREQUISITE: "the patient has not had what it requires (requires)",
    Why.CHANGED: "the visit has changed meanwhile",
}
_GAPS = {
    Gap.NO_DOCTOR: "no doctor has hours for {exam}",
    Gap.AGE: "{exam} is not done at this age (ages)",
    Gap.INSURANCE: "{exam} is not done under {request.insurance} (insurances)",
    Gap.PLAN: "{exam} is not in the plan (plans)",
    Gap.REMOTE: "{exam} is not done by video (remote)",
    Gap.FOLLOW_UP: "{exam} has no return (follow_up)",
    Gap.DOCTOR: "has no hours for {exam} (procedures)",
    Gap.DOCTOR_AGE: "does not see patients of this age (ages)",
    Gap.DOCTOR_INSURANCE: "does not take {request.insurance} for {exam} (insurances)",
    Gap.DOCTOR_PLAN: "is not in the plan (plans)",
}


def explain_obstacle(clinic: Clinic, obstacle: Obstacle) -> str:
    return _WHY[obstacle.why].format(rules=clinic.booking, holiday=obstacle.holiday)


def explain_coverage(request: VisitRequest, found: Coverage) -> Iterator[str]:
    """What stands in the way, then what would work."""
    if found.staff:
        key = "staff_only" if found.staff is Reason.STAFF_ONLY else "authorization"
        yield f"only the staff book {found.procedure} ({key})"
    if found.gap:
        subject = f"{request.doctor} " if found.gap.startswith("doctor") else ""
        yield subject + _GAPS[found.gap].format(exam=found.procedure, request=request)
    others = {"doctor": found.other_doctors, "plan": found.other_plans, "insurance": found.other_insurances}
    yield from (f"another {what} would do: {', '.join(names)}" for what, names in others.items() if names)


def explain_day(clinic: Clinic, request: VisitRequest, day: date, known: Availability) -> Iterator[str]:
    """A line for each doctor who does one of the exams, and for each room that is in use."""
    busy = sorted(known.between(clinic.moment(day, 0), clinic.moment(day, 24 * 60)).busy, key=lambda one: one.start)
    procedures = [clinic.procedure(name) for name in request.procedures]
    for procedure in procedures:
        for doctor in clinic.doctors:
            if procedure.name in doctor.procedures and request.doctor in ("", doctor.name):
                exam = f" ({procedure.name})" if len(procedures) > 1 else ""
                yield f"{doctor.name}{exam}: {'; '.join(_describe_day(clinic, request, procedure, doctor, day, busy))}"
    needed = {room for procedure in procedures for room in procedure.rooms if not request.remote}
    for unit, room in sorted({(one.unit, one.room) for one in busy if one.room in needed}):
        taken = _taken(clinic, (one for one in busy if (one.unit, one.room) == (unit, room)))
        yield f"Room {room}{unit and f' in {unit}'}: {taken}"
    if len(procedures) > 1 and _has_order_of_arrival(clinic, request, day):
        yield "Exams by order of arrival share a visit only with others of the same doctor and period"
    if closed := spans_off(clinic.closed.dates, day):
        yield f"The clinic is closed {_listed(closed)} (closed.dates)"
    if known.starts is not None:
        yield "Within these hours, only the times that the clinic's own calendar lists are offered"


def _has_order_of_arrival(clinic: Clinic, request: VisitRequest, day: date) -> bool:
    doctors = (doctor for name in request.procedures for doctor in team_for(clinic, name))
    return any(shift.order_of_arrival for doctor in doctors for shift in shifts_on(clinic, doctor, day))


def _describe_day(
    clinic: Clinic, request: VisitRequest, procedure: Procedure, doctor: Doctor, day: date, busy: list[Busy]
) -> Iterator[str]:
    if gap := objection(clinic, request, procedure, doctor, day):
        yield _GAPS[gap].format(exam=procedure.name, request=request)
        return
    if not (shifts := shifts_on(clinic, doctor, day)):
        yield _why_off(clinic, doctor, day)
        return
    for shift in shifts:
        hours = f"works {_listed(shift.times)}{shift.unit and f' in {shift.unit}'}"
        yield ", ".join([hours, *_limits(clinic, request, procedure, shift, day)])
    if away := spans_off(doctor.absences, day):
        yield f"away {_listed(away)} (absences)"
    if own := [one for one in busy if one.doctor == doctor.name]:
        yield _taken(clinic, own)
    if (quota := doctor.daily_quota.get(request.insurance)) is not None:
        used = sum(one.insurance == request.insurance for one in own)
        yield f"{used} of {quota} for {request.insurance} (daily_quota)"


def _why_off(clinic: Clinic, doctor: Doctor, day: date) -> str:
    if holiday := customary_holiday(clinic, day):
        return f"off for {holiday} (see closed.open_on)"
    alternates = any(day.weekday() in shift.days for shift in doctor.hours)
    return "off this week (alternate_weeks_from)" if alternates else "no hours on this weekday"


def _limits(clinic: Clinic, request: VisitRequest, procedure: Procedure, shift: Shift, day: date) -> Iterator[str]:
    if not allows(shift.procedures, procedure.name):
        yield "for other exams only"
    if not allows(shift.insurances, request.insurance):
        yield "for other insurers only"
    if shift.order_of_arrival:
        yield f"for {shift.order_of_arrival} patients by order of arrival (order_of_arrival)"
    if request.remote and shift.order_of_arrival:
        yield "so not by video"
    if not request.remote and not rooms_for(clinic, procedure, shift.unit):
        yield "which has no room for this exam"
    if not shift.unit:
        return
    unit = clinic.unit(shift.unit)
    if closed := spans_off(unit.closed, day):
        yield f"which is closed {_listed(closed)}"
    opening = spans_on(unit.hours, day)
    if unit.hours and not all(any(o.start <= s.start and s.end <= o.end for o in opening) for s in shift.times):
        yield f"which opens only {_listed(opening)}" if opening else "which does not open on this weekday"


def _listed(spans: Iterable[Span]) -> str:
    return " and ".join(map(str, spans)).replace("00:00-24:00", "all day")


def _taken(clinic: Clinic, periods: Iterable[Busy]) -> str:
    seats: dict[str, set[int]] = defaultdict(set)
    for one in periods:
        seats[f"{one.start.astimezone(clinic.zone):%H:%M}-{one.end.astimezone(clinic.zone):%H:%M}"].add(one.seat)
    return "taken " + ", ".join(span if len(n) == 1 else f"{span} by {len(n)} patients" for span, n in seats.items())
