"""From the greeting to the end: consent, silence, a hang-up and a crash."""

import asyncio
from datetime import timedelta

import pytest

from agent import Agent
from conversation.calls import Utterance, hear
from conversation.turns._commit import Commit
from otimus.testing.scripted_model import ScriptedModel
from storage import turns
from tests.delivery.setting import ANA, EMERGENCY, Death, rows
from tests.phone.setting import (
    BOOKING,
    LANDLINE,
    MOBILE,
    NIGHT,
    messages_to,
    open_requests,
    reach_read_back,
    row_of,
    say,
)


async def test_she_books_with_no_quiet_window_and_nothing_goes_to_wts_but_the_confirmation(stage):
    caller = await reach_read_back(stage)
    assert stage.wts.chats == {}
    before = stage.clock.now
    answer = await caller.say("sim")
    assert "confirmado" in answer.say and not answer.interruptible and stage.clock.now == before
    [exam] = await stage.appointments()
    assert (exam.phone, f"{exam.start:%d %H:%M}") == (MOBILE, "05 10:00")


async def test_a_yes_over_the_read_back_books_nothing_until_she_has_heard_it(stage):
    caller = await reach_read_back(stage)
    for _ in range(2):
        assert "Ana Ribeiro Melo" in (await say(stage, caller, "sim", heard=False)).say
        assert await stage.appointments() == []
    await say(stage, caller, "sim")
    assert len(await stage.appointments()) == 1


async def test_a_yes_that_she_goes_on_from_books_nothing(stage, monkeypatch):
    caller, real = await reach_read_back(stage), Agent.answer
    started, go_on = asyncio.Event(), asyncio.Event()

    async def slow(*arguments):
        started.set()
        await go_on.wait()
        return await real(*arguments)

    monkeypatch.setattr(Agent, "answer", slow)
    yes = asyncio.create_task(caller.say("sim"))
    await started.wait()
    monkeypatch.undo()
    assert (await caller.say("mas espera, esse horário não dá", heard=False)).say
    go_on.set()
    assert (await yes).say == "" and await stage.appointments() == []


async def test_silence_gets_a_prompt_and_then_a_polite_end(stage):
    caller = await stage.call(MOBILE)
    assert (await caller.stay_silent()).then == "listen"
    await say(stage, caller, BOOKING[0])
    prompt, goodbye = await caller.stay_silent(), await caller.stay_silent()
    assert prompt.say and prompt.then == "listen" and "Até logo" in goodbye.say and goodbye.then == "hang_up"


async def test_a_yes_counts_after_the_prompt_that_asks_again_but_not_after_the_goodbye(stage):
    late, in_time = await reach_read_back(stage), await reach_read_back(stage, LANDLINE)
    for caller in (late, late, in_time):
        await caller.stay_silent()
    await say(stage, late, "sim")
    assert await stage.appointments() == []
    await say(stage, in_time, "sim")
    assert [exam.phone for exam in await stage.appointments()] == [LANDLINE]


@pytest.mark.parametrize("steps", range(5))
async def test_a_hang_up_at_each_step_leaves_a_whole_booking_or_none(stage, steps):
    caller, talk = await stage.call(MOBILE), (*BOOKING, "sim")
    for text in talk[:steps]:
        await say(stage, caller, text)
    await caller.hang_up()
    for text in talk[steps:]:  # a worker that is behind
        assert (await say(stage, caller, text)).then == "hang_up"
    await stage.advance(timedelta(minutes=30))
    assert len(await stage.appointments()) == len(messages_to(stage, MOBILE)) == (steps == len(talk))
    assert await open_requests(stage) == []


async def die_on_yes(stage, caller, monkeypatch, step, *, after):
    calendar = stage.program.services.tenants["ipe"].calendar
    owner = {"answer": Agent, "intent": Commit, "book": type(calendar), "outcome": Commit}[step]
    real = getattr(owner, step)

    async def dying(*arguments):
        if after:
            await real(*arguments)
        raise Death

    def dying_in_a_transaction(*arguments):
        real(*arguments)
        raise Death

    with monkeypatch.context() as patched, pytest.raises(Death):
        patched.setattr(owner, step, dying_in_a_transaction if owner is Commit else dying)
        await hear(stage.program.services, caller.id, Utterance("yes", "sim", heard=True))


DEATHS = [("answer", False), ("intent", True), ("book", False), ("book", True), ("outcome", True)]


@pytest.mark.parametrize(("step", "after"), DEATHS)
async def test_after_a_crash_the_same_utterance_books_once_and_she_hears_it(stage, monkeypatch, step, after):
    caller = await reach_read_back(stage)
    await die_on_yes(stage, caller, monkeypatch, step, after=after)
    stage.clock.now += stage.program.services.lease
    assert "confirmado" in (await caller.say("sim", id="yes")).say
    await stage.settle()
    assert len(await stage.appointments()) == len(messages_to(stage, MOBILE)) == 1


@pytest.mark.parametrize(("step", "after"), DEATHS)
@pytest.mark.parametrize("phone", [MOBILE, LANDLINE])
async def test_after_a_crash_and_a_hang_up_she_is_told_of_her_booking(stage, monkeypatch, step, after, phone):
    caller = await reach_read_back(stage, phone)
    await die_on_yes(stage, caller, monkeypatch, step, after=after)
    await caller.hang_up()
    await stage.settle()
    [exam] = await stage.appointments()
    assert len(messages_to(stage, phone)) == (phone == MOBILE)
    assert [each.appointment_id for each in await open_requests(stage)] == [exam.id] * (phone == LANDLINE)


async def test_a_turn_that_keeps_failing_passes_her_on_at_once(stage, monkeypatch):
    async def failing(*_):
        raise RuntimeError

    monkeypatch.setattr(Agent, "answer", failing)
    answer = await (await stage.call(MOBILE)).say(BOOKING[0])
    assert "problema no sistema" in answer.say and answer.then == "transfer"
    stage.clock.now = NIGHT
    answer = await (await stage.call(MOBILE)).say(EMERGENCY)
    assert "maternidade" in answer.say and answer.then == "hang_up"
    assert [each.reason for each in await open_requests(stage)] == ["failure", "emergency"]


async def test_a_call_that_is_never_ended_is_ended_by_the_service(stage):
    lost, live = await reach_read_back(stage), await stage.call(LANDLINE)
    await stage.advance(timedelta(minutes=4))
    await live.stay_silent()
    await stage.advance(timedelta(minutes=2))
    assert [(await row_of(stage, each)).call_state for each in (lost, live)] == ["ended", "open"]
    assert (await lost.say("sim")).then == "hang_up" and await stage.appointments() == []


async def test_an_emergency_waits_for_no_model_and_outranks_the_turn_that_does(stage_of):
    model, asked, never = ScriptedModel(), asyncio.Event(), asyncio.Event()

    async def hang(_):
        asked.set()
        await never.wait()
        return "Temos, sim."

    model.script.append(hang)
    stage = await stage_of(model=model)
    caller = await stage.call(MOBILE)
    question = asyncio.create_task(caller.say("vocês têm estacionamento coberto para moto?"))
    await asked.wait()
    answer = await caller.say(EMERGENCY, heard=False)
    assert "maternidade" in answer.say and not answer.interruptible and len(model.requests) == 1
    never.set()
    assert (await question).say == "" and len(await rows(stage, turns)) == 1


async def test_she_is_never_met_with_silence_and_a_call_cannot_go_on_for_ever(stage, monkeypatch):
    monkeypatch.setattr("conversation.turns._answer.REPLIES_IN_A_CALL", 7)
    stage.clock.now = NIGHT
    caller = await stage.call(MOBILE)
    answers = [await say(stage, caller, "qual é o endereço de vocês?") for _ in range(8)]
    assert all("Rua do Ipê" in each.say for each in answers[:7]) and answers[7].then == "hang_up"
    assert [each.reason for each in await open_requests(stage)] == ["stalled"]


@pytest.mark.parametrize(
    "details",
    [
        "Ana Melo, CPF 529.982.247-25, 20/05/1990",
        "Ana Melo cpf 52998224725 20/05/90",
        "Ana Melo, CPF cinco dois nove nove oito dois dois quatro sete dois cinco, vinte de maio de 1990",
    ],
)
async def test_a_birth_date_right_after_the_cpf_is_no_part_of_it(stage, details):
    await say(stage, await stage.call(MOBILE), *BOOKING[:2], details, "sim")
    [exam] = await stage.appointments()
    assert (exam.patient.cpf, exam.patient.birth_date) == (ANA.cpf, ANA.birth_date)
