import pytest

from tests.clinics.conftest import empty_site, site
from tests.console.conftest import quick_hashes
from tests.editor.setting import manager_of

__all__ = ["empty_site", "quick_hashes", "site"]


@pytest.fixture
async def gil(site):
    return await manager_of(site, "gil")


@pytest.fixture
async def vera(site):
    return await manager_of(site, "vera")
