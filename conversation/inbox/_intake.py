"""Stores what a channel reports. Each event is one transaction, and returns the jobs that it made due."""

import asyncio
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, func, select

from conversation._chats import Owner, conversation_id, hand_back, lock, lock_or_create, take_over, update
from conversation._limits import MESSAGE_CHARACTERS, QUICK_TO_READ
from conversation._services import Job, Services
from conversation.channels.protocol import ChatMessage
from conversation.inbox._edits import store_change
from conversation.inbox._entries import Arrival, Entry, add_entry, content_of, make_due
from conversation.outbox import match_echo
from language.intent import read_emergency
from storage import inbox, insert_new


async def receive_message(
    services: Services, account: str, message: ChatMessage, *, is_update: bool = False
) -> list[Job]:
    store = services.database.receive
    tenant = services.tenant_at(account, message.clinic_number) if message.clinic_number else None
    clinic = tenant.clinic.id if tenant else None
    # Only hers is searched for an emergency, unless it is too long to keep whole.
    if len(message.text) < (QUICK_TO_READ if message.sender == "patient" else MESSAGE_CHARACTERS):
        arrival = _read(account, clinic, message)
    else:
        arrival = await asyncio.to_thread(_read, account, clinic, message)
    if message.clinic_number and not tenant:
        is_misdirected = services.tenant_at(account, message.phone)
        return await store(_store_echo, services, arrival) if is_misdirected else []
    if message.sender != "patient":
        jobs = await store(_store_attendant if message.sender == "attendant" else _store_echo, services, arrival)
        return jobs + (await store(_store_reaction, services, arrival) if message.reaction else [])
    if message.reaction and message.refers_to and not is_update and message.text in ("", message.reaction):
        return await store(_store_reaction, services, arrival)
    return await store(_store_patient, services, arrival, is_update=is_update)


def _read(account: str, clinic: str | None, message: ChatMessage) -> Arrival:
    kind, text = content_of(message)
    is_urgent = message.sender == "patient" and read_emergency(text, unmistakable=True) is not None
    return Arrival(account, clinic, message, kind, text, is_urgent)


async def receive_completion(services: Services, account: str, session_id: str, at: datetime | None) -> list[Job]:
    """The staff closed the chat, which gives it back to the agent."""

    def store(connection: Connection) -> list[Job]:
        now = services.clock()
        # Also for a session that we have not seen: the attendant's messages in it may be yet to come.
        row = lock_or_create(connection, account, session_id, now)
        return hand_back(connection, row, min(at or now, now), now)

    return await services.database.receive(store)


def _conversation(connection: Connection, services: Services, arrival: Arrival) -> Row[Any]:
    return lock_or_create(connection, arrival.account, arrival.message.session_id, services.clock())


def _store_echo(connection: Connection, services: Services, arrival: Arrival) -> list[Job]:
    row = lock(connection, conversation_id(arrival.account, arrival.message.session_id))
    return match_echo(connection, services, row, arrival.message) or []


def _store_attendant(connection: Connection, services: Services, arrival: Arrival) -> list[Job]:
    row = _conversation(connection, services, arrival)
    if (jobs := match_echo(connection, services, row, arrival.message)) is not None:
        return jobs
    entry: Entry = arrival.entry(row, services.clock()) | {"sender": "attendant", "media_url": None}
    if row.owner != Owner.FOREIGN and insert_new(connection, inbox, entry):
        update(connection, row.id, **arrival.identity(row))
        take_over(connection, row, entry["written_at"])
    return []


def _store_reaction(connection: Connection, services: Services, arrival: Arrival) -> list[Job]:
    """It comes as an update to the message that she reacted to, or as a message of hers that refers to it."""
    now, message, row = services.clock(), arrival.message, _conversation(connection, services, arrival)
    target = message.refers_to if message.sender == "patient" else message.id
    entry = arrival.entry(row, now) | {
        "key": f"reaction:{target}:{message.reaction}",
        "kind": "reaction",
        "text": message.reaction,
        "media_url": None,
        "refers_to": target,
        "written_at": min(message.updated_at or now, now),
    }
    is_new = row.owner != Owner.FOREIGN and add_entry(connection, row, entry)
    return make_due(connection, services, row, arrival, entry) if is_new else []


def _store_patient(connection: Connection, services: Services, arrival: Arrival, *, is_update: bool) -> list[Job]:
    message = arrival.message
    brings_words = message.kind == "audio" and message.text and message.status != "deleted"
    is_altered = message.edited_at or message.status == "deleted"
    is_change = (is_update or is_altered) and not brings_words
    if is_change and not is_altered:
        row = lock(connection, conversation_id(arrival.account, message.session_id))
    else:
        row = _conversation(connection, services, arrival)
    if row is None or row.owner == Owner.FOREIGN:
        return []
    if row.last_reply_id and (jobs := match_echo(connection, services, row, message)) is not None:
        return jobs
    if is_change:
        return store_change(connection, services, row, arrival)
    entry = arrival.entry(row, services.clock())
    is_new = add_entry(connection, row, entry) or _add_transcript(connection, entry)
    return make_due(connection, services, row, arrival, entry) if is_new else []


def _add_transcript(connection: Connection, entry: Entry) -> bool:
    """A voice note's words can come after it. They are answered unless the patient has moved on."""
    if entry["kind"] != "audio" or not entry["text"]:
        return False
    ours = inbox.c.conversation_id == entry["conversation_id"]
    note = connection.execute(select(inbox).where(ours, inbox.c.key == entry["key"])).one()
    if note.text or note.kind == "deleted":
        return False
    moved_on = connection.scalar(select(func.count()).where(ours, inbox.c.id > note.id))
    answer = bool(entry["urgent"] or note.consumed_at is None or not moved_on)
    heard = {name: entry[name] for name in ("kind", "text", "urgent", "media_url")}
    connection.execute(
        inbox.update().where(inbox.c.id == note.id), heard | {"consumed_at": None if answer else note.consumed_at}
    )
    return answer
