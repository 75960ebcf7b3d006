from datetime import timedelta

import pytest

from conversation.operations import failed_deliveries, retry_deliveries
from otimus.testing.sandbox import InjectedFault
from storage import outbox
from tests.delivery.setting import CONFIRMED, EMERGENCY, PERSON, alerts, at, clinic_with, desk, reach_read_back, rows

HOUR = timedelta(hours=1)


@pytest.mark.parametrize("echo", ["before", "after"])
@pytest.mark.parametrize(
    "fields",
    [{}, {"origin": "DEFAULT", "userId": "u1"}, {"origin": "GATEWAY", "id": "other"}, {"direction": "FROM_HUB"}],
    ids=["plain", "like an attendant", "another id", "like the patient"],
)
async def test_an_echo_is_neither_a_patient_nor_an_attendant(stage, chat, echo, fields):
    stage.wts.quirks.echo, stage.wts.quirks.echo_fields = echo, fields
    assert len(await stage.say(chat, "oi")) == 1
    assert len(await stage.say(chat, "quero marcar")) == 1


@pytest.mark.parametrize("echo", ["before", "after", "never"])
@pytest.mark.parametrize(
    "fault",
    [
        *map(InjectedFault, (429, 503, 500, None)),
        *(InjectedFault(status, accepted=True) for status in (408, 502, 503, None)),
    ],
    ids=str,
)
async def test_a_reply_arrives_once_whatever_befalls_its_send(stage, chat, echo, fault):
    stage.wts.quirks.echo = echo
    stage.wts.faults["send"].append(fault)
    await stage.say(chat, "oi")
    await stage.advance(HOUR)
    assert len(chat.received) == 1 and chat.transfers == []


async def test_an_unknown_send_is_not_repeated_while_the_list_cannot_be_read(stage, chat):
    stage.wts.quirks.echo = "never"
    stage.wts.faults["send"].append(InjectedFault(accepted=True))
    stage.wts.faults["messages"] += [InjectedFault(500), InjectedFault(), InjectedFault(429)]
    await stage.say(chat, "oi")
    await stage.advance(HOUR)
    assert len(chat.received) == 1


async def test_an_earlier_reply_with_the_same_words_does_not_settle_a_later_one(stage, chat):
    stage.wts.quirks.echo = "never"
    await stage.say(chat, "oi")
    await stage.say(chat, None, type="AUDIO")
    stage.wts.faults["send"].append(InjectedFault())
    await stage.say(chat, None, type="AUDIO")
    assert len(chat.received) == 3 and chat.received[1] == chat.received[2]


async def test_replies_keep_their_order(stage, chat):
    stage.wts.faults["send"] += [InjectedFault(503)] * 6
    await stage.post(chat.patient_writes("oi"))
    await stage.advance(timedelta(seconds=4))
    await stage.say(chat, "ultrassom de mamas particular dia 05/03")
    await stage.advance(HOUR)
    assert ["05/03" in text for text in chat.received] == [False, True]


async def test_a_reply_that_waits_is_dropped_for_an_attendant_but_a_confirmation_is_not(stage):
    idle, booked = stage.wts.open_chat(), stage.wts.open_chat()
    await reach_read_back(stage, booked)
    stage.wts.faults["send"] += [InjectedFault(503)] * 16
    for chat, text in (idle, "oi"), (booked, "sim"):
        await stage.say(chat, text)
        await stage.post(chat.attendant_writes("Oi!"))
    await stage.advance(HOUR)
    assert idle.received == [] and CONFIRMED in booked.received[-1]


async def test_a_yes_does_not_count_for_a_read_back_that_had_not_gone(stage, chat):
    await stage.say(chat, "quero marcar ultrassom de mamas particular dia 05/03")
    await stage.say(chat, "às 10h")
    stage.wts.faults["send"] += [InjectedFault(503)] * 9
    await stage.say(chat, "Ana Ribeiro Melo, 52998224725, 20/05/1990")
    await stage.say(chat, "sim")
    assert await stage.appointments() == []


async def test_what_cannot_be_sent_stays_visible_and_can_be_retried(stage, chat):
    stage.wts.faults["send"] += [InjectedFault(503)] * 20
    await stage.say(chat, "oi")
    await stage.advance(2 * HOUR)
    [failed] = await stage.database.read(failed_deliveries)
    assert (chat.received, len(chat.transfers), alerts(stage, "delivery_failed")) == ([], 1, 1)
    await stage.database.write(retry_deliveries, [failed.id], stage.clock())
    await stage.settle()
    assert len(chat.received) == 1


@pytest.mark.parametrize("echo", ["before", "after"])
async def test_a_send_that_is_accepted_and_then_fails_goes_to_the_staff(stage, chat, echo):
    stage.wts.quirks.echo, stage.wts.quirks.fails_later = echo, True
    await stage.say(chat, "oi")
    [failed] = await stage.database.read(failed_deliveries)
    assert failed.error == "WhatsApp did not deliver it: Message undeliverable" and len(chat.transfers) == 1
    assert "não chegou" in chat.notes[0]


async def test_the_reason_for_a_failure_is_kept_without_her_phone(stage, chat):
    stage.wts.quirks.echo = "never"
    await stage.say(chat, "oi")
    errors = [{"key": "131026", "text": f"Recipient {chat.phone} is not on WhatsApp"}]
    await stage.post(
        chat.event("MESSAGE_UPDATED", chat.messages[-1] | {"status": "FAILED", "details": {"errors": errors}})
    )
    [failed] = await stage.database.read(failed_deliveries)
    assert failed.error == "WhatsApp did not deliver it: 131026 Recipient [phone] is not on WhatsApp"


async def test_a_transfer_is_announced_once_and_leaves_one_note(stage_of):
    stage = await stage_of(console_url="https://painel.example/")
    chat = stage.wts.open_chat()
    stage.wts.faults["note"].append(InjectedFault(accepted=True))
    assert len(await stage.say(chat, PERSON)) == len(chat.transfers) == len(chat.notes) == 1
    assert "https://painel.example/conversas/" in chat.notes[0]


async def test_a_refused_transfer_is_admitted_retried_and_then_announced(stage, chat):
    stage.wts.faults["transfer"] += [InjectedFault(500)] * 9
    [admission] = await stage.say(chat, PERSON)
    assert "Ainda não consegui" in admission and alerts(stage, "transfer_refused") == 1
    await stage.advance(HOUR)
    assert len(chat.transfers) == 1 and "Agora consegui" in chat.received[-1]
    assert await stage.say(chat, "oi") == []


async def test_guidance_does_not_wait_for_a_refused_transfer(stage, chat):
    stage.wts.faults["transfer"] += [InjectedFault(500)] * 9
    await stage.post(chat.patient_writes(EMERGENCY))
    await stage.settle(timedelta(0))
    assert "192" in chat.received[0]


async def test_replies_beyond_the_rate_limit_wait_and_cost_no_attempt(stage_of):
    stage = await stage_of(wts_calls_per_5_minutes=4)
    chats = [stage.wts.open_chat() for _ in range(6)]
    for chat in chats:
        await stage.post(chat.patient_writes("oi"))
    await stage.advance(timedelta(minutes=4))
    assert len(stage.wts.calls) == 4
    await stage.advance(timedelta(minutes=12))
    assert [len(chat.received) for chat in chats] == [1] * 6
    assert {row.attempts for row in await rows(stage, outbox)} == {1}


async def test_a_failed_message_does_not_take_the_chat_from_an_attendant(stage, chat):
    await stage.post(chat.attendant_writes("Oi!"))
    stage.wts.quirks.fails_later = True
    await stage.say(chat, EMERGENCY)
    assert chat.transfers == [] and any("não chegou" in note for note in chat.notes)


async def test_a_failed_message_leaves_the_chat_in_the_queue_where_it_waits(stage_of):
    stage = await stage_of(clinic_with(transfer={"departments": {"person": "atendimento"}}))
    chat = stage.wts.open_chat()
    stage.wts.quirks.fails_later = True
    await stage.say(chat, PERSON)
    assert chat.transfers == ["atendimento"] and any("não chegou" in note for note in chat.notes)


async def test_an_attendant_who_pastes_a_failed_message_is_no_echo(stage, chat):
    stage.wts.quirks.fails_later = True
    await stage.say(chat, "oi")
    stage.wts.quirks.fails_later = False
    [failed] = await stage.database.read(failed_deliveries)
    await stage.post(chat.attendant_writes(failed.payload["text"]))
    assert await stage.say(chat, "quero marcar") == []


@pytest.mark.parametrize("change", ["cancelled", "moved", None])
async def test_a_confirmation_is_retried_only_while_it_is_true(stage, chat, change):
    await reach_read_back(stage, chat)
    stage.wts.faults["send"].append(InjectedFault(400))
    await stage.say(chat, "sim")
    [exam], [failed] = await stage.appointments(), await stage.database.read(failed_deliveries)
    if change == "cancelled":
        await desk(stage).cancel(exam.id)
    if change == "moved":
        await desk(stage).move(exam.id, at(5, "14:00"), stage.clock())
    await stage.database.write(retry_deliveries, [failed.id], stage.clock())
    await stage.settle()
    assert (CONFIRMED in chat.received[-1]) == (change is None)
