"""SQL tables, migrations and transactions."""

from storage._agenda import appointments
from storage._database import Database

__all__ = ["Database", "appointments"]
