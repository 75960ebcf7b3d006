import gc
import os
import shutil
from contextlib import closing
from functools import partial
from unittest.mock import AsyncMock

import pytest
from sqlalchemy import create_engine

from storage import Database, _database
from tests.databases import CompiledStatements, ReusedPostgres, empty_postgres, migrate

SERVERS = {"PostgreSQL": "TEST_DATABASE_URL", "Redis": "TEST_REDIS_URL"}


def pytest_terminal_summary(terminalreporter):
    for server, variable in SERVERS.items():
        if not os.environ.get(variable):
            terminalreporter.write_line(f"Left out: the tests on {server}. Set {variable} to run them.")


def pytest_collection():
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks all that was imported


@pytest.fixture(scope="session", autouse=True)
def statements_compiled_once():
    """As in a running service. Each test has new engines, which would compile every statement again."""
    sharing = partial(create_engine, execution_options={"compiled_cache": CompiledStatements()})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_database, "create_engine", sharing)
        yield


@pytest.fixture
def no_test_picture(monkeypatch):
    """Spares `otimus check` the seconds that it takes to read one."""
    from otimus.deployment.checks._finding import CheckResult

    result = CheckResult("ok", "order photos", "not tried")
    monkeypatch.setattr("otimus.deployment.checks._all.check_orders", AsyncMock(return_value=result))


def _server(name):
    return os.environ.get(SERVERS[name]) or pytest.skip(f"needs {name}")


@pytest.fixture(scope="session")
def postgres_server():
    return _server("PostgreSQL")


@pytest.fixture
def postgres_url(postgres_server):
    """A database of its own with no tables, for tests of migrating. `database_url` is much quicker."""
    with empty_postgres(postgres_server) as url:
        yield url


@pytest.fixture(scope="session")
def reused_postgres(postgres_server):
    with closing(ReusedPostgres(postgres_server)) as reused:
        yield reused


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """A SQLite file to copy."""
    path = tmp_path_factory.mktemp("migrated") / "otimus.db"
    migrate(f"sqlite:///{path}")
    return path


@pytest.fixture
def redis_url():
    return _server("Redis")


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path, migrated):
    """Migrated, with no rows."""
    if request.param == "sqlite":
        yield f"sqlite:///{shutil.copy(migrated, tmp_path)}"
    else:
        with request.getfixturevalue("reused_postgres").use() as url:
            yield url


@pytest.fixture
async def database(database_url):
    opened = Database(database_url)
    await opened.migrate()
    yield opened
    opened.close()
