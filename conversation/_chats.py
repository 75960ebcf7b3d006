"""A conversation's row, and who has the chat. Every change locks the row first, which puts them all in one order."""

import hashlib
import uuid
from collections.abc import Collection
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from conversation._services import Job
from scheduling import Clinic
from spelling import fold_name
from storage import conversations, inbox, insert_new, outbox, transfers

_LIGHT = [column for column in conversations.c if column.name not in {"facts", "history"}]
_LOCK = select(*_LIGHT).where(conversations.c.id == bindparam("row")).with_for_update(key_share=True)
_SENDER = select(outbox.c.conversation_id).where(outbox.c.id == bindparam("row")).scalar_subquery()
_LOCK_SENDER = select(*_LIGHT).where(conversations.c.id == _SENDER).with_for_update(key_share=True)
_UPDATE = conversations.update().where(conversations.c.id == bindparam("row"))

IS_CHAT = conversations.c.call_state.is_(None)
"""Leaves out phone calls, which open no WhatsApp window and are no part of the same phone's chat."""


class CallState(StrEnum):
    OPEN = auto()
    TRANSFERRING = auto()
    """The worker was told to transfer it, and has not said how that went."""
    PUT_THROUGH = auto()
    """It ended with a transfer that worked."""
    ENDED = auto()


CALL_IS_OVER = (CallState.PUT_THROUGH, CallState.ENDED)


def conversation_id(account: str, session_id: str) -> str:
    return hashlib.sha256(f"{account}\n{session_id}".encode()).hexdigest()[:20]


def lock(connection: Connection, conversation: str) -> Row[Any] | None:
    return connection.execute(_LOCK, {"row": conversation}).first()


def lock_sender(connection: Connection, outbox_row: int) -> Row[Any] | None:
    """The conversation that an outbox row belongs to, if any."""
    return connection.execute(_LOCK_SENDER, {"row": outbox_row}).first()


def lock_or_create(connection: Connection, account: str, session_id: str, now: datetime) -> Row[Any]:
    conversation = conversation_id(account, session_id)
    if row := lock(connection, conversation):
        return row
    new = {"id": conversation, "account": account, "session_id": session_id, "created_at": now}
    insert_new(connection, conversations, new)
    return connection.execute(_LOCK, {"row": conversation}).one()


def update(connection: Connection, /, conversation: str, **values: Any) -> None:
    if "contact_name" in values:
        values["search_name"] = fold_name(values["contact_name"])
    connection.execute(_UPDATE, {"row": conversation, **values})


class Owner(StrEnum):
    AGENT = auto()
    QUEUED = auto()
    """Transferred, but the agent keeps serving until an attendant writes."""
    WAITING = auto()
    """Transferred, and the agent is silent."""
    ATTENDANT = auto()
    FOREIGN = auto()
    """A group, or another number of the same account."""


WITH_AGENT = (Owner.AGENT, Owner.QUEUED)
"""The owners under which the agent answers."""


def _is_outdated(row: Row[Any], at: datetime) -> bool:
    """Events come in any order, and one older than the last change of owner changes nothing."""
    return row.owner == Owner.FOREIGN or (row.owner_since is not None and at < row.owner_since)


def is_queued(row: Row[Any], clinic: Clinic, now: datetime) -> bool:
    """Whether the chat waits for an attendant. An old transfer does not count: we may have missed its end."""
    is_transferred = row.owner in (Owner.QUEUED, Owner.WAITING)
    return is_transferred and bool(now - row.owner_since < timedelta(hours=clinic.transfer.idle_hours))


def take_over(connection: Connection, row: Row[Any], at: datetime) -> bool:
    if row.owner in (Owner.QUEUED, Owner.WAITING) and at >= row.owner_since.replace(microsecond=0):
        at = max(at, row.owner_since)  # WTS stamps a message in whole seconds, and we stamp a transfer finer
    if _is_outdated(row, at):
        return False
    update(connection, row.id, owner=Owner.ATTENDANT, owner_since=at, version=row.version + 1)
    return True


def transferred(connection: Connection, row: Row[Any], now: datetime, *, keep_serving: bool) -> None:
    if row.owner in WITH_AGENT:
        update(connection, row.id, owner=Owner.QUEUED if keep_serving else Owner.WAITING, owner_since=now)


def hand_back(
    connection: Connection, row: Row[Any], at: datetime, now: datetime, leaving: Collection[int] = ()
) -> list[Job]:
    """Gives the chat to the agent as of `at`, and has it answer what the patient has written since.

    Its transfers are closed, but for those in `leaving`.
    """
    if _is_outdated(row, at):
        return []
    still_open = (
        (transfers.c.conversation_id == row.id) & transfers.c.closed_at.is_(None) & transfers.c.id.not_in(leaving)
    )
    connection.execute(transfers.update().where(still_open, transfers.c.created_at <= at).values(closed_at=at))
    if row.owner in WITH_AGENT or row.call_state:
        update(connection, row.id, owner=Owner.AGENT, owner_since=at, taken_by="")
        return []
    record_hand_back(connection, row.id, at, now)
    update(connection, row.id, version=row.version + 1)
    missed = (inbox.c.conversation_id == row.id) & inbox.c.left_to_staff & (inbox.c.written_at > at)
    if not connection.execute(inbox.update().where(missed).values(consumed_at=None, left_to_staff=False)).rowcount:
        return []
    update(connection, row.id, due_at=now)
    return [Job("turn", row.id, now)]


def record_hand_back(connection: Connection, conversation: str, at: datetime, now: datetime) -> None:
    """Gives the chat to the agent, with an inbox entry that tells the model to answer again."""
    update(connection, conversation, owner=Owner.AGENT, owner_since=at, taken_by="")
    entry = {"key": uuid.uuid4().hex, "sender": "system", "kind": "hand_back", "text": ""}
    connection.execute(inbox.insert(), entry | {"conversation_id": conversation, "written_at": at, "received_at": now})
