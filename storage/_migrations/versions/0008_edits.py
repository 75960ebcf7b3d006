"""What a message quotes, its edits and its urgency; and a table for the health check to write in."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("inbox", sa.Column("refers_to", sa.Text))
    op.add_column("inbox", sa.Column("edited_at", sa.DateTime(timezone=True)))
    op.add_column("inbox", sa.Column("urgent", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table("probes", sa.Column("id", sa.Text, primary_key=True), sa.Column("filler", sa.Text, nullable=False))
