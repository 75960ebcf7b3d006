import pytest

from scheduling import Agenda, load_clinic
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
