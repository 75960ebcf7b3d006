"""The record of functions' writes that succeeded or whose outcome is unknown."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, Connection, Index, Table, Text

from storage._database import insert_new
from storage._schema import Instant, metadata

function_calls = Table(
    "function_calls",
    metadata,
    Column("key", Text, primary_key=True, doc="The Idempotency-Key: a hash of function, conversation and input."),
    Column("clinic_id", Text, nullable=False),
    Column("function", Text, nullable=False),
    Column("conversation_id", Text, nullable=False, doc="Any label, when the call was made by hand."),
    Column("result", JSON, nullable=False),
    Column("created_at", Instant, nullable=False),
    Index("function_calls_by_conversation", "conversation_id"),
    Index("function_calls_by_age", "clinic_id", "created_at"),
)


def claim_call(
    connection: Connection, /, key: str, result: Mapping[str, Any], *, now: datetime, **row: str
) -> dict[str, Any] | None:
    """Record a write that is about to go. If it is on record already, give its result instead."""
    if insert_new(connection, function_calls, {"key": key, "result": result, "created_at": now, **row}):
        return None
    return recorded_call(connection, key) or claim_call(connection, key, result, now=now, **row)  # just released


def recorded_call(connection: Connection, key: str) -> dict[str, Any] | None:
    earlier = connection.execute(function_calls.select().where(function_calls.c.key == key)).first()
    return dict(earlier.result) if earlier else None


def settle_call(connection: Connection, key: str, result: Mapping[str, Any]) -> None:
    connection.execute(function_calls.update().where(function_calls.c.key == key).values(result=result))


def release_call(connection: Connection, key: str) -> None:
    """Forget a write that surely had no effect, so that it may be tried again."""
    connection.execute(function_calls.delete().where(function_calls.c.key == key))
