"""A patient's message as a row of the inbox, and the turn that it makes due."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from conversation._chats import update
from conversation._limits import MESSAGE_CHARACTERS, SEARCHED_CHARACTERS, UNANSWERED_MESSAGES
from conversation._services import Job, Services
from conversation.channels.protocol import ChatMessage
from conversation.voice import spoken_words
from language.intent import read_emergency
from reception import ATTACHMENTS
from spelling import contact_key
from storage import inbox, insert_new

_BURST_WINDOWS = 5
_TRANSCRIPT_WAIT = timedelta(seconds=10)
_OPENING, _OVERLAP = 400, 600

_UNANSWERED = select(inbox.c.urgent, inbox.c.kind, inbox.c.media_url).where(
    inbox.c.conversation_id == bindparam("conversation"), inbox.c.sender == "patient", inbox.c.consumed_at.is_(None)
)

Entry = dict[str, Any]


@dataclass(frozen=True)
class Arrival:
    """A message as the webhook got it."""

    account: str
    clinic: str | None
    """None when the event names no channel."""
    message: ChatMessage
    kind: str
    text: str
    """As they are stored."""
    urgent: bool = False

    def entry(self, row: Row[Any], now: datetime) -> Entry:
        message, kind, text = self.message, self.kind, self.text
        return {
            "conversation_id": row.id,
            "key": message.id,
            "sender": "patient",
            "kind": kind,
            "text": text,
            "media_url": message.media_url if kind in ATTACHMENTS or (kind == "audio" and not text) else None,
            "refers_to": message.refers_to or None,
            "urgent": self.urgent,
            "written_at": min(message.written_at or now, now),
            "received_at": now,
        }

    def identity(self, row: Row[Any]) -> dict[str, Any]:
        phone = self.message.phone or row.phone
        key = contact_key(phone) or row.contact_key
        return {"clinic_id": row.clinic_id or self.clinic, "phone": phone, "contact_key": key}


def content_of(message: ChatMessage) -> tuple[str, str]:
    """Its kind and its words."""
    words = message.text.strip()
    if len(words) > MESSAGE_CHARACTERS:
        return "long", _excerpt(words[:SEARCHED_CHARACTERS])
    if message.kind == "audio" and words:
        return ("audio", spoken) if (spoken := spoken_words(words)) else ("unclear_audio", "")
    return ("unsupported" if message.kind == "text" and not words else message.kind), words


def _excerpt(text: str) -> str:
    """What is kept of a message that is too long: its start, or its opening and the part with an emergency."""
    start = text[:MESSAGE_CHARACTERS]
    if not read_emergency(text, pregnant=True):
        return start
    size = MESSAGE_CHARACTERS - _OPENING - len(" … ")
    parts = [
        start,
        *(f"{text[:_OPENING]} … {text[at : at + size]}" for at in range(_OPENING, len(text), size - _OVERLAP)),
    ]
    # The surest reading first. Only her turn knows whether she is pregnant.
    for unmistakable, pregnant in ((True, False), (True, True), (False, True)):
        for part in parts:
            if read_emergency(part, pregnant=pregnant, unmistakable=unmistakable):
                return part
    return start


def add_entry(connection: Connection, row: Row[Any], entry: Entry) -> bool:
    """Whether there is something new to answer."""
    if not entry["urgent"] and len(_unanswered(connection, row)) >= UNANSWERED_MESSAGES:
        left = {"consumed_at": entry["received_at"], "left_to_staff": True, "media_url": None}
        insert_new(connection, inbox, entry | left)
        return False
    return insert_new(connection, inbox, entry)


def make_due(connection: Connection, services: Services, row: Row[Any], arrival: Arrival, entry: Entry) -> list[Job]:
    now, message = entry["received_at"], arrival.message
    unanswered = _unanswered(connection, row)
    urgent = arrival.urgent or any(each.urgent for each in unanswered)
    burst_ends_at = now if urgent else row.burst_ends_at or now + _BURST_WINDOWS * services.debounce
    due = min(now + services.debounce, burst_ends_at)
    if message.is_being_transcribed and not message.text and burst_ends_at > now:
        due = now + _TRANSCRIPT_WAIT
    changes = {
        "version": row.version + 1,
        "due_at": due,
        "burst_ends_at": burst_ends_at,
        "last_inbound_at": max(filter(None, [row.last_inbound_at, entry["written_at"]])),
    }
    # A turn that is still thinking is outdated, and nobody waits for it: it will find its lease gone.
    is_costly = any(each.urgent or (each.kind == "audio" and each.media_url) for each in unanswered)
    worth_finishing = row.intent or (is_costly and not arrival.urgent)
    if row.lease and row.lease_ends_at > now and not worth_finishing:
        changes |= {"lease": None, "attempts": row.attempts - 1}
    update(connection, row.id, **arrival.identity(row), **changes)
    return [Job("turn", row.id, due, "emergency" if urgent else "chat")]


def _unanswered(connection: Connection, row: Row[Any]) -> list[Row[Any]]:
    return list(connection.execute(_UNANSWERED, {"conversation": row.id})) if row.due_at else []
