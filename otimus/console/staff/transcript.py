"""A conversation as the patient saw it, with the reasons behind each reply."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, Table, func, select

from conversation import IS_CHAT
from otimus.console.staff.paging import Page
from otimus.console.staff.words import mask_cpfs
from storage import conversations, inbox, notices, outbox, transfers, turns

_SIZE = 200
_STAMP = timedelta(seconds=1)  # WTS cuts its times to whole seconds


@dataclass(frozen=True)
class TranscriptLine:
    at: datetime
    author: str
    """patient, attendant, model, guided or code; or system, for what happened without a message."""
    text: str
    kind: str = "text"
    """The kind of media; or, from the system, transfer (its text is the reason), hand_back or a call's note."""
    delivery: str = ""
    trace: list[dict[str, Any]] = field(default_factory=list)
    """Model calls, tool calls with their results, replies that were blocked, and a transfer's note."""


def read_transcript(connection: Connection, conversation: str, number: int = 1) -> Page[TranscriptLine]:
    """The first page is the latest; within a page, the oldest line comes first."""

    def latest(table: Table, *conditions: Any) -> list[Row[Any]]:
        query = select(table).where(table.c.conversation_id == conversation, *conditions)
        return list(connection.execute(query.order_by(table.c.id.desc()).limit(number * _SIZE + 1)))[::-1]

    turn_of = {turn.reply_id: turn for turn in latest(turns, turns.c.reply_id.is_not(None))}
    # Of two lines at one instant, the first is the one that was dealt with first.
    lines = [(row.consumed_at, _received(row)) for row in latest(inbox)]
    sent = latest(outbox, outbox.c.kind == "message") + _notices(connection, conversation, number * _SIZE + 1)
    lines += [(row.created_at, _sent(row, turn_of.get(row.id))) for row in sent]
    lines += [(row.created_at, _transferred(row)) for row in latest(transfers)]
    if connection.scalar(select(conversations.c.call_state).where(conversations.c.id == conversation)):
        lines += [(row.created_at, _noted(row)) for row in latest(outbox, outbox.c.kind == "note")]
    lines.sort(key=lambda pair: (pair[1].at, pair[0] is None, pair[0] or pair[1].at))
    end = max(0, len(lines) - (number - 1) * _SIZE)
    return Page([line for _, line in lines[max(0, end - _SIZE) : end]], number, more=end > _SIZE)


def _notices(connection: Connection, conversation: str, most: int) -> list[Row[Any]]:
    """They belong to a contact: show those since her previous conversation, and until her next."""
    talk = conversations.c
    this = select(*talk["clinic_id", "contact_key", "created_at"]).where(talk.id == conversation, IS_CHAT)
    if not (row := connection.execute(this).first()):
        return []
    hers = (talk.clinic_id == row.clinic_id, talk.contact_key == row.contact_key, IS_CHAT)
    before = connection.scalar(select(func.max(talk.last_inbound_at)).where(*hers, talk.created_at < row.created_at))
    after = connection.scalar(select(func.min(talk.created_at)).where(*hers, talk.created_at > row.created_at))
    query = select(outbox).join(notices).where(notices.c.clinic_id == row.clinic_id)
    query = query.where(notices.c.contact_key == row.contact_key).order_by(outbox.c.id.desc()).limit(most)
    told = connection.execute(query)
    return [each for each in told if (before or each.created_at) <= each.created_at <= (after or each.created_at)]


def _received(row: Row[Any]) -> TranscriptLine:
    return TranscriptLine(min(row.received_at, row.written_at + _STAMP), row.sender, row.text, row.kind)


def _transferred(row: Row[Any]) -> TranscriptLine:
    note = {"step": "note", "text": mask_cpfs(row.note)}
    return TranscriptLine(row.created_at, "system", row.reason, "transfer", trace=[note])


def _noted(row: Row[Any]) -> TranscriptLine:
    """A chat's notes are in WTS. A call has no other place for them."""
    return TranscriptLine(row.created_at, "system", mask_cpfs(row.payload["text"]), "note")


def _sent(row: Row[Any], turn: Row[Any] | None) -> TranscriptLine:
    author, trace = (turn.author, turn.trace) if turn else ("code", [])
    return TranscriptLine(row.created_at, author, row.payload["text"], delivery=row.status, trace=trace)
