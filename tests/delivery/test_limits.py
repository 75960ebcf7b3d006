"""Robots, floods and turns that cannot succeed."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from storage import conversations, inbox
from tests.delivery.setting import EMERGENCY, PERSON, alerts, at, clinic_with

ALARMING = "Alerta automático: o paciente caiu e está desacordado."
AWAY = "Estou ausente. Em caso de emergência, ligue 192."
AT_NIGHT = {"hours": [{"days": "mon-fri", "times": "08:00-18:00"}]}


async def rounds_with_a_robot(stage, chat, wording):
    """It answers each of our messages, a hundred times at most."""
    rounds = 0
    while rounds < 100 and await stage.say(chat, wording.format(1000 + rounds)):
        rounds += 1
    return rounds


async def test_an_away_message_starts_no_loop(stage, chat):
    assert await rounds_with_a_robot(stage, chat, AWAY) == 0


@pytest.mark.parametrize(
    ("wording", "most"),
    [
        (ALARMING, 2),
        (ALARMING + " Protocolo {}.", 2),
        ("Obrigado pelo contato! Qual é a sua dúvida?", 3),
        ("Olá! Como posso ajudar? Atendimento {}", 6),
        ("oi", 6),
    ],
)
async def test_a_loop_with_an_auto_responder_ends_within_a_few_rounds(stage_of, wording, most):
    stage = await stage_of(clinic_with(transfer=AT_NIGHT), now=at(1, "22:00"))
    chat = stage.wts.open_chat()
    assert 0 < await rounds_with_a_robot(stage, chat, wording) <= most
    assert 0 < len(chat.notes) <= most


@pytest.mark.parametrize("wording", [AWAY, ALARMING, ALARMING + " Protocolo {}."])
async def test_the_person_behind_it_is_still_heard(stage_of, wording):
    stage = await stage_of(clinic_with(transfer=AT_NIGHT), now=at(1, "22:00"))
    chat = stage.wts.open_chat()
    await rounds_with_a_robot(stage, chat, wording)
    assert "192" in (await stage.say(chat, "meu pai desmaiou e não acorda"))[0]
    assert "05/03" in (await stage.say(chat, "quero marcar ultrassom de mamas particular dia 05/03"))[0]


async def test_paging_through_times_is_no_loop(stage, chat):
    await stage.say(chat, "quero marcar ultrassom de mamas particular")
    replies = [(await stage.say(chat, "tem algum outro dia disponível?"))[0] for _ in range(7)]
    assert len(set(replies)) == 7 and chat.transfers == []


@pytest.mark.parametrize("filler", ["😀" * 4000, "queria saber de uma coisa " * 150])
async def test_a_burst_past_the_limit_goes_to_the_staff_and_not_to_the_model(stage_of, model, filler):
    stage = await stage_of(model=model)
    chat = stage.wts.open_chat()
    assert len(await stage.say(chat, *[filler] * 3)) == 1
    assert model.requests == [] and len(chat.transfers) == 1 and "mais texto" in chat.notes[0]


@pytest.mark.parametrize("words", [EMERGENCY, "o bebê parou de mexer", "estou com sangramento"])
async def test_an_emergency_inside_such_a_burst_gets_its_guidance(stage, chat, words):
    await stage.say(chat, "estou grávida e queria um ultrassom")
    [guidance] = await stage.say(chat, "a " * 1900, words, "b " * 1900)
    assert "192" in guidance


@pytest.mark.parametrize("stamp", ["0001-01-01T00:00:00", "0001-01-01T00:00:00+05:00", "9999-12-31T23:59:59-05:00"])
async def test_a_time_that_was_never_set_counts_as_none(stage, chat, stamp):
    assert len(await stage.say(chat, "oi", timestamp=stamp, createdAt=stamp)) == 1
    await stage.post(chat.event("SESSION_COMPLETE", chat.session() | {"endAt": stamp}))
    assert len(await stage.say(chat, "quero marcar")) == 1 and chat.transfers == []


@pytest.mark.parametrize("damage", [{"facts": {"draft": 7}}, {"history": [[{"role": "nobody"}]]}], ids=json.dumps)
@pytest.mark.parametrize(("text", "expected"), [("quero marcar", "problema no sistema"), (EMERGENCY, "192")])
async def test_a_turn_that_keeps_failing_ends_with_the_staff_and_the_chat_recovers(stage, chat, damage, text, expected):
    await stage.say(chat, "oi")
    await stage.database.write(lambda connection: connection.execute(conversations.update().values(damage)))
    [reply] = await stage.say(chat, text)
    assert expected in reply and len(chat.transfers) == len(chat.notes) == alerts(stage, "turn_failed") == 1
    stage.clock.now += timedelta(minutes=1)
    await stage.post(chat.completes())
    assert "Já passei" in (await stage.say(chat, PERSON))[0]


async def test_a_model_that_is_gone_raises_one_alert_and_patients_are_still_answered(stage_of, model):
    stage = await stage_of(model=model)
    model.script.extend([404] * 3)
    for _ in range(3):
        assert "05/03" in (await stage.say(stage.wts.open_chat(), "ultrassom de mamas particular dia 05/03"))[0]
        stage.clock.now += timedelta(minutes=5)
    assert alerts(stage, "model") == 1


async def test_a_stored_message_that_cannot_be_read_does_not_block_later_ones(stage, chat):
    await stage.post(chat.patient_writes("oi"))
    await stage.database.write(lambda sql: sql.execute(inbox.update().values(written_at=datetime(1, 1, 1, tzinfo=UTC))))
    await stage.settle()
    assert len(chat.transfers) == 1
    stage.clock.now += timedelta(minutes=1)
    await stage.post(chat.completes())
    assert len(await stage.say(chat, "quero marcar")) == 1


@pytest.mark.parametrize("burst", [[EMERGENCY], ["estou grávida", "e com sangramento"]])
async def test_a_turn_that_keeps_failing_gives_guidance_that_the_webhook_did_not_foresee(stage, chat, burst):
    """As for a voice note that we transcribe, or a sentence in two messages."""
    for text in burst:
        await stage.post(chat.patient_writes(text))
    await stage.database.write(lambda sql: sql.execute(inbox.update().values(urgent=False)))
    await stage.database.write(lambda sql: sql.execute(conversations.update().values(facts={"draft": 7})))
    await stage.settle()
    [guidance] = chat.received
    assert "192" in guidance and "emergência" in chat.notes[0]


async def test_a_chat_that_waits_for_its_clinics_file_spends_no_calls_to_wts(stage, chat):
    tenants = stage.program.services.tenants
    tenants["ipe"] = replace(tenants["ipe"], missing=True)
    await stage.say(chat, "oi")
    await stage.advance(timedelta(minutes=1))
    assert stage.wts.calls == []
    tenants["ipe"] = replace(tenants["ipe"], missing=False)
    await stage.settle()
    assert len(chat.received) == 1


@pytest.mark.parametrize(("kind", "caption"), [("IMAGE", None), ("DOCUMENT", None), ("IMAGE", "segue o pedido médico")])
async def test_attachments_sent_one_by_one_are_no_sign_of_a_robot(stage, chat, kind, caption):
    for _ in range(7):
        await stage.say(chat, caption, type=kind)
    assert not [note for note in chat.notes if "automática" in note]
    assert caption or (chat.transfers, len(chat.received)) == ([], 7)
