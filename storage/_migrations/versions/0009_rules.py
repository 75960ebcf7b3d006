"""The agenda: classes, order of arrival, returns, video visits, series and held times.

Two rows may share a doctor or a room only as two seats of one sitting, which is a class or a period by order of
arrival. The exams of one visit by order of arrival share a seat. The staff's blocks may cover anything, but nothing is
booked or moved into one. A cancellation and a no-show take no time.
"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_TAKES_TIME = "{row}status NOT IN ('cancelled', 'no_show')"
# A block with an `external_id` is a booking on its way to an outside calendar.
_IS_BLOCK = "({row}kind = 'block' AND {row}external_id IS NULL)"
_IS_PATIENTS = f"{_TAKES_TIME} AND NOT {_IS_BLOCK}"
_PLACE = ("starts_at", "busy_until", "doctor", "unit", "room")
_HAS_MOVED = " OR ".join(f"NEW.{column} <> OLD.{column}" for column in _PLACE)
_MEETS_NEW = """
    clinic_id = NEW.clinic_id AND id <> NEW.id
    AND starts_at >= {day_before} AND starts_at < NEW.busy_until AND busy_until > NEW.starts_at
    AND (doctor <> '' AND doctor = NEW.doctor OR room <> '' AND room = NEW.room AND unit = NEW.unit)
"""

_SQLITE_TRIGGER = """
CREATE TRIGGER appointments_overlap_{name} AFTER {event} ON appointments WHEN {new_is_patients}
BEGIN
    SELECT RAISE(ABORT, 'appointments_overlap') FROM appointments
    WHERE {meets_new} AND {takes_time} AND CASE
        WHEN {is_block} THEN {is_placed}
        WHEN doctor <> NEW.doctor OR starts_at <> NEW.starts_at OR by_arrival <> NEW.by_arrival THEN 1
        WHEN by_arrival THEN seat = NEW.seat AND visit_id <> NEW.visit_id
        ELSE seat = NEW.seat OR procedure <> NEW.procedure
    END;
END
"""

_POSTGRES_EXCLUSION = """
ALTER TABLE appointments ADD CONSTRAINT appointments_overlap_{name}
EXCLUDE USING gist (tstzrange(starts_at, busy_until) WITH &&, clinic_id WITH =, {rule})
WHERE ({is_patients} AND {column} <> '')
"""
_POSTGRES_SITTING = """(
    extract(epoch FROM starts_at AT TIME ZONE 'UTC')::text || '|' || doctor
    || CASE WHEN by_arrival THEN '' ELSE '|' || procedure END
)"""
_POSTGRES_SITTER = "(CASE WHEN by_arrival THEN visit_id ELSE id::text END)"
# A block that races with a booking needs no lock: it ends as if the booking had come first.
_POSTGRES_BLOCKS = """
CREATE OR REPLACE FUNCTION appointments_overlap_block() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (TG_OP = 'INSERT' OR {has_moved}) AND EXISTS (SELECT FROM appointments WHERE {meets_new} AND {is_block}) THEN
        RAISE exclusion_violation USING MESSAGE = 'appointments_overlap_block';
    END IF;
    RETURN NULL;
END $$
"""


def upgrade() -> None:
    if op.get_bind().dialect.name == "sqlite":
        _upgrade_sqlite()
    else:
        _upgrade_postgres()
    op.create_index("appointments_by_doctor", "appointments", ["clinic_id", "doctor", "starts_at"])
    op.create_index("appointments_by_room", "appointments", ["clinic_id", "room", "starts_at"])
    op.create_index("appointments_by_replaces", "appointments", ["clinic_id", "replaces"])


def _alter_table() -> None:
    with op.batch_alter_table("appointments", table_kwargs={"sqlite_autoincrement": True}) as table:
        for name in ("remote", "follow_up", "price_from", "by_arrival", "cpf_is_guardians"):
            table.add_column(sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
        table.add_column(sa.Column("series_id", sa.Text, nullable=False, server_default=""))
        table.add_column(sa.Column("seat", sa.Integer, nullable=False, server_default="1"))
        table.add_column(sa.Column("capacity", sa.Integer, nullable=False, server_default="1"))
        table.add_column(sa.Column("external_key", sa.Text, nullable=False, server_default=""))
        table.add_column(sa.Column("replaces", sa.Integer))
        table.add_column(sa.Column("displaced", sa.JSON))
        table.drop_constraint("appointments_kind", type_="check")
        table.create_check_constraint("appointments_kind", "kind IN ('exam', 'block', 'hold')")
        table.create_check_constraint("appointments_capacity", "seat BETWEEN 1 AND capacity")


def _upgrade_sqlite() -> None:
    # SQLite changes a check by copying the table. Dropping the old one deletes its notices and forgets its last id.
    op.execute("CREATE TABLE kept_notices AS SELECT * FROM notices")
    op.execute("CREATE TABLE kept_sequence AS SELECT * FROM sqlite_sequence WHERE name = 'appointments'")
    op.execute("DELETE FROM notices")
    _alter_table()
    op.execute("INSERT INTO notices SELECT * FROM kept_notices")
    op.execute("DELETE FROM sqlite_sequence WHERE name = 'appointments'")
    op.execute("INSERT INTO sqlite_sequence SELECT * FROM kept_sequence")
    op.drop_table("kept_notices")
    op.drop_table("kept_sequence")

    parts = {
        "new_is_patients": _IS_PATIENTS.format(row="NEW."),
        "meets_new": _MEETS_NEW.format(day_before="datetime(NEW.starts_at, '-1 day')"),
        "takes_time": _TAKES_TIME.format(row=""),
        "is_block": _IS_BLOCK.format(row=""),
    }
    update = f"UPDATE OF clinic_id, kind, status, procedure, by_arrival, seat, {', '.join(_PLACE)}"
    op.execute(_SQLITE_TRIGGER.format(name="insert", event="INSERT", is_placed="1", **parts))
    op.execute(_SQLITE_TRIGGER.format(name="update", event=update, is_placed=_HAS_MOVED, **parts))


def _upgrade_postgres() -> None:
    op.drop_constraint("appointments_overlap_doctor", "appointments")
    op.drop_constraint("appointments_overlap_room", "appointments")
    _alter_table()
    for name, column, rule in (
        ("doctor", "doctor", f"doctor WITH =, {_POSTGRES_SITTING} WITH <>"),
        ("room", "room", f"unit WITH =, room WITH =, {_POSTGRES_SITTING} WITH <>"),
        ("seat", "doctor", f"doctor WITH =, seat WITH =, {_POSTGRES_SITTER} WITH <>"),
    ):
        op.execute(
            _POSTGRES_EXCLUSION.format(name=name, column=column, rule=rule, is_patients=_IS_PATIENTS.format(row=""))
        )
    meets_new = _MEETS_NEW.format(day_before="NEW.starts_at - interval '24 hours'")
    op.execute(_POSTGRES_BLOCKS.format(has_moved=_HAS_MOVED, meets_new=meets_new, is_block=_IS_BLOCK.format(row="")))
    op.execute(
        f"CREATE TRIGGER appointments_overlap_block AFTER INSERT OR UPDATE OF {', '.join(_PLACE)} ON appointments "
        f"FOR EACH ROW WHEN ({_IS_PATIENTS.format(row='NEW.')}) EXECUTE FUNCTION appointments_overlap_block()"
    )
