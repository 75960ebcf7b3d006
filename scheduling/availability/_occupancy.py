"""Who and what is taken during one day. Times in here are minutes from the clinic's midnight."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime
from math import ceil, floor

from scheduling.availability._calendar import Busy
from scheduling.availability._coverage import rooms_for
from scheduling.availability._visits import Visit
from scheduling.clinic._catalogue import Doctor
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import WHOLE_DAY

END_OF_GAPS = 36 * 60  # the gap after a day's last exam can run past midnight, up to here


class Occupancy:
    def __init__(self, clinic: Clinic, day: date, busy: Iterable[Busy]) -> None:
        self._clinic = clinic
        self._midnight = clinic.moment(day, 0)
        self._taken: dict[str | tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
        self._seen: Counter[tuple[str, str]] = Counter()
        for period in busy:
            start, end = floor(self.minute(period.start)), ceil(self.minute(period.end))
            self._taken[period.doctor].append((start, end))
            if period.room:
                self._taken[period.unit, period.room].append((start, end))
            if 0 <= start < WHOLE_DAY.end:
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

    def fit(self, visit: Visit) -> Visit | None:
        """The visit if its doctors are free, in other rooms where only its own were taken."""
        slots = []
        for slot in visit.slots:
            rooms = [slot.room, *rooms_for(self._clinic, self._clinic.procedure(slot.procedure), visit.unit)]
            room = self.free_room(slot.doctor, visit.unit, rooms, self.minute(slot.start), self.minute(slot.busy_until))
            if room is None:
                return None
            slots.append(replace(slot, room=room))
        return replace(visit, slots=tuple(slots))

    def within_quotas(self, visit: Visit) -> bool:
        exams = Counter(slot.doctor for slot in visit.slots)
        return all(self.has_quota(self._clinic.doctor(name), visit.insurance, count) for name, count in exams.items())

    def _free(self, who: str | tuple[str, str], start: float, end: float) -> bool:
        return all(until <= start or end <= since for since, until in self._taken.get(who, ()))
