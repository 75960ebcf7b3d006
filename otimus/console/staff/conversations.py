"""A clinic's conversations, and who has each."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, Select, exists, or_, select

from conversation import Job, Owner
from conversation.operations import pause_conversation, resume_conversation
from language import fold
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.paging import Page
from otimus.console.staff.transcript import TranscriptLine, read_transcript
from otimus.console.staff.transfers import has_untaken_emergency
from otimus.console.staff.words import mask_cpfs
from otimus.testing.replay import export_conversation
from scheduling import NotFound
from spelling import contact_key
from storage import conversations, inbox, transfers, turns

Kind = Literal["all", "staff", "booked", "transferred"]

_TALK = conversations.c
_PREVIEW = 140
_ACCENTED = {letters[0]: letters for letters in ("aáàâã", "eéê", "ií", "oóôõ", "uúü", "cç", "nñ")}
_KINDS: dict[Kind, list[ColumnElement[bool]]] = {
    "all": [],
    "staff": [_TALK.owner != Owner.AGENT.value],
    "booked": [exists().where(turns.c.conversation_id == _TALK.id, turns.c.booked)],
    "transferred": [exists().where(transfers.c.conversation_id == _TALK.id)],
}


class EmergencyWaiting(Exception):
    """Handing the conversation back would close an emergency that nobody has looked at."""


@dataclass(frozen=True)
class Conversation:
    id: str
    contact_name: str
    phone: str
    owner: str
    stage: str
    """How far it came towards a booking."""
    last_words: str
    """The start of the patient's last message, with CPFs masked."""
    last_message_at: datetime


def subject(conversation: str) -> str:
    """The conversation's name in the audit log."""
    return f"conversation:{conversation}"


async def find(staff: StaffContext, number: int = 1, *, text: str = "", kind: Kind = "all") -> Page[Conversation]:
    """By the contact's name or phone. The one in which a patient wrote last comes first."""
    query = _ours(staff).where(_TALK.last_inbound_at.is_not(None), *_KINDS[kind], *_matches(text))
    page = await staff.page(query.order_by(_TALK.last_inbound_at.desc()), number)
    return Page([_conversation(staff, row) for row in page.items], number, page.more)


async def get(staff: StaffContext, conversation: str) -> Conversation:
    if conversation.isalnum() and (rows := await staff.rows(_ours(staff).where(_TALK.id == conversation))):
        return _conversation(staff, rows[0])
    raise NotFound(conversation)


async def transcript(staff: StaffContext, conversation: str, number: int = 1) -> Page[TranscriptLine]:
    await get(staff, conversation)
    return await staff.database.read(read_transcript, conversation, number)


async def script(staff: StaffContext, conversation: str) -> str:
    """For `otimus replay`, with personal data replaced."""
    await get(staff, conversation)
    text = await export_conversation(staff.database, staff.clinic, conversation)
    await staff.record(Action.DOWNLOAD, subject(conversation))
    return text


async def take(staff: StaffContext, conversation: str) -> None:
    """The agent is silent from now on, as if an attendant had written."""
    await get(staff, conversation)
    work = partial(pause_conversation, conversation=conversation, now=staff.now)
    await staff.record(Action.TAKE, subject(conversation), work=work)


async def hand_back(staff: StaffContext, conversation: str) -> None:
    """Closes its transfers, and has the agent answer the patient's next message."""
    await get(staff, conversation)

    def work(connection: Connection) -> list[Job]:
        if has_untaken_emergency(connection, staff, conversation):
            raise EmergencyWaiting
        return resume_conversation(connection, conversation, staff.now)

    await staff.record(Action.HAND_BACK, subject(conversation), work=work)


def _ours(staff: StaffContext) -> Select[Any]:
    said = select(inbox.c.text).where(inbox.c.conversation_id == _TALK.id, inbox.c.sender == "patient")
    stage = select(turns.c.stage).where(turns.c.conversation_id == _TALK.id)
    return select(
        *_TALK["id", "contact_name", "phone", "owner", "last_inbound_at", "created_at"],
        said.order_by(inbox.c.id.desc()).limit(1).scalar_subquery().label("said"),
        stage.order_by(turns.c.at.desc(), turns.c.id.desc()).limit(1).scalar_subquery().label("stage"),
    ).where(_TALK.clinic_id == staff.clinic.id, _TALK.owner != Owner.FOREIGN.value)


def _matches(text: str) -> list[ColumnElement[bool]]:
    words = re.findall(r"[^\W_]+", fold(text))
    conditions = [_named(word) for word in words if not word.isdigit()]
    if digits := "".join(word for word in words if word.isdigit()):
        key = _TALK.contact_key
        conditions.append(or_(key.contains(digits), key == contact_key(f"+55{digits}"), _TALK.phone.contains(digits)))
    return conditions


def _named(word: str) -> ColumnElement[bool]:
    """In any case and with any accents, which neither database ignores by itself."""
    spellings = [_ACCENTED.get(letter, letter) for letter in word]
    # SQLite runs a regular expression in Python, so a loose LIKE first passes over most rows.
    loosely = "".join(letters if letters.isascii() else "_" for letters in spellings)
    exactly = "".join(f"[{letters}{letters.upper()}]" for letters in spellings)
    return _TALK.contact_name.icontains(loosely) & _TALK.contact_name.regexp_match(exactly)


def _conversation(staff: StaffContext, row: Row[Any]) -> Conversation:
    return Conversation(
        id=row.id,
        contact_name=row.contact_name,
        phone=row.phone,
        owner=row.owner,
        stage=row.stage or "greeted",
        last_words=mask_cpfs(row.said or "")[:_PREVIEW],
        last_message_at=(row.last_inbound_at or row.created_at).astimezone(staff.clinic.zone),
    )
