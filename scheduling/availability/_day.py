"""Fitting a visit into one day. Times in here are minutes from the clinic's midnight."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time
from itertools import islice, permutations
from typing import NamedTuple

from scheduling.availability._calendar import Availability
from scheduling.availability._coverage import doctors_for
from scheduling.availability._occupancy import Occupancy
from scheduling.availability._shifts import Post, posts
from scheduling.availability._visits import ANY, Preference, Request, Slot, Visit
from scheduling.clinic._catalogue import Procedure
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import WHOLE_DAY

_HALF_HOUR = 30
_MAX_ORDERS = 24  # every order of up to four exams


class _Exam(NamedTuple):
    procedure: Procedure
    minutes: int
    step: int
    posts: list[Post]

    def grid(self, post: Post) -> range:
        return range(post.shift_start, post.span.end, self.step)


class _Seat(NamedTuple):
    """One way to do an exam at one time."""

    exam: _Exam
    post: Post
    room: str
    start: int


class DayPlan:
    """The visits that fit one request on one open day."""

    def __init__(
        self, clinic: Clinic, request: Request, day: date, known: Availability, preference: Preference = ANY
    ) -> None:
        self._clinic, self._request, self._day, self._preference = clinic, request, day, preference
        self._exams = [self._exam(clinic.procedure(name)) for name in request.procedures]
        self._orders = list(islice(permutations(self._exams), _MAX_ORDERS))
        self._occupancy = Occupancy(clinic, day, known.busy)
        self._known_seats: dict[tuple[str, int], list[_Seat]] = {}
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
            starts = {minute for exam in self._exams for post in exam.posts for minute in exam.grid(post)}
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
            post
            for doctor in doctors_for(clinic, request, procedure, self._day)
            if preference.gender in (None, doctor.gender)
            for post in posts(clinic, doctor, procedure, request.insurance, self._day)
            if preference.unit in ("", post.unit)
        ]
        return _Exam(procedure, minutes, step, suitable)

    def _visit(self, minute: int, *, on_grid: bool) -> Visit | None:
        """The arrangement with the fewest doctors, in the order asked for if that makes no difference."""
        if not self._preference.suits_time(time(*divmod(minute, 60))):
            return None
        choices = [seats for order in self._orders for seats in self._choices(order, minute, on_grid)]
        for doctors in range(1, len(self._exams) + 1):
            for seats in choices:
                if chosen := self._choose(seats, (), doctors):
                    return self._build(chosen)
        return None

    def _choices(self, order: Sequence[_Exam], start: int, on_grid: bool) -> Iterator[list[list[_Seat]]]:
        """For each unit where every exam has a seat in this order, each exam's seats."""
        seats: list[list[_Seat]] = []
        for exam in order:
            free = self._seats(exam, start)
            seats.append([seat for seat in free if start in exam.grid(seat.post)] if on_grid and not seats else free)
            if not seats[-1]:
                return
            start += exam.minutes + exam.procedure.gap_minutes
        for unit in dict.fromkeys(seat.post.unit for seat in seats[0]):
            there = [[seat for seat in each if seat.post.unit == unit] for each in seats]
            if all(there):
                yield there

    def _seats(self, exam: _Exam, start: int) -> list[_Seat]:
        key = exam.procedure.name, start
        if key not in self._known_seats:
            end, occupancy = start + exam.minutes, self._occupancy
            until = end + exam.procedure.gap_minutes
            self._known_seats[key] = [
                _Seat(exam, post, room, start)
                for post in exam.posts
                if post.holds(start, end)
                and (self._listed is None or (post.doctor.name, *key) in self._listed)
                and occupancy.has_quota(post.doctor, self._request.insurance, 1)
                and (room := occupancy.free_room(post.doctor.name, post.unit, post.rooms, start, until)) is not None
            ]
        return self._known_seats[key]

    def _choose(self, seats: Sequence[list[_Seat]], chosen: tuple[_Seat, ...], doctors: int) -> tuple[_Seat, ...]:
        """A seat for each exam, with at most so many doctors and within their quotas; or none at all."""
        if not seats:
            return chosen
        team = [seat.post.doctor.name for seat in chosen]
        for seat in seats[0]:
            doctor = seat.post.doctor
            if (
                len({*team, doctor.name}) <= doctors
                and self._occupancy.has_quota(doctor, self._request.insurance, team.count(doctor.name) + 1)
                and (complete := self._choose(seats[1:], (*chosen, seat), doctors))
            ):
                return complete
        return ()

    def _build(self, chosen: Sequence[_Seat]) -> Visit:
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
            for exam, post, room, start in chosen
        )
        return Visit(slots, request.insurance, request.plan, chosen[0].post.unit, request.twins)
