import pytest

from scheduling import Agenda, load_clinic
from tests.scheduling.polyclinic import Desk, polyclinic
from tests.scheduling.setting import EXAMPLE, clinic_with


@pytest.fixture(scope="session")
def clinic():
    return clinic_with()


@pytest.fixture(scope="session")
def example():
    return load_clinic(EXAMPLE)


@pytest.fixture(scope="session")
def general():
    return load_clinic(EXAMPLE.with_name("general_clinic.yaml"))


@pytest.fixture
def agenda(database, clinic):
    return Agenda(database, clinic)


@pytest.fixture
def desk(database):
    clinic = polyclinic()
    return Desk(clinic, Agenda(database, clinic))
