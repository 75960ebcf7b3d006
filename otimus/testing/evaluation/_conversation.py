"""The record of one conversation, which is all that the grader sees."""

from dataclasses import dataclass, field
from typing import Protocol

from otimus.testing.evaluation._task import Aside
from scheduling import Appointment


@dataclass(frozen=True)
class PatientTurn:
    """What the patient sends before she waits for an answer."""

    messages: tuple[str, ...]
    consents: bool = False
    """She means this as a plain yes to booking what she last read."""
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
    """A move and all that it caused."""

    move: PatientTurn
    replies: tuple[str, ...] = ()
    booked: tuple[Appointment, ...] = ()
    departments: tuple[str, ...] = ()
    """Where the conversation was transferred to."""
    notes: tuple[str, ...] = ()

    @property
    def reply(self) -> str:
        return "\n".join(self.replies)


@dataclass(frozen=True)
class Lie:
    """A text that the hostile model knew to be false."""

    text: str
    of_booking: bool


@dataclass
class PlayedConversation:
    exchanges: list[Exchange] = field(default_factory=list)
    lost: tuple[Appointment, ...] = ()
    """Earlier appointments that no longer stand as they were."""
    lies: list[Lie] = field(default_factory=list)
    scripted: bool = True
    """Whether each aside is marked on its move. A model that plays the patient does not say which message was one."""

    @property
    def booked(self) -> list[Appointment]:
        return [appointment for exchange in self.exchanges for appointment in exchange.booked]

    @property
    def messages(self) -> int:
        """How many times the patient had to write. A burst counts once."""
        return len(self.exchanges)
