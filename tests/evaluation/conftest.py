from pathlib import Path

import pytest

from otimus.settings import EXAMPLE_CLINIC
from scheduling import load_clinic


@pytest.fixture(scope="session")
def clinic():
    return load_clinic(EXAMPLE_CLINIC)


@pytest.fixture(scope="session")
def general():
    return load_clinic(EXAMPLE_CLINIC.with_name("general_clinic.yaml"))


@pytest.fixture(scope="session")
def plain_clinic():
    return load_clinic(Path(__file__).with_name("plain_clinic.yaml"))
