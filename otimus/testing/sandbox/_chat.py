"""One WTS session, and the events that it gives rise to."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from spelling import contact_key

Event = dict[str, Any]
Who = Literal["patient", "clinic", "attendant", "note", "transfer"]


class SandboxMessage(NamedTuple):
    who: Who
    text: str
    """For a transfer, the department's id."""


@dataclass
class SandboxChat:
    clock: Callable[[], datetime]
    channel: str
    phone: str
    name: str = ""
    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    tags: list[str] = field(default_factory=list)
    is_group: bool = False
    is_hidden: bool = False
    """Out of the staff's inbox, until the patient writes."""
    ended_at: str | None = None
    lines: list[SandboxMessage] = field(default_factory=list)
    """All that happened, in order."""
    messages: list[Event] = field(default_factory=list)
    """Messages and notes as WTS lists them."""
    last_inbound_at: datetime | None = None

    @property
    def received(self) -> list[str]:
        """What the patient got through the API."""
        return self._texts("clinic")

    @property
    def notes(self) -> list[str]:
        return self._texts("note")

    @property
    def transfers(self) -> list[str]:
        return self._texts("transfer")

    def patient_writes(self, text: str | None, **fields: Any) -> Event:
        """`fields` replace those of the event's content, and `details` is merged."""
        self.last_inbound_at, self.is_hidden, self.ended_at = self.clock(), False, None
        inbound = {"direction": "FROM_HUB", "origin": "GATEWAY", "status": "DELIVERED"}
        return self.event("MESSAGE_RECEIVED", self.record("patient", text, **inbound | fields))

    def patient_edits(self, event: Event, text: str) -> Event:
        return self._update(event["content"], text=text, editedAt=self._stamp())

    def patient_deletes(self, event: Event) -> Event:
        return self._update(event["content"], status="DELETED")

    def patient_reacts(self, message: Event, emoji: str) -> Event:
        """To one of `messages`."""
        self.last_inbound_at = self.clock()
        return self._update(message, details=message["details"] | {"reactionFromContact": emoji})

    def attendant_writes(self, text: str, *, on_the_phone: bool = False, **fields: Any) -> Event:
        author = {"origin": "GATEWAY"} if on_the_phone else {"origin": "DEFAULT", "userId": str(uuid.uuid4())}
        return self.event("MESSAGE_SENT", self.record("attendant", text, **author | fields))

    def completes(self) -> Event:
        self.ended_at = self._stamp()
        return self.event("SESSION_COMPLETE", self.session())

    def record(self, who: Who, text: str | None, **fields: Any) -> Event:
        sender, receiver = (self.phone, self.channel) if who == "patient" else (self.channel, self.phone)
        message = {
            "id": str(uuid.uuid4()),
            "sessionId": self.id,
            "type": "NOTE" if who == "note" else "TEXT",
            "text": text,
            "direction": "TO_HUB",
            "origin": "API",
            "status": "QUEUED",
            "userId": None,
            "timestamp": f"{self.clock().astimezone(UTC):%Y-%m-%dT%H:%M:%S}Z",
            "createdAt": self._stamp(),
            "updatedAt": self._stamp(),
            **fields,
            "details": {"from": sender, "to": receiver, "file": None, "transcription": None}
            | fields.get("details", {}),
        }
        self.lines.append(SandboxMessage(who, text or ""))
        self.messages.append(message)
        return message

    def event(self, kind: str, content: Event) -> Event:
        return {"eventType": kind, "date": self._stamp(), "content": content, "changeMetadata": None}

    def session(self) -> Event:
        phone = f"+55|{self.phone[3:]}" if self.phone.startswith("+55") else None
        return {
            "id": self.id,
            "type": "GROUP" if self.is_group else "INDIVIDUAL",
            "status": "COMPLETED" if self.ended_at else "HIDDEN" if self.is_hidden else "PENDING",
            "endAt": self.ended_at,
            "lastMessageIn": self._latest("FROM_HUB"),
            "lastMessageOut": self._latest("TO_HUB"),
            "channelId": channel_id(self.channel),
            "channelType": "CLOUDAPI_WHATSAPP",
            "departmentId": self.transfers[-1] if self.transfers else None,
            "userId": "00000000-0000-0000-0000-000000000000",
            "updatedAt": self._stamp(),
            "contactDetails": {"name": self.name, "phonenumber": phone, "tagsName": self.tags},
        }

    def _update(self, message: Event, **changes: Any) -> Event:
        return self.event("MESSAGE_UPDATED", message | changes | {"updatedAt": self._stamp()})

    def _latest(self, direction: str) -> str | None:
        return next((each["createdAt"] for each in reversed(self.messages) if each["direction"] == direction), None)

    def _texts(self, who: Who) -> list[str]:
        return [line.text for line in self.lines if line.who == who]

    def _stamp(self) -> str:
        return f"{self.clock().astimezone(UTC):%Y-%m-%dT%H:%M:%S.%f}0Z"


def channel_id(number: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"tel:{number}"))


def contact_id(phone: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"contact:{contact_key(phone)}"))
