"""An emergency gets guidance or reaches the staff, however many came before it and wherever it stands in a message."""

from datetime import timedelta
from itertools import product

import pytest

from otimus.testing.sandbox import InjectedFault
from tests.delivery.setting import EMERGENCY, at, clinic_with

WORSE_AND_WORSE = [
    "meu pai desmaiou",
    "ele está com dor no peito",
    "está com muita falta de ar",
    "ele teve uma convulsão",
    "desmaiou de novo e não acorda",
    "ele parou de respirar",
    "socorro, ele não está respirando",
]
FILLER = "Queria saber de uma coisa sobre o exame. "


@pytest.fixture
async def night(stage_of):
    hours = {"hours": [{"days": "mon-fri", "times": "08:00-18:00"}]}
    return await stage_of(clinic_with(transfer=hours), now=at(1, "22:00"))


async def test_each_one_in_new_words_gets_guidance_and_a_note(stage, chat):
    for text in WORSE_AND_WORSE:
        assert ["192" in reply for reply in await stage.say(chat, text)] == [True], text
        assert text in chat.notes[-1]


async def test_one_in_new_words_is_noted_for_the_attendant_who_has_the_chat(stage, chat):
    await stage.post(chat.attendant_writes("Oi!"))
    await stage.say(chat, "meu pai desmaiou")
    assert await stage.say(chat, "ele continua desacordado") == []
    assert "URGENTE" in chat.notes[-1] and "ele continua desacordado" in chat.notes[-1]
    assert "192" in (await stage.say(chat, "ele parou de respirar"))[0] and "ele parou de respirar" in chat.notes[-1]


async def test_a_robot_that_never_repeats_itself_ends_with_notes_alone(stage, chat):
    codes = list(map("".join, product("bcdfg", "jklmnpqrs")))
    replies = [await stage.say(chat, f"meu pai desmaiou, código {code}") for code in codes]
    assert [len(each) for each in replies] == [1] * 41 + [0] * 4 and len(chat.notes) == 45


async def test_at_night_the_chat_is_transferred_once(night):
    chat = night.wts.open_chat()
    first = chat.patient_writes("meu pai desmaiou e nao acroda")
    for event in (first, chat.patient_edits(first, "meu pai desmaiou e não acorda")):
        await night.post(event)
        await night.settle()
    for text in WORSE_AND_WORSE[1:4]:
        [reply] = await night.say(chat, text)
        assert "192" in reply and "já está com a nossa equipe" in reply and text in chat.notes[-1]
    assert len(chat.transfers) == 1


async def test_a_transfer_that_wts_has_yet_to_take_is_not_queued_twice(night):
    chat = night.wts.open_chat()
    night.wts.faults["transfer"] += [InjectedFault(429)] * 40
    for text in WORSE_AND_WORSE[:2]:
        assert "já está com" not in (await night.say(chat, text))[0]
    night.wts.faults.clear()
    await night.advance(timedelta(minutes=10))
    assert len(chat.transfers) == 1


@pytest.mark.parametrize("reported", [True, False])
async def test_a_chat_that_has_left_the_queue_is_transferred_again(night, reported):
    chat = night.wts.open_chat()
    await night.say(chat, EMERGENCY)
    night.clock.now += timedelta(minutes=5)
    completion = chat.completes()
    if reported:
        await night.post(completion)
    else:
        night.clock.now += timedelta(days=7)
    await night.say(chat, "meu pai desmaiou")
    assert len(chat.transfers) == 2


@pytest.mark.parametrize("before", [97, 98, 250])
async def test_one_past_the_limit_of_a_message_gets_guidance(stage, chat, before):
    [reply] = await stage.say(chat, f"{FILLER * before}Agora meu pai está com dor no peito. {FILLER * 20}")
    assert "192" in reply


async def test_so_does_one_that_only_a_known_pregnancy_makes_urgent(stage, chat):
    await stage.say(chat, "estou grávida e queria um ultrassom")
    assert "192" in (await stage.say(chat, f"{FILLER * 150}Estou com febre."))[0]


async def test_a_long_message_without_one_gets_none(stage, chat):
    assert "resumir" in (await stage.say(chat, f"{FILLER * 150}Não estou com dor no peito."))[0]


async def test_she_is_not_told_that_the_staff_have_a_chat_that_they_have_closed(night):
    chat = night.wts.open_chat()
    await night.say(chat, "quero falar com uma atendente")
    night.clock.now += timedelta(minutes=5)
    await night.post(chat.completes())
    night.clock.now += timedelta(minutes=5)
    [reply] = await night.say(chat, "quero falar com uma atendente")
    assert "já está com" not in reply and len(chat.transfers) == 2
