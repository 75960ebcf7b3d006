"""The agenda: classes, order of arrival, returns, video visits, series and held times."""

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    pass
