"""Transactions on SQLite or PostgreSQL.

A transaction is a plain function of a connection, run whole on a thread. That costs one thread switch where an async
driver pays one for each statement, and a cancelled caller cannot leave it half done.
"""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, Table, create_engine, event, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql import Insert

P = ParamSpec("P")
T = TypeVar("T")

_SQLITE_READERS = 2
_POSTGRES_READERS, _POSTGRES_WRITERS, _POSTGRES_RECEIVERS = 4, 8, 4
_SQLITE_BYTES = text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
_QUICK_TO_REWRITE = 100_000_000
"""Nothing is written meanwhile, and a webhook waits ten seconds at most."""
_MIGRATIONS = Path(__file__).with_name("_migrations")
_MIGRATION_LOCK = 684_687
_ALEMBIC = Lock()
"""Alembic keeps the running migration in a global."""


class _Pool:
    def __init__(self, engine: Engine, size: int) -> None:
        self.engine = engine
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="sql")

    async def run(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def transaction() -> T:
            with self.engine.begin() as connection:
                return work(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)

    async def run_bare(self, statement: str) -> None:
        """For what cannot run inside a transaction."""

        def execute() -> None:
            with closing(self.engine.raw_connection()) as connection:
                connection.cursor().execute(statement)

        await asyncio.get_running_loop().run_in_executor(self._threads, execute)

    def finish(self) -> None:
        self._threads.shutdown()


def _sqlite(url: str, *, size: int, begin: str) -> _Pool:
    engine = create_engine(url, pool_size=size, hide_parameters=True, connect_args={"timeout": 10})

    @event.listens_for(engine, "connect")
    def configure(driver: Any, _: object) -> None:
        driver.isolation_level = None  # leaves BEGIN to `do_begin`
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            driver.execute(f"PRAGMA {pragma}")

    # A "begin" listener would do too, but any listener on the engine slows each of its statements.
    engine.dialect.do_begin = lambda dbapi_connection: dbapi_connection.execute(begin)  # type: ignore[method-assign]
    return _Pool(engine, size)


def _postgres(url: str, *sizes: int) -> list[_Pool]:
    """There is a connection for every thread, so no pool waits for another."""
    engine = create_engine(
        make_url(url).set(drivername="postgresql+psycopg"),
        pool_size=sum(sizes),
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={"connect_timeout": 5, "tcp_user_timeout": 15_000},
    )
    return [_Pool(engine, size) for size in sizes]


class Database:
    """`await database.write(function, *arguments)` calls `function(connection, *arguments)` in one transaction."""

    def __init__(self, url: str) -> None:
        if url.startswith("sqlite"):
            # A plain BEGIN that reads and then writes fails at once with "database is locked".
            self._writer = self._receivers = _sqlite(url, size=1, begin="BEGIN IMMEDIATE")
            self._readers = _sqlite(url, size=_SQLITE_READERS, begin="BEGIN")
        else:
            self._readers, self._writer, self._receivers = _postgres(
                url, _POSTGRES_READERS, _POSTGRES_WRITERS, _POSTGRES_RECEIVERS
            )

    async def read(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._readers.run(work, *args, **kwargs)

    async def write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._writer.run(work, *args, **kwargs)

    async def receive(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The webhook's `write`. On PostgreSQL it has connections of its own, which slow turns cannot take."""
        return await self._receivers.run(work, *args, **kwargs)

    async def migrate(self) -> None:
        await self.write(_upgrade)

    async def scrub(self) -> None:
        """Rids SQLite's files of what was deleted: old pages in the log, and stray copies left by page splits."""
        if self._writer.engine.dialect.name != "sqlite":
            return
        if await self.read(lambda connection: connection.scalar(_SQLITE_BYTES)) <= _QUICK_TO_REWRITE:
            await self._writer.run_bare("VACUUM")
        await self._writer.run_bare("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        pools = {self._writer, self._receivers, self._readers}
        for pool in pools:
            pool.finish()
        for pool in pools:
            pool.engine.dispose()


def insert_new(connection: Connection, table: Table, row: Mapping[str, Any]) -> bool:
    """Inserts the row unless one with its key exists, and says whether it did."""
    return connection.execute(_insert_new(connection.dialect.name, table), row).first() is not None


@cache
def _insert_new(dialect: str, table: Table) -> Insert:
    insert = (sqlite if dialect == "sqlite" else postgresql).insert
    statement: Insert = insert(table).on_conflict_do_nothing().returning(*table.primary_key)
    return statement


def _upgrade(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":  # several machines may start at once
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    if MigrationContext.configure(connection).get_current_revision() == _head():
        return
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with _ALEMBIC:
        command.upgrade(config, "head")


@cache
def _head() -> str | None:
    return ScriptDirectory(_MIGRATIONS).get_current_head()
