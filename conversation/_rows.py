"""A conversation's row. Every change to a conversation locks it first, which puts them all in one order."""

import hashlib
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from storage import conversations, insert_new

_LIGHT = [column for column in conversations.c if column.name not in {"facts", "history"}]
_LOCK = select(*_LIGHT).where(conversations.c.id == bindparam("row")).with_for_update(key_share=True)
_UPDATE = conversations.update().where(conversations.c.id == bindparam("row"))


def conversation_id(account: str, session_id: str) -> str:
    return hashlib.sha256(f"{account}\n{session_id}".encode()).hexdigest()[:20]


def lock(connection: Connection, conversation: str) -> Row[Any] | None:
    return connection.execute(_LOCK, {"row": conversation}).first()


def lock_or_create(connection: Connection, account: str, session_id: str, now: datetime) -> Row[Any]:
    conversation = conversation_id(account, session_id)
    if row := lock(connection, conversation):
        return row
    new = {"id": conversation, "account": account, "session_id": session_id, "created_at": now}
    insert_new(connection, conversations, new)
    return connection.execute(_LOCK, {"row": conversation}).one()


def update(connection: Connection, conversation: str, **values: Any) -> None:
    connection.execute(_UPDATE, {"row": conversation, **values})
