"""From her joining to her booking, by WhatsApp; and a patient's own changes."""

import asyncio
from datetime import timedelta
from decimal import Decimal

import pytest

from conversation.notices import tell_of_absence
from conversation.waitlist import refilled, remove_entry
from otimus.testing.sandbox import InjectedFault
from otimus.testing.scripted_model import Call, ScriptedModel
from storage import appointments, outbox, turns
from tests.delivery.setting import ANA, BIA, CONFIRMED, at, book_at_the_desk, rows, write_and_die
from tests.delivery.test_notices import block
from tests.waitlist.setting import (
    FRIDAY,
    MINUTE,
    book_as_the_agent,
    clinic_of,
    fill,
    free,
    line,
    offers,
    on,
    small_clinic,
    wait,
)

REMINDERS = {"before": [{"days": 2, "at": "10:00"}], "template": {"id": "lembrete", "parameters": {"quando": "when"}}}


async def booked(stage):
    return [(exam.patient.name, exam.start) for exam in await stage.appointments()]


async def count_refilled(stage):
    return await stage.database.read(refilled, "ipe", at(1, "00:00"), at(30, "00:00"))


@pytest.mark.parametrize("hour", ["09:00", "02:00"])
async def test_one_patients_cancellation_becomes_anothers_booking(stage, hour):
    stage.clock.now = at(2, hour)
    cancels, waits = stage.wts.open_chat(), stage.wts.open_chat()
    await book_at_the_desk(stage, cancels, FRIDAY, BIA)
    await stage.say(waits, "quero ultrassom de mamas particular dia 05/03")
    await stage.say(waits, "só posso nesse dia, me põe na lista de espera")
    await stage.say(waits, f"{ANA.name}, {ANA.cpf}, 20/05/1990")
    await stage.say(cancels, "preciso cancelar meu exame")
    await stage.say(cancels, "sim")
    assert "05/03" in offers(waits)[0] and not await booked(stage)
    await stage.say(waits, "sim")
    [reply] = await stage.say(waits, "sim")
    assert CONFIRMED in reply and await booked(stage) == [(ANA.name, FRIDAY)]
    assert not await line(stage) and await count_refilled(stage) == (1, Decimal(200))
    assert [row.change for row in await rows(stage, turns) if row.change] == ["cancelled"]


async def test_an_earlier_time_moves_her_visit_and_frees_it_for_the_next(stage):
    first, taken = stage.wts.open_chat(), await fill(stage, at(3, "10:00"))
    kept = await book_at_the_desk(stage, first, FRIDAY)
    await wait(stage, chat=first, wishes=on(3), keeps=(kept.id,))
    second = await wait(stage, BIA)
    await free(stage, taken)
    for _ in range(2):
        await stage.say(first, "sim")
    assert await booked(stage) == [(ANA.name, at(3, "10:00"))] and "05/03" in offers(second)[0]


async def test_a_no_passes_it_on_at_once_and_it_does_not_come_back(stage):
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    await stage.say(first, "não")
    assert offers(second)
    await stage.advance(40 * MINUTE)
    assert len(offers(first)) == 1 and len(await line(stage)) == 2


async def test_a_late_yes_is_told_so_and_takes_nothing_from_the_next(stage):
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    await stage.advance(31 * MINUTE)
    [reply] = await stage.say(first, "sim")
    assert "prazo" in reply
    for _ in range(2):
        await stage.say(second, "sim")
    assert await booked(stage) == [(BIA.name, FRIDAY)]


async def test_a_yes_to_an_offer_whose_entry_has_closed_is_told_that_nothing_is_booked(stage):
    chat = await wait(stage)
    [listed] = await line(stage)
    await stage.database.write(remove_entry, clinic_of(stage), listed.entry.id, stage.clock())
    [reply] = await stage.say(chat, "sim")
    assert "não marquei nada" in reply and not await booked(stage)
    assert "vaga" not in (await stage.say(chat, "ok"))[0]


async def test_a_yes_in_the_last_seconds_has_time_for_the_read_back_but_not_for_ever(stage):
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    stage.clock.now = at(1, "09:30") - MINUTE / 10
    await stage.say(first, "sim")
    await stage.advance(4 * MINUTE)
    assert not offers(second)
    await stage.advance(2 * MINUTE)
    assert offers(second)
    [reply] = await stage.say(first, "sim")
    assert CONFIRMED not in reply and not await booked(stage)


async def test_a_yes_that_races_the_lapse_books_one_patient(stage):
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    await stage.say(first, "sim")
    stage.clock.now = at(1, "09:30")
    await stage.post(first.patient_writes("sim"))
    await asyncio.gather(stage.settle(), stage.settle())
    assert await booked(stage) == [(ANA.name, FRIDAY)] and not offers(second)
    assert [row.kind for row in await rows(stage, appointments)] == ["exam"]


async def test_a_yes_after_an_offer_does_not_answer_an_older_read_back(stage):
    taken = await fill(stage)
    chat = await wait(stage, BIA)
    await stage.say(chat, "quero marcar ultrassom de mamas particular dia 10/03 às 10h")
    await stage.say(chat, f"{ANA.name}, {ANA.cpf}, 20/05/1990")
    await free(stage, taken)
    await stage.advance(11 * MINUTE)
    [reply] = await stage.say(chat, "sim")
    assert offers(chat) and "05/03" in reply and not await booked(stage)


async def test_booking_another_time_closes_her_entry_and_is_no_refill(stage):
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    for text in ("sim", "prefiro dia 10/03", "10h", "sim"):
        await stage.say(first, text)
    assert await booked(stage) == [(ANA.name, at(10, "10:00"))] and offers(second)
    assert "a espera por uma vaga fica encerrada" in first.received[-1]
    assert (await count_refilled(stage))[0] == 0


async def test_an_offer_is_taken_though_the_worker_dies_after_the_booking(stage, monkeypatch):
    chat = await wait(stage)
    await stage.say(chat, "sim")
    await write_and_die(
        stage, chat, "sim", monkeypatch, stage.program.services.tenants["ipe"].calendar, "book", after=True
    )
    await stage.advance(6 * MINUTE)
    assert CONFIRMED in chat.received[-1] and await count_refilled(stage) == (1, Decimal(200))


@pytest.mark.parametrize("after", [False, True])
async def test_a_cancellation_is_finished_and_told_after_a_crash(stage, monkeypatch, after):
    chat, calendar = stage.wts.open_chat(), stage.program.services.tenants["ipe"].calendar
    await book_at_the_desk(stage, chat, FRIDAY)
    waiting = await wait(stage, BIA)
    await stage.say(chat, "quero cancelar meu exame")
    await write_and_die(stage, chat, "sim", monkeypatch, calendar, "change", after=after)
    await stage.post(chat.attendant_writes("Oi, posso ajudar?"))
    await stage.advance(2 * MINUTE)
    assert sum("está cancelado" in text for text in chat.received) == 1 and offers(waiting)


async def test_a_no_to_a_reminder_becomes_a_move_with_its_event_and_a_new_reminder(stage_of):
    told = [{"email": "recepcao@example.com", "on": ["moved"]}]
    stage = await stage_of(small_clinic(reminders=REMINDERS, notifications=told))
    chat = stage.wts.open_chat()
    await book_at_the_desk(stage, chat, FRIDAY)
    stage.clock.now = at(3, "10:00")
    await stage.advance(MINUTE)
    for text in ("não vou poder, quero remarcar", "dia 10/03 às 10h", "sim"):
        await stage.say(chat, text)
    assert await booked(stage) == [(ANA.name, at(10, "10:00"))]
    [event] = [row.payload["data"] for row in await rows(stage, outbox) if row.kind == "email"]
    assert (event["data_anterior"], event["data_exame"], event["feito_por"]) == ("2027-03-05", "2027-03-10", "paciente")
    stage.clock.now = at(8, "10:00")
    await stage.advance(MINUTE)
    assert chat.received[-1] == "[lembrete] quarta-feira, 10/03, às 10:00"


async def test_her_answer_to_an_absence_moves_the_visit(stage_of):
    stage = await stage_of(small_clinic(change_template={"id": "mudanca", "parameters": {"a": "change", "b": "when"}}))
    chat = stage.wts.open_chat()
    visit = await book_as_the_agent(stage, chat, at(4, "10:00"))
    await block(stage)
    await stage.database.write(tell_of_absence, clinic_of(stage), visit, stage.clock())
    await stage.settle()
    for text in ("ok", "dia 05/03 às 10h", "sim"):
        await stage.say(chat, text)
    assert await booked(stage) == [(ANA.name, FRIDAY)]


async def test_the_confirmation_of_a_move_does_not_go_once_the_staff_have_cancelled(stage, monkeypatch):
    chat, calendar = stage.wts.open_chat(), stage.program.services.tenants["ipe"].calendar
    exam, change = await book_at_the_desk(stage, chat, FRIDAY), calendar.change

    async def takes_a_second(intent):
        stage.clock.now += timedelta(seconds=1)
        return await change(intent)

    monkeypatch.setattr(calendar, "change", takes_a_second)
    await stage.say(chat, "quero remarcar para dia 10/03 às 10h")
    await stage.say(chat, "10h")
    stage.wts.faults["send"] += [InjectedFault(503)] * 7
    assert not await stage.say(chat, "sim") and await booked(stage) == [(ANA.name, at(10, "10:00"))]
    await free(stage, exam)
    await stage.advance(20 * MINUTE)
    assert not any("foi remarcado" in text for text in chat.received)


@pytest.mark.parametrize("words", ["quero cancelar meu exame", "não, pode desmarcar o que eu tenho"])
async def test_a_request_to_cancel_after_an_offer_is_no_mere_no_to_it(stage, words):
    chat = stage.wts.open_chat()
    kept = await book_at_the_desk(stage, chat, at(10, "10:00"))
    assert offers(await wait(stage, chat=chat, keeps=(kept.id,)))
    assert "Quer mesmo cancelar?" in (await stage.say(chat, words))[0]
    await stage.say(chat, "sim")
    assert not await booked(stage) and not await line(stage)


async def test_the_models_booking_of_the_held_time_takes_the_offer(stage_of):
    model = ScriptedModel(otherwise="Vagou, sim. Quer ficar com esse horário?")
    stage = await stage_of(small_clinic(), model=model)
    taken = await fill(stage)
    chat = await wait(stage, ANA)
    await free(stage, taken)
    await stage.say(chat, "nossa, e eu aqui achando que vocês tinham esquecido de mim, será que é verdade?")
    fields = {"nome_completo": "", "cpf": "", "data_nascimento": "", "nome_medico": "", "nome_convenio": "PARTICULAR"}
    time = {"data_exame": f"{FRIDAY:%Y-%m-%d}", "hora_exame": f"{FRIDAY:%H:%M}", "nome_procedimento": taken.procedure}
    model.script.append(Call("agendar_consulta", fields | time))
    [reply] = await stage.say(chat, "demorou, graças a Deus, é minha essa vaga")
    assert not model.script and ANA.name in reply and "Posso confirmar?" in reply
