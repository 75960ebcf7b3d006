"""The calls that a messaging platform must answer, what they return, and how they fail."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol


class ChannelError(Exception):
    """Its text is logged, so it holds nothing about a patient. `retry_after` is in seconds."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class TryLater(ChannelError):
    """Surely not carried out, and may work later."""


class RateLimited(TryLater):
    """Never sent, to stay inside the account's rate limits."""


class ChannelRefused(ChannelError):
    """Surely not carried out, and would be refused again."""


class OutcomeUnknown(ChannelError):
    """Perhaps carried out. Read the chat before repeating it."""


@dataclass(frozen=True, kw_only=True)
class ChatMessage:
    """A message or a note, as reported or read back. What the platform leaves out is empty."""

    id: str
    session_id: str
    sender: Literal["patient", "attendant", "software"]
    kind: str
    """text, image, audio, video, document, sticker, location or contact."""
    text: str
    """The words, a caption or a transcript."""
    clinic_number: str
    phone: str
    status: Literal["delivered", "failed", "deleted"] | None
    why_failed: str
    template_id: str
    refers_to: str
    """The id of the message that it quotes or reacts to."""
    reaction: str
    media_url: str
    is_being_transcribed: bool
    written_at: datetime | None
    updated_at: datetime | None
    edited_at: datetime | None


@dataclass(frozen=True, kw_only=True)
class ChatState:
    contact_name: str
    phone: str
    tags: list[str]
    clinic_number_id: str
    is_supported: bool
    """False for a group, or a chat on another network."""
    is_unanswered: bool
    """The contact has written in it, and nobody has written to her."""
    department_id: str
    """Empty unless the chat is open."""
    ended_at: datetime | None

    def is_open_in(self, department_id: str) -> bool:
        return self.department_id.lower() == department_id.lower()


class Channel(Protocol):
    """One account on a messaging platform. A call raises only `ChannelError`, and a send returns the message's id."""

    call_seconds: float
    """No call takes longer."""

    async def send(self, session_id: str, text: str) -> str: ...

    async def send_to(self, clinic_number: str, phone: str, text: str) -> str: ...

    async def send_template(self, clinic_number: str, phone: str, template: str, values: Mapping[str, str]) -> str: ...

    async def add_note(self, session_id: str, text: str) -> str: ...

    async def transfer(self, session_id: str, department_id: str) -> None: ...

    async def show_typing(self, session_id: str) -> None:
        """Never raises."""

    async def chat_state(self, session_id: str) -> ChatState: ...

    async def clinic_number(self, number_id: str) -> str:
        """Empty when the account has no such number."""

    async def latest_messages(self, session_id: str) -> list[ChatMessage]:
        """The newest first."""

    async def latest_notes(self, session_id: str) -> list[ChatMessage]: ...

    async def messages_with(self, clinic_number: str, phone: str, since: datetime) -> list[ChatMessage]:
        """The latest of each session that this phone has had open since then."""

    async def download(self, address: str, most_bytes: int) -> bytes | None:
        """None for a file that is larger."""
