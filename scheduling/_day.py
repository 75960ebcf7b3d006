"""Fitting a visit into one day. Times in here are minutes from the clinic's midnight."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from itertools import islice, permutations
from math import ceil, floor
from typing import NamedTuple

from scheduling._calendar import Availability, Busy
from scheduling._catalogue import Doctor, Procedure, allows
from scheduling._clinic import Clinic
from scheduling._coverage import doctors_for, rooms_for
from scheduling._diary import WHOLE_DAY, Shift, spans_off, spans_on, without
from scheduling._values import Span
from scheduling._visits import ANY, Preference, Request, Slot, Visit, Why

END_OF_GAPS = 36 * 60  # the gap after a day's last exam can run past midnight, up to here
_HALF_HOUR = 30
_MAX_ORDERS = 24  # every order of up to four exams


class _Post(NamedTuple):
    """A stretch during which a doctor can do one exam in one unit."""

    doctor: Doctor
    unit: str
    rooms: list[str]
    span: Span
    grid: range
    """Where visits may start."""


class _Exam(NamedTuple):
    procedure: Procedure
    minutes: int
    posts: list[_Post]


class _Placed(NamedTuple):
    exam: _Exam
    post: _Post
    room: str
    start: int


class Occupancy:
    """Who and what is taken during one day."""

    def __init__(self, clinic: Clinic, day: date, busy: Iterable[Busy]) -> None:
        self._midnight = clinic.moment(day, 0)
        self._taken: dict[str | tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
        self._seen: Counter[tuple[str, str]] = Counter()
        tomorrow = clinic.moment(day, WHOLE_DAY.end)
        for period in busy:
            if period.end <= self._midnight:
                continue
            span = floor(self.minute(period.start)), ceil(self.minute(period.end))
            self._taken[period.doctor].append(span)
            if period.room:
                self._taken[period.unit, period.room].append(span)
            if self._midnight <= period.start < tomorrow:
                self._seen[period.doctor, period.insurance] += 1

    def minute(self, moment: datetime) -> float:
        return (moment.astimezone(self._midnight.tzinfo) - self._midnight).total_seconds() / 60

    def free_room(self, doctor: str, unit: str, rooms: Iterable[str], start: float, end: float) -> str | None:
        """The first room in which this doctor could work then."""
        if self._free(doctor, start, end):
            for room in rooms:
                if self._free((unit, room), start, end):
                    return room
        return None

    def has_quota(self, doctor: Doctor, insurance: str, exams: int) -> bool:
        quota = doctor.daily_quota.get(insurance)
        return quota is None or self._seen[doctor.name, insurance] + exams <= quota

    def _free(self, who: str | tuple[str, str], start: float, end: float) -> bool:
        return all(until <= start or end <= since for since, until in self._taken.get(who, ()))


class DayPlan:
    """The visits that fit one request on one open day."""

    def __init__(
        self, clinic: Clinic, request: Request, day: date, known: Availability, preference: Preference = ANY
    ) -> None:
        self._clinic, self._request, self._day, self._preference = clinic, request, day, preference
        self._exams = [_exam(clinic, request, clinic.procedure(name), day, preference) for name in request.procedures]
        self._orders = list(islice(permutations(self._exams), _MAX_ORDERS))
        self._occupancy = Occupancy(clinic, day, known.busy)
        self._listed = None
        if known.starts is not None:
            self._listed = {(free.doctor, free.procedure, self._occupancy.minute(free.start)) for free in known.starts}

    @property
    def staffed(self) -> bool:
        return all(exam.posts for exam in self._exams)

    def visits(self, earliest: datetime | None = None) -> Iterator[Visit]:
        """One for each time at which a visit can start, in order."""
        if not self.staffed:
            return
        if self._listed is None:
            starts = {minute for exam in self._exams for post in exam.posts for minute in post.grid}
        else:
            starts = {int(minute) for _, _, minute in self._listed if 0 <= minute < WHOLE_DAY.end}
        first = self._occupancy.minute(earliest) if earliest else 0
        for minute in sorted(starts):
            if minute >= first and (visit := self._visit(minute, on_grid=self._listed is None)):
                yield visit

    def visit_at(self, start: datetime, *, any_minute: bool = False) -> Visit | None:
        minute = self._occupancy.minute(start)
        return self._visit(int(minute), on_grid=self._listed is None and not any_minute) if minute % 1 == 0 else None

    def _visit(self, minute: int, *, on_grid: bool) -> Visit | None:
        """The arrangement with the fewest doctors, in the order asked for if that makes no difference."""
        if not self._preference.suits_time(time(*divmod(minute, 60))):
            return None
        best, fewest = None, len(self._exams) + 1
        for order in self._orders:
            for placed in self._place(order, minute, (), on_grid):
                if (doctors := len({each.post.doctor.name for each in placed})) == 1:
                    return self._build(placed)
                if doctors < fewest:
                    best, fewest = placed, doctors
        return self._build(best) if best else None

    def _place(
        self, exams: Sequence[_Exam], start: int, placed: tuple[_Placed, ...], on_grid: bool
    ) -> Iterator[tuple[_Placed, ...]]:
        if not exams:
            yield placed
            return
        exam = exams[0]
        end = start + exam.minutes
        until = end + exam.procedure.gap_minutes
        for post in exam.posts:
            if start < post.span.start or end > post.span.end or (on_grid and start not in post.grid):
                continue
            if placed and post.unit != placed[0].post.unit:
                continue
            if self._listed is not None and (post.doctor.name, exam.procedure.name, start) not in self._listed:
                continue
            room = self._occupancy.free_room(post.doctor.name, post.unit, post.rooms, start, until)
            hers = 1 + sum(each.post.doctor is post.doctor for each in placed)
            if room is not None and self._occupancy.has_quota(post.doctor, self._request.insurance, hers):
                yield from self._place(exams[1:], until, (*placed, _Placed(exam, post, room, start)), on_grid=False)

    def _build(self, placed: Sequence[_Placed]) -> Visit:
        clinic, request = self._clinic, self._request
        pays = clinic.insurance(request.insurance).private
        slots = tuple(
            Slot(
                procedure=exam.procedure.name,
                doctor=post.doctor.name,
                start=clinic.moment(self._day, start),
                end=clinic.moment(self._day, start + exam.minutes),
                busy_until=clinic.moment(self._day, start + exam.minutes + exam.procedure.gap_minutes),
                room=room,
                price=exam.procedure.price_for(request.twins) if pays else None,
            )
            for exam, post, room, start in placed
        )
        return Visit(slots, request.insurance, request.plan, placed[0].post.unit, request.twins)


def refit(clinic: Clinic, visit: Visit, busy: Iterable[Busy]) -> Visit | Why:
    """Check an offer against what was booked since. It moves to another room if only its room was taken."""
    occupancy = Occupancy(clinic, visit.start.astimezone(clinic.zone).date(), busy)
    slots = []
    for slot in visit.slots:
        rooms = [slot.room, *rooms_for(clinic, clinic.procedure(slot.procedure), visit.unit)]
        span = occupancy.minute(slot.start), occupancy.minute(slot.busy_until)
        if (room := occupancy.free_room(slot.doctor, visit.unit, rooms, *span)) is None:
            return Why.TAKEN
        slots.append(replace(slot, room=room))
    for doctor, exams in Counter(slot.doctor for slot in slots).items():
        if not occupancy.has_quota(clinic.doctor(doctor), visit.insurance, exams):
            return Why.QUOTA
    return replace(visit, slots=tuple(slots))


def _exam(clinic: Clinic, request: Request, procedure: Procedure, day: date, preference: Preference) -> _Exam:
    minutes = procedure.minutes_for(request.twins)
    length = minutes + procedure.gap_minutes
    step = clinic.booking.step_minutes or (length if length % _HALF_HOUR else _HALF_HOUR)
    posts = [
        _Post(doctor, shift.unit, rooms, span, range(hours.start, hours.end, step))
        for doctor in doctors_for(clinic, request, procedure, day)
        if preference.gender in (None, doctor.gender)
        for shift in _shifts(doctor, day)
        if preference.unit in ("", shift.unit)
        and allows(shift.procedures, procedure.name)
        and allows(shift.insurances, request.insurance)
        and (rooms := rooms_for(clinic, procedure, shift.unit))
        for hours in shift.times
        for span in without([hours], _time_off(clinic, doctor, shift.unit, day))
    ]
    return _Exam(procedure, minutes, posts)


def _shifts(doctor: Doctor, day: date) -> list[Shift]:
    return [
        *(shift for shift in doctor.hours if shift.falls_on(day)),
        *(extra for extra in doctor.extra_days if extra.date == day),
    ]


def _time_off(clinic: Clinic, doctor: Doctor, unit_name: str, day: date) -> list[Span]:
    off = spans_off(clinic.closed.dates + doctor.absences, day)
    if unit_name:
        unit = clinic.unit(unit_name)
        off += spans_off(unit.closed, day)
        off += without([WHOLE_DAY], spans_on(unit.hours, day)) if unit.hours else []
    return off
