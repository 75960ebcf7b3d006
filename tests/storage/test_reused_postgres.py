"""What one test does to the shared database must not reach the next."""

from contextlib import closing

import psycopg
import pytest

from tests.databases import ReusedPostgres

COLUMNS = "SELECT table_name, column_name, is_nullable FROM information_schema.columns WHERE table_schema = 'public'"
PAUSE = "INSERT INTO pauses (clinic_id, since) VALUES ('ipe', now())"


@pytest.fixture
def reused(postgres_server):
    with closing(ReusedPostgres(postgres_server)) as reused:
        yield reused


def run(url, *statements):
    with psycopg.connect(url) as connection:
        cursors = [connection.execute(statement) for statement in statements]
        return [sorted(cursor) for cursor in cursors if cursor.description]


def test_rows_sequences_and_connections_are_not_left_behind(reused):
    state = "TABLE pauses", "SELECT nextval(seqrelid) FROM pg_sequence", "TABLE alembic_version"
    with reused.use() as first:
        fresh = run(first, *state)
        run(first, PAUSE)
        forgotten = psycopg.connect(first)
        forgotten.execute("LOCK pauses")
    with closing(forgotten), reused.use() as second:
        assert second == first
        assert run(second, *state) == fresh


def test_a_changed_schema_is_not_left_behind(reused):
    state = COLUMNS, "TABLE alembic_version"
    with reused.use() as url:
        fresh = run(url, *state)
    for change in "ALTER TABLE pauses ALTER since DROP NOT NULL", "UPDATE alembic_version SET version_num = '0001'":
        with reused.use() as url:
            run(url, change)
        with reused.use() as url:
            assert run(url, *state) == fresh
