import shutil

import pytest

from storage import Database
from tests.reception.front_desk import GENERAL, FrontDesk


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


@pytest.fixture
def general(agenda_database):
    """A general clinic with self-service and a waitlist, in guided mode."""
    return FrontDesk(agenda_database, GENERAL)


@pytest.fixture
def other_phone(agenda_database):
    return FrontDesk(agenda_database, GENERAL, phone="+5511900000002")
