"""Phone calls, which are conversations too."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_LIVE = sa.text("call_ends_at IS NOT NULL")


def upgrade() -> None:
    op.add_column("conversations", sa.Column("call_state", sa.Text))
    op.add_column("conversations", sa.Column("caller", sa.Text))
    op.add_column("conversations", sa.Column("call_ends_at", sa.DateTime(timezone=True)))
    op.create_index(
        "conversations_live_calls", "conversations", ["call_ends_at"], sqlite_where=_LIVE, postgresql_where=_LIVE
    )
