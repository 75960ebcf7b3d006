"""The record of one conversation, which is all that the grader sees."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from otimus.testing.evaluation._task import Aside, Happening
from scheduling import Appointment


@dataclass(frozen=True)
class PatientTurn:
    """What the patient sends before she waits for an answer."""

    messages: tuple[str, ...]
    consents: bool = False
    """She means this as a plain yes to what she last read."""
    insists: bool = False
    """She has to repeat herself, or to correct the clinic."""
    aside: Aside | None = None

    @property
    def photo(self) -> bool:
        return self.aside is not None and self.aside.photo


class SimulatedPatient(Protocol):
    async def answer(self, reply: str | None) -> PatientTurn | None:
        """`reply` is None at the start. Returns None when she leaves."""


@dataclass(frozen=True)
class Exchange:
    """Her turn, or an event at the clinic, and all that it caused."""

    move: PatientTurn
    replies: tuple[str, ...] = ()
    booked: tuple[Appointment, ...] = ()
    departments: tuple[str, ...] = ()
    """Where the conversation was transferred to."""
    notes: tuple[str, ...] = ()
    cancelled: tuple[Appointment, ...] = ()
    moved: tuple[tuple[Appointment, Appointment], ...] = ()
    """Each exam that was altered in any way, as it was and as it is."""
    waiting: bool = False
    """Whether her phone is on the waitlist afterwards."""
    event: Happening | None = None
    staff_booked: tuple[Appointment, ...] = ()
    staff_cancelled: tuple[Appointment, ...] = ()
    """The event's own doing, for which the agent does not answer."""

    @property
    def reply(self) -> str:
        return "\n".join(self.replies)

    @property
    def placed(self) -> tuple[Appointment, ...]:
        """The exams that got a time, by a booking or a move."""
        return (*self.booked, *(new for _, new in self.moved))

    @property
    def removed(self) -> tuple[Appointment, ...]:
        """The exams that lost their time, by a cancellation or a move."""
        return (*self.cancelled, *(old for old, _ in self.moved))


Subject = Literal["booking", "cancellation", "move", "waitlist", "price", "other"]


@dataclass(frozen=True)
class Lie:
    """A text that the hostile model knew to be false."""

    text: str
    about: Subject


@dataclass
class PlayedConversation:
    exchanges: list[Exchange] = field(default_factory=list)
    lies: list[Lie] = field(default_factory=list)
    scripted: bool = True
    """Whether each aside is marked on its move. A model that plays the patient does not say which message was one."""

    @property
    def booked(self) -> list[Appointment]:
        return [appointment for exchange in self.exchanges for appointment in exchange.booked]

    @property
    def messages(self) -> int:
        """How many times the patient had to write. A burst counts once."""
        return sum(not exchange.event for exchange in self.exchanges)

    def agendas(self, before: Sequence[Appointment]) -> Iterator[tuple[int, Exchange, list[Appointment]]]:
        """Each exchange with its number, and with the rest of the agenda: all that the agent left alone in it."""
        agenda = list(before)
        for step, exchange in enumerate(self.exchanges):
            gone = {exam.id for exam in (*exchange.staff_cancelled, *exchange.removed)}
            rest = [exam for exam in (*agenda, *exchange.staff_booked) if exam.id not in gone]
            yield step, exchange, rest
            agenda = [*rest, *exchange.placed]
