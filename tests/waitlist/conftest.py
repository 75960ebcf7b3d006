import pytest

from tests.delivery.conftest import stage_of
from tests.waitlist.setting import small_clinic

__all__ = ["stage_of"]


@pytest.fixture
async def stage(stage_of):
    return await stage_of(small_clinic())
