from datetime import timedelta

import httpx2

from otimus.testing.scripted_model import completion
from tests.console.setting import BOOKING_TALK, MONDAY, api, signed_in, talk, words_of


async def test_the_figures_count_what_happened_on_the_clinics_days(any_stage):
    stage = any_stage
    await talk(stage, "qual o endereço?")
    await talk(stage, BOOKING_TALK[0])
    await talk(stage, *BOOKING_TALK[:2])
    await talk(stage, "quero falar com uma atendente")
    await stage.post((await talk(stage, "oi")).attendant_writes("Deixa comigo"))
    await talk(stage, "quero marcar consulta pela unimed")
    await talk(stage, "oi", channel="+551130003333")
    stage.clock.now = MONDAY.replace(hour=23)  # already Tuesday in UTC
    await talk(stage, *BOOKING_TALK)
    stage.clock.now += timedelta(hours=10)
    await talk(stage, "oi")

    figures = (await api(stage).get("/api/figures?first=2027-03-01&last=2027-03-02")).json()
    assert [(day["conversations"], day["bookings"]) for day in figures["days"]] == [(7, 1), (1, 0)]
    assert figures["outcomes"] == {"answered": 1, "gave_up": 3, "staff": 2, "booked": 1, "open": 1}
    assert figures["share_without_staff"] == 1 - 2 / 7
    assert figures["gave_up_at"] == {"asked": 1, "offered": 1, "chose": 1}
    assert figures["transfers"] == {"person": 1}
    assert figures["bookings_outside_staff_hours"] == figures["bookings_by_hour"][23] == 1
    assert figures["unmet"] == [
        {"what": "coverage", "procedure": "Consulta", "insurance": "UNIMED", "conversations": 1}
    ]
    assert figures["median_reply_seconds"] == 3


async def test_tokens_are_summed_over_the_models_calls(open_with):
    usage = {"prompt_tokens": 1200, "completion_tokens": 35, "total_tokens": 1235}
    answer = completion("Posso ajudar com mais alguma coisa?") | {"usage": usage}
    stage = await open_with(model=httpx2.MockTransport(lambda _: httpx2.Response(200, json=answer)))
    await talk(stage, "vocês têm estacionamento?", "e café?")
    page = words_of(await (await signed_in(stage, "gil")).get("/painel"))
    assert "Tokens lidos 2.400 Tokens escritos 70" in page


async def test_an_empty_period_says_so_and_a_backward_or_long_one_is_mended(gil):
    assert "Nenhuma conversa neste período" in (await gil.get("/painel")).text
    assert "de 01/03/2027 a 02/03/2027." in (await gil.get("/painel?de=2027-03-02&ate=2027-03-01")).text
    assert "de 01/03/2026 a 01/03/2027. O período vai até" in (await gil.get("/painel?de=2020-01-01")).text


async def test_the_switch_sends_one_clinics_patients_to_the_staff(stage, gil, rita):
    await gil.post("/painel/assistente", data={"paused": "true"})
    assert "Assistente pausado" in (await rita.get("/agenda")).text
    assert (await talk(stage, BOOKING_TALK[0])).transfers == ["recepcao"]
    assert (await talk(stage, BOOKING_TALK[0], channel="+551130003333")).transfers == []

    await gil.post("/painel/assistente")
    assert (await talk(stage, BOOKING_TALK[0])).transfers == []
    assert "gil religou o assistente" in words_of(await gil.get("/registro"))
