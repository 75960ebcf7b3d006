"""Files that are renamed, copied, broken or removed."""

import asyncio
import json
import threading
from datetime import timedelta

import pytest

from otimus.clinics import files
from otimus.console.staff.accounts import Accounts, Role, User
from scheduling import ClinicFileError
from storage import inbox
from tests.clinics.setting import IPE, JOANA, MARRIED, SUL, edited
from tests.console.setting import PASSWORD, signed_in, words_of
from tests.delivery.setting import EMERGENCY, alerts, rows

RENAMED = edited("Clínica Ipê", "Clínica Nova")
BROKEN = edited("name: Clínica Ipê", "nome: Clínica Errada")


def ids(site):
    return {stem: tenant.clinic.id for stem, tenant in site.tenants.items()}


@pytest.mark.parametrize("how", ["save", "start"])
async def test_a_renamed_file_keeps_its_appointments_chats_and_users(site, how):
    await Accounts(site.stage.database).add(User("gil", "Gil", "ipe", Role.MANAGER), PASSWORD)
    await site.stage.say(site.stage.wts.open_chat(), "oi")
    await getattr(site, how)(ipe=None, centro=RENAMED)
    assert ids(site) == {"centro": "ipe"} and await site.alerts() == []
    for name in "centro", "ipe":
        assert await site.listed("clinic", "doctor", clinic=name) == [("centro", JOANA)]
    assert len((await site.call("GET", "conversations", clinic="centro")).json()["items"]) == 1
    assert "Márcia Souza" in words_of(await (await signed_in(site.stage, "gil")).get("/agenda/1"))


async def test_a_copy_takes_nothing_from_its_original(site):
    await site.save(copia=IPE)
    await site.save(ipe=BROKEN)
    assert ids(site) == {"ipe": "ipe"} and alerts(site.stage, "clinic_file", "") == 1
    await site.save(ipe=None, copia=edited("1111", "2222"))
    assert ids(site) == {"copia": "copia", "ipe": "ipe"}
    assert (await site.listed("id", clinic="copia"), await site.listed("id")) == ([], [(1,)])


async def test_files_swap_names_or_channels(site):
    await site.save(sul=SUL)
    await site.save(ipe=SUL, sul=IPE)
    assert ids(site) == {"ipe": "sul", "sul": "ipe"} and await site.listed("id", clinic="sul") == [(1,)]
    await site.save(sul=edited("1111", "2222"))
    assert site.tenants["sul"].clinic.channel.endswith("1111") and "same channel" in (await site.alerts())[0][2]
    await site.save(ipe=edited("2222", "1111", text=SUL))
    assert ids(site) == {"ipe": "sul", "sul": "ipe"} and site.tenants["sul"].clinic.channel.endswith("2222")


async def test_a_new_clinic_under_a_freed_name_starts_empty_and_gets_no_secret(site):
    await site.start({"tools": {"live_clinics": "ipe"}}, ipe=None, centro=IPE)
    await site.save(ipe=SUL)
    assert ids(site) == {"centro": "ipe", "ipe": "ipe-2"} and await site.listed("id") == []
    assert site.stage.program.outbound.policy.live_clinics == {"ipe"}


async def test_settings_may_name_a_clinic_by_any_name_of_its_file(site):
    settings = {
        "wts_accounts": json.dumps({"b": {"token": "t", "webhook_secret": "other", "clinics": ["centro"]}}),
        "tools": {"live_clinics": "centro", "bindings": {"KEY": {"clinic": "centro", "hosts": "crm.example"}}},
    }
    await site.start(settings, ipe=None, centro=IPE)
    await site.save(centro=None, matriz=IPE)
    policy = site.stage.program.outbound.policy
    assert (site.tenants["matriz"].account, policy.live_clinics, policy.bindings["KEY"].clinic) == ("b", {"ipe"}, "ipe")


@pytest.mark.parametrize("mistake", [BROKEN, "", IPE + "texts: {greting: Oi}", edited("Ipê", '"\\0"', "Clínica ", "")])
async def test_a_broken_file_keeps_its_last_version_and_holds_up_no_other(site, mistake):
    await site.save(ipe=RENAMED, sul=SUL)
    await site.save(ipe=mistake, sul=edited("Clínica Sul", "Clínica Austral", text=SUL), oeste="name: [")
    for _ in range(2):
        assert [tenant.clinic.name for tenant in site.tenants.values()] == ["Clínica Nova", "Clínica Austral"]
        assert [each[:2] for each in await site.alerts()] == [("ipe", "clinic_file")]
        await site.start()
    assert "Clínica Nova" in (await site.stage.say(site.stage.wts.open_chat(), "oi"))[0]


async def test_only_a_changed_file_is_parsed_and_never_on_the_event_loop(site, monkeypatch):
    await site.save(sul=SUL)
    before, parsed, parse = site.tenants["sul"], [], files.parse_clinic

    def noting(source, path):
        parsed.append((path.name, threading.current_thread() is threading.main_thread()))
        return parse(source, path)

    monkeypatch.setattr(files, "parse_clinic", noting)
    await site.save(ipe=RENAMED)
    assert parsed == [("ipe.yaml", False)] and site.tenants["sul"] is before


async def test_an_editor_that_deletes_and_then_writes_raises_no_alert(site):
    site.write(ipe=None)
    await site.stage.program.watch.look()
    assert not site.tenants["ipe"].missing
    await site.save(ipe=RENAMED)
    assert site.tenants["ipe"].clinic.name == "Clínica Nova" and await site.alerts() == []


@pytest.mark.parametrize("how", ["save", "start"])
async def test_a_clinic_whose_file_is_gone_still_takes_messages(site, how):
    await getattr(site, how)(ipe=None)
    await site.stage.post(site.stage.wts.open_chat().patient_writes(EMERGENCY))
    assert site.tenants["ipe"].missing and [row.text for row in await rows(site.stage, inbox)] == [EMERGENCY]
    await site.start()
    assert [each[:2] for each in await site.alerts()] == [("ipe", "clinic_missing")]
    await site.save(ipe=IPE)
    assert not site.tenants["ipe"].missing
    await site.save(ipe=None)
    assert len(await site.alerts()) == 2


async def test_after_seven_days_it_is_no_longer_served_but_can_come_back(site):
    await site.save(ipe=None)
    for wait, served in (timedelta(days=7, minutes=-1), ["ipe"]), (timedelta(minutes=1), []):
        site.stage.clock.now += wait
        await site.save()
        assert list(site.tenants) == served
    with pytest.raises(ClinicFileError, match=r"no \.yaml file"):
        await site.start()
    await site.start(ipe=SUL)
    await site.save(volta=IPE)
    assert ids(site) == {"ipe": "ipe-2", "volta": "ipe"}


async def test_with_nothing_to_serve_the_start_fails(empty_site):
    with pytest.raises(ClinicFileError, match=r"ipe\.yaml:1: nome: unknown key"):
        await empty_site.start(ipe=BROKEN)
    with pytest.raises(ClinicFileError, match=r"ipe\.yaml: channel: sul\.yaml has the same channel"):
        await empty_site.start(ipe=IPE, sul=IPE)


async def test_processes_that_share_a_database_agree_and_alert_once(site):
    stages = [site.stage, await site.another_process(), await site.another_process()]
    for change in {"ipe": None, "centro": MARRIED, "sul": SUL}, {"ipe": edited("1111", "3333"), "sul": None}:
        site.write(**change)
        for _ in range(2):
            await asyncio.gather(*(stage.program.watch.look() for stage in stages))
    seen = [{id: each.clinic.ids for id, each in stage.program.services.tenants.items()} for stage in stages]
    assert seen[0] == seen[1] == seen[2] and set(seen[0]) == {"ipe", "ipe-2", "sul"}
    assert [each[:2] for each in await site.alerts()] == [("sul", "clinic_missing")]


async def test_while_a_file_is_gone_an_emergency_gets_guidance_and_the_rest_wait_for_it(site):
    stage = site.stage
    urgent, ordinary = stage.wts.open_chat(), stage.wts.open_chat()
    await site.save(ipe=None)
    assert "192" in (await stage.say(urgent, EMERGENCY))[0] and len(urgent.transfers) == 1
    assert await stage.say(ordinary, "oi") == []
    await site.save(ipe=IPE)
    await stage.settle()
    assert len(ordinary.received) == 1
