"""Conversations, with what came in, what goes out, and each turn and transfer."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_INSTANT = sa.DateTime(timezone=True)


def _required(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names.split()]


def _optional(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names.split()]


def _child(name: str, *columns: sa.Column[Any], orphans: bool = False) -> None:
    parent = sa.ForeignKey("conversations.id", ondelete="CASCADE")
    op.create_table(
        name,
        sa.Column("id", _SERIAL, primary_key=True),
        sa.Column("conversation_id", sa.Text, parent, nullable=orphans),
        *columns,
        sqlite_autoincrement=True,
    )


def upgrade() -> None:
    op.create_table(
        "conversations",
        sa.Column("id", sa.Text, primary_key=True),
        *_required(sa.Text, "account session_id phone contact_key contact_name owner"),
        *_optional(sa.Text, "clinic_id lease"),
        *_required(sa.Integer, "version attempts"),
        *_optional(_SERIAL, "last_reply_id"),
        *_required(_INSTANT, "created_at"),
        *_optional(_INSTANT, "owner_since due_at burst_ends_at lease_ends_at last_inbound_at"),
        *_optional(sa.JSON, "tags intent"),
        *_required(sa.JSON, "facts history"),
    )
    op.create_index("conversations_due", "conversations", ["due_at"])
    op.create_index("conversations_by_contact", "conversations", ["clinic_id", "contact_key"])

    _child(
        "inbox",
        *_required(sa.Text, "key sender kind text"),
        *_optional(sa.Text, "media_url"),
        *_required(_INSTANT, "written_at received_at"),
        *_optional(_INSTANT, "consumed_at"),
        *_required(sa.Boolean, "left_to_staff"),
    )
    op.create_index("inbox_once", "inbox", ["conversation_id", "key"], unique=True)

    _child(
        "outbox",
        *_required(sa.Text, "clinic_id kind status"),
        *_optional(sa.Text, "remote_id echo_id error"),
        *_required(sa.Integer, "attempts"),
        *_required(_INSTANT, "created_at"),
        *_optional(_INSTANT, "due_at sent_at"),
        *_required(sa.JSON, "payload"),
        orphans=True,
    )
    op.create_index("outbox_due", "outbox", ["due_at"])
    op.create_index("outbox_by_conversation", "outbox", ["conversation_id", "id"])
    op.create_index("outbox_by_status", "outbox", ["status"])
    op.create_index("outbox_by_remote_id", "outbox", ["remote_id"])

    _child(
        "turns",
        *_required(sa.Text, "clinic_id author stage"),
        *_required(_INSTANT, "at"),
        *_optional(_SERIAL, "reply_id"),
        *_required(sa.Boolean, "booked"),
        *_required(sa.Float, "waited_seconds"),
        *_required(sa.JSON, "trace"),
    )
    op.create_index("turns_by_conversation", "turns", ["conversation_id", "at"])
    op.create_index("turns_by_clinic", "turns", ["clinic_id", "at"])

    _child(
        "transfers",
        *_required(sa.Text, "clinic_id reason note"),
        *_optional(_SERIAL, "appointment_id"),
        *_required(_INSTANT, "created_at"),
        *_optional(_INSTANT, "closed_at"),
    )
    op.create_index("transfers_by_conversation", "transfers", ["conversation_id"])
    op.create_index("transfers_by_clinic", "transfers", ["clinic_id", "created_at"])

    op.create_table("pauses", sa.Column("clinic_id", sa.Text, primary_key=True), *_required(_INSTANT, "since"))
