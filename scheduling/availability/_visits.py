"""What is asked for and what is offered. Names are the clinic file's exact ones; times are in the clinic's zone."""

from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from enum import StrEnum
from typing import Literal

Window = tuple[date, date]
"""The first and last day on which an exam may be done. It replaces the horizon."""


def age_on(birth_date: date, day: date) -> int:
    years = day.year - birth_date.year
    had_birthday = (day.month, day.day) >= (birth_date.month, birth_date.day)
    return years if had_birthday else years - 1


@dataclass(frozen=True)
class VisitRequest:
    """Exams that one patient wants in one visit. What is empty restricts nothing."""

    procedures: tuple[str, ...]
    insurance: str
    plan: str = ""
    doctor: str = ""
    birth_date: date | None = None
    twins: bool = False
    remote: bool = False
    follow_up: bool = False
    ignoring: tuple[int, ...] = ()
    """Rows that are no obstacle and count against no quota: the visit being moved, and a time held for her."""
    by_staff: bool = False
    """The staff are booking. They may start at any minute, and book what the agent must leave to them."""

    def age_on(self, day: date) -> int | None:
        return age_on(self.birth_date, day) if self.birth_date else None


@dataclass(frozen=True)
class Preference:
    """What suits the patient. All ends are included, and the hours are about the visit's start."""

    dates: tuple[date, ...] = ()
    first: date | None = None
    last: date | None = None
    weekdays: tuple[int, ...] = ()
    """Monday is 0."""
    earliest: time | None = None
    latest: time | None = None
    gender: Literal["female", "male"] | None = None
    unit: str = ""

    def suits_day(self, day: date) -> bool:
        return (
            (self.first or day) <= day <= (self.last or day)
            and (not self.dates or day in self.dates)
            and (not self.weekdays or day.weekday() in self.weekdays)
        )

    def suits_time(self, start: time) -> bool:
        return (self.earliest or time.min) <= start <= (self.latest or time.max)

    def suits_period(self, start: time, last_minute: time) -> bool:
        return (self.earliest or time.min) <= last_minute and start <= (self.latest or time.max)


ANY = Preference()


@dataclass(frozen=True)
class Seat:
    """A patient's place in a class or in a period by order of arrival. Any other exam has the one seat."""

    number: int = 1
    capacity: int = 1
    left: int = 1
    """How many were free, hers included."""


@dataclass(frozen=True)
class Slot:
    """One exam of a visit."""

    procedure: str
    doctor: str
    start: datetime
    end: datetime
    busy_until: datetime
    """The end plus the gap, during which the doctor and the room stay taken."""
    room: str = ""
    price: Decimal | None = None
    """What the patient pays; None under an insurer, or when the file has no price."""
    price_from: bool = False
    """The price is the least that it may cost."""
    by_arrival: bool = False
    """She has no time of her own: `start` and `end` are the period's, in which patients are seen as they arrive."""
    seat: Seat = field(default=Seat(), compare=False)
    """It is chosen again at the booking."""


@dataclass(frozen=True)
class Visit:
    """One or more exams in one unit: back to back, or all in one period by order of arrival."""

    slots: tuple[Slot, ...]
    insurance: str
    plan: str = ""
    unit: str = ""
    twins: bool = False
    remote: bool = False
    follow_up: bool = False

    @property
    def by_arrival(self) -> bool:
        return self.slots[0].by_arrival

    @property
    def start(self) -> datetime:
        return self.slots[0].start

    @property
    def end(self) -> datetime:
        return self.slots[-1].end

    @property
    def too_late(self) -> datetime:
        """When she can no longer come: its start, or by order of arrival the period's end."""
        return self.end if self.by_arrival else self.start

    @property
    def doctors(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(slot.doctor for slot in self.slots))

    @property
    def procedures(self) -> tuple[str, ...]:
        return tuple(slot.procedure for slot in self.slots)

    @property
    def total(self) -> Decimal | None:
        """None unless every exam has a price."""
        prices = [slot.price for slot in self.slots if slot.price is not None]
        return sum(prices, Decimal()) if len(prices) == len(self.slots) else None


class Why(StrEnum):
    """Why a day has nothing, or a time is not offered."""

    NOT_COVERED = "not_covered"
    """`coverage` has the details."""
    PAST = "past"
    TOO_SOON = "too_soon"
    BEYOND_HORIZON = "beyond_horizon"
    OUTSIDE_WINDOW = "outside_window"
    HOLIDAY = "holiday"
    CLOSED = "closed"
    NOBODY_WORKS = "nobody_works"
    """Nobody who does these exams for this patient works that day."""
    FULL = "full"
    QUOTA = "quota"
    """There is time, but not for one more patient of this insurer."""
    PREFERENCE = "preference"
    """There is time, but not as the patient prefers."""
    OUTSIDE_HOURS = "outside_hours"
    OFF_GRID = "off_grid"
    """Within working hours, but no exam starts at that minute."""
    TAKEN = "taken"
    PATIENT_BUSY = "patient_busy"
    """The patient is elsewhere then, or right before or after in another unit."""
    NO_RETURN = "no_return"
    """No earlier visit gives her this return."""
    NO_PREREQUISITE = "no_prerequisite"
    CHANGED = "changed"
    """The visit to be changed no longer stands as it was read."""


@dataclass(frozen=True)
class Obstacle:
    why: Why
    holiday: str = ""
    """Its Portuguese name."""


@dataclass(frozen=True)
class Offers:
    """The outcome of a search."""

    visits: tuple[Visit, ...]
    """In order of time; the first is the earliest that fits."""
    first: date
    last: date
    """The range searched."""
    more: bool
    """Whether other times fit too, inside that range or after it."""
    obstacle: Obstacle | None = None
    """Set exactly when there is no visit."""
