import shutil

import pytest

from storage import Database
from tests.reception.front_desk import FrontDesk


@pytest.fixture
def agenda_database(migrated, tmp_path):
    database = Database(f"sqlite:///{shutil.copy(migrated, tmp_path)}")
    yield database
    database.close()


@pytest.fixture
def guided(agenda_database):
    return FrontDesk(agenda_database)


@pytest.fixture
def desk(agenda_database):
    """With a scripted model."""
    return FrontDesk(agenda_database, with_model=True)
