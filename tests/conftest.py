import os
import uuid

import psycopg
import pytest
from sqlalchemy import make_url

from storage import Database

SERVERS = {"PostgreSQL": "TEST_DATABASE_URL", "Redis": "TEST_REDIS_URL"}


def pytest_terminal_summary(terminalreporter):
    for server, variable in SERVERS.items():
        if not os.environ.get(variable):
            terminalreporter.write_line(f"Left out: the tests on {server}. Set {variable} to run them.")


def _server(name):
    return os.environ.get(SERVERS[name]) or pytest.skip(f"needs {name}")


@pytest.fixture
def postgres_url():
    """An empty database of its own."""
    server, name = _server("PostgreSQL"), f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def redis_url():
    return _server("Redis")


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    return f"sqlite:///{tmp_path}/otimus.db" if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
async def database(database_url):
    opened = Database(database_url)
    await opened.migrate()
    yield opened
    opened.close()
