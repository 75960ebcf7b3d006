"""Look-ups in one clinic's appointments, waitlist and conversations."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select

from storage import appointments, conversations, transfers, waitlist

EXAM, CHAT, ENTRY = appointments.c, conversations.c, waitlist.c


def exams_where(connection: Connection, clinic: str, condition: ColumnElement[bool]) -> Sequence[Row[Any]]:
    """Of any kind: a booking that waits for an outside calendar is a block with her data in it."""
    found = connection.execute(select(appointments).where(EXAM.clinic_id == clinic, condition))
    return sorted(found, key=lambda exam: (exam.starts_at, exam.id))


def entries_where(connection: Connection, clinic: str, condition: ColumnElement[bool]) -> Sequence[Row[Any]]:
    """Open or closed. They name a patient and a phone in the same columns as an appointment does."""
    return connection.execute(select(waitlist).where(ENTRY.clinic_id == clinic, condition).order_by(ENTRY.id)).all()


def phones_by_chat(connection: Connection, clinic: str | None, condition: ColumnElement[bool]) -> dict[str, str]:
    found = connection.execute(select(CHAT.id, CHAT.contact_key).where(CHAT.clinic_id == clinic, condition))
    return {row.id: row.contact_key for row in found}


def with_open_request(connection: Connection, chats: Collection[str]) -> frozenset[str]:
    waiting = select(transfers.c.conversation_id).where(transfers.c.closed_at.is_(None))
    return frozenset(connection.scalars(waiting.where(transfers.c.conversation_id.in_(chats))))
