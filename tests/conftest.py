import pytest

from storage import Database


@pytest.fixture
async def database(tmp_path):
    opened = Database(f"sqlite:///{tmp_path}/otimus.db")
    await opened.migrate()
    yield opened
    opened.close()
