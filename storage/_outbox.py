"""Puts work in the outbox, inside the caller's transaction. `conversation` delivers it."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import Connection

from storage._conversations import outbox

_INSERT = outbox.insert().returning(outbox.c.id)


def enqueue(
    connection: Connection,
    kind: str,
    payload: Mapping[str, Any],
    *,
    clinic_id: str,
    conversation_id: str | None,
    now: datetime,
) -> int:
    row = {"kind": kind, "payload": payload, "clinic_id": clinic_id, "conversation_id": conversation_id}
    row_id: int = connection.execute(_INSERT, row | {"created_at": now, "due_at": now}).scalar_one()
    return row_id
