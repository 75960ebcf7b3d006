"""Commands find the ids that the service has."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from otimus.cli.main import cli
from otimus.deployment.checks._clinic import check_files
from scheduling import ClinicFileError
from storage import clinics
from tests.clinics.setting import IPE, JOANA, MARRIED, SUL, edited
from tests.console.setting import PASSWORD, signed_in, words_of
from tests.delivery.setting import NOW, rows

FUNCTION = "functions:\n  - {name: avisar, url: 'https://crm.example/avisos', method: POST, status: active}\n"


@pytest.fixture
def otimus(empty_site, monkeypatch):
    for module in "otimus.deployment.known_clinics", "otimus.deployment.checks._clinic":
        monkeypatch.setattr(f"{module}.wall_clock", lambda: NOW)

    async def run(command, **variables):
        how = {"input": f"{PASSWORD}\n", "env": empty_site.variables | variables, "catch_exceptions": False}
        return (await asyncio.to_thread(CliRunner().invoke, cli, command.split(), **how)).output

    return run


async def test_slots_tries_a_renamed_file_against_the_agenda_and_stores_nothing(site, otimus):
    before = await rows(site.stage, clinics)
    site.write(ipe=None, centro=MARRIED, sul=SUL)
    slots = "slots consulta --doctor joana --day 03/03/2027 --now 2027-03-01 --clinic"
    for name in "centro", "ipe", "clinics/centro.yaml":
        assert f"{JOANA} Lins: works 08:00-12:00 in Centro; taken 08:00-08:30" in await otimus(f"{slots} {name}")
    assert "taken" not in await otimus(f"{slots} sul") and await rows(site.stage, clinics) == before
    site.write(centro=edited(JOANA, "Dra. Joana Lins"))
    with pytest.raises(ClinicFileError, match="appointment 1"):
        await otimus(f"{slots} centro")


async def test_an_account_made_before_the_first_start_or_after_a_rename_reaches_its_clinic(empty_site, otimus):
    empty_site.write(ipe=IPE)
    await otimus("user add gil")
    await empty_site.start(ipe=None, centro=IPE)
    await empty_site.book(clinic="centro")
    assert "sign in to centro" in await otimus("user add rita --clinic centro")
    assert [line.split()[0] for line in (await otimus("user list")).splitlines()] == ["centro", "centro"]
    for login in "gil", "rita":
        assert "Márcia Souza" in words_of(await (await signed_in(empty_site.stage, login)).get("/agenda/1"))


async def test_a_function_goes_by_the_files_present_name_and_keeps_its_key(site, otimus):
    await site.save(ipe=IPE + FUNCTION)
    allowed = {"OTIMUS_TOOL_HOSTS": "crm.example"}
    before = await otimus("tools run ipe.avisar", OTIMUS_TOOL_LIVE_CLINICS="ipe", **allowed)
    await site.save(ipe=None, centro=IPE + FUNCTION)
    assert await otimus("tools run centro.avisar", OTIMUS_TOOL_LIVE_CLINICS="centro", **allowed) == before
    assert "Idempotency-Key" in before and '"obstacles": []' in before
    assert (await site.call("POST", "tools/centro.avisar/execute", {"mode": "test"})).status_code == 200


async def test_the_check_names_what_the_service_would_refuse_or_miss(site, otimus):
    await site.save(sul=SUL)
    assert (await check_files(site.stage.program.settings))[1] == []
    site.write(ipe=edited(JOANA, "Dra. Joana Lins"), sul=None)
    _, (refused, missing) = await check_files(site.stage.program.settings)
    assert refused.verdict == "failed" and "appointment 1 (03/03/2027 08:00)" in refused.text
    assert missing.verdict == "warning" and "clinic sul is gone" in missing.text


async def test_a_patients_data_is_found_under_todays_names(site, otimus):
    await site.save(ipe=None, centro=MARRIED)
    exported, _ = json.JSONDecoder().raw_decode(await otimus("patient export --cpf 52998224725 --clinic centro"))
    assert [each["doctor"] for each in exported["appointments"]] == [f"{JOANA} Lins"]
