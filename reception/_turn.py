"""One turn of a conversation: what it is given, and what it leaves for the conversation to commit."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, Protocol

from pydantic import BaseModel

from reception._facts import Facts
from scheduling import Calendar, Clinic
from wts_client import WtsClient

Author = Literal["model", "guided", "code"]


@dataclass(frozen=True)
class Said:
    """One unanswered message from the patient."""

    text: str
    """The words, a caption or a voice note's transcript. Empty for media that cannot be read."""
    kind: str
    """text, audio, image, document, video, sticker, location, contact, or unsupported."""
    written_at: datetime


@dataclass(frozen=True)
class Contact:
    session_id: str
    phone: str
    """E.164 as received, or an opaque id."""
    key: str
    """The same for both forms of a mobile number. Appointments are found by it."""
    name: str


class Handover(BaseModel):
    """A transfer to the staff. The conversation queues its note, and the transfer itself unless WTS took it already."""

    reason: str
    department_id: str
    note: str
    notice: str = ""
    """Sent to the patient if a transfer that WTS refused goes through later."""
    keep_serving: bool = False
    accepted: bool = False
    appointment_id: str | None = None


class Intent(BaseModel):
    """A write to the outside that a turn is about to make, with all that is needed to finish it after a crash."""

    action: Literal["book", "transfer"]
    data: dict[str, Any]


class Ledger(Protocol):
    async def __call__(self, intent: Intent) -> bool:
        """Stores the intent with the turn's facts. From then on the turn is committed, whatever else happens.

        False means that the patient wrote again or an attendant took over: do nothing, the turn will be dropped.
        """


@dataclass
class Turn:
    clinic: Clinic
    calendar: Calendar
    wts: WtsClient
    ledger: Ledger
    contact: Contact
    now: datetime
    """In the clinic's zone."""
    facts: Facts
    said: list[Said]
    previous_reply_at: datetime | None
    """When the last turn's reply went to WTS. None if it has not, or if any other message followed it."""
    unfinished: Intent | None = None
    """Left by a process that died in this turn. Finishing it and telling the patient is then the whole turn."""

    reply: str = ""
    """The one WhatsApp message, ready to send. Empty sends nothing."""
    author: Author = "code"
    handover: Handover | None = None
    notes: list[str] = field(default_factory=list)
    """For the staff, apart from a transfer's own."""
    booked: list[str] = field(default_factory=list)
    """Ids of the appointments that this turn made."""
    trace: list[dict[str, Any]] = field(default_factory=list)
    """What happened, in order, with CPFs masked:

    {"step": "model", "input_tokens": int, "output_tokens": int}
    {"step": "model_failed", "error": str}
    {"step": "tool", "name": str, "arguments": dict, "result": str}
    {"step": "blocked", "check": str, "reason": str, "text": str}
    {"step": "unmet", "what": "time" | "coverage", "procedure": str, "insurance": str}
    """
