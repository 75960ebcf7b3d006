"""One attempt to send an outbox row, and the ways in which it can end."""

from collections.abc import Awaitable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import Row

from conversation._services import Tenant
from conversation.channels.protocol import Channel, ChannelError, ChannelRefused, RateLimited, TryLater


@dataclass(frozen=True)
class Attempt:
    row: Row[Any]
    """The outbox row as it was before this step."""
    conversation: Row[Any] | None
    tenant: Tenant
    channel: Channel
    in_doubt: bool

    @property
    def payload(self) -> dict[str, Any]:
        payload: dict[str, Any] = self.row.payload
        return payload

    @property
    def untried(self) -> dict[str, Any]:
        """The columns to put back when this attempt does not count."""
        return {"attempts": self.row.attempts, "sent_at": self.row.sent_at}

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
    """Perhaps accepted, so it is looked for before it is sent again."""

    error: str
    after: float = 0


@dataclass(frozen=True)
class Failed:
    error: str


class DropReason(StrEnum):
    """Why a row was dropped."""

    ATTENDED = auto()
    """The staff have taken the chat."""
    CHANGED = auto()
    """Its appointment is no longer as it says."""
    PASSED = auto()
    """A time that it tells of or offers has come."""
    SUPERSEDED = auto()
    """A later one takes its place."""
    LATE = auto()
    STOPPED = auto()
    """Reminders were switched off: by her, by the clinic file or by a pause."""
    NOT_MOBILE = auto()
    """It is an SMS, and her phone is no Brazilian mobile."""
    DRAFT = auto()
    """It is an SMS, and the clinic file's `sms` is a draft."""


@dataclass(frozen=True)
class Dropped:
    why: DropReason


@dataclass(frozen=True)
class Held:
    """It waits, and that costs no attempt: for the morning, or for an SMS's receipt."""

    until: datetime


Outcome = Sent | Retry | Unsure | Failed | Dropped | Held


def outcome_of(error: ChannelError) -> Outcome:
    if isinstance(error, TryLater):
        return Retry(str(error), error.retry_after, unsent=isinstance(error, RateLimited))
    return Failed(str(error)) if isinstance(error, ChannelRefused) else Unsure(str(error), error.retry_after)


async def outcome_of_send(sending: Awaitable[str]) -> Outcome:
    try:
        return Sent(await sending)
    except ChannelError as error:
        return outcome_of(error)
