"""Who and what is taken during one day. Times in here are minutes from the clinic's midnight."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from scheduling.availability._calendar import Busy
from scheduling.availability._coverage import rooms_for
from scheduling.availability._shifts import work_periods
from scheduling.availability._visits import Seat, Slot, Visit
from scheduling.clinic._catalogue import Doctor
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import WHOLE_DAY

END_OF_GAPS = 36 * 60  # the gap after a day's last exam can run past midnight, up to here


class Sitting(NamedTuple):
    """What patients can share, up to its capacity: a class, or a period by order of arrival."""

    doctor: str
    start: float
    procedure: str
    """Empty by order of arrival, where patients come for any exam."""


class Occupancy:
    def __init__(self, clinic: Clinic, day: date, busy: Iterable[Busy]) -> None:
        self._clinic, self._day = clinic, day
        self._midnight = clinic.moment(day, 0)
        self._taken: dict[str | tuple[str, str], list[tuple[int, int, Sitting | None]]] = defaultdict(list)
        self._seated: dict[Sitting, list[Busy]] = defaultdict(list)
        self._seen: Counter[tuple[str, str]] = Counter()
        for period in busy:
            start, end = floor(self.minute(period.start)), ceil(self.minute(period.end))
            sitting = None
            if period.procedure:
                sitting = Sitting(period.doctor, start, "" if period.by_arrival else period.procedure)
                self._seated[sitting].append(period)
            self._taken[period.doctor].append((start, end, sitting))
            if period.room:
                self._taken[period.unit, period.room].append((start, end, sitting))
            if 0 <= start < WHOLE_DAY.end:
                self._seen[period.doctor, period.insurance] += 1

    def minute(self, moment: datetime) -> float:
        return (moment.astimezone(self._midnight.tzinfo) - self._midnight).total_seconds() / 60

    def class_starts(self, procedure: str) -> set[tuple[str, int]]:
        """The doctor and the start of each of the day's classes that has a patient."""
        classes = (sitting for sitting in self._seated if sitting.procedure == procedure)
        return {(doctor, int(start)) for doctor, start, _ in classes if 0 <= start < WHOLE_DAY.end}

    def free_place(
        self, sitting: Sitting, capacity: int, unit: str, rooms: Iterable[str], end: float
    ) -> tuple[str, Seat] | None:
        """The first room and seat that one more patient could have. A class stays in the room that it has."""
        if not self._free(sitting.doctor, sitting, end):
            return None
        others = self._seated.get(sitting, ())
        taken = {other.seat for other in others}
        if len(taken) >= capacity or (unit and any(other.unit not in ("", unit) for other in others)):
            return None
        if in_use := {other.room for other in others if other.room}:
            rooms = sorted(rooms, key=lambda room: room not in in_use)
        for room in rooms:
            if self._free((unit, room), sitting, end):
                return room, Seat(next(n for n in count(1) if n not in taken), capacity, capacity - len(taken))
        return None

    def has_quota(self, doctor: Doctor, insurance: str, exams: int) -> bool:
        quota = doctor.daily_quota.get(insurance)
        return quota is None or self._seen[doctor.name, insurance] + exams <= quota

    def fit(self, visit: Visit) -> Visit | None:
        """The visit with its seats if its doctors are free, in other rooms where only its own were taken."""
        slots = []
        for slot in visit.slots:
            procedure = self._clinic.procedure(slot.procedure)
            rooms = [""] if visit.remote else [slot.room, *rooms_for(self._clinic, procedure, visit.unit)]
            sitting = Sitting(slot.doctor, self.minute(slot.start), "" if slot.by_arrival else slot.procedure)
            capacity = self._order_of_arrival(visit, slot) if slot.by_arrival else procedure.capacity
            if not (place := self.free_place(sitting, capacity, visit.unit, rooms, self.minute(slot.busy_until))):
                return None
            slots.append(replace(slot, room=place[0], seat=place[1]))
        return replace(visit, slots=tuple(slots))

    def within_quotas(self, visit: Visit) -> bool:
        exams = Counter(slot.doctor for slot in visit.slots)
        return all(self.has_quota(self._clinic.doctor(name), visit.insurance, count) for name, count in exams.items())

    def _order_of_arrival(self, visit: Visit, slot: Slot) -> int:
        """How many patients the slot's period takes; none, if the clinic file no longer has it."""
        clinic, span = self._clinic, (self.minute(slot.start), self.minute(slot.end))
        doctor, procedure = clinic.doctor(slot.doctor), clinic.procedure(slot.procedure)
        periods = work_periods(clinic, doctor, procedure, visit.insurance, self._day)
        return max((period.order_of_arrival or 0 for period in periods if period.span == span), default=0)

    def _free(self, who: str | tuple[str, str], sitting: Sitting, end: float) -> bool:
        start = sitting.start
        return all(until <= start or end <= since or its == sitting for since, until, its in self._taken.get(who, ()))
