"""The staff's accounts, their sessions, and the record of what they did."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Table, Text, text

from storage._conversations import conversations, transfers
from storage._schema import Instant, Serial, metadata
from storage._waitlist import waitlist

users = Table(
    "users",
    metadata,
    Column("login", Text, primary_key=True),
    Column("clinic_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("password_hash", Text, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("login", ForeignKey("users.login", ondelete="CASCADE"), nullable=False),
    Column("is_link", Boolean, nullable=False, doc="A token that travels in an address, and only opens a session."),
    Column("expires_at", Instant, nullable=False),
)

sign_in_attempts = Table(
    "sign_in_attempts",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("login_hash", Text, nullable=False, doc="Hashed, because people type passwords in the wrong field."),
    Column("address", Text, nullable=False),
    Column("at", Instant, nullable=False),
)

audit = Table(
    "audit",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("clinic_id", Text, nullable=False),
    Column("at", Instant, nullable=False),
    Column("actor", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("subject", Text, nullable=False, doc="An id, so that erasing a patient leaves nothing of her here."),
    Column("detail", Text, nullable=False),
    Index("audit_by_clinic", "clinic_id", "id"),
    Index("audit_by_subject", "subject"),
)

# The orders in which the console lists.
Index("conversations_by_activity", conversations.c.clinic_id, conversations.c.last_inbound_at)
Index("transfers_open", transfers.c.clinic_id, transfers.c.closed_at)
for _name, _order, _which in (
    ("conversations_with_staff", conversations.c.last_inbound_at, text("owner <> 'agent'")),
    ("waitlist_open", waitlist.c.id, text("closed_at IS NULL")),
):
    Index(_name, _order.table.c.clinic_id, _order, sqlite_where=_which, postgresql_where=_which)
