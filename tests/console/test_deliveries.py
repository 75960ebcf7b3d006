from datetime import timedelta

import pytest

from otimus.testing.sandbox import InjectedFault
from tests.console.setting import PHONE, api, book, id_of, signed_in, talk, words_of

BANNER = "Há envios parados"


async def lose_a_reply(stage, **who):
    stage.wts.quirks.fails_later = True
    chat = await talk(stage, "qual o endereço?", **who)
    stage.wts.quirks.fails_later = False
    return chat


async def open_requests(stage):
    return (await api(stage).get("/api/transfers")).json()["items"]


@pytest.mark.parametrize("status", [503, 401])
async def test_everyone_sees_within_a_minute_that_wts_takes_nothing(any_stage, status):
    stage, rita = any_stage, await signed_in(any_stage, "rita")
    chat = await talk(stage, "oi", phone=PHONE)
    stage.wts.faults["send"] += [InjectedFault(status)] * 19
    await stage.post(chat.patient_writes("qual o endereço?"))
    await stage.advance(timedelta(seconds=10))
    assert BANNER not in (await rita.get("/pulso")).text

    await stage.advance(timedelta(seconds=30))
    assert BANNER in (await rita.get("/pulso")).text
    assert "Márcia · (11) 98765-0001 Mensagem para paciente" in words_of(await rita.get("/envios"))
    assert BANNER not in (await (await signed_in(stage, "vera")).get("/pulso")).text
    assert len((await api(stage).get("/api/deliveries/stuck")).json()["items"]) == 1

    stage.wts.faults["send"].clear()
    await stage.advance(timedelta(minutes=2))
    assert BANNER not in (await rita.get("/pulso")).text and "Rua da Aurora" in chat.received[-1]


async def test_failures_name_their_patients_and_are_retried_together(any_stage):
    stage, gil = any_stage, await signed_in(any_stage, "gil")
    chat = await lose_a_reply(stage, name="Bia")
    stage.wts.quirks.fails_later = True
    await book(gil, tell="true")
    await stage.settle()
    stage.wts.quirks.fails_later = False
    assert "Não entregue" in (await gil.get(f"/conversas/{id_of(chat)}")).text
    assert "2 envios com falha" in (await gil.get("/painel")).text
    page = words_of(await gil.get("/envios"))
    assert "Márcia Souza Prado · (11) 98765-0001 Lembrete ou aviso" in page and "Bia ·" in page
    assert "O WhatsApp não entregou" in page

    await gil.post("/envios")
    await stage.settle()
    assert "Rua da Aurora, 7" in chat.received[0]
    page = words_of(await gil.get("/envios"))
    assert "Nenhum envio com falha" in page and page.count("Enviada") + page.count("Entregue") == 2


@pytest.mark.parametrize("echo", ["before", "after", "never"])
async def test_a_retry_that_arrives_closes_its_card_and_corrects_the_note(stage, rita, echo):
    chat = await lose_a_reply(stage)
    stage.wts.quirks.echo = echo
    (failure,) = (await api(stage).get("/api/deliveries/failed")).json()["items"]
    await rita.post(f"/envios/{failure['id']}")
    await stage.settle()
    assert await open_requests(stage) == []
    assert ["foi enviada na nova tentativa" in note for note in chat.notes] == [False, True]


async def test_a_retry_that_fails_again_leaves_one_card(stage, rita):
    await lose_a_reply(stage)
    stage.wts.quirks.fails_later = True
    await rita.post("/envios")
    await stage.settle()
    (card,) = await open_requests(stage)
    assert "não chegou" in card["summary"] and card["message_status"] == "failed"


@pytest.mark.parametrize("has_answered", [False, True])
async def test_a_retry_goes_for_whoever_took_the_card_unless_the_staff_have_answered(stage, rita, has_answered):
    chat = await lose_a_reply(stage)
    await rita.post(f"/conversas/{id_of(chat)}/assumir")
    if has_answered:
        await stage.post(chat.attendant_writes("É na Aurora."))
    await rita.post("/envios")
    await stage.settle()

    assert bool(chat.received) != has_answered
    card, outcome = words_of(await rita.get("/transferencias")), words_of(await rita.get("/envios"))
    assert ("Ela continua sem esta mensagem" if has_answered else "foi enviada na nova tentativa") in card
    assert ("Não enviada" in outcome) == has_answered


async def test_what_was_dropped_shows_with_its_reason(stage, rita):
    chat = stage.wts.open_chat()
    stage.wts.faults["send"] += [InjectedFault(429)] * 7
    await stage.say(chat, "oi")
    assert "Envios descartados" not in (await rita.get("/envios")).text
    await stage.post(chat.attendant_writes("Oi!"))
    await stage.advance(timedelta(minutes=10))
    assert "A equipe assumiu a conversa antes" in (await rita.get("/envios")).text
