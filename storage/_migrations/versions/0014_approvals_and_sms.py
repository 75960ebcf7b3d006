"""A booking that awaits an outside calendar's approval, and the SMS that stands in for a notice."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("appointments", sa.Column("approval", sa.Text, nullable=False, server_default=""))
    op.add_column("appointments", sa.Column("approval_untold", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("notices", sa.Column("sms_id", sa.BigInteger))
    op.create_index("notices_by_sms", "notices", ["sms_id"])
