"""Fitting a visit into one day. Times in here are minutes from the clinic's midnight."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time
from itertools import islice, permutations
from typing import NamedTuple

from scheduling.availability._calendar import Appointment, Availability
from scheduling.availability._clash import clash
from scheduling.availability._coverage import doctors_for
from scheduling.availability._occupancy import Occupancy, Sitting
from scheduling.availability._prices import charge
from scheduling.availability._shifts import WorkPeriod, work_periods
from scheduling.availability._visits import ANY, Preference, Seat, Slot, Visit, VisitRequest
from scheduling.clinic._catalogue import Procedure
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import WHOLE_DAY
from scheduling.clinic._values import Span

_HALF_HOUR = 30
_MAX_ORDERS = 24  # every order of up to four exams


class _Exam(NamedTuple):
    procedure: Procedure
    minutes: int
    step: int
    work_periods: list[WorkPeriod]
    """Those in which each patient has a time."""
    by_arrival: list[WorkPeriod]
    class_starts: set[tuple[str, int]]
    """A class can be joined even where the staff put it off the grid."""

    def grid(self, period: WorkPeriod) -> range:
        return range(period.shift_start, period.span.end, self.step)

    def can_start(self, period: WorkPeriod, minute: int) -> bool:
        return minute in self.grid(period) or (period.doctor.name, minute) in self.class_starts


class _Placement(NamedTuple):
    """One way to do an exam at one time."""

    exam: _Exam
    period: WorkPeriod
    room: str
    seat: Seat
    start: int


class DayPlan:
    """The visits that fit one request on one open day."""

    def __init__(
        self,
        clinic: Clinic,
        request: VisitRequest,
        day: date,
        known: Availability,
        preference: Preference = ANY,
        own: Sequence[Appointment] = (),
    ) -> None:
        self._own = [each for each in own if each.id not in request.ignoring]
        self._clinic, self._request, self._day, self._preference = clinic, request, day, preference
        self._occupancy = Occupancy(clinic, day, known.busy)
        self._exams = [self._exam(clinic.procedure(name)) for name in request.procedures]
        self._orders = list(islice(permutations(self._exams), _MAX_ORDERS))
        self._known_placements: dict[tuple[str, int], list[_Placement]] = {}
        self._listed = None
        if known.starts is not None:
            self._listed = {(free.doctor, free.procedure, self._occupancy.minute(free.start)) for free in known.starts}

    @property
    def staffed(self) -> bool:
        return all(exam.work_periods for exam in self._exams) or all(exam.by_arrival for exam in self._exams)

    def visits(self, earliest: datetime | None = None) -> Iterator[Visit]:
        """One for each time at which a visit can start, in order."""
        if not self.staffed:
            return
        if self._listed is None:
            starts = {minute for exam in self._exams for period in exam.work_periods for minute in exam.grid(period)}
            starts.update(minute for exam in self._exams for _, minute in exam.class_starts)
        else:
            starts = {int(minute) for _, _, minute in self._listed if 0 <= minute < WHOLE_DAY.end}
        first = self._occupancy.minute(earliest) if earliest else 0
        periods = {span.start: visit for span, visit in reversed(self._by_arrival(first))}
        for minute in sorted(starts | periods.keys()):
            timed = self._visit(minute, on_grid=self._listed is None) if minute >= first else None
            if visit := timed or periods.get(minute):
                yield visit

    def visit_at(self, start: datetime, earliest: datetime | None = None, *, any_minute: bool = False) -> Visit | None:
        """The visit that starts then, or else a period by order of arrival that includes that time."""
        minute, first = self._occupancy.minute(start), self._occupancy.minute(earliest) if earliest else 0
        on_grid = self._listed is None and not (any_minute or self._request.by_staff)
        if minute % 1 == 0 and minute >= first and (visit := self._visit(int(minute), on_grid=on_grid)):
            return visit
        periods = [visit for span, visit in self._by_arrival(first) if span.start <= minute < span.end]
        return max(periods, key=lambda visit: visit.start, default=None)

    def _exam(self, procedure: Procedure) -> _Exam:
        clinic, request, preference = self._clinic, self._request, self._preference
        minutes = procedure.minutes_for(request.twins, request.follow_up)
        length = minutes + procedure.gap_minutes
        step = clinic.booking.step_minutes or (length if length % _HALF_HOUR else _HALF_HOUR)
        class_starts = set()
        if procedure.capacity > 1:  # classes follow one another, or the first patient would split the timetable
            step = procedure.minutes + procedure.gap_minutes
            class_starts = self._occupancy.class_starts(procedure.name)
        suitable = [
            period
            for doctor in doctors_for(clinic, request, procedure, self._day)
            if preference.gender in (None, doctor.gender)
            for period in work_periods(clinic, doctor, procedure, request.insurance, self._day, remote=request.remote)
            if request.remote or preference.unit in ("", period.unit)
        ]
        timed = [period for period in suitable if not period.order_of_arrival]
        by_arrival = [period for period in suitable if period.order_of_arrival]
        return _Exam(procedure, minutes, step, timed, by_arrival, class_starts)

    def _by_arrival(self, first: float) -> list[tuple[Span, Visit]]:
        """The periods with a seat, in which she can still arrive from `first` on and be seen for every exam."""
        visits = []
        for period in self._exams[0].by_arrival if self._listed is None else ():
            start, end = period.span
            placements = [self._arrival(exam, period, first) for exam in self._exams]
            if (
                all(placements)
                and self._preference.suits_period(_clock(max(start, min(int(first), end - 1))), _clock(end - 1))
                and self._occupancy.has_quota(period.doctor, self._request.insurance, len(placements))
            ):
                visits.append((period.span, self._build(list(filter(None, placements)))))
        return [(span, visit) for span, visit in visits if not clash(self._own, visit)]

    def _arrival(self, exam: _Exam, like: WorkPeriod, first: float) -> _Placement | None:
        start, end = like.span
        for period in exam.by_arrival:
            is_same = (period.doctor.name, period.unit, period.span) == (like.doctor.name, like.unit, like.span)
            if is_same and max(start, first) + exam.minutes <= end and (place := self._place(exam, period, start, end)):
                return _Placement(exam, period, *place, start)
        return None

    def _visit(self, minute: int, *, on_grid: bool) -> Visit | None:
        """The arrangement with the fewest doctors, in the order asked for if that makes no difference."""
        if not self._preference.suits_time(_clock(minute)):
            return None
        choices = [placements for order in self._orders for placements in self._choices(order, minute, on_grid)]
        for doctors in range(1, len(self._exams) + 1):
            for placements in choices:
                chosen = self._choose(placements, (), doctors)
                if chosen and not clash(self._own, visit := self._build(chosen)):
                    return visit
        return None

    def _choices(self, order: Sequence[_Exam], start: int, on_grid: bool) -> Iterator[list[list[_Placement]]]:
        """For each unit where every exam has a placement in this order, each exam's placements."""
        placements: list[list[_Placement]] = []
        for exam in order:
            free = self._placements(exam, start)
            if on_grid and (not placements or exam.procedure.capacity > 1):  # a class waits for no other exam
                free = [placement for placement in free if exam.can_start(placement.period, start)]
            if not free:
                return
            placements.append(free)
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
                _Placement(exam, period, *place, start)
                for period in exam.work_periods
                if period.holds(start, end)
                and (self._listed is None or (period.doctor.name, *key) in self._listed)
                and occupancy.has_quota(period.doctor, self._request.insurance, 1)
                and (place := self._place(exam, period, start, until))
            ]
        return self._known_placements[key]

    def _place(self, exam: _Exam, period: WorkPeriod, start: int, until: int) -> tuple[str, Seat] | None:
        sitting = Sitting(period.doctor.name, start, "" if period.order_of_arrival else exam.procedure.name)
        capacity = period.order_of_arrival or exam.procedure.capacity
        return self._occupancy.free_place(sitting, capacity, period.unit, period.rooms, until)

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
        request, slots, unit = self._request, tuple(map(self._slot, chosen)), chosen[0].period.unit
        return Visit(slots, request.insurance, request.plan, unit, request.twins, request.remote, request.follow_up)

    def _slot(self, placement: _Placement) -> Slot:
        clinic, (exam, period, room, seat, start) = self._clinic, placement
        end = period.span.end if period.order_of_arrival else start + exam.minutes
        until = end if period.order_of_arrival else end + exam.procedure.gap_minutes
        return Slot(
            procedure=exam.procedure.name,
            doctor=period.doctor.name,
            start=clinic.moment(self._day, start),
            end=clinic.moment(self._day, end),
            busy_until=clinic.moment(self._day, until),
            room=room,
            by_arrival=bool(period.order_of_arrival),
            seat=seat,
            **charge(clinic, self._request, exam.procedure, period.doctor),
        )


def _clock(minute: int) -> time:
    return time(*divmod(minute, 60))
