"""What a courier is given, and what it can report."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row

from conversation._services import Services, Tenant
from wts_client import WtsBusy, WtsError, WtsRefused, WtsThrottled


@dataclass(frozen=True)
class Parcel:
    row: Row[Any]
    """The outbox row as it was before this step."""
    conversation: Row[Any] | None
    tenant: Tenant
    in_doubt: bool

    @property
    def session_id(self) -> str:
        assert self.conversation, "only rows of a conversation go to a session"
        return str(self.conversation.session_id)


@dataclass(frozen=True)
class Sent:
    remote_id: str = ""


@dataclass(frozen=True)
class Retry:
    """Surely not accepted, or harmless to repeat."""

    error: str
    after: float = 0
    unsent: bool = False
    """Held back by our own rate limit, which costs no attempt."""


@dataclass(frozen=True)
class Unsure:
    error: str


@dataclass(frozen=True)
class Failed:
    error: str


@dataclass(frozen=True)
class Moot:
    """What it says is no longer true, or no longer wanted."""


Outcome = Sent | Retry | Unsure | Failed | Moot
Step = Callable[[Services, Parcel], Awaitable[Outcome]]


@dataclass(frozen=True)
class Courier:
    send: Step
    look_for: Step
    """Settles a send whose outcome is unknown: `Retry` has it sent again."""


def outcome_of(error: WtsError) -> Outcome:
    if isinstance(error, WtsBusy):
        return Retry(str(error), error.retry_after, unsent=isinstance(error, WtsThrottled))
    return (Failed if isinstance(error, WtsRefused) else Unsure)(str(error))
