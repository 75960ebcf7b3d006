"""The waitlist, its offers among the notices, and the turns that changed a visit."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_INSTANT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "waitlist",
        sa.Column("id", _SERIAL, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("clinic_id", "contact_key", "phone", "added_by")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("patient_name", "cpf", "guardian")),
        sa.Column("cpf_is_guardians", sa.Boolean, nullable=False),
        sa.Column("birth_date", sa.Date),
        sa.Column("wanted", sa.JSON, nullable=False),
        *(sa.Column(name, _INSTANT, nullable=False) for name in ("created_at", "expires_at")),
        *(sa.Column(name, _INSTANT) for name in ("keeps_at", "due_at", "closed_at")),
        sa.Column("outcome", sa.Text),
        sqlite_autoincrement=True,  # the id is the place in the line, and the audit log names it
    )
    op.create_index("waitlist_due", "waitlist", ["due_at"])
    op.create_index("waitlist_by_contact", "waitlist", ["clinic_id", "contact_key"])
    op.create_table(
        "waitlist_offers",
        sa.Column("id", _SERIAL, primary_key=True),
        sa.Column("entry_id", _SERIAL, sa.ForeignKey("waitlist.id", ondelete="CASCADE"), nullable=False),
        sa.Column("clinic_id", sa.Text, nullable=False),
        sa.Column("outbox_id", _SERIAL, sa.ForeignKey("outbox.id", ondelete="SET NULL")),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("visit", "held")),
        *(sa.Column(name, _INSTANT, nullable=False) for name in ("starts_at", "created_at", "held_until")),
        sa.Column("price_cents", sa.Integer),
        sa.Column("ended_at", _INSTANT),
        sa.Column("outcome", sa.Text),
    )
    op.create_index("waitlist_offers_by_entry", "waitlist_offers", ["entry_id"])
    op.create_index("waitlist_offers_by_outbox", "waitlist_offers", ["outbox_id"])
    op.create_index("waitlist_offers_by_end", "waitlist_offers", ["clinic_id", "ended_at"])
    with op.batch_alter_table("notices") as notices:
        notices.alter_column("appointment_id", existing_type=_SERIAL, nullable=True)
    op.add_column("turns", sa.Column("change", sa.Text))
