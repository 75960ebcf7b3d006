"""A conversation as the patient saw it, with the reasons behind each reply."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, Table, select

from otimus._office.paging import Page
from storage import inbox, outbox, transfers, turns

_SIZE = 200
_STAMP = timedelta(seconds=1)  # WTS cuts its times to whole seconds


@dataclass(frozen=True)
class Line:
    at: datetime
    author: str
    """patient, attendant, model, guided or code; or system, for what happened without a message."""
    text: str
    kind: str = "text"
    """The kind of media; or, from the system, transfer (its text is the reason) or hand_back."""
    delivery: str = ""
    trace: list[dict[str, Any]] = field(default_factory=list)
    """Model calls, tool calls with their results, and replies that were blocked."""


def read_transcript(connection: Connection, conversation: str, number: int = 1) -> Page[Line]:
    """The first page is the latest; within a page, the oldest line comes first."""

    def latest(table: Table, *conditions: Any) -> list[Row[Any]]:
        query = select(table).where(table.c.conversation_id == conversation, *conditions)
        return list(connection.execute(query.order_by(table.c.id.desc()).limit(number * _SIZE + 1)))[::-1]

    turn_of = {turn.reply_id: turn for turn in latest(turns, turns.c.reply_id.is_not(None))}
    # Of two lines at one instant, the first is the one that was dealt with first.
    lines = [(row.consumed_at, _received(row)) for row in latest(inbox)]
    lines += [
        (row.created_at, _sent(row, turn_of.get(row.id)))
        for row in latest(outbox, outbox.c.kind.in_(["message", "template"]))
    ]
    lines += [(row.created_at, Line(row.created_at, "system", row.reason, "transfer")) for row in latest(transfers)]
    lines.sort(key=lambda pair: (pair[1].at, pair[0] is None, pair[0] or pair[1].at))
    end = max(0, len(lines) - (number - 1) * _SIZE)
    return Page([line for _, line in lines[max(0, end - _SIZE) : end]], number, more=end > _SIZE)


def _received(row: Row[Any]) -> Line:
    return Line(min(row.received_at, row.written_at + _STAMP), row.sender, row.text, row.kind)


def _sent(row: Row[Any], turn: Row[Any] | None) -> Line:
    author, trace = (turn.author, turn.trace) if turn else ("code", [])
    return Line(row.created_at, author, row.payload.get("text", ""), delivery=row.status, trace=trace)
