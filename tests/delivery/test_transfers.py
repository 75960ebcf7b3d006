"""One transfer, whatever befalls it, and never out of an attendant's hands."""

from datetime import timedelta

import pytest

from otimus.settings import MAIN_ACCOUNT
from otimus.testing.sandbox import InjectedFault
from tests.delivery.setting import EMERGENCY, PERSON, write_and_die

HOUR = timedelta(hours=1)


@pytest.mark.parametrize("text", [PERSON, EMERGENCY])
@pytest.mark.parametrize("status", [None, 503, 504])
async def test_one_that_wts_took_without_saying_so_is_not_repeated(stage, chat, text, status):
    stage.wts.faults["transfer"] += [InjectedFault(status, accepted=True)] * 6
    await stage.say(chat, text)
    await stage.advance(HOUR)
    [reply] = chat.received
    assert len(chat.transfers) == 1 and "não consegui" not in reply
    assert await stage.say(chat, "oi") == []


@pytest.mark.parametrize("accepted", [True, False])
async def test_while_wts_cannot_be_read_she_is_told_neither_that_it_worked_nor_that_it_failed(stage, chat, accepted):
    await stage.say(chat, "oi")
    stage.wts.faults["transfer"].append(InjectedFault(504, accepted))
    stage.wts.faults["session"] += [InjectedFault(503)] * 4
    [reply] = await stage.say(chat, PERSON)
    await stage.advance(HOUR)
    assert "Estou passando" in reply and len(chat.transfers) == 1 and chat.received[-1] == reply


@pytest.mark.parametrize("taken", [True, False])
async def test_one_whose_process_died_is_made_once(stage, chat, monkeypatch, taken):
    wts = stage.program.services.channels[MAIN_ACCOUNT]
    await write_and_die(stage, chat, PERSON, monkeypatch, wts, "transfer", after=taken)
    await stage.advance(HOUR)
    assert len(chat.transfers) == len(chat.received) == len(chat.notes) == 1


@pytest.mark.parametrize("taken", [True, False])
@pytest.mark.parametrize("reported", [True, False])
async def test_an_attendant_who_wrote_while_we_were_down_keeps_the_chat(stage, chat, monkeypatch, taken, reported):
    wts = stage.program.services.channels[MAIN_ACCOUNT]
    await write_and_die(stage, chat, PERSON, monkeypatch, wts, "transfer", after=taken)
    stage.clock.now += timedelta(seconds=5)
    event = chat.attendant_writes("Oi, sou a Rita.")
    if reported:
        await stage.post(event)
    await stage.advance(HOUR)
    assert (len(chat.transfers), chat.received) == (taken, [])


@pytest.mark.parametrize("deed", ["writes", "completes"])
async def test_a_transfer_that_waits_is_dropped_for_what_only_wts_knows(stage, chat, deed):
    stage.wts.faults["transfer"] += [InjectedFault(504)] * 20
    await stage.say(chat, PERSON)
    stage.wts.faults.clear()
    stage.clock.now += timedelta(seconds=1)
    _ = chat.attendant_writes("Oi!") if deed == "writes" else chat.completes()
    await stage.advance(HOUR)
    assert chat.transfers == []


@pytest.mark.parametrize(
    ("ago", "completed", "answered"), [(1, False, False), (1, True, True), (24 * 30, False, True)], ids=str
)
async def test_a_chat_that_the_staff_held_before_we_came_stays_theirs(stage, chat, ago, completed, answered):
    chat.patient_writes("bom dia")
    chat.attendant_writes("Bom dia! Como posso ajudar?")
    stage.clock.now += timedelta(hours=ago)
    ended = chat.completes()["content"]["endAt"] if completed else None
    event = chat.patient_writes("queria marcar")
    chat.ended_at = ended
    await stage.post(event)
    await stage.settle()
    assert bool(chat.received) == answered


async def test_an_emergency_in_such_a_chat_gets_guidance_and_no_transfer(stage, chat):
    chat.attendant_writes("Bom dia! Como posso ajudar?")
    [guidance] = await stage.say(chat, EMERGENCY)
    assert "192" in guidance and chat.transfers == [] and len(chat.notes) == 1


async def test_an_attendant_reported_while_the_chat_is_being_read_keeps_it(stage, chat, monkeypatch):
    await stage.say(chat, "oi")
    wts = stage.program.services.channels[MAIN_ACCOUNT]
    latest_messages = wts.latest_messages

    async def written_meanwhile(session_id):
        await stage.post(chat.attendant_writes("Oi, sou a Rita."))
        return await latest_messages(session_id)

    monkeypatch.setattr(wts, "latest_messages", written_meanwhile)
    stage.wts.faults["transfer"] += [InjectedFault(429)] * 2
    await stage.say(chat, PERSON)
    await stage.advance(HOUR)
    assert chat.transfers == []
