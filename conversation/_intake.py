"""Stores what WTS reports. Each function is one transaction, and returns the jobs that it made due."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from conversation._echoes import match_echo
from conversation._limits import MESSAGE_CHARACTERS, UNANSWERED_MESSAGES
from conversation._owner import Owner, hand_back, take_over
from conversation._rows import conversation_id, lock, lock_or_create, update
from conversation._services import Job, Services
from conversation.voice import spoken_words
from language.intent import read_emergency
from storage import inbox, insert_new
from wts_client import Message, Session, contact_key

_BURST_WINDOWS = 5
_TRANSCRIPT_WAIT = timedelta(seconds=10)
_KINDS = {"IMAGE", "AUDIO", "VIDEO", "DOCUMENT", "STICKER", "LOCATION", "CONTACT"}

_OURS = inbox.c.conversation_id == bindparam("conversation")
_UNANSWERED = select(func.count()).where(_OURS, inbox.c.sender == "patient", inbox.c.consumed_at.is_(None))


async def receive_message(services: Services, account: str, message: Message, *, is_update: bool = False) -> list[Job]:
    if not message.is_chat:
        return []
    if not message.channel:
        clinic = None
    elif tenant := services.tenant_at(account, message.channel):
        clinic = tenant.clinic.id
    elif services.tenant_at(account, message.contact):
        return await services.database.write(_store_echo, services, account, message)  # its direction is mistaken
    else:
        return []
    if message.is_from_contact:
        is_new = not is_update or (message.type == "AUDIO" and message.words)
        return await services.database.write(_store_patient, services, account, clinic, message) if is_new else []
    if message.is_typed_by_a_person:
        return await services.database.write(_store_attendant, services, account, clinic, message)
    return await services.database.write(_store_echo, services, account, message)


async def receive_completion(services: Services, account: str, session: Session) -> list[Job]:
    def store(connection: Connection) -> list[Job]:
        now = services.clock()
        # Also for a session that we have not seen: the attendant's messages in it may be yet to come.
        row = lock_or_create(connection, account, session.id, now)
        return hand_back(connection, row, min(session.end_at or session.updated_at or now, now), now)

    return await services.database.write(store)


def _store_echo(connection: Connection, services: Services, account: str, message: Message) -> list[Job]:
    row = lock(connection, conversation_id(account, message.session_id))
    return match_echo(connection, services, row, message) or []


def _store_attendant(
    connection: Connection, services: Services, account: str, clinic: str | None, message: Message
) -> list[Job]:
    now = services.clock()
    row = lock_or_create(connection, account, message.session_id, now)
    if (jobs := match_echo(connection, services, row, message)) is not None:
        return jobs
    entry: dict[str, Any] = _entry(row, message, now) | {"sender": "attendant", "media_url": None}
    if row.owner != Owner.FOREIGN and insert_new(connection, inbox, entry):
        update(connection, row.id, **_identity(row, clinic, message))
        take_over(connection, row, entry["written_at"])
    return []


def _store_patient(
    connection: Connection, services: Services, account: str, clinic: str | None, message: Message
) -> list[Job]:
    now = services.clock()
    row = lock_or_create(connection, account, message.session_id, now)
    if row.owner == Owner.FOREIGN:
        return []
    if row.last_reply_id and (jobs := match_echo(connection, services, row, message)) is not None:
        return jobs
    entry = _entry(row, message, now)
    urgent = read_emergency(entry["text"]) is not None
    unanswered = connection.execute(_UNANSWERED, {"conversation": row.id}).scalar_one() if row.due_at else 0
    if unanswered >= UNANSWERED_MESSAGES and not urgent:
        insert_new(connection, inbox, entry | {"consumed_at": now, "left_to_staff": True})
        return []
    if not insert_new(connection, inbox, entry) and not _add_transcript(connection, entry, urgent=urgent):
        return []
    burst_ends_at = now if urgent else row.burst_ends_at or now + _BURST_WINDOWS * services.debounce
    due = min(now + services.debounce, burst_ends_at)
    if message.details.transcription.processing and not message.words and burst_ends_at > now:
        due = now + _TRANSCRIPT_WAIT
    update(
        connection,
        row.id,
        **_identity(row, clinic, message),
        version=row.version + 1,
        due_at=due,
        burst_ends_at=burst_ends_at,
        last_inbound_at=max(filter(None, [row.last_inbound_at, entry["written_at"]])),
        # An emergency does not wait for a turn that is still thinking. That one will find its lease gone.
        lease=None if urgent and row.intent is None else row.lease,
    )
    return [Job("turn", row.id, due)]


def _add_transcript(connection: Connection, entry: dict[str, Any], *, urgent: bool) -> bool:
    """A voice note's words can come after it. They are answered unless the patient has moved on."""
    if entry["kind"] != "audio" or not entry["text"]:
        return False
    ours = inbox.c.conversation_id == entry["conversation_id"]
    note = connection.execute(select(inbox).where(ours, inbox.c.key == entry["key"])).one()
    if note.text:
        return False
    moved_on = connection.scalar(select(func.count()).where(ours, inbox.c.id > note.id))
    answer = bool(urgent or note.consumed_at is None or not moved_on)
    heard = {"kind": "audio", "text": entry["text"], "consumed_at": None if answer else note.consumed_at}
    connection.execute(inbox.update().where(inbox.c.id == note.id), heard | {"media_url": None})
    return answer


def _entry(row: Row[Any], message: Message, now: datetime) -> dict[str, Any]:
    kind, text = _content(message)
    return {
        "conversation_id": row.id,
        "key": message.id,
        "sender": "patient",
        "kind": kind,
        "text": text,
        "media_url": message.details.file.public_url if kind == "audio" and not text else None,
        "written_at": min(message.written_at or now, now),
        "received_at": now,
    }


def _content(message: Message) -> tuple[str, str]:
    words = message.words.strip()
    if message.is_platform_notice:
        return "unsupported", ""
    if len(words) > MESSAGE_CHARACTERS:
        return "long", words[:MESSAGE_CHARACTERS]
    if message.type == "AUDIO" and words:
        return ("audio", spoken) if (spoken := spoken_words(words)) else ("unclear_audio", "")
    if message.type in _KINDS:
        return message.type.lower(), words
    return ("text" if words else "unsupported"), words


def _identity(row: Row[Any], clinic: str | None, message: Message) -> dict[str, Any]:
    phone = message.contact or row.phone
    return {"clinic_id": row.clinic_id or clinic, "phone": phone, "contact_key": contact_key(phone) or row.contact_key}
