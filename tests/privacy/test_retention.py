from datetime import timedelta

from conversation.jobs import do_periodic_work
from conversation.privacy import _retention
from tests.delivery.setting import ANA, NOW, at, book_at_the_desk, clinic_with
from tests.privacy.setting import PHONE, book, dump, id_of, log


async def left_at(stage, moment):
    stage.clock.now = moment
    await do_periodic_work(stage.program.services)
    return await dump(stage)


async def test_each_kind_goes_at_its_own_time(stage_with):
    stage = await stage_with(retention={"conversation_days": 1, "appointment_days": 30})
    chat = await book(stage, ANA)
    clinic = stage.program.services.tenants["ipe"].clinic
    await stage.program.functions.call(clinic, clinic.functions[0], {"cpf": ANA.cpf})
    await log(stage, f"appointment:{(await stage.appointments())[0].id}")
    before = await dump(stage)
    assert await left_at(stage, at(2, "08:59")) == before
    assert set(await left_at(stage, at(2, "09:10"))) == {"appointments", "appointment_words", "audit"}

    stage.clock.now, heard = at(4, "09:45"), len(chat.received)
    await stage.advance(timedelta(minutes=30))
    assert len(chat.received) == heard + 1
    assert {"notices", "outbox"} <= set(await left_at(stage, at(6, "09:00")))  # a day is counted from the visit
    assert set(await left_at(stage, at(6, "10:01"))) == {"appointments", "appointment_words", "audit"}

    end = at(5, "10:30") + timedelta(30)
    assert "appointments" in await left_at(stage, end)
    left = await left_at(stage, end + timedelta(minutes=1))
    assert set(left) == {"audit"} and left["audit"][0]["detail"] == ""


async def test_what_is_still_in_use_stays(stage_with):
    stage = await stage_with(retention={"conversation_days": 2})
    quiet, attended, unanswered = (stage.wts.open_chat() for _ in range(3))
    await stage.say(quiet, "oi")
    await stage.say(attended, "oi")
    await stage.post(unanswered.patient_writes("oi"))
    stage.clock.now = at(3, "12:00")
    await stage.post(attended.attendant_writes("Bom dia!"))
    left = await left_at(stage, at(4, "12:00"))
    assert {row["id"] for row in left["conversations"]} == {id_of(attended), id_of(unanswered)}


async def test_with_no_retention_only_what_is_no_clinics_expires(stage_with):
    stage = await stage_with(clinic_with("jatoba", channel="+551130002222", retention={"appointment_days": 1}))
    chat, unknown = stage.wts.open_chat(PHONE), stage.wts.open_chat()
    await stage.say(chat, "oi")
    await book_at_the_desk(stage, chat, at(5, "10:00"))
    await stage.post(unknown.completes())
    assert len((await left_at(stage, NOW + timedelta(29)))["conversations"]) == 2
    left = await left_at(stage, NOW + timedelta(5000))
    assert [row["id"] for row in left["conversations"]] == [id_of(chat)] and left["appointments"]


async def test_a_backlog_goes_a_batch_at_a_time(stage_with, monkeypatch):
    monkeypatch.setattr(_retention, "_BATCH", 2)
    stage = await stage_with(retention={"conversation_days": 1})
    for _ in range(3):
        await stage.post(stage.wts.open_chat().attendant_writes("Bom dia!"))
    assert len((await left_at(stage, at(9, "09:00")))["conversations"]) == 1
    assert await left_at(stage, at(9, "09:01")) == {}
