"""Published versions, from the file, the draft and the API, on each database."""

import asyncio
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from otimus.cli.main import cli
from otimus.clinics.editing import edit
from otimus.console.staff import StaffContext, drafts
from otimus.deployment.backup import back_up
from otimus.deployment.checks._clinic import check_files
from otimus.deployment.restore import restore_backup
from scheduling.registry import NotPublished
from tests.clinics.setting import BETO, BETO_LINES, EXAM, IPE, JOANA, MARRIED, SUL, edited
from tests.console.setting import BOOKING_TALK, api, talk

PRICE, OTHER_PRICE = ("procedures", 0, "price"), ("procedures", 1, "price")
DEARER = edited("price: 200", "price: 250")


def manager(stage, login="gil"):
    return StaffContext(stage.program, stage.program.services.tenants["ipe"], login)


async def save(stage, changes, login="gil"):
    draft = await drafts.read(staff := manager(stage, login))
    await drafts.save(staff, draft, edit(draft.source, changes), "")
    return await drafts.read(staff)


async def publish(stage, changes):
    return await drafts.publish(manager(stage), (await save(stage, changes)).token)


def prices(site):
    return [procedure.price for procedure in site.tenants["ipe"].clinic.procedures]


async def history(site, *fields):
    items = (await site.call("GET", "versions")).json()["items"]
    return [tuple(item[field] for field in fields) for item in items]


async def test_a_changed_file_is_a_version_and_an_earlier_one_is_restored_for_good(site):
    await site.save(ipe=DEARER)
    restored = await site.call("POST", "versions/1/restore")
    assert (restored.json()["id"], prices(site)) == (3, [200, 300])
    await site.start()
    assert prices(site) == [200, 300]
    assert await history(site, "id", "origin", "published_by", "restores") == [
        (3, "restore", "(API)", 1),
        (2, "file", "(arquivo)", None),
        (1, "file", "(arquivo)", None),
    ]
    assert (await site.call("GET", "versions/2/file")).text == DEARER
    audited = [each for each in (await site.call("GET", "audit")).json()["items"] if each["action"] == "publish"]
    assert [each["subject"] for each in audited] == ["version:3", "version:2", "version:1"]


async def test_a_clinic_has_only_its_own_versions(site):
    await site.save(ipe=DEARER, sul=SUL)
    for missing in (2, 0, 2**70):
        assert (await site.call("POST", f"versions/{missing}/restore", clinic="sul")).status_code == 404


async def test_patients_get_nothing_of_a_draft_until_it_is_published(site):
    draft = await save(site.stage, {PRICE: "275"})
    await site.start()
    assert prices(site) == [200, 300]
    await drafts.publish(manager(site.stage), draft.token)
    assert (prices(site), (await drafts.read(manager(site.stage))).editors) == ([275, 300], ())


async def test_another_worker_uses_the_new_version_in_its_next_turn_and_records_it(site):
    worker = await site.another_process()
    chat = await talk(worker, "Quanto custa o ultrassom de mamas?")
    await publish(site.stage, {PRICE: "275"})
    [reply] = await worker.say(chat, "Qual o valor do ultrassom de mamas?")
    assert "R$ 275,00" in reply
    assert [turn.version for turn in await worker.turns(chat)] == [1, 2]


async def test_a_turn_keeps_the_version_that_it_began_with(site, monkeypatch):
    channel = site.stage.program.services.channels["main"]
    ask = channel.chat_state

    async def publishing_meanwhile(session):
        monkeypatch.undo()
        await publish(site.stage, {PRICE: "275"})
        return await ask(session)

    monkeypatch.setattr(channel, "chat_state", publishing_meanwhile)
    chat = await talk(site.stage, "Quanto custa o ultrassom de mamas?")
    assert "R$ 200,00" in chat.received[-1]
    assert ([turn.version for turn in await site.stage.turns(chat)], prices(site)) == ([1], [275, 300])


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({PRICE: "275"}, "R$ 275,00"),
        ({("doctors", 0, "prices"): {EXAM: "280"}, ("doctors", 1, "prices"): {EXAM: "280"}}, "R$ 280,00"),
        ({("doctors", n, "hours", "times"): "14:00-18:00" for n in (0, 1)}, "14:00"),
    ],
)
async def test_a_read_back_that_a_new_version_changes_is_not_booked_by_a_yes(site, changes, told):
    chat = await talk(site.stage, *BOOKING_TALK[:-1], phone="+5511987650009")
    assert "R$ 200,00" in chat.received[-1]
    await publish(site.stage, changes)
    [reply] = await site.stage.say(chat, "sim")
    assert told in reply
    assert len(await site.stage.appointments()) == 1


async def test_a_read_back_that_a_new_version_leaves_alone_is_booked(site):
    chat = await talk(site.stage, *BOOKING_TALK[:-1], phone="+5511987650009")
    await publish(site.stage, {OTHER_PRICE: "999"})
    await site.stage.say(chat, "sim")
    assert len(await site.stage.appointments()) == 2


async def test_a_changed_file_keeps_what_the_console_changed_elsewhere(site):
    await publish(site.stage, {PRICE: "275", ("name",): "Ipê Amarelo", ("channel",): "+551130009999"})
    await site.save(ipe=edited("price: 300", "price: 350"))
    assert (prices(site), site.tenants["ipe"].clinic.name, await site.alerts()) == ([275, 350], "Ipê Amarelo", [])


async def test_where_both_changed_a_value_the_file_wins_and_everyone_is_told_once(site):
    worker = await site.another_process()
    await publish(site.stage, {PRICE: "275"})
    await site.save(ipe=DEARER)
    for _ in range(2):
        await worker.program.watch.look()
    [(_, name, detail)] = await site.alerts()
    assert (prices(site), name) == ([250, 300], "clinic_file")
    assert f"procedures: {EXAM}: price" in detail
    assert await history(site, "id", "overrules") == [(3, True), (2, False), (1, False)]


async def test_a_file_that_does_not_fit_with_the_consoles_edits_is_refused_until_it_has_them(site):
    await publish(site.stage, {("doctors", 0, "daily_quota"): {"UNIMED": 3}})
    await site.save(ipe=edited("UNIMED", "AMIL"))
    [(_, _, detail)] = await site.alerts()
    assert "Download version 2" in detail
    await site.save(ipe=(published := (await site.call("GET", "versions/2/file")).text))
    await site.save(ipe=edited("price: 200", "price: 250", text=published))
    assert (prices(site), await history(site, "id")) == ([250, 300], [(3,), (2,), (1,)])


async def test_a_clinic_renamed_in_the_console_is_still_its_files(site):
    await publish(site.stage, {("name",): "Ipê Amarelo", ("channel",): "+551130009999"})
    await site.save(ipe=None)
    await site.save(centro=IPE)
    assert [(each.clinic.id, each.clinic.name) for each in site.tenants.values()] == [("ipe", "Ipê Amarelo")]


async def test_a_draft_takes_up_a_changed_file_and_cannot_bring_back_what_the_operator_removed(site):
    reviewed = await save(site.stage, {PRICE: "275"})
    await site.save(ipe=edited("price: 300", "price: 350")[: IPE.index("notifications:")])
    with pytest.raises(drafts.DraftChanged):
        await drafts.publish(manager(site.stage), reviewed.token)
    await drafts.publish(manager(site.stage), (await drafts.read(manager(site.stage))).token)
    assert (prices(site), site.tenants["ipe"].clinic.notifications) == ([275, 350], ())


async def test_of_two_workers_that_publish_one_draft_at_once_one_does(site):
    worker, draft = await site.another_process(), await save(site.stage, {PRICE: "275"})
    attempts = [drafts.publish(manager(stage), draft.token) for stage in (site.stage, worker)]
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    assert sorted(type(each).__name__ for each in outcomes) == ["DraftChanged", "Version"]
    restores = await asyncio.gather(
        *(api(each, "ipe").post("/api/versions/1/restore") for each in (site.stage, worker))
    )
    assert sorted(each.json()["id"] for each in restores) == [3, 4]


async def test_a_version_that_would_orphan_an_appointment_is_refused_and_the_draft_stays(site):
    with pytest.raises(NotPublished, match="orphans"):
        await publish(site.stage, {("doctors", 0): None})
    assert (await drafts.read(manager(site.stage))).editors == ("gil",)
    assert await history(site, "id") == [(1,)]


async def test_restoring_keeps_ids_through_a_rename_and_refuses_to_orphan(empty_site):
    site = empty_site
    await site.start(ipe=edited(BETO_LINES, ""))
    await site.save(ipe=IPE)
    await site.save(ipe=MARRIED)
    for doctor, start in ((f"{JOANA} Lins", "08:00"), (BETO, "09:00")):
        (await site.book(doctor=doctor, start=f"2027-03-03T{start}")).raise_for_status()
    assert (await site.call("POST", "versions/1/restore")).json()["detail"]["why"] == "orphans"
    (await site.call("POST", "versions/2/restore")).raise_for_status()
    assert await site.listed("doctor") == [(JOANA,), (BETO,)]


async def test_no_version_takes_another_clinics_number(site):
    await site.save(sul=SUL)
    with pytest.raises(NotPublished, match="channel_taken"):
        await publish(site.stage, {("channel",): "+551130002222"})


async def test_a_version_fixes_the_functions_and_restoring_one_allows_nothing(site):
    function = "functions:\n  - {name: lead, status: active, url: 'https://crm.example.com/leads'}\n"
    await site.save(ipe=IPE + function)
    await site.save(ipe=IPE)
    assert site.tenants["ipe"].clinic.functions == ()
    policy = site.stage.program.outbound.policy
    await site.call("POST", "versions/2/restore")
    assert [each.name for each in site.tenants["ipe"].clinic.functions] == ["lead"]
    assert site.stage.program.outbound.policy == policy


async def test_the_places_of_a_class_are_not_taken_for_a_clash(empty_site):
    site, with_class = empty_site, edited("price: 200", "price: 200, capacity: 3")
    await site.start(ipe=with_class)
    for cpf, name in (("52998224725", "Márcia Prado"), ("11144477735", "Lia Souza")):
        (await site.book(cpf=cpf, patient_name=name)).raise_for_status()
    await site.save(ipe=edited(BETO_LINES, "", text=with_class))
    assert (await history(site, "id"), await site.alerts()) == ([(2,), (1,)], [])


async def test_commands_say_that_the_file_is_not_what_patients_get(site):
    await publish(site.stage, {PRICE: "275"})
    [clinic], [finding] = await check_files(site.stage.program.settings)
    assert (clinic.procedures[0].price, finding.verdict) == (275, "warning")
    assert f"procedures: {EXAM}: price" in finding.text
    (sheet := site.folder.parent / "precos.csv").write_text("procedimento;preço\nConsulta;300\n", encoding="utf-8")
    for arguments in (["slots", EXAM], ["import", str(sheet)]):
        result = await asyncio.to_thread(CliRunner().invoke, cli, arguments, env=site.variables)
        assert (result.exit_code, "lacks what was published in the console" in result.stderr) == (0, True)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_backup_brings_back_the_versions_and_the_draft_and_then_takes_up_the_newer_file(site, tmp_path):
    await publish(site.stage, {PRICE: "275"})
    await save(site.stage, {("payment",): "Só Pix."})
    settings, now = site.stage.program.settings, site.stage.clock() + timedelta(1)
    back_up(settings, tmp_path / "copy.db")
    await site.save(ipe=edited("price: 300", "price: 350"))
    await publish(site.stage, {PRICE: "999"})
    await site.running.aclose()
    await asyncio.to_thread(restore_backup, settings, tmp_path / "copy.db", now)
    await site.start()
    assert (prices(site), (await drafts.read(manager(site.stage))).clinic.payment) == ([275, 350], "Só Pix.")
