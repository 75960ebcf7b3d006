from contextlib import AsyncExitStack

import pytest

from otimus.testing.stage import open_stage
from tests.delivery.setting import NOW, clinic_with


@pytest.fixture
async def serve():
    """Opens the whole service in front of a stand-in."""
    async with AsyncExitStack() as stack:

        async def open_(provider, clinic=None, now=NOW, **settings):
            settings = provider.settings | settings
            if "model" in settings:  # `open_stage` has an argument of that name
                settings["OTIMUS_MODEL"] = settings.pop("model")
            stage = open_stage(clinic or clinic_with(), now=now, model=provider, **settings)
            return await stack.enter_async_context(stage)

        yield open_
