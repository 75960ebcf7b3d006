"""The agenda, and the rule that no doctor or room is in two places at once."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# No row lasts over a day, so only rows that start within a day of a new one can clash with it.
_SQLITE_LENGTH = "busy_until <= datetime(starts_at, '+1 day') || '.999999'"
_POSTGRES_LENGTH = "busy_until - starts_at <= interval '24 hours'"

_SQLITE_TRIGGER = """
CREATE TRIGGER appointments_overlap_{name} AFTER {event} ON appointments
WHEN NEW.status <> 'cancelled'
BEGIN
    SELECT RAISE(ABORT, 'appointments_overlap') FROM appointments
    WHERE clinic_id = NEW.clinic_id AND id <> NEW.id AND status <> 'cancelled'
        AND starts_at >= datetime(NEW.starts_at, '-1 day') AND starts_at < NEW.busy_until
        AND busy_until > NEW.starts_at
        AND (doctor <> '' AND doctor = NEW.doctor OR room <> '' AND room = NEW.room AND unit = NEW.unit);
END
"""

_POSTGRES_EXCLUSION = """
ALTER TABLE appointments ADD CONSTRAINT appointments_overlap_{name}
EXCLUDE USING gist (tstzrange(starts_at, busy_until) WITH &&, clinic_id WITH =, {same})
WHERE (status <> 'cancelled' AND {name} <> '')
"""


def upgrade() -> None:
    sqlite = op.get_bind().dialect.name == "sqlite"
    texts = "doctor unit room procedure insurance plan patient_name search_name cpf guardian contact_key phone"
    texts += " note overridden overridden_by"
    op.create_table(
        "appointments",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("clinic_id", sa.Text, nullable=False),
        sa.Column("visit_id", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, nullable=False, server_default="0"),
        sa.Column("kind", sa.Text, nullable=False, server_default="exam"),
        sa.Column("status", sa.Text, nullable=False, server_default="booked"),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("starts_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("ends_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("busy_until", sa.DateTime(timezone=True), nullable=False),
        *(sa.Column(name, sa.Text, nullable=False, server_default="") for name in texts.split()),
        sa.Column("price_cents", sa.Integer),
        sa.Column("twins", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("birth_date", sa.Date),
        sa.Column("conversation_id", sa.Text),
        sa.Column("external_id", sa.Text),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("moved_at", sa.DateTime(timezone=True)),
        sa.UniqueConstraint("clinic_id", "visit_id", "position", name="appointments_visit"),
        sa.CheckConstraint("kind IN ('exam', 'block')", name="appointments_kind"),
        sa.CheckConstraint("source IN ('agent', 'staff')", name="appointments_source"),
        sa.CheckConstraint(
            "status IN ('booked', 'confirmed', 'cancelled', 'attended', 'no_show')", name="appointments_status"
        ),
        sa.CheckConstraint("starts_at < ends_at AND ends_at <= busy_until", name="appointments_order"),
        sa.CheckConstraint(_SQLITE_LENGTH if sqlite else _POSTGRES_LENGTH, name="appointments_length"),
        sqlite_autoincrement=True,  # links and logs name rows by id, so a deleted row's is never given again
    )
    op.create_index(
        "appointments_by_start", "appointments", ["clinic_id", "starts_at", "search_name", "cpf", "contact_key"]
    )
    op.create_index("appointments_by_contact", "appointments", ["clinic_id", "contact_key", "starts_at"])
    op.create_index("appointments_by_cpf", "appointments", ["clinic_id", "cpf", "starts_at"])
    if sqlite:
        moved = "UPDATE OF clinic_id, status, starts_at, busy_until, doctor, unit, room"
        op.execute(_SQLITE_TRIGGER.format(name="insert", event="INSERT"))
        op.execute(_SQLITE_TRIGGER.format(name="update", event=moved))
    else:
        op.execute("CREATE EXTENSION IF NOT EXISTS btree_gist WITH SCHEMA public")
        op.execute(_POSTGRES_EXCLUSION.format(name="doctor", same="doctor WITH ="))
        op.execute(_POSTGRES_EXCLUSION.format(name="room", same="unit WITH =, room WITH ="))
