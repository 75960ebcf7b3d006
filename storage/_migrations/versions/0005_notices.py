"""Reminders and news of changes, and who wants no reminders."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_INSTANT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "notices",
        sa.Column("id", _SERIAL, primary_key=True),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("clinic_id", "visit_id", "kind", "contact_key")),
        sa.Column("appointment_id", _SERIAL, sa.ForeignKey("appointments.id", ondelete="CASCADE"), nullable=False),
        sa.Column("outbox_id", _SERIAL, sa.ForeignKey("outbox.id", ondelete="CASCADE")),
        sa.Column("starts_at", _INSTANT, nullable=False),
        sa.Column("created_at", _INSTANT, nullable=False),
        sa.Column("asked_at", _INSTANT),
        sa.Column("answer", sa.Text),
    )
    op.create_index("notices_by_visit", "notices", ["clinic_id", "visit_id"])
    op.create_index("notices_by_contact", "notices", ["contact_key", "starts_at"])
    op.create_index("notices_by_appointment", "notices", ["appointment_id"])
    op.create_index("notices_by_outbox", "notices", ["outbox_id"])
    op.create_table(
        "opt_outs",
        sa.Column("clinic_id", sa.Text, primary_key=True),
        sa.Column("contact_key", sa.Text, primary_key=True),
        sa.Column("since", _INSTANT, nullable=False),
    )
