"""SQL tables, migrations and transactions."""

from storage._database import Database

__all__ = ["Database"]
