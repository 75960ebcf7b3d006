from contextlib import AsyncExitStack

import pytest
from argon2 import PasswordHasher

from otimus.console.staff import accounts
from otimus.console.staff.accounts import Accounts, Role, User
from otimus.testing.stage import open_stage
from tests.console.setting import MONDAY, PASSWORD, clinic, signed_in

PEOPLE = (
    User("rita", "Rita", "clinic", Role.RECEPTIONIST),
    User("gil", "Gil", "clinic", Role.MANAGER),
    User("vera", "Vera", "neighbour", Role.MANAGER),
)


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(accounts, "_hasher", PasswordHasher(time_cost=1, memory_cost=64, parallelism=1))


@pytest.fixture
async def open_with():
    """Opens a stage with the clinic, changed as asked, a neighbour, and their staff."""
    async with AsyncExitStack() as stack:

        async def opened(changes=None, **settings):
            clinics = clinic(**changes or {}), clinic("neighbour", channel="+551130003333")
            stage = await stack.enter_async_context(open_stage(*clinics, now=MONDAY, **settings))
            for user in PEOPLE:
                await Accounts(stage.database).add(user, PASSWORD)
            return stage

        yield opened


@pytest.fixture
async def stage(open_with):
    return await open_with()


@pytest.fixture
async def any_stage(open_with, database_url):
    """On each database, for the tests whose SQL could tell them apart."""
    return await open_with(database_url=None if database_url.startswith("sqlite") else database_url)


@pytest.fixture
async def rita(stage):
    return await signed_in(stage, "rita")


@pytest.fixture
async def gil(stage):
    return await signed_in(stage, "gil")
