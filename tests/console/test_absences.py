"""Closing a doctor's day that has patients, and knowing whom to phone."""

import re
from datetime import timedelta

from tests.console.general import GP, TERESA, at, book, read, send, someone, stage, starts
from tests.console.setting import api, signed_in, words_of

__all__ = ["stage"]

WEDNESDAY = {"doctor": TERESA, "start": "2027-03-03T00:00", "end": "2027-03-04T00:00"}


async def close_wednesday(stage):
    return (await api(stage, "").post("/api/blocks", json=WEDNESDAY)).json()["items"][0]["id"]


async def progress(stage, block):
    patients = (await api(stage, "").get(f"/api/blocks/{block}")).json()["patients"]
    return {each["id"]: each["progress"] for each in patients}


async def test_a_day_closes_at_once_and_the_staff_follow_each_patient_to_a_new_time(stage, rita):
    await book(rita, GP, "03/03 08:00", birth_date="1990-05-17")
    for number in range(1, 4):
        await book(rita, GP, f"03/03 {8 + number:02}:00", **someone(number))
    assert "não há telefone" in await book(rita, GP, "03/03 14:00", tell="true", **someone(4) | {"phone": ""})
    await book(rita, "Consulta de pediatria", "03/03 14:00", **someone(5))
    made = (await api(stage, "").post("/api/blocks", json=WEDNESDAY)).json()
    block = made["items"][0]["id"]
    assert [each["progress"] for each in made["patients"]] == ["untold"] * 4 + ["no_phone"]
    assert f"5 pacientes sem novo horário. {TERESA}, 03/03" in await read(rita, "")

    assert "4 avisos a caminho" in await send(rita, f"bloqueios/{block}/avisar")
    assert "mais ninguém" in await send(rita, f"bloqueios/{block}/avisar")
    await stage.settle()
    await stage.advance(timedelta(minutes=1))
    chats = {chat.phone[-3:]: chat for chat in stage.wts.chats.values()}
    assert [len(chat.received) for chat in chats.values()] == [1] * 4
    for text in ("pode ser na sexta de manhã", "1", "sim"):
        await stage.say(chats["001"], text)
    await stage.say(chats["101"], "quero falar com uma atendente")
    await send(rita, "3/cancelar")
    await send(rita, "5/telefonei")
    assert (await starts(stage))[-1].startswith("05/03")
    assert await progress(stage, block) == {1: "rebooked", 2: "answered", 3: "cancelled", 4: "unanswered", 5: "phoned"}
    assert "Não respondeu (11) 98765-0103" in await read(rita, f"/bloqueios/{block}")
    assert "Este horário foi bloqueado" in await read(rita, "/4")


async def test_a_block_is_a_whole_day_by_default_may_overlap_and_shows_its_real_period(stage, rita):
    day = {"doctor": TERESA, "start_day": "2027-03-03"}
    assert "quarta-feira, 03/03/2027, das 08:00 às 10:00" in await send(
        rita, "bloqueios", start_time="08:00", end_time="10:00", **day
    )
    assert "quarta-feira, 03/03/2027, o dia todo" in await send(rita, "bloqueios", **day)
    assert "já está ocupado" in await book(rita, GP, "03/03 23:30", unit="Centro", override="true")
    assert "de 03/03/2027 a 10/03/2027 (8 dias)" in await send(rita, "bloqueios", end_day="2027-03-10", **day)
    assert "O fim vem depois do início" in await send(rita, "bloqueios", end_day="2027-03-02", **day)


async def test_a_receptionist_sees_whom_to_phone_until_someone_has(open_with):
    stage = await open_with({"change_template": None})
    rita = await signed_in(stage, "rita")
    for number in (1, 2):
        await book(rita, "Consulta", f"03/03 {7 + number:02}:00", **someone(number))
    await send(rita, "1/cancelar", tell="true")
    await send(rita, "2/remarcar", tell="true", **at("04/03 09:00"))
    await stage.settle()
    assert "Telefonar para 2 pacientes" in await read(rita, "")
    assert "Aviso de cancelamento (11) 98765-0101" in await read(rita, "/telefonar")
    assert "Telefonar" in (await rita.get("/agenda/eventos?dia=2027-03-04")).text

    await send(rita, "1/telefonei")
    assert [each["id"] for each in (await api(stage).get("/api/appointments/to-phone")).json()["items"]] == [2]
    assert "A equipe avisou por telefone" in await read(rita, "/1")
    failed = words_of(await rita.get("/envios"))
    assert "98765-0102" in failed and "98765-0101" not in failed


async def test_whoever_read_of_an_absence_reads_that_it_is_over_and_can_be_told_again(stage, rita):
    for number in (1, 2):
        await book(rita, GP, f"03/03 {7 + number:02}:00", **someone(number))
    block = await close_wednesday(stage)
    await send(rita, f"bloqueios/{block}/avisar")
    await stage.settle()
    await send(rita, "2/cancelar")
    await send(rita, f"bloqueios/{block}/liberar")
    await stage.settle()
    block = await close_wednesday(stage)
    assert "1 aviso a caminho" in await send(rita, f"bloqueios/{block}/avisar")
    await stage.settle()
    told = [[re.search("suspenso|mantido", text)[0] for text in chat.received] for chat in stage.wts.chats.values()]
    assert sorted(told) == [["suspenso"], ["suspenso", "mantido", "suspenso"]]


async def test_lifting_a_block_tells_nobody_who_did_not_hear_of_it(stage, rita):
    await book(rita, GP, "03/03 08:00")
    await api(stage, "").post("/api/blocks", json=WEDNESDAY)
    await send(rita, "bloqueios/2/avisar")
    await send(rita, "bloqueios/2/liberar")
    await stage.settle()
    assert not any(chat.received for chat in stage.wts.chats.values())


async def test_an_earlier_call_or_a_notice_to_a_wrong_phone_does_not_count_for_an_absence(stage, rita):
    await book(rita, GP, "03/03 08:00")
    await send(rita, "1/telefonei")
    await stage.advance(timedelta(minutes=1))
    await api(stage, "").post("/api/blocks", json=WEDNESDAY)
    for phone in ("11 98765-0002", "11 98765-0003"):
        await api(stage, "").patch("/api/appointments/1", json={"phone": phone})
        assert "1 aviso a caminho" in await send(rita, "bloqueios/2/avisar")
        await stage.settle()
    assert [len(chat.received) for chat in stage.wts.chats.values()] == [1, 1]
