"""What an earlier version wrote must open in this one. Mend a failure with a migration, never in the files."""

import shutil
from contextlib import asynccontextmanager
from decimal import Decimal
from pathlib import Path

import psycopg
import pytest

from otimus.deployment.checks._clinic import check_files
from otimus.testing.replay import clinic_of, play, read_script
from otimus.testing.stage import ADMIN_TOKEN, open_stage
from scheduling import Status, load_clinic
from tests.clinics.setting import Site, edited
from tests.compatibility.record import CALLER, GENERAL_PHONES, PASSWORD, STOPPED_AT, chats_of
from tests.console.setting import csrf_of, try_password, visitor, words_of
from tests.delivery.setting import alerts
from tests.web import web_client

THYROID = "Ultrassom de tireoide"
VERSIONS = sorted(path.parent for path in Path(__file__).parent.glob("*/otimus.db"))


@pytest.fixture(params=VERSIONS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """With no tables, unlike the usual one."""
    return f"sqlite:///{tmp_path}/otimus.db" if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
def site(folder, tmp_path, database_url):
    """The version's database and clinic file, with the service stopped."""
    return restored(folder / "ipe.yaml", folder / "otimus", tmp_path, database_url)


def restored(clinic, database, tmp_path, database_url):
    site = Site(tmp_path, database_url)
    site.write(**{clinic.stem: clinic.read_text(encoding="utf-8")})
    if database_url.startswith("sqlite"):
        shutil.copy(database.with_suffix(".db"), tmp_path / "otimus.db")
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute(database.with_suffix(".sql").read_text(encoding="utf-8"))
    return site


@asynccontextmanager
async def started(site):
    async with open_stage(now=STOPPED_AT, **site.settings) as site.stage:
        site.stage.wts.clinics[:] = [tenant.clinic for tenant in site.tenants.values()]
        yield site.stage


@pytest.fixture
async def stage(site):
    async with started(site) as opened:
        yield opened


def with_her_exam_renamed(site, *, alias):
    text = (site.folder / "ipe.yaml").read_text(encoding="utf-8").replace(THYROID, "Ecografia da tireoide")
    entry = "name: Ecografia da tireoide\n    aliases: ["
    return edited(entry, f"{entry}{THYROID}, ", text=text) if alias else text


def test_every_released_version_is_kept():
    assert [folder.name for folder in VERSIONS] == ["0.1.0", "0.2.0"]


def test_the_clinic_files_mean_the_same(folder):
    clinic = load_clinic(folder / "ipe.yaml")
    assert [len(each) for each in (clinic.units, clinic.insurances, clinic.procedures, clinic.doctors)] == [2, 5, 15, 4]
    assert clinic.procedure("Ecocardiograma fetal").twins.price == Decimal(1050)
    assert (clinic.functions[0].fields, clinic.notifications[1].include_cpf) == (("telefone",), True)


def test_every_kind_of_calendar_still_loads():
    files = sorted(Path(__file__).parent.glob("*/calendars/*.yaml"))
    assert [load_clinic(file).calendar.kind for file in files] == ["caldav", "feegow", "google", "http", "calcom"]


async def test_a_conversation_script_still_passes(folder):
    file = folder / "booking.replay.yaml"
    script = read_script(file)
    for mode in script.played_in:
        outcome = await play(script, clinic_of(script, file), mode)
        assert not outcome.differences, outcome


async def test_the_staff_find_everything(stage):
    async def listed(address):
        return (await web_client(stage).get(address, headers={"Authorization": f"Bearer {ADMIN_TOKEN}"})).json()[
            "items"
        ]

    [exam] = await listed("/api/appointments?date=2027-03-03")
    assert (exam["patient_name"], exam["cpf"]) == ("Ana Ribeiro Melo", "52998224725")
    assert (exam["start"], exam["status"]) == ("2027-03-03T10:00:00-03:00", "booked")
    assert [(each["phone"], each["reason"]) for each in await listed("/api/transfers")] == [
        ("+5519900000002", "person")
    ]
    chats = {each["phone"]: each["id"] for each in await listed("/api/conversations")}
    lines = [each["text"] for each in await listed(f"/api/conversations/{chats['+5519900000001']}/transcript")]
    assert len(chats) == 4 and "Agendamento confirmado" in lines[-2] and "lembrete" in lines[-1]

    manager = visitor(stage)
    assert (await try_password(manager, "gil", PASSWORD)).status_code == 303
    assert "Gil Prado" in words_of(await manager.get("/painel"))
    search = {"csrf": csrf_of(await manager.get("/conversas")), "text": "ribeiro 0001"}
    assert chats["+5519900000001"] in (await manager.post("/conversas", data=search)).text


async def test_each_conversation_goes_on_where_it_stopped(stage):
    chats = chats_of(stage)
    for chat in chats.values():
        chat.last_inbound_at = STOPPED_AT
    await stage.settle()
    assert {session: len(chat.received) for session, chat in chats.items() if chat.received} == {"unanswered": 1}
    assert await stage.say(chats["transferred"], "alguém?") == []
    assert "Agendamento confirmado" in (await stage.say(chats["read-back"], "sim"))[0]
    assert "Presença confirmada" in (await stage.say(chats["booked"], "sim"))[0]
    assert [(exam.patient.cpf, f"{exam.start:%d/%m %H:%M}", exam.status) for exam in await stage.appointments()] == [
        ("52998224725", "03/03 10:00", Status.CONFIRMED),
        ("11144477735", "05/03 11:00", Status.BOOKED),
    ]


@pytest.mark.parametrize("when", ["with the upgrade", "after it"])
async def test_old_appointments_follow_a_rename(site, when):
    renamed = {"ipe": None, "centro": with_her_exam_renamed(site, alias=True)}
    if when == "with the upgrade":
        site.write(**renamed)
    async with started(site) as stage:
        if when == "after it":
            await site.save(**renamed)
        [(doctor, exam)] = await site.listed("doctor", "procedure", clinic="centro")
        assert exam == "Ecografia da tireoide" and alerts(stage, "orphaned_appointments") == 0
        wish = {"procedures": [exam], "doctor": doctor, "insurance": "PARTICULAR", "start": "2027-03-03T10:00"}
        assert (await site.book("centro", **wish)).json()["detail"]["why"] == "taken"
        assert (await try_password(visitor(stage), "gil", PASSWORD)).status_code == 303


async def test_an_appointment_that_was_orphaned_before_is_told_once_and_can_be_mended(site, monkeypatch):
    monkeypatch.setattr("otimus.deployment.checks._clinic.wall_clock", lambda: STOPPED_AT)
    mended, orphaning = with_her_exam_renamed(site, alias=True), with_her_exam_renamed(site, alias=False)
    site.write(ipe=orphaning)
    for told in 1, 0:
        async with started(site) as stage:
            assert alerts(stage, "orphaned_appointments") == told and await site.listed("procedure") == [(THYROID,)]
    async with started(site) as stage:
        _, [finding] = await check_files(stage.program.settings)
        assert finding.verdict == "warning" and "appointment 1 (03/03/2027 10:00)" in finding.text
        await site.save(ipe=edited("name: Lia", "name: Bia", text=orphaning))
        assert site.tenants["ipe"].clinic.assistant.name == "Bia"
        await site.save(ipe=mended)
        assert await site.listed("procedure") == [("Ecografia da tireoide",)]


async def test_its_file_is_its_first_published_version_and_can_be_restored(site, stage, folder):
    [first] = (await site.call("GET", "versions")).json()["items"]
    assert (await site.call("GET", "versions/1/file")).text == (folder / "ipe.yaml").read_text(encoding="utf-8")
    assert (first["id"], (await site.call("POST", "versions/1/restore")).json()["id"]) == (1, 2)


@pytest.mark.parametrize("folder", VERSIONS[1:], ids=lambda folder: folder.name)
async def test_a_series_a_waitlist_a_cancellation_and_a_call_are_kept(folder, tmp_path, database_url):
    site = restored(folder / "general.yaml", folder / "general", tmp_path, database_url)
    async with started(site) as stage:
        clinic, chats = site.tenants["general"].clinic, chats_of(stage, GENERAL_PHONES)
        assert clinic.calls.transfer_to == "+551530000202" and clinic.sms.name == "Clínica Manacá"
        assert (clinic.functions[0].mcp_tool, clinic.functions[0].auto_execute) == ("report_status", True)
        for chat in chats.values():
            chat.last_inbound_at = STOPPED_AT
        assert "está cancelado" in (await stage.say(chats["cancelling"], "sim"))[0]
        assert "10/03, às 14:00" in chats["waiting"].received[0]
        sessions = await stage.appointments()
        assert [(f"{one.start:%d/%m %H}", one.remote) for one in sessions] == [
            (f"{day}/03 15", True) for day in ("04", "11", "18")
        ]
        assert len({one.series_id for one in sessions}) == 1
        listed = (await site.call("GET", "conversations", clinic="general")).json()["items"]
        [call] = [each["id"] for each in listed if each["phone"] == CALLER]
        assert "pediatria" in (await site.call("GET", f"conversations/{call}/transcript", clinic="general")).text
