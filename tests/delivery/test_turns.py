import asyncio
from datetime import timedelta

import pytest

from conversation.jobs import pending_jobs, run_job
from conversation.operations import pause_clinic, resume_clinic
from otimus.testing.sandbox import InjectedFault
from otimus.testing.scripted_model import Call
from storage import conversations
from tests.delivery.setting import (
    BIA,
    CONFIRMED,
    EMERGENCY,
    PERSON,
    alerts,
    at,
    clinic_with,
    heard,
    reach_read_back,
    rows,
    write_and_die,
)

STAFF_HOURS = {"hours": [{"days": "mon-fri", "times": "08:00-18:00"}]}


def meanwhile(stage, event, then):
    """A step of the model, during which an event arrives."""

    async def step(_):
        await stage.post(event())
        return then

    return step


async def test_a_burst_gets_one_reply(stage, chat):
    [reply] = await stage.say(chat, "oi", "queria ultrassom de mamas", "particular", "quinta")
    assert "04/03" in reply


async def test_a_burst_that_never_pauses_is_answered_all_the_same(stage, chat):
    for _ in range(9):
        await stage.post(chat.patient_writes("oi"))
        await stage.advance(timedelta(seconds=2))
    assert len(chat.received) == 1


async def test_an_emergency_does_not_wait_for_the_quiet_window(stage, chat):
    await stage.post(chat.patient_writes(EMERGENCY))
    await stage.settle(timedelta(0))
    assert "192" in chat.received[0]


async def test_a_correction_during_the_turn_replaces_the_reply(stage_of, model):
    stage = await stage_of(model=model)
    chat = stage.wts.open_chat()
    model.script += [meanwhile(stage, lambda: chat.patient_writes("não, sexta"), "Qual exame?"), "Para qual exame?"]
    [reply] = await stage.say(chat, "queria na quinta")
    assert reply.endswith("Para qual exame?")
    assert "queria na quinta\nnão, sexta" in heard(model.requests[-1])


async def test_an_attendant_silences_a_running_turn(stage_of, model):
    stage = await stage_of(model=model)
    chat = stage.wts.open_chat()
    step = meanwhile(
        stage, lambda: chat.attendant_writes("Oi, eu vejo isso"), Call("transferir_atendimento", {"motivo": "x"})
    )
    model.script.append(step)
    assert await stage.say(chat, "queria na quinta") == []
    assert chat.transfers == []


@pytest.mark.parametrize("on_the_phone", [False, True])
async def test_the_agent_is_silent_from_an_attendants_message_to_completion(stage, chat, on_the_phone):
    await stage.say(chat, "oi")
    await stage.post(chat.attendant_writes("Oi, aqui é a recepção", on_the_phone=on_the_phone))
    assert await stage.say(chat, "quero marcar") == []
    await stage.advance(timedelta(minutes=1))
    await stage.post(chat.completes())
    assert len(await stage.say(chat, "ainda quero marcar")) == 1


async def test_the_model_is_told_of_a_hand_back(stage_of, model):
    stage = await stage_of(model=model)
    chat = stage.wts.open_chat()
    await stage.say(chat, PERSON)
    await stage.post(chat.completes())
    await stage.say(chat, "ainda quero marcar")
    assert "devolveu a conversa" in heard(model.requests[-1])


async def test_idle_time_hands_back(stage, chat):
    await stage.say(chat, PERSON)
    await stage.advance(timedelta(hours=11))
    assert await stage.say(chat, "oi") == []
    await stage.advance(timedelta(hours=2))
    assert await stage.say(chat, "oi")


async def test_an_event_older_than_the_last_change_of_owner_changes_nothing(stage, chat):
    attendant = chat.attendant_writes("Resolvido!")
    stage.clock.now += timedelta(minutes=1)
    completion = chat.completes()
    await stage.post(completion)
    await stage.post(attendant)
    assert await stage.say(chat, PERSON)
    await stage.post(completion)
    assert await stage.say(chat, "oi") == []


async def test_an_attendant_who_writes_in_the_second_of_the_transfer_takes_over(stage_of):
    stage = await stage_of(clinic_with(transfer=STAFF_HOURS), now=at(1, "20:00") + timedelta(seconds=0.5))
    chat = stage.wts.open_chat()
    await stage.say(chat, PERSON)
    await stage.post(chat.attendant_writes("Oi, ainda estou aqui"))
    assert await stage.say(chat, "qual o endereço?") == []


async def test_a_late_completion_has_the_agent_answer_what_came_after_it(stage, chat):
    await stage.say(chat, PERSON)
    completion = chat.completes()
    assert await stage.say(chat, "quero marcar") == []
    await stage.post(completion)
    await stage.settle()
    assert len(chat.received) == 2


async def test_an_emergency_is_answered_once_while_an_attendant_has_the_chat(stage, chat):
    await stage.post(chat.attendant_writes("Oi!"))
    [guidance] = await stage.say(chat, EMERGENCY)
    assert "192" in guidance
    assert await stage.say(chat, EMERGENCY) == []
    assert chat.notes and chat.transfers == []
    assert "emergency" in [row.reason for row in await stage.transfers(chat)]


async def test_the_off_tag_silences_all_but_an_emergency(stage_of):
    stage = await stage_of(clinic_with(transfer={"off_tag": "IA desligada"}))
    chat = stage.wts.open_chat()
    chat.tags.append("ia Desligada")
    assert await stage.say(chat, "oi") == []
    chat.tags.clear()
    assert await stage.say(chat, "oi")
    chat.tags.append("IA desligada")
    assert "192" in (await stage.say(chat, EMERGENCY))[0]


async def test_two_bots_do_not_talk_for_ever(stage):
    """This one opens a new session each time, so that no transfer stops it."""
    replies = [await stage.say(stage.wts.open_chat("+5511988887777"), "oi") for _ in range(45)]
    assert [len(each) for each in replies] == [1] * 41 + [0] * 4
    assert "192" in (await stage.say(stage.wts.open_chat("+5511988887777"), EMERGENCY))[0]


async def test_a_flood_goes_to_the_staff_with_one_reply(stage, chat):
    assert len(await stage.say(chat, *["compre já"] * 50)) == 1
    assert len(chat.transfers) == 1


async def test_a_paused_clinic_sends_patients_to_the_staff(stage, chat):
    await stage.database.write(pause_clinic, "ipe", stage.clock())
    await stage.say(chat, "oi")
    assert len(chat.transfers) == 1
    await stage.database.write(resume_clinic, "ipe")
    other = stage.wts.open_chat()
    assert await stage.say(other, "oi") and other.transfers == []


async def test_a_pause_holds_for_an_event_that_names_no_channel(stage, chat):
    await stage.database.write(pause_clinic, "ipe", stage.clock())
    await stage.say(chat, "oi", details={"from": None, "to": None})
    assert len(chat.transfers) == 1


async def test_a_pilot_answers_only_its_phones(stage_of):
    stage = await stage_of(clinic_with(pilot={"phones": ["(31) 98888-0000"]}))
    stranger = stage.wts.open_chat()
    assert await stage.say(stage.wts.open_chat("+553188880000"), "oi")
    assert await stage.say(stranger, "oi") == stranger.transfers == []
    assert "192" in (await stage.say(stranger, EMERGENCY))[0]


async def test_a_night_pilot_finishes_what_it_began(stage_of):
    stage = await stage_of(clinic_with(pilot={"outside_staff_hours": True}, transfer=STAFF_HOURS), now=at(1, "07:55"))
    early = stage.wts.open_chat()
    assert await stage.say(early, "oi")
    await stage.advance(timedelta(minutes=10))
    assert await stage.say(early, "quero marcar")
    assert await stage.say(stage.wts.open_chat(), "oi") == []


async def test_a_booking_is_announced_though_an_attendant_came_during_the_write(stage, chat, monkeypatch):
    await reach_read_back(stage, chat)
    calendar = stage.program.services.tenants["ipe"].calendar
    book = calendar.book

    async def interrupted(booking):
        await stage.post(chat.attendant_writes("Oi!"))
        return await book(booking)

    monkeypatch.setattr(calendar, "book", interrupted)
    [reply] = await stage.say(chat, "sim")
    assert CONFIRMED in reply


@pytest.mark.parametrize("written", [False, True])
async def test_a_worker_that_dies_in_a_booking_leaves_it_to_the_next(stage, chat, monkeypatch, written):
    await reach_read_back(stage, chat)
    await write_and_die(
        stage, chat, "sim", monkeypatch, stage.program.services.tenants["ipe"].calendar, "book", after=written
    )
    await stage.settle()
    assert len(await stage.appointments()) == sum(CONFIRMED in text for text in chat.received) == 1


async def test_a_turn_that_is_stopped_lets_its_conversation_go(stage_of, model):
    stage = await stage_of(model=model)
    chat, thinking = stage.wts.open_chat(), asyncio.Event()

    async def hang(_):
        thinking.set()
        await asyncio.Future()

    model.script.append(hang)
    turn = asyncio.create_task(stage.say(chat, "queria na quinta"))
    await thinking.wait()
    turn.cancel()
    await asyncio.wait([turn])
    await stage.settle(timedelta(0))
    assert len(chat.received) == 1


async def test_a_turn_that_keeps_failing_goes_to_the_staff(stage, chat, monkeypatch):
    async def broken(*_):
        raise RuntimeError

    monkeypatch.setattr(stage.program.services.agent, "answer", broken)
    assert len(await stage.say(chat, "oi")) == len(chat.transfers) == alerts(stage, "turn_failed") == 1


async def test_guided_mode_answers_for_a_model_that_is_down_and_later_turns_do_not_wait(stage_of, model):
    stage = await stage_of(model=model)
    model.otherwise = 503
    for chat in stage.wts.open_chat(), stage.wts.open_chat():
        [reply] = await stage.say(chat, "ultrassom de mamas particular na sexta")
        assert "05/03" in reply
    assert len(model.requests) == 1


async def test_patients_who_want_one_time_at_once_get_it_once(stage):
    chats = [stage.wts.open_chat() for _ in range(4)]
    for chat in chats:
        await reach_read_back(stage, chat)
    stage.clock.now += timedelta(seconds=5)
    for chat in chats:
        await stage.post(chat.patient_writes("sim"))
    await stage.settle()
    assert len(await stage.appointments()) == sum(CONFIRMED in chat.received[-1] for chat in chats) == 1
    assert [len(chat.received) for chat in chats] == [4] * 4


async def test_one_job_on_two_workers_runs_once(stage, chat):
    stage.wts.faults["send"].append(InjectedFault(429))  # leaves the reply to a job of its own
    await stage.post(chat.patient_writes("oi"))
    for kind in ("turn", "delivery"):
        stage.clock.now += timedelta(seconds=3)
        [job] = await stage.database.read(pending_jobs, stage.clock())
        assert job.kind == kind
        await asyncio.gather(*(run_job(stage.program.services, job) for _ in range(3)))
    await stage.settle()
    assert len(chat.received) == 1


async def test_a_lone_reply_goes_with_its_turn(stage, chat):
    await stage.post(chat.patient_writes("oi"))
    stage.clock.now += timedelta(seconds=3)
    [job] = await stage.database.read(pending_jobs, stage.clock())
    assert await run_job(stage.program.services, job) == [] and len(chat.received) == 1


@pytest.mark.parametrize("after", [False, True], ids=["before", "after"])
async def test_a_reply_arrives_once_when_its_turn_dies_at_the_send(stage, chat, monkeypatch, after):
    stage.wts.quirks.echo = "never"
    await write_and_die(stage, chat, "oi", monkeypatch, stage.program.services.channels["main"], "send", after=after)
    await stage.advance(timedelta(minutes=5))
    assert len(chat.received) == len(await stage.turns(chat)) == 1


async def test_a_mobile_is_one_contact_with_and_without_its_ninth_digit(stage):
    chat = stage.wts.open_chat("+5531988880000")
    await reach_read_back(stage, chat)
    await stage.say(chat, "sim")
    question = "que dia é meu exame?"
    assert "05/03" in (await stage.say(stage.wts.open_chat("+553188880000"), question))[0]
    assert "05/03" not in (await stage.say(stage.wts.open_chat("+553138880000"), question))[0]


async def test_nothing_crosses_between_clinics(stage_of):
    stage = await stage_of(clinic_with(), clinic_with("lago", channel="+551130002222"))
    here = stage.wts.open_chat()
    there = stage.wts.open_chat(here.phone, channel="+551130002222")
    await reach_read_back(stage, here)
    await stage.say(here, "sim")
    await stage.say(here, PERSON)
    assert "05/03" not in (await stage.say(there, "que dia é meu exame?"))[0]
    other = stage.wts.open_chat(channel="+551130002222")
    await reach_read_back(stage, other, BIA)
    await stage.say(other, "sim")
    assert [each.patient.name for each in await stage.appointments("lago")] == [BIA.name]


async def test_history_is_bounded_and_cut_between_turns(stage_of, model):
    stage = await stage_of(model=model)
    chat = stage.wts.open_chat()
    for day in range(2, 20):
        search = {"nome_medico": "", "nome_procedimento": "Ultrassom de mamas", "nome_convenio": "PARTICULAR"}
        model.script.append([Call("consultar_horarios", search)] * 2)
        await stage.say(chat, f"tem ultrassom de mamas particular dia {day}/03, logo que eu saio do plantão?")
    assert {row.author for row in await stage.turns(chat)} == {"model"}
    [row] = await rows(stage, conversations)
    assert len(row.history) <= 12 and all(turn[0]["role"] == "user" for turn in row.history)


async def test_an_emergency_told_in_parts_is_answered_however_late(stage, chat):
    events = [chat.patient_writes("estou com dor"), chat.patient_writes("no peito")]
    stage.clock.now += timedelta(hours=13)
    await stage.post(events)
    await stage.settle()
    assert ["192" in reply for reply in chat.received] == [True]


async def test_a_message_that_is_too_old_to_answer_goes_to_the_staff(stage, chat):
    await stage.post(chat.patient_writes("quero marcar para amanhã"))
    stage.clock.now += timedelta(hours=13)
    await stage.settle()
    [reply] = chat.received
    assert "Já passei" in reply and len(chat.transfers) == 1 and "01/03 às 09:00" in "".join(chat.notes)


@pytest.mark.parametrize("beside", ["a newer one", "an answered one", "an attendant"])
async def test_but_not_when_she_is_being_served(stage, chat, beside):
    old = chat.patient_writes("quero marcar para amanhã")
    stage.clock.now += timedelta(hours=13)
    if beside == "an answered one":
        await stage.say(chat, "oi")
    else:
        await stage.post(chat.attendant_writes("Oi!") if beside == "an attendant" else chat.patient_writes("oi"))
    await stage.post(old)
    await stage.settle()
    assert chat.transfers == [] and len(chat.notes) == 1
