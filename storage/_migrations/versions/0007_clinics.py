"""The clinics and their ids. Stored names are valid ids, so no row changes."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "clinics",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("channel", "name", "source", "alerted")),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("stems", "ids")),
        sa.Column("missing_since", sa.DateTime(timezone=True)),
    )
