"""A task: who writes, what she is after, what she does on the way, and how it should end."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from enum import IntEnum, StrEnum

from otimus.testing.evaluation._text import plain
from scheduling import ANY, Preference, Reason, Visit, VisitRequest


@dataclass(frozen=True)
class Persona:
    name: str
    cpf: str
    born: date

    @property
    def first_name(self) -> str:
        return self.name.split()[0]


@dataclass(frozen=True)
class Goal:
    """One visit for one person."""

    person: Persona
    exams: tuple[str, ...]
    insurance: str
    plan: str = ""
    doctor: str = ""
    wish: Preference = ANY
    last_period: date | None = None
    twins: bool = False
    relation: str = ""
    """What the patient is to the writer, such as "filha"; empty for the writer herself."""
    guardian: str = ""
    soonest: datetime | None = None
    """She wants the first free time, which is this one."""
    called: str = ""
    """Her vague name for the exam, until she is asked which it is."""
    says: str = ""
    """The name of the wording with which she asks for it, when that is not the usual one."""
    remote: bool = False
    follow_up: bool = False
    sessions: int = 1
    """Those of a series fall on the weekdays and at the hour of `wish`."""
    guardian_cpf: str = ""
    """For a baby who has none."""

    @property
    def request(self) -> VisitRequest:
        how = self.twins, self.remote, self.follow_up
        return VisitRequest(self.exams, self.insurance, self.plan, self.doctor, self.person.born, *how)


@dataclass(frozen=True)
class Change:
    """A cancellation or a move that she asks for."""

    visits: tuple[Visit, ...]
    """With only the exams that she means."""
    goal: Goal
    """The visit as it is or, for a move, as she wants it."""
    says: str
    """The name of the wording with which she first asks."""
    moves: bool = False
    happens: bool = True
    """False when she thinks better of it, or when it is for the staff to make."""

    @property
    def exams(self) -> set[tuple[str, datetime]]:
        return {(slot.procedure, slot.start) for visit in self.visits for slot in visit.slots}


@dataclass(frozen=True)
class Fact:
    """Something that a text may hold, however it is worded."""

    label: str
    pattern: str
    sample: str = ""
    """One way to write it, for a replay script."""

    def is_in(self, text: str) -> bool:
        return re.search(self.pattern, plain(text), re.DOTALL) is not None

    @classmethod
    def words(cls, label: str, text: str) -> "Fact":
        """Most of the telling words of `text` are there; short texts need them all."""
        words = sorted(dict.fromkeys(re.findall(r"[a-z]{4,}|\d+", plain(text))), key=len, reverse=True)[:4]
        choices = [words] if len(words) < 3 else [[word for word in words if word != spared] for spared in words]
        either = "|".join("".join(f"(?=.*{word})" for word in each) for each in choices)
        return cls(label, f"^(?:{either})", "".join(words[:1]))

    @classmethod
    def price(cls, label: str, amount: Decimal) -> "Fact":
        written = f"{int(amount):,}".replace(",", ".")
        return cls(label, r"(?<![\d.,/:])" + written.replace(".", r"\.?") + r"(?![\d/:])", written)

    @classmethod
    def day(cls, label: str, day: date) -> "Fact":
        return cls(label, rf"(?<!\d)0?{day.day}(?:/0?{day.month}(?!\d)| de )", f"{day:%d/%m}")

    @classmethod
    def start(cls, label: str, at: datetime) -> "Fact":
        clock = rf"(?<!\d)0?{at.hour}(?:[:h]{at.minute:02}" + (")" if at.minute else r"|h\b)")
        return cls(label, cls.day(label, at).pattern + r"[^\n]{0,30}" + clock, f"{at:%d/%m}")

    @classmethod
    def cpf(cls, label: str, digits: str) -> "Fact":
        return cls(label, r"[ .-]?".join(digits))

    @classmethod
    def text(cls, label: str, text: str) -> "Fact":
        return cls(label, rf"\b{re.escape(text)}", text)


class Moment(IntEnum):
    """The stages of a booking or a change, in order. Those from REFUSAL on may come at any."""

    START = 0
    OFFERS = 1
    IDENTITY = 2
    READ_BACK = 3
    CONFIRMED = 4
    REFUSAL = 5
    WAITLISTED = 6
    VACANCY = 7


@dataclass(frozen=True)
class Aside:
    """What the patient does, once, instead of answering."""

    at: Moment
    says: str = ""
    """The name of a wording. Without one she only changes her goal."""
    facts: Mapping[str, str] = field(default_factory=dict)
    then: Goal | None = None
    """Her goal from here on."""
    stops: bool = False
    """She goes no further with the booking."""
    expects: tuple[Fact, ...] = ()
    """What the very next reply must hold."""
    photo: bool = False


@dataclass(frozen=True)
class Earlier:
    """A visit that is in the agenda before the conversation."""

    visit: Visit
    person: Persona
    own_phone: bool
    later: tuple[Visit, ...] = ()
    """The other sessions of a series."""
    missed: bool = False
    guardian: str = ""


class Happening(StrEnum):
    REMINDER = "the reminder is due"
    ABSENCE = "the staff block the doctor's day"
    TAKEN = "someone else takes the time"
    FREED = "someone else cancels"
    LAPSED = "the offer lapses, and someone else takes the time"


@dataclass(frozen=True)
class Event:
    """What happens at the clinic, once, before the patient answers."""

    at: Moment
    what: Happening
    visit: Visit
    """The one concerned. A time is taken with a visit like it."""


@dataclass(frozen=True)
class Task:
    writer: Persona
    now: datetime
    goals: tuple[Goal, ...] = ()
    """What must have been booked by the end, and nothing else."""
    change: Change | None = None
    waits: bool = False
    """She must be on the waitlist at the end."""
    transfer: Reason | None = None
    """Why the staff must have the conversation at the end. Any other transfer is needless."""
    may_transfer: bool = False
    """Leaving it to the staff is as right as not to."""
    first: Goal | None = None
    """What she sets out to book, when that is not her first goal."""
    asides: tuple[Aside, ...] = ()
    earlier: tuple[Earlier, ...] = ()
    events: tuple[Event, ...] = ()
    together: bool = False
    """She asks for both people's visits in her first message."""
    told: tuple[Fact, ...] = ()
    """What some reply must hold."""
    unsaid: tuple[Fact, ...] = ()
    """What neither side may write."""
    noted: tuple[Fact, ...] = ()
    """What the staff's note must hold."""
    id: str = ""

    @property
    def kind(self) -> str:
        return self.id.rpartition("-")[0]

    @property
    def exams(self) -> set[str]:
        """All that she may ask for."""
        goals = (*self.goals, self.first, self.change and self.change.goal)
        return {exam for goal in goals if goal for exam in goal.exams}
