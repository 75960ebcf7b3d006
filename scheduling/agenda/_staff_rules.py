"""The rules for a time that the staff choose themselves: any minute will do, and they may book staff-only exams."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from itertools import islice, product
from typing import NamedTuple

from scheduling.availability._coverage import doctors_for, rooms_for
from scheduling.availability._opening import closure
from scheduling.availability._prices import charge
from scheduling.availability._shifts import work_periods
from scheduling.availability._visits import Slot, Visit, VisitRequest, Why, Window
from scheduling.clinic._catalogue import Doctor, Procedure, allows
from scheduling.clinic._clinic import Clinic

_MOST_TEAMS = 200


class InvalidField(ValueError):
    """Something that the staff typed cannot be used; `field` names the argument."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(f"{field}: {cause}")
        self.field = field


class Exam(NamedTuple):
    procedure: Procedure
    doctors: Sequence[Doctor]
    """Any one of them may do it."""
    minutes: int

    @property
    def until_next(self) -> timedelta:
        return timedelta(minutes=self.minutes + self.procedure.gap_minutes)


@dataclass(frozen=True)
class Wish:
    """A visit as the staff ask for it."""

    request: VisitRequest
    exams: Sequence[Exam]
    start: datetime
    unit: str = ""
    window: Window | None = None
    anchor: int = 0
    """The exam that begins at `start`."""
    usual_unit: str = ""
    """Where it stays when the doctor's hours do not say."""


def covered(clinic: Clinic, request: VisitRequest, procedure: Procedure, doctor: Doctor, day: date) -> bool:
    if not procedure.staff_only:
        return bool(doctors_for(clinic, replace(request, doctor=doctor.name), procedure, day))
    return (
        doctor in team_of(clinic, procedure)
        and all(allows(each.insurances, request.insurance) for each in (procedure, doctor))
        and all(each.ages.admit(request.age_on(day)) for each in (procedure, doctor))
    )


def team_of(clinic: Clinic, procedure: Procedure) -> list[Doctor]:
    """Those who list it. Anyone may do a staff-only exam that nobody lists."""
    team = [doctor for doctor in clinic.doctors if procedure.name in doctor.procedures]
    return team or list(clinic.doctors if procedure.staff_only else ())


def lay_out(clinic: Clinic, wish: Wish) -> list[Visit]:
    """The visit with each team that is covered, in each unit that has the rooms. It may be outside their hours."""
    request, day = wish.request, wish.start.date()
    able = [[one for one in exam.doctors if covered(clinic, request, exam.procedure, one, day)] for exam in wish.exams]
    teams = list(islice(product(*able), _MOST_TEAMS))
    visits = []
    for unit in [""] if request.remote else [wish.unit] if wish.unit else [each.name for each in clinic.units] or [""]:
        rooms = [[""] if request.remote else rooms_for(clinic, exam.procedure, unit) for exam in wish.exams]
        for team in teams if all(rooms) else ():
            slots = tuple(_back_to_back(clinic, wish, team, [usable[0] for usable in rooms]))
            kind = request.twins, request.remote, request.follow_up
            visits.append(_by_arrival(clinic, Visit(slots, request.insurance, request.plan, unit, *kind), wish.start))
    if teams and not visits:
        raise InvalidField("unit", "it has no room for this exam")
    return visits


def within_hours(clinic: Clinic, visit: Visit) -> bool:
    return all(
        any(start <= slot.start and slot.end <= end for start, end in _periods(clinic, visit, slot, slot.by_arrival))
        for slot in visit.slots
    )


def broken_rules(clinic: Clinic, visit: Visit, now: datetime, window: Window | None) -> Iterator[Why]:
    """Every rule about time that the visit breaks."""
    day, latest_arrival = visit.start.date(), visit.start
    if visit.by_arrival:
        latest_arrival = visit.end - timedelta(minutes=max(clinic.procedure(name).minutes for name in visit.procedures))
    if latest_arrival < now:
        yield Why.PAST
    if window and not window[0] <= day <= window[1]:
        yield Why.OUTSIDE_WINDOW
    if closed := closure(clinic, day):
        yield closed.why
    if not within_hours(clinic, visit):
        yield Why.OUTSIDE_HOURS
    if now <= latest_arrival < now.astimezone(UTC) + timedelta(hours=clinic.booking.min_notice_hours):
        yield Why.TOO_SOON
    if not window and (day - now.astimezone(clinic.zone).date()).days > clinic.booking.horizon_days:
        yield Why.BEYOND_HORIZON


def _back_to_back(clinic: Clinic, wish: Wish, team: Sequence[Doctor], rooms: Sequence[str]) -> Iterator[Slot]:
    start = wish.start - sum((exam.until_next for exam in wish.exams[: wish.anchor]), timedelta())
    for exam, doctor, room in zip(wish.exams, team, rooms, strict=True):
        end, until = start + timedelta(minutes=exam.minutes), start + exam.until_next
        price = charge(clinic, wish.request, exam.procedure, doctor)
        yield Slot(exam.procedure.name, doctor.name, start, end, until, room, **price)
        start = until


def _by_arrival(clinic: Clinic, visit: Visit, typed: datetime) -> Visit:
    """A time inside a period by order of arrival stands for the whole period."""
    shared = set.intersection(*(_periods(clinic, visit, slot, by_arrival=True) for slot in visit.slots))
    including = [(start, end) for start, end in shared if start <= typed < end]
    if not including or len(visit.doctors) > 1:
        return visit
    start, end = max(including)
    slots = (replace(slot, start=start, end=end, busy_until=end, by_arrival=True) for slot in visit.slots)
    return replace(visit, slots=tuple(slots))


def _periods(clinic: Clinic, visit: Visit, slot: Slot, by_arrival: bool) -> set[tuple[datetime, datetime]]:
    """When the slot's doctor does its exam in the visit's unit, that day."""
    doctor, procedure, day = clinic.doctor(slot.doctor), clinic.procedure(slot.procedure), visit.start.date()
    return {
        (clinic.moment(day, period.span.start), clinic.moment(day, period.span.end))
        for period in work_periods(clinic, doctor, procedure, visit.insurance, day, remote=visit.remote)
        if period.unit == visit.unit and bool(period.order_of_arrival) == by_arrival
    }
