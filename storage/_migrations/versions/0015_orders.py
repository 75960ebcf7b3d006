"""The exams that were read in a photo or a file."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("inbox", sa.Column("ordered", sa.JSON(none_as_null=True)))
