"""Accounts, sessions and the audit log."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_INSTANT = sa.DateTime(timezone=True)


def _texts(names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names.split()]


def upgrade() -> None:
    op.create_table(
        "users", sa.Column("login", sa.Text, primary_key=True), *_texts("clinic_id name role password_hash")
    )
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("login", sa.Text, sa.ForeignKey("users.login", ondelete="CASCADE"), nullable=False),
        sa.Column("is_link", sa.Boolean, nullable=False),
        sa.Column("expires_at", _INSTANT, nullable=False),
    )
    op.create_table(
        "sign_in_attempts",
        sa.Column("id", _SERIAL, primary_key=True),
        *_texts("login_hash address"),
        sa.Column("at", _INSTANT, nullable=False),
    )
    op.create_table(
        "audit",
        sa.Column("id", _SERIAL, primary_key=True),
        *_texts("clinic_id actor action subject detail"),
        sa.Column("at", _INSTANT, nullable=False),
    )
    op.create_index("audit_by_clinic", "audit", ["clinic_id", "id"])
    op.create_index("audit_by_subject", "audit", ["subject"])
    op.create_index("conversations_by_activity", "conversations", ["clinic_id", "last_inbound_at"])
    op.create_index("transfers_open", "transfers", ["clinic_id", "closed_at"])
