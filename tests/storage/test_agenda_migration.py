"""SQLite copies the agenda's table to change it, which must lose nothing."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.databases import migrate

FIRST_VERSION = Path(__file__).parents[1] / "compatibility" / "0.1.0" / "otimus.db"


def test_the_copy_keeps_rows_notices_checks_and_the_last_id(tmp_path):
    file = shutil.copyfile(FIRST_VERSION, tmp_path / "otimus.db")
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("UPDATE sqlite_sequence SET seq = 70 WHERE name = 'appointments'")  # as if rows had been deleted
        before = {}
        for table in "appointments", "notices":
            columns = ", ".join(column[1] for column in old.execute(f"PRAGMA table_info({table})"))
            query = f"SELECT {columns} FROM {table}"
            before[query] = old.execute(query).fetchall()
    migrate(f"sqlite:///{file}")
    with closing(sqlite3.connect(file)) as new:
        assert all(rows and new.execute(query).fetchall() == rows for query, rows in before.items())
        assert new.execute("SELECT seq FROM sqlite_sequence WHERE name = 'appointments'").fetchall() == [(70,)]
        assert new.execute("PRAGMA foreign_key_check").fetchall() == []
        schema = " ".join(
            sql for (sql,) in new.execute("SELECT sql FROM sqlite_master WHERE tbl_name = 'appointments'") if sql
        )
    kept = "visit source status order length by_start by_contact by_cpf"
    assert "AUTOINCREMENT" in schema and all(f"appointments_{name}" in schema for name in kept.split())
