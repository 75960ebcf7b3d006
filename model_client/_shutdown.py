"""A model's record, at `GET /models/{name}`."""

from datetime import date

from pydantic import BaseModel, ValidationError


class _Record(BaseModel):
    shutdown_date: date | None = None


def read_shutdown_date(record: bytes) -> date | None:
    """None when no shutdown is announced, or the server keeps no such record."""
    try:
        return _Record.model_validate_json(record).shutdown_date
    except ValidationError:
        return None
