"""A call in the console, and under retention, export and erasure."""

from datetime import timedelta

import pytest

from conversation.privacy import Subject, erase_patient, export_patient, find_patient, write_copy
from otimus.console.staff.accounts import Accounts, Role, User
from storage import conversations, inbox, outbox, transfers, turns
from tests.console.setting import PASSWORD, api, signed_in, words_of
from tests.delivery.setting import ANA, EMERGENCY, PERSON, at, book_at_the_desk, rows
from tests.phone.setting import BOOKING, MOBILE, NIGHT, clinic_with, open_requests, reach_read_back, row_of, say

SPOKEN_CPF = "cinco dois nove nove oito dois dois quatro sete dois cinco"


async def rita_at(stage):
    await Accounts(stage.database).add(User("rita", "Rita", "ipe", Role.RECEPTIONIST), PASSWORD)
    return await signed_in(stage, "rita")


async def test_the_staff_read_a_call_and_conclude_its_request(stage_of):
    stage = await stage_of(now=NIGHT)
    await stage.say(stage.wts.open_chat(), "oi")
    await book_at_the_desk(stage, stage.wts.open_chat(), at(9, "14:00"))  # her CPF on another phone gives a note
    caller = await reach_read_back(stage)
    await say(stage, caller, "sim", heard=False)
    await say(stage, caller, "sim", "<b>preciso da nota fiscal</b>")
    await caller.hang_up()
    await stage.settle()
    rita, page = await rita_at(stage), f"/conversas/{caller.conversation}"
    assert "Retornar a ligação" in words_of(await rita.get("/transferencias"))
    shown = words_of(await rita.get(page))
    for words in (
        "atendimento automático",
        "<b>preciso da nota",
        "Interrompida",
        "Nota para a equipe",
        "não é gravado",
    ):
        assert words in shown
    assert "WTS" not in shown and (await rita.get(f"{page}/roteiro")).status_code == 404
    listed = (await api(stage, "ipe").get("/api/conversations", params={"kind": "calls"})).json()["items"]
    assert [(each["id"], each["call"]) for each in listed] == [(caller.conversation, "ended")]

    await rita.post(f"{page}/assumir")
    await rita.post(f"{page}/devolver")
    await stage.settle()
    assert await open_requests(stage) == [] and (await row_of(stage, caller)).owner == "agent"


async def test_a_hidden_number_and_unheard_guidance_are_said_plainly(stage):
    caller = await stage.call(None)
    await caller.hang_up()
    await say(stage, caller, EMERGENCY)
    card = words_of(await (await rita_at(stage)).get("/transferencias"))
    assert "Número oculto" in card and "pode não ter ouvido" in card and "não há como retornar" in card


@pytest.mark.parametrize("cpf", [ANA.cpf, "529.982.247-25", "529 982 247 25", SPOKEN_CPF])
async def test_a_cpf_is_masked_in_lists_and_cards_and_kept_from_the_model_s_history(stage, cpf):
    caller = await stage.call(MOBILE)
    await say(stage, caller, *BOOKING[:2], f"{ANA.name}, CPF {cpf}", f"meu CPF é {cpf}, {PERSON}")
    rita = await rita_at(stage)
    shown = [words_of(await rita.get(page)) for page in ("/conversas", "/transferencias")]
    for text in (*shown, str((await row_of(stage, caller)).history)):
        assert cpf not in text and ANA.cpf not in text and "529.982" not in text


@pytest.mark.parametrize("subject", [Subject.of_cpf(ANA.cpf), Subject(contact_key=MOBILE)])
async def test_a_call_is_exported_and_erased_with_the_rest(stage, subject):
    caller = await reach_read_back(stage)
    await say(stage, caller, "sim", heard=False)
    await say(stage, caller, "sim", PERSON)
    await caller.hang_up()
    await stage.settle()
    clinic, now = stage.program.services.tenants["ipe"].clinic, stage.clock()
    records = await find_patient(stage.database, "ipe", subject)
    assert BOOKING[0] in await export_patient(stage.database, clinic, records, now)
    copy = await write_copy(stage.database, clinic, records, now)
    assert "Você, por telefone" in copy and all(answer.say in copy for answer in caller.answers)

    await erase_patient(stage.database, "ipe", subject, now, actor="gil", with_upcoming=True)
    assert [await rows(stage, table) for table in (conversations, inbox, outbox, turns, transfers)] == [[]] * 5


async def test_a_call_expires_like_a_chat_even_if_nothing_was_said(stage_of):
    stage = await stage_of(clinic_with(retention={"conversation_days": 1}))
    await reach_read_back(stage)
    await stage.call(None)
    for hours, left in ((23, 2), (1, 0)):
        stage.clock.now += timedelta(hours=hours)
        await stage.advance(timedelta(minutes=1))
        assert len(await rows(stage, conversations)) == left
    assert await rows(stage, outbox) == []
