"""What an earlier version wrote must open in this one. Mend a failure with a migration, never in the files."""

import shutil
from decimal import Decimal
from pathlib import Path

import pytest

from otimus._stage import ADMIN_TOKEN, open_stage
from scheduling import Status, load_clinic
from tests.compatibility.record import PASSWORD, STOPPED_AT, chats_of
from tests.console.setting import try_password, visitor, words_of

VERSIONS = sorted(path.parent for path in Path(__file__).parent.glob("*/otimus.db"))


@pytest.fixture(params=VERSIONS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
async def stage(folder, tmp_path):
    shutil.copy(folder / "otimus.db", tmp_path)
    async with open_stage(load_clinic(folder / "ipe.yaml"), now=STOPPED_AT, data_dir=tmp_path) as opened:
        yield opened


def test_the_first_version_is_kept():
    assert "0.1.0" in [folder.name for folder in VERSIONS]


def test_the_clinic_files_mean_the_same(folder):
    clinic = load_clinic(folder / "ipe.yaml")
    assert [len(each) for each in (clinic.units, clinic.insurances, clinic.procedures, clinic.doctors)] == [2, 5, 15, 4]
    assert clinic.procedure("Ecocardiograma fetal").twins.price == Decimal(1050)
    assert (clinic.functions[0].fields, clinic.notifications[1].include_cpf) == (("telefone",), True)
    for kind in "caldav", "feegow", "google", "http":
        assert load_clinic(folder / "calendars" / f"{kind}.yaml").calendar.kind == kind


async def test_the_staff_find_everything(stage):
    async def listed(address):
        return (await stage.web.get(address, headers={"Authorization": f"Bearer {ADMIN_TOKEN}"})).json()["items"]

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
