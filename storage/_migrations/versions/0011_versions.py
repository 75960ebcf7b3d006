"""Published versions of each clinic, and its draft. The file that was last accepted becomes the first version."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_INSTANT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("clinics", sa.Column("version", sa.Integer, nullable=False, server_default="1"))
    op.add_column("clinics", sa.Column("file", sa.JSON, nullable=False, server_default="{}"))
    versions = op.create_table(
        "clinic_versions",
        sa.Column("clinic_id", sa.Text, primary_key=True),
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("published_at", _INSTANT, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("published_by", "origin")),
        sa.Column("restores", sa.Integer),
        sa.Column("overrules", sa.Boolean, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
    )
    op.create_table(
        "clinic_drafts",
        sa.Column("clinic_id", sa.Text, primary_key=True),
        sa.Column("base", sa.Integer, nullable=False),
        sa.Column("editors", sa.JSON, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
    )
    op.add_column("turns", sa.Column("version", sa.Integer))
    op.add_column("turns", sa.Column("unanswered", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("turns_unanswered", "turns", ["clinic_id", "unanswered", "id"])

    clinics = sa.table("clinics", *map(sa.column, ("id", "source", "channel", "name")), sa.column("file", sa.JSON))
    first = {"id": 1, "published_at": datetime.now(UTC), "published_by": "(arquivo)", "origin": "file"}
    for row in op.get_bind().execute(sa.select(clinics)).all():
        file = {"source": row.source, "channel": row.channel, "name": row.name}
        op.get_bind().execute(clinics.update().where(clinics.c.id == row.id).values(file=file))
        op.bulk_insert(versions, [first | {"clinic_id": row.id, "overrules": False, "source": row.source}])
