import asyncio
from datetime import timedelta

import pytest

from otimus.testing.sandbox import InjectedFault
from tests.console.setting import (
    BOOKING_TALK,
    PHONE,
    WITH_WAITLIST,
    api,
    book,
    clinic,
    id_of,
    signed_in,
    talk,
    words_of,
)

EMERGENCY = "estou grávida e com muito sangramento"
PERSON = "quero falar com uma atendente"
CANCEL = "preciso cancelar meu exame"
CHECKS_BOOKINGS = {"transfer": clinic().transfer.model_copy(update={"after_booking": True})}


async def cards(stage):
    return {each["reason"]: each for each in (await api(stage).get("/api/transfers")).json()["items"]}


@pytest.mark.parametrize(("first", "left"), [("after_booking", "cancel"), ("cancel", "after_booking")])
async def test_each_request_closes_by_itself(open_with, first, left):
    stage = await open_with(CHECKS_BOOKINGS)
    chat, rita = await talk(stage, *BOOKING_TALK, CANCEL), await signed_in(stage, "rita")
    address = f"/transferencias/{(await cards(stage))[first]['id']}/concluir"
    for _ in range(2):
        assert (await rita.post(address)).status_code == 204
    assert list(await cards(stage)) == [left]
    assert bool(await stage.say(chat, "qual o endereço?")) == (left == "after_booking")

    await api(stage).post(f"/api/transfers/{(await cards(stage))[left]['id']}/close")
    assert await cards(stage) == {} and await stage.say(chat, "qual o endereço?")


async def test_an_untaken_emergency_cannot_be_concluded_but_the_request_beside_it_can(stage):
    await talk(stage, PERSON, EMERGENCY)
    for reason, status in (("emergency", 409), ("person", 204)):
        closed = await api(stage).post(f"/api/transfers/{(await cards(stage))[reason]['id']}/close")
        assert closed.status_code == status
    assert list(await cards(stage)) == ["emergency"]


async def test_of_two_who_take_a_chat_one_has_it_by_name(any_stage):
    stage, address = any_stage, f"/conversas/{id_of(await talk(any_stage, PERSON))}"
    people = {name: await signed_in(stage, name.lower()) for name in ("Rita", "Gil")}
    answers = await asyncio.gather(*(each.post(f"{address}/assumir") for each in people.values()))
    (_, winner, _), (status, loser, told) = sorted(
        (a.status_code, n, a.text) for a, n in zip(answers, people, strict=True)
    )
    assert (status, told) == (409, f"{winner} já assumiu esta conversa.")
    assert f"Com {winner}" in words_of(await people[loser].get("/transferencias"))
    assert (await people[winner].post(f"{address}/assumir")).status_code == 303
    assert (await api(stage).post(f"/api/conversations/{address[11:]}/take")).json()["detail"]["why"] == "already_taken"

    await people[loser].post(f"{address}/assumir?no_lugar=1")
    assert (await cards(stage))["person"]["taken_by"] == loser
    await people[loser].post(f"{address}/devolver")
    assert (await people[winner].post(f"{address}/assumir")).status_code == 303


async def test_an_emergencys_card_says_whether_the_guidance_has_gone(stage, rita):
    stage.wts.faults["send"] += [InjectedFault(503)] * 19
    chat = await talk(stage, EMERGENCY, phone=PHONE)
    page = words_of(await rita.get("/transferencias"))
    assert "Ela não recebeu a orientação de procurar socorro. Telefone agora: (11) 98765-0001" in page
    assert "Recebeu" not in page + chat.notes[0]

    stage.wts.faults["send"].clear()
    await stage.advance(timedelta(minutes=5))
    assert "A orientação de procurar socorro foi" in words_of(await rita.get("/transferencias"))


async def test_an_emergency_that_is_her_first_message_has_her_name(stage):
    await talk(stage, EMERGENCY, name="Joana")
    assert (await cards(stage))["emergency"]["contact_name"] == "Joana"


@pytest.mark.parametrize(
    ("words", "alerts"),
    [
        *((each, True) for each in ("piorou", "tá piorando muito", "a dor está mais forte", "não para", EMERGENCY)),
        *((each, True) for each in ("o sangramento aumentou", "não estou aguentando", "me ajuda", "ela desmaiou")),
        *((each, False) for each in ("ok", "estou indo pro pronto-socorro", "obrigada pela ajuda", "não piorou")),
    ],
)
async def test_after_an_emergency_is_taken_getting_worse_raises_a_new_one(stage, rita, gil, words, alerts):
    chat = await talk(stage, EMERGENCY)
    await rita.post(f"/conversas/{id_of(chat)}/assumir")
    await stage.say(chat, words)
    assert ("1 emergência" in (await gil.get("/pulso")).text) == alerts
    assert (await gil.post(f"/conversas/{id_of(chat)}/assumir")).status_code == (303 if alerts else 409)


async def test_she_who_is_worse_gets_the_guidance_again_and_one_alert_until_it_is_taken(stage, rita):
    chat = await talk(stage, EMERGENCY)
    await rita.post(f"/conversas/{id_of(chat)}/assumir")
    assert "192" in (await stage.say(chat, "piorou"))[0]
    await stage.say(chat, "está muito pior agora")
    assert len(await stage.transfers(chat)) == 2 and "muito pior" in chat.notes[-1]


async def paused(open_with, changes, *texts):
    stage = await open_with(changes)
    gil = await signed_in(stage, "gil")
    await book(gil)
    await gil.post("/painel/assistente", data={"paused": "true"})
    return stage, gil, await talk(stage, *texts, phone=PHONE)


async def end_pause(stage, gil):
    await stage.advance(timedelta(minutes=20))
    await gil.post("/painel/assistente")
    await stage.settle()


@pytest.mark.parametrize(
    ("words", "reason"), [(CANCEL, "cancel"), ("preciso da nota fiscal", "invoice"), (PERSON, "person")]
)
async def test_in_a_pause_a_request_is_labelled_by_what_she_wrote_and_stays_with_the_staff(open_with, words, reason):
    stage, gil, chat = await paused(open_with, {}, words)
    await end_pause(stage, gil)
    assert list(await cards(stage)) == [reason] and len(chat.received) == 1


async def test_after_a_pause_the_agent_takes_up_a_cancellation_and_waits_for_her_yes(open_with):
    stage, gil, chat = await paused(open_with, WITH_WAITLIST, CANCEL, "sim")
    assert list(await cards(stage)) == ["cancel"]
    await end_pause(stage, gil)
    assert await cards(stage) == {} and "03/03" in chat.received[-1] and await stage.appointments()
    await stage.say(chat, "sim")
    assert await stage.appointments() == []


@pytest.mark.parametrize("is_taken", [False, True])
async def test_after_a_pause_a_booking_goes_on_unless_the_staff_have_it(open_with, is_taken):
    stage, gil, chat = await paused(open_with, {}, "quero marcar uma consulta", "particular")
    assert "Ela quer agendar" in (await cards(stage))["unanswered"]["summary"]
    if is_taken:
        await gil.post(f"/conversas/{id_of(chat)}/assumir")
    await end_pause(stage, gil)
    assert ("Dra. Ana Lins" in chat.received[-1]) != is_taken
    assert bool(await cards(stage)) == is_taken
