import asyncio
from contextlib import asynccontextmanager, closing
from threading import Event

import pytest
from alembic.util import CommandError
from sqlalchemy import inspect, select, text

from otimus.testing.stage import open_stage
from storage import Database, inbox, metadata, pauses
from tests.delivery.setting import NOW, clinic_with, rows

on_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


@asynccontextmanager
async def clogged(*ways):
    """Each way has more transactions under way than the database has connections."""
    release = Event()
    slow = asyncio.gather(*(way(lambda _: release.wait()) for way in ways for _ in range(30)))
    await asyncio.sleep(0)
    try:
        async with asyncio.timeout(20):
            yield
    finally:
        release.set()
        await slow


def pause(connection):
    connection.execute(pauses.insert(), {"clinic_id": "ipe", "since": NOW})


def paused(connection):
    return connection.scalars(select(pauses.c.clinic_id)).all()


async def test_slow_readers_do_not_hold_up_a_write(database):
    async with clogged(database.read):
        await database.write(pause)
    assert await database.read(paused) == ["ipe"]


@on_postgres
async def test_slow_readers_and_writers_do_not_hold_up_a_webhook(database_url):
    async with open_stage(clinic_with(), now=NOW, database_url=database_url) as stage:
        async with clogged(stage.database.read, stage.database.write):
            assert (await stage.post(stage.wts.open_chat().patient_writes("oi"))).is_success
        assert [row.text for row in await rows(stage, inbox)] == ["oi"]


async def test_several_processes_migrate_an_empty_database_at_once(postgres_url):
    with closing(Database(postgres_url)) as one, closing(Database(postgres_url)) as other:
        await asyncio.gather(one.migrate(), other.migrate())
        tables = await one.read(lambda sql: inspect(sql).get_table_names())
    assert set(tables) == {*metadata.tables, "alembic_version"}


async def test_the_database_of_a_newer_version_is_refused(database):
    await database.write(lambda sql: sql.execute(text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(CommandError, match="9999"):
        await database.migrate()
