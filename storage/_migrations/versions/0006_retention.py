"""Indexes by age, so that looking for what has expired costs nothing while there is none."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    loose = sa.text("conversation_id IS NULL")
    op.create_index("outbox_by_age", "outbox", ["clinic_id", "created_at"], sqlite_where=loose, postgresql_where=loose)
    op.create_index("function_calls_by_age", "function_calls", ["clinic_id", "created_at"])
