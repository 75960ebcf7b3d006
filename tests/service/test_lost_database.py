from importlib.resources import files

import pytest
from sqlalchemy.exc import OperationalError

from otimus import wiring
from otimus.settings import Settings


async def test_a_database_that_goes_away_during_the_start_is_named_as_the_cause(tmp_path, monkeypatch):
    async def lose_it(_):
        raise OperationalError("", {}, ConnectionError("the server closed the connection"))

    monkeypatch.setattr(wiring.ClinicWatch, "start", lose_it)
    clinic = str(files("otimus") / "example_clinic.yaml")
    settings = Settings.model_validate({"data_dir": tmp_path, "clinic": clinic, "wts_token": "none"})
    with pytest.raises(wiring.StartError, match="the database cannot be opened: the server closed"):
        async with wiring.wire(settings):
            pass
