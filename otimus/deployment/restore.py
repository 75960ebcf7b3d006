"""Puts a backup in the SQLite database's place. Killed at any point, it leaves either database whole."""

import asyncio
import fcntl
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp
from typing import BinaryIO

from alembic.util import CommandError
from sqlalchemy.exc import DBAPIError

from conversation.operations import doubt_waiting_deliveries
from otimus.settings import Settings, StartError
from storage import Database, metadata

_NAME = "otimus.db"
_LOGS = ("-wal", "-journal")
"""SQLite applies these to whatever file has the database's name."""
_IN_EVERY_VERSION = {"alembic_version", "appointments", "conversations", "inbox", "outbox"}


class _Refused(Exception):
    pass


def restore_backup(settings: Settings, backup: Path, now: datetime) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    if settings.database_url:
        raise StartError("OTIMUS_DATABASE_URL is set: restore PostgreSQL with pg_restore. See docs/going-live.md.")
    live = (settings.data_dir / _NAME).resolve()
    try:
        if not backup.is_file():
            raise _Refused("there is no such file")
        if live.exists() and backup.samefile(live):
            raise _Refused("it is the present database")
        live.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _work_folder(live.parent) as work:
            checked = _checked_copy(backup, work / "checked.db", now)
            replaced = _keep_aside(live, work / "replaced", now)
            _replace(live, checked)
            return replaced
    except (_Refused, OSError) as error:
        raise StartError(f"{backup} was not restored: {error}.") from None


@contextmanager
def _work_folder(parent: Path) -> Iterator[Path]:
    """The folder for a restore's files. Its name is fixed, so that a run clears up after a killed one."""
    work = parent / ".restoring"
    with _opened(parent) as descriptor:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise _Refused("another restore is running") from None
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir(mode=0o700)
        try:
            yield work
        finally:
            shutil.rmtree(work)


def _checked_copy(backup: Path, copy: Path, now: datetime) -> Path:
    """A copy of the backup in one file, checked and migrated. The backup itself is only read."""
    with backup.open("rb") as file:
        header = file.read(100)
    if not header.startswith(b"SQLite format 3\0"):
        raise _Refused("it is not a backup that `otimus backup` wrote")
    shutil.copyfile(backup, copy)
    # A database that was kept aside needs its log. A backup has none, so one beside it is another database's.
    if header[18:19] == b"\2" and _beside(backup, "-wal").exists():
        shutil.copyfile(_beside(backup, "-wal"), _beside(copy, "-wal"))
    try:
        if not _checked_tables(copy) >= _IN_EVERY_VERSION:
            raise _Refused("it is another program's database")
        with closing(Database(f"sqlite:///{copy}")) as database:
            asyncio.run(database.migrate())
            asyncio.run(database.write(doubt_waiting_deliveries, now))
        if missing := metadata.tables.keys() - _checked_tables(copy):
            raise _Refused(f"it has no table {', '.join(sorted(missing))}")
    except (sqlite3.Error, DBAPIError) as error:
        raise _Refused(f"it is damaged or cut short ({getattr(error, 'orig', error)})") from None
    except CommandError:
        raise _Refused("a newer version of otimus wrote it; install that version first") from None
    return copy


def _checked_tables(copy: Path) -> set[str]:
    with closing(sqlite3.connect(copy)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(size,)] = database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if copy.stat().st_size < size or database.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's check")
        return {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def _keep_aside(live: Path, unfinished: Path, now: datetime) -> Path | None:
    """Keeps the present database byte for byte, because it may be too damaged for SQLite to read."""
    with _unused(live) as files:
        files.pop("-shm", None)  # only an index of the log
        if not files:
            return None
        unfinished.mkdir(mode=0o700)
        for suffix, file in files.items():
            copy = unfinished / f"{_NAME}{suffix}"
            with copy.open("wb") as target:
                shutil.copyfileobj(file, target)
            _sync(copy)
    _sync(unfinished)
    folder = unfinished.replace(mkdtemp(dir=live.parent, prefix=f"replaced-{now:%Y%m%dT%H%M%SZ}-"))
    _sync(live.parent)
    return folder / _NAME


def _replace(live: Path, checked: Path) -> None:
    checked.chmod(0o600)
    if os.geteuid() == 0:  # under sudo, the service's user must still be able to open it
        owner = (live if live.exists() else live.parent).stat()
        os.chown(checked, owner.st_uid, owner.st_gid)
    _sync(checked)
    # The log must go before the new file comes. Emptied first, it takes nothing with it if we are killed in between.
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"{live.as_uri()}?mode=rw", uri=True)) as present:
        present.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with _unused(live) as files:
        for suffix in (*_LOGS, "-shm"):
            _beside(live, suffix).unlink(missing_ok=True)
        _sync(live.parent)
        checked.replace(live)
        _sync(live.parent)
        # A service that is just starting may have the old file open. It must fail, and not write a log for that file.
        if (old := files.get("")) and os.fstat(old.fileno()).st_nlink == 0:
            old.write(bytes(100))


@contextmanager
def _unused(live: Path) -> Iterator[dict[str, BinaryIO]]:
    """The database's files, by suffix, with everyone else locked out.

    Every connection holds a POSIX lock on the database and its `-shm` for as long as it is open. Closing any other
    descriptor of these files would drop our own locks, so use only the ones given here.
    """
    with ExitStack() as stack:
        files: dict[str, BinaryIO] = {}
        for suffix in ("", *_LOGS, "-shm"):
            with suppress(FileNotFoundError):
                files[suffix] = stack.enter_context(_beside(live, suffix).open("r+b", buffering=0))
        try:
            for file in files.values():
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise _Refused(f"{live} is in use; stop the service and any other otimus command first") from None
        yield files


def _beside(database: Path, suffix: str) -> Path:
    return database.with_name(database.name + suffix)


def _sync(path: Path) -> None:
    with _opened(path) as descriptor:
        os.fsync(descriptor)


@contextmanager
def _opened(path: Path) -> Iterator[int]:
    """Unlike `open`, it takes a folder."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
