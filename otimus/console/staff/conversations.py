"""A clinic's conversations, and who has each."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, Select, exists, false, literal, select

from conversation import IS_CHAT, Job, Owner
from conversation.operations import pause_conversation, resume_conversation
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.paging import Page, read_page
from otimus.console.staff.people import BOOKED_NAME, TAKER_NAME
from otimus.console.staff.transcript import TranscriptLine, read_transcript
from otimus.console.staff.transfers import EmergencyWaiting, untaken_emergencies
from otimus.console.staff.words import mask_cpfs
from otimus.testing.replay import export_conversation
from scheduling import NotFound
from spelling import search_terms
from storage import (
    Term,
    appointment_words,
    appointments,
    conversation_words,
    conversations,
    few_with,
    has_term,
    inbox,
    transfers,
    turns,
)

Kind = Literal["all", "staff", "booked", "transferred", "calls"]

_TALK, _EXAM = conversations.c, appointments.c
_PREVIEW = 140
_KINDS: dict[Kind, list[ColumnElement[bool]]] = {
    "all": [],
    "staff": [_TALK.owner != literal(Owner.AGENT.value, literal_execute=True)],  # written out, as its index has it
    "booked": [exists().where(turns.c.conversation_id == _TALK.id, turns.c.booked)],
    "transferred": [exists().where(transfers.c.conversation_id == _TALK.id)],
    "calls": [~IS_CHAT],
}


class AlreadyTaken(Exception):
    """A colleague has the conversation."""

    def __init__(self, by: str) -> None:
        super().__init__(by)
        self.by = by


@dataclass(frozen=True)
class Conversation:
    id: str
    contact_name: str
    patient_name: str
    """Of this phone's latest appointment."""
    phone: str
    owner: str
    taken_by: str
    """The name of whoever took it in the console, while she has it."""
    stage: str
    """How far it came towards a booking."""
    last_words: str
    """The start of the patient's last message, with CPFs masked."""
    last_message_at: datetime
    call: str | None
    """For a phone call: open, transferring, put_through or ended. None for a chat."""
    caller_hidden: bool
    """Its `phone`, if any, is then one that she said."""


def subject(conversation: str) -> str:
    """The conversation's name in the audit log."""
    return f"conversation:{conversation}"


async def find(staff: StaffContext, number: int = 1, *, text: str = "", kind: Kind = "all") -> Page[Conversation]:
    """By her WhatsApp name or phone, or an appointment's name or CPF. The one written in last comes first."""
    query = _ours(staff).where(_TALK.last_inbound_at.is_not(None), *_KINDS[kind])
    page = await staff.database.read(_search, query.order_by(_TALK.last_inbound_at.desc()), text, number)
    return Page([_conversation(staff, row) for row in page.items], number, page.more)


async def get(staff: StaffContext, conversation: str) -> Conversation:
    if conversation.isalnum() and (rows := await staff.rows(_ours(staff).where(_TALK.id == conversation))):
        return _conversation(staff, rows[0])
    raise NotFound(conversation)


async def transcript(staff: StaffContext, conversation: str, number: int = 1) -> Page[TranscriptLine]:
    await get(staff, conversation)
    return await staff.database.read(read_transcript, conversation, number)


async def script(staff: StaffContext, conversation: str) -> str:
    """For `otimus replay`, with personal data replaced. A call has none, since a script is a chat."""
    await get(staff, conversation)
    text = await export_conversation(staff.database, staff.clinic, conversation)
    await staff.record(Action.DOWNLOAD, subject(conversation))
    return text


async def take(staff: StaffContext, conversation: str, *, instead: bool = False) -> None:
    """The agent is silent from now on. Raises `AlreadyTaken`, unless it is `instead` of her or for a new emergency."""
    await get(staff, conversation)

    def work(connection: Connection) -> None:
        query = select(_TALK.taken_by, TAKER_NAME).where(_TALK.id == conversation)
        login, name = connection.execute(query.with_for_update(of=conversations, key_share=True)).one()
        if name and login != staff.actor and not (instead or untaken_emergencies(connection, staff, conversation)):
            raise AlreadyTaken(name)
        pause_conversation(connection, conversation, staff.now, staff.actor)

    await staff.record(Action.TAKE, subject(conversation), work=work)


async def hand_back(staff: StaffContext, conversation: str) -> None:
    """Closes its transfers, and has the agent answer the patient's next message."""
    await get(staff, conversation)

    def work(connection: Connection) -> list[Job]:
        if untaken_emergencies(connection, staff, conversation):
            raise EmergencyWaiting
        return resume_conversation(connection, conversation, staff.now)

    await staff.record(Action.HAND_BACK, subject(conversation), work=work)


def _ours(staff: StaffContext) -> Select[Any]:
    said = select(inbox.c.text).where(inbox.c.conversation_id == _TALK.id, inbox.c.sender == "patient")
    stage = select(turns.c.stage).where(turns.c.conversation_id == _TALK.id)
    return select(
        *_TALK["id", "contact_name", "phone", "owner", "last_inbound_at", "created_at", "call_state", "caller"],
        BOOKED_NAME,
        TAKER_NAME,
        said.order_by(inbox.c.id.desc()).limit(1).scalar_subquery().label("said"),
        stage.order_by(turns.c.at.desc(), turns.c.id.desc()).limit(1).scalar_subquery().label("stage"),
    ).where(_TALK.clinic_id == staff.clinic.id, _TALK.owner != Owner.FOREIGN.value)


def _search(connection: Connection, query: Select[Any], text: str, number: int) -> Page[Row[Any]]:
    return read_page(connection, query.where(*(_with(connection, term) for term in search_terms(text))), number)


def _with(connection: Connection, term: Term) -> ColumnElement[bool]:
    """The conversations with this term in their own name or phone, or in an appointment of that phone."""
    chats, exams = few_with(connection, conversation_words, term), few_with(connection, appointment_words, term)
    same_phone = (_EXAM.clinic_id == _TALK.clinic_id, _EXAM.contact_key == _TALK.contact_key, _EXAM.contact_key != "")
    if chats is None or exams is None:
        booked = exists().where(*same_phone, has_term(appointment_words, _EXAM.id, term))
        return has_term(conversation_words, _TALK.id, term) | booked
    chats += connection.scalars(select(_TALK.id).where(*same_phone, _EXAM.id.in_(exams))) if exams else []
    return _TALK.id.in_(set(chats)) if chats else false()


def _conversation(staff: StaffContext, row: Row[Any]) -> Conversation:
    return Conversation(
        id=row.id,
        contact_name=row.contact_name,
        patient_name=row.patient_name,
        phone=row.phone,
        owner=row.owner,
        taken_by=row.taker,
        stage=row.stage or "greeted",
        last_words=mask_cpfs(row.said or "")[:_PREVIEW],
        last_message_at=(row.last_inbound_at or row.created_at).astimezone(staff.clinic.zone),
        call=row.call_state,
        caller_hidden=row.caller == "",
    )
