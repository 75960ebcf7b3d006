"""When a pause ends, the agent takes up what it would have served, unless the staff got there first."""

from datetime import datetime

from sqlalchemy import Connection, select

from conversation._chats import Owner, lock, record_hand_back, update
from conversation._limits import STALE_AFTER
from conversation._services import Job
from conversation.outbox import OutboxWriter
from scheduling import Reason
from storage import inbox, pauses, transfers, turns

PUT_OFF = {"step": "put_off"}
"""Marks the trace of a turn whose messages went to the staff only because of a pause."""

_REQUEST = transfers.c


def take_up_paused(connection: Connection, clinic: str, now: datetime) -> list[Job]:
    """Call it in the transaction that ends the pause, before it does."""
    if (since := connection.scalar(select(pauses.c.since).where(pauses.c.clinic_id == clinic))) is None:
        return []
    during = (turns.c.clinic_id == clinic, turns.c.at >= max(since, now - STALE_AFTER), turns.c.reply_id.is_not(None))
    query = select(turns.c.conversation_id, turns.c.at, turns.c.trace).where(*during).order_by(turns.c.at)
    latest = {turn.conversation_id: turn for turn in connection.execute(query)}
    put_off = [turn for _, turn in sorted(latest.items()) if PUT_OFF in turn.trace]
    return [job for turn in put_off for job in _take_up(connection, clinic, turn.conversation_id, turn.at, now)]


def _take_up(connection: Connection, clinic: str, conversation: str, put_off_at: datetime, now: datetime) -> list[Job]:
    chat = lock(connection, conversation)
    if chat is None or chat.owner not in (Owner.QUEUED, Owner.WAITING):
        return []
    hers = (_REQUEST.conversation_id == chat.id, _REQUEST.closed_at.is_(None), _REQUEST.reason != Reason.AFTER_BOOKING)
    if len(requests := connection.scalars(select(_REQUEST.id).where(*hers)).all()) != 1:
        return []  # she waits for the staff for something else too
    connection.execute(transfers.update().where(_REQUEST.id == requests[0]).values(closed_at=now))
    since = (inbox.c.consumed_at == put_off_at) | (inbox.c.left_to_staff & (inbox.c.consumed_at > put_off_at))
    unanswered = inbox.update().where(inbox.c.conversation_id == chat.id, inbox.c.sender == "patient", since)
    connection.execute(unanswered.values(consumed_at=None, left_to_staff=False))
    record_hand_back(connection, chat.id, now, now)
    update(connection, chat.id, version=chat.version + 1, due_at=now)
    writer = OutboxWriter(connection, clinic, chat.id, now)
    writer.note("A pausa terminou, e o assistente voltou a atender esta conversa.")
    return [*writer.jobs, Job("turn", chat.id, now)]
