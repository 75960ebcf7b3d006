from contextlib import AsyncExitStack

import pytest

from otimus.testing.stage import open_stage
from tests.delivery.setting import NOW
from tests.phone.setting import clinic_with


@pytest.fixture
async def stage_of(database_url):
    """Opens stages on each kind of database."""
    async with AsyncExitStack() as stack:

        async def open_(*clinics, now=NOW, **options):
            url = database_url if database_url.startswith("postgresql") else None
            stage = open_stage(*clinics or [clinic_with()], now=now, database_url=url, **options)
            return await stack.enter_async_context(stage)

        yield open_


@pytest.fixture
async def stage(stage_of):
    return await stage_of()
