"""What a message can say. Every field left at its default means that the message did not say it."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time
from enum import StrEnum, auto
from typing import NamedTuple


class Asked(StrEnum):
    """What the patient was last asked for. It settles what "12", "03/04" or "Marina Lima" mean on their own."""

    NOTHING = auto()
    OPTION = auto()
    IDENTITY = auto()
    GESTATION = auto()
    DAY = auto()
    AGE = auto()
    GUARDIAN = auto()
    SESSIONS = auto()


class Days(NamedTuple):
    """Consecutive days, both ends included. `last` is `date.max` for "a partir do dia 10"."""

    first: date
    last: date


class Hours(NamedTuple):
    """Start times within a day, both ends included."""

    first: time
    last: time


class Alternative(StrEnum):
    """A wish for something other than what was offered."""

    LATER = auto()
    EARLIER = auto()
    OTHER_DAY = auto()
    MORE = auto()


class Edge(StrEnum):
    """The first or the last free time of a day, whatever its hour."""

    FIRST = auto()
    LAST = auto()


class Trouble(StrEnum):
    IMPOSSIBLE = auto()
    PAST = auto()
    WEEKDAY_DISAGREES = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class DateProblem:
    """A wanted date that has to be asked about. It is left out of `When.days`."""

    trouble: Trouble
    day: date | None = None
    """The date written, unless it is impossible."""
    weekday: int | None = None
    """The weekday written beside it, when the two disagree. Monday is 0."""


@dataclass(frozen=True)
class When:
    """When the patient wants to come. Values within a field are alternatives; all fields hold at once."""

    days: tuple[Days, ...] = ()
    weekdays: frozenset[int] = frozenset()
    """Monday is 0. "Sexta" alone is any Friday, and "menos segunda" is the other six days."""
    not_days: tuple[Days, ...] = ()
    times: tuple[time, ...] = ()
    hours: tuple[Hours, ...] = ()
    """Periods and ranges. What was ruled out ("não posso de manhã") is already taken away."""
    soonest: bool = False
    no_preference: bool = False
    move: Alternative | None = None
    problem: DateProblem | None = None
    edge: Edge | None = None
    odd_days: bool | None = None
    """True for "dias ímpares" and False for "dias pares"."""

    def __bool__(self) -> bool:
        return self != When()

    @property
    def day(self) -> date | None:
        """The date, when exactly one was named."""
        if len(self.days) == 1 and self.days[0].first == self.days[0].last:
            return self.days[0].first
        return None

    def allows_day(self, day: date) -> bool:
        return (
            (not self.days or any(first <= day <= last for first, last in self.days))
            and (not self.weekdays or day.weekday() in self.weekdays)
            and self.odd_days in (None, day.day % 2 == 1)
            and not any(first <= day <= last for first, last in self.not_days)
        )

    def allows_time(self, at: time) -> bool:
        return not (self.times or self.hours) or at in self.times or any(a <= at <= b for a, b in self.hours)

    def allows_any_time(self, first: time, last: time) -> bool:
        """Whether some time from `first` to `last`, both included, suits the patient."""
        edges = (first, *self.times, *(hours.first for hours in self.hours))
        return any(first <= at <= last and self.allows_time(at) for at in edges)

    def allows(self, start: datetime) -> bool:
        """Whether a start, in the clinic's local time, suits the patient."""
        return self.allows_day(start.date()) and self.allows_time(start.time())

    def updated(self, newer: "When") -> "When":
        """The wish after a later message: new days replace the days, new times the times, and the rest stays."""
        kept = When() if newer.no_preference and not (newer.days or newer.weekdays or newer.hours) else self
        days = newer if newer.days or newer.weekdays else kept
        if len(newer.weekdays) == 6 and not newer.days and (left := newer.weekdays & (kept.weekdays or newer.weekdays)):
            days = replace(kept, days=() if kept.day else kept.days, weekdays=left)  # "terça não" only takes one away
        times = newer if newer.times or newer.hours or newer.edge else kept
        return replace(
            newer,
            days=days.days,
            weekdays=days.weekdays,
            odd_days=days.odd_days if newer.odd_days is None else newer.odd_days,
            not_days=tuple(old for old in kept.not_days if not newer._lies_in(old)) + newer.not_days,
            times=times.times,
            hours=times.hours,
            edge=times.edge,
        )

    def _lies_in(self, span: Days) -> bool:
        return any(span.first <= first and last <= span.last for first, last in self.days)


@dataclass(frozen=True)
class StatedIdentity:
    name: str | None = None
    """A full name, with its accents and tidy capitals."""
    first_name: str | None = None
    """Set instead of `name` when only one word was given."""
    cpf: str | None = None
    """Eleven digits whose check digits are right."""
    invalid_cpf: str | None = None
    """The digits of a mistyped CPF."""
    no_cpf: bool = False
    """The patient has no CPF, or will not give it."""
    cpf_is_guardians: bool = False
    """As in "ele não tem CPF, usa o meu"."""
    birth_date: date | None = None
    invalid_birth_date: bool = False
    """One was given, but it is impossible, in the future or lacks the year."""
    guardian: str | None = None
    companion: "StatedIdentity | None" = None
    """A second person, given whole in the same message."""
    name_is_doubtful: bool = False
    """The first or the last word of `name` may be no part of it."""

    def __bool__(self) -> bool:
        return self != StatedIdentity()


class Doubt(StrEnum):
    """Why what was said about a pregnancy does not date it."""

    VAGUE = auto()
    IMPLAUSIBLE = auto()
    UNKNOWN = auto()
    CONFLICTING = auto()


@dataclass(frozen=True)
class Gestation:
    dum: date | None = None
    """The first day of the last period, as given or as estimated from the due date or the weeks."""
    exact: bool = False
    """False for whole weeks ("12 semanas"): the pregnancy may then be up to six days further on."""
    doubt: Doubt | None = None

    def __bool__(self) -> bool:
        return self != Gestation()


class Gender(StrEnum):
    WOMAN = auto()
    MAN = auto()
    ANY = auto()


class ForWhom(StrEnum):
    SELF = auto()
    OTHER = auto()
    TWO_PEOPLE = auto()


@dataclass(frozen=True)
class StatedSeries:
    """Sessions that repeat. With nothing set she said only "toda terça", which may also mean any Tuesday."""

    sessions: int | None = None
    weeks: int | None = None
    """For how long, when she counts weeks and not sessions."""
    per_week: int | None = None
    every_weeks: int | None = None


@dataclass(frozen=True)
class Facts:
    when: When = When()
    or_when: tuple[When, ...] = ()
    """Other times that suit her as well: the Saturday of "depois das 17h ou no sábado"."""
    when_is_unclear: bool = False
    """Some of her words about time could not be read, so `when` may not be what she wants."""
    beside_when: str = ""
    """Unknown words beside a day or an hour that she only names. Unless they are names, it may be no wish."""
    chosen: tuple[datetime, ...] = ()
    """The offered options that the message points at: one is a choice, several need a question."""
    identity: StatedIdentity = StatedIdentity()
    gestation: Gestation = Gestation()
    twins: bool | None = None
    remote: bool | None = None
    follow_up: bool | None = None
    series: StatedSeries | None = None
    doctor_gender: Gender | None = None
    for_whom: ForWhom | None = None
    relative: str | None = None
    """Who the other person is, spelled for a reply: "filha", "mãe"."""
    age: int | None = None
    """The patient's age in whole years."""
