from pathlib import Path

import pytest

from scheduling import load_clinic


@pytest.fixture(scope="session")
def clinic():
    return load_clinic(Path(__file__).parents[2] / "otimus/example_clinic.yaml")


@pytest.fixture(scope="session")
def plain_clinic():
    return load_clinic(Path(__file__).with_name("plain_clinic.yaml"))
