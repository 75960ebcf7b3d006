import pytest

from tests.clinics.setting import IPE, Site


@pytest.fixture
async def empty_site(tmp_path, database_url, monkeypatch):
    monkeypatch.chdir(tmp_path)
    site = Site(tmp_path, database_url)
    async with site.running:
        yield site


@pytest.fixture
async def site(empty_site):
    """One clinic, with one appointment."""
    await empty_site.start(ipe=IPE)
    (await empty_site.book()).raise_for_status()
    return empty_site
