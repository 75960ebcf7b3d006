"""A consistent copy of the SQLite database, taken while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from otimus.settings import Settings, StartError


def back_up(settings: Settings, target: Path) -> None:
    """The target appears only when it is whole and checked. It holds nothing that had been deleted."""
    source = settings.data_dir / "otimus.db"
    if settings.database_url:
        raise StartError("OTIMUS_DATABASE_URL is set: back PostgreSQL up with pg_dump. See docs/going-live.md.")
    if not source.is_file():
        raise StartError(f"OTIMUS_DATA_DIR ({settings.data_dir}): there is no database here")
    if target.exists():
        raise StartError(f"{target} exists already; choose another name")
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".otimus-") as folder:
            copy = Path(folder, "copy.db").absolute()
            with closing(sqlite3.connect(source, timeout=30)) as live:
                live.execute("VACUUM INTO ?", [str(copy)])
            _verify(copy)
            copy.chmod(0o600)
            copy.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise StartError(f"No backup was written to {target}: {getattr(error, 'strerror', error)}") from None


def _verify(copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as written:
        if written.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the copy is damaged")
