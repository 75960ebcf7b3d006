"""Fitting a visit into one day. Times in here are minutes from the clinic's midnight."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time
from itertools import islice, permutations
from typing import NamedTuple

from scheduling.availability._calendar import Availability
from scheduling.availability._coverage import doctors_for
from scheduling.availability._occupancy import Occupancy
from scheduling.availability._shifts import WorkPeriod, work_periods
from scheduling.availability._visits import ANY, Preference, Slot, Visit, VisitRequest
from scheduling.clinic._catalogue import Procedure
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import WHOLE_DAY

_HALF_HOUR = 30
_MAX_ORDERS = 24  # every order of up to four exams


class _Exam(NamedTuple):
    procedure: Procedure
    minutes: int
    step: int
    work_periods: list[WorkPeriod]

    def grid(self, period: WorkPeriod) -> range:
        return range(period.shift_start, period.span.end, self.step)


class _Placement(NamedTuple):
    """One way to do an exam at one time."""

    exam: _Exam
    period: WorkPeriod
    room: str
    start: int


class DayPlan:
    """The visits that fit one request on one open day."""

    def __init__(
        self, clinic: Clinic, request: VisitRequest, day: date, known: Availability, preference: Preference = ANY
    ) -> None:
        self._clinic, self._request, self._day, self._preference = clinic, request, day, preference
        self._exams = [self._exam(clinic.procedure(name)) for name in request.procedures]
        self._orders = list(islice(permutations(self._exams), _MAX_ORDERS))
        self._occupancy = Occupancy(clinic, day, known.busy)
        self._known_placements: dict[tuple[str, int], list[_Placement]] = {}
        self._listed = None
        if known.starts is not None:
            self._listed = {(free.doctor, free.procedure, self._occupancy.minute(free.start)) for free in known.starts}

    @property
    def staffed(self) -> bool:
        return all(exam.work_periods for exam in self._exams)

    def visits(self, earliest: datetime | None = None) -> Iterator[Visit]:
        """One for each time at which a visit can start, in order."""
        if not self.staffed:
            return
        if self._listed is None:
            starts = {minute for exam in self._exams for period in exam.work_periods for minute in exam.grid(period)}
        else:
            starts = {int(minute) for _, _, minute in self._listed if 0 <= minute < WHOLE_DAY.end}
        first = self._occupancy.minute(earliest) if earliest else 0
        for minute in sorted(starts):
            if minute >= first and (visit := self._visit(minute, on_grid=self._listed is None)):
                yield visit

    def visit_at(self, start: datetime, *, any_minute: bool = False) -> Visit | None:
        minute = self._occupancy.minute(start)
        return self._visit(int(minute), on_grid=self._listed is None and not any_minute) if minute % 1 == 0 else None

    def _exam(self, procedure: Procedure) -> _Exam:
        clinic, request, preference = self._clinic, self._request, self._preference
        minutes = procedure.minutes_for(request.twins)
        length = minutes + procedure.gap_minutes
        step = clinic.booking.step_minutes or (length if length % _HALF_HOUR else _HALF_HOUR)
        suitable = [
            period
            for doctor in doctors_for(clinic, request, procedure, self._day)
            if preference.gender in (None, doctor.gender)
            for period in work_periods(clinic, doctor, procedure, request.insurance, self._day)
            if preference.unit in ("", period.unit)
        ]
        return _Exam(procedure, minutes, step, suitable)

    def _visit(self, minute: int, *, on_grid: bool) -> Visit | None:
        """The arrangement with the fewest doctors, in the order asked for if that makes no difference."""
        if not self._preference.suits_time(time(*divmod(minute, 60))):
            return None
        choices = [placements for order in self._orders for placements in self._choices(order, minute, on_grid)]
        for doctors in range(1, len(self._exams) + 1):
            for placements in choices:
                if chosen := self._choose(placements, (), doctors):
                    return self._build(chosen)
        return None

    def _choices(self, order: Sequence[_Exam], start: int, on_grid: bool) -> Iterator[list[list[_Placement]]]:
        """For each unit where every exam has a placement in this order, each exam's placements."""
        placements: list[list[_Placement]] = []
        for exam in order:
            free = self._placements(exam, start)
            placements.append(
                [placement for placement in free if start in exam.grid(placement.period)]
                if on_grid and not placements
                else free
            )
            if not placements[-1]:
                return
            start += exam.minutes + exam.procedure.gap_minutes
        for unit in dict.fromkeys(placement.period.unit for placement in placements[0]):
            there = [[placement for placement in each if placement.period.unit == unit] for each in placements]
            if all(there):
                yield there

    def _placements(self, exam: _Exam, start: int) -> list[_Placement]:
        key = exam.procedure.name, start
        if key not in self._known_placements:
            end, occupancy = start + exam.minutes, self._occupancy
            until = end + exam.procedure.gap_minutes
            self._known_placements[key] = [
                _Placement(exam, period, room, start)
                for period in exam.work_periods
                if period.holds(start, end)
                and (self._listed is None or (period.doctor.name, *key) in self._listed)
                and occupancy.has_quota(period.doctor, self._request.insurance, 1)
                and (room := occupancy.free_room(period.doctor.name, period.unit, period.rooms, start, until))
                is not None
            ]
        return self._known_placements[key]

    def _choose(
        self, placements: Sequence[list[_Placement]], chosen: tuple[_Placement, ...], doctors: int
    ) -> tuple[_Placement, ...]:
        """A placement for each exam, with at most so many doctors and within their quotas; or none at all."""
        if not placements:
            return chosen
        team = [placement.period.doctor.name for placement in chosen]
        for placement in placements[0]:
            doctor = placement.period.doctor
            if (
                len({*team, doctor.name}) <= doctors
                and self._occupancy.has_quota(doctor, self._request.insurance, team.count(doctor.name) + 1)
                and (complete := self._choose(placements[1:], (*chosen, placement), doctors))
            ):
                return complete
        return ()

    def _build(self, chosen: Sequence[_Placement]) -> Visit:
        clinic, request = self._clinic, self._request
        pays = clinic.insurance(request.insurance).private
        slots = tuple(
            Slot(
                procedure=exam.procedure.name,
                doctor=period.doctor.name,
                start=clinic.moment(self._day, start),
                end=clinic.moment(self._day, start + exam.minutes),
                busy_until=clinic.moment(self._day, start + exam.minutes + exam.procedure.gap_minutes),
                room=room,
                price=exam.procedure.price_for(request.twins) if pays else None,
            )
            for exam, period, room, start in chosen
        )
        return Visit(slots, request.insurance, request.plan, chosen[0].period.unit, request.twins)
