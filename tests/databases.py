"""Databases for tests. Creating and migrating one takes longer than most tests do."""

import asyncio
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import psycopg
from sqlalchemy import make_url

from storage import Database

# Every DDL statement adds, removes or rewrites a row of one of these. Lower ids are PostgreSQL's own.
_CATALOGS = {
    "pg_attribute": "attrelid",
    "pg_class": "oid",
    "pg_constraint": "oid",
    "pg_index": "indexrelid",
    "pg_namespace": "oid",
    "pg_proc": "oid",
    "pg_rewrite": "oid",
    "pg_sequence": "seqrelid",
    "pg_trigger": "oid",
    "pg_type": "oid",
}
_SCHEMA = " UNION ALL ".join(
    [f"SELECT count(*), sum(xmin::text::bigint) FROM {name} WHERE {key} >= 16384" for name, key in _CATALOGS.items()]
)
_OTHERS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'
"""
_USED_TABLES = """
    SELECT string_agg(oid::regclass::text, ', ') FROM pg_class
    WHERE oid >= 16384 AND relkind = 'r' AND relname <> 'alembic_version' AND pg_relation_size(oid) > 0
"""
_RESTART_SEQUENCES = "SELECT setval(seqrelid, seqstart, false) FROM pg_sequence"


class CompiledStatements(dict):
    """A `compiled_cache` for many engines. SQLAlchemy's keys start with an engine's own dialect object."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


def migrate(url):
    database = Database(url)
    with ThreadPoolExecutor(1) as thread:  # the caller's may have an event loop
        thread.submit(asyncio.run, database.migrate()).result()
    database.close()


@contextmanager
def empty_postgres(server):
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(server).set(database=name).render_as_string(hide_password=False)
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class ReusedPostgres:
    """A migrated database that is emptied after each use, or replaced if its schema was changed."""

    def __init__(self, server):
        self._server, self._stack, self._url = server, ExitStack(), None

    @contextmanager
    def use(self):
        url, self._url = self._url or self._create(), None
        yield url
        with self._connection.transaction():
            self._connection.execute(_OTHERS)
            if self._read_schema() == self._schema:
                self._empty()
                self._url = url

    def close(self):
        self._stack.close()

    def _create(self):
        self.close()
        url = self._stack.enter_context(empty_postgres(self._server))
        migrate(url)
        self._connection = self._stack.enter_context(psycopg.connect(url, autocommit=True))
        self._schema = self._read_schema()
        return url

    def _empty(self):
        # After a DELETE, new rows would fill the gaps and be read back in another order.
        if tables := self._connection.execute(_USED_TABLES).fetchone()[0]:
            self._connection.execute(f"TRUNCATE {tables} CASCADE")
        self._connection.execute(_RESTART_SEQUENCES)
        self._schema = self._read_schema()

    def _read_schema(self):
        catalogs = self._connection.execute(_SCHEMA).fetchall()
        versioned = self._connection.execute("SELECT to_regclass('alembic_version')").fetchone()[0]
        return catalogs, versioned and self._connection.execute("TABLE alembic_version").fetchall()
