import asyncio
from datetime import timedelta
from types import SimpleNamespace

import pytest

from conversation.jobs import do_periodic_work
from conversation.notices import tell_of_change
from conversation.operations import failed_deliveries
from otimus.testing.sandbox import InjectedFault
from scheduling import Status
from storage import audit, opt_outs
from tests.delivery.setting import (
    BIA,
    CONFIRMED,
    EMERGENCY,
    PERSON,
    at,
    book_at_the_desk,
    clinic_with,
    desk,
    reach_read_back,
    rows,
)

TEMPLATE = {"id": "lembrete", "parameters": {"nome": "first_name", "quando": "when", "preparo": "preparation"}}
CHANGE = {"id": "mudanca", "parameters": {"o_que": "change", "quando": "when"}}
EVE = {"before": [{"days": 1, "at": "10:00"}], "template": TEMPLATE}
VISIT = at(4, "14:00")


@pytest.fixture
async def stage(stage_of):
    return await stage_of(clinic_with(reminders=EVE, change_template=CHANGE), now=at(2, "20:00"))


@pytest.fixture
async def reminded(stage, chat):
    exam = await book_at_the_desk(stage, chat, VISIT)
    await until(stage, at(3, "10:00"))
    assert len(chat.received) == 1
    return exam


async def until(stage, moment):
    await stage.advance(moment - stage.clock())


async def statuses(stage):
    return [each.status for each in await stage.appointments()]


async def test_the_agents_booking_and_her_confirmation_are_in_the_audit_log(stage, chat):
    await reach_read_back(stage, chat)
    await stage.say(chat, "sim")
    await until(stage, at(4, "11:00"))
    await stage.say(chat, "sim")
    logged = [(row.actor, row.action, row.subject) for row in await rows(stage, audit)]
    assert logged == [("Assistente", "book", "appointment:1"), ("Paciente", "mark", "appointment:1")]


async def test_outside_the_window_it_is_a_template_and_goes_once(stage, chat, reminded):
    await until(stage, VISIT)
    assert chat.received == [
        "[lembrete] Ana | quinta-feira, 04/03, às 14:00 | Preparo para Ultrassom de mamas: Não use desodorante."
    ]


async def test_inside_the_window_it_is_text_with_all_that_she_needs(stage, chat):
    await stage.say(chat, "oi")
    await book_at_the_desk(stage, chat, VISIT)
    await until(stage, at(3, "11:00"))
    assert all(fact in chat.received[1] for fact in ("quinta-feira, 04/03, às 14:00", "Rua do Ipê", "desodorante"))


async def test_workers_that_look_at_once_send_one(stage, chat):
    await book_at_the_desk(stage, chat, VISIT)
    stage.clock.now = at(3, "10:00")
    await asyncio.gather(*(do_periodic_work(stage.program.services) for _ in range(4)))
    await stage.settle()
    assert len(chat.received) == 1


@pytest.mark.parametrize(
    ("start", "expected"), [("08:00", at(3, "19:00")), ("10:00", at(4, "08:00")), ("14:00", at(4, "11:00"))]
)
async def test_none_goes_at_night(stage_of, start, expected):
    stage = await stage_of(clinic_with(reminders=EVE | {"before": [{"hours": 3}]}), now=at(3, "08:00"))
    chat = stage.wts.open_chat()
    await book_at_the_desk(stage, chat, at(4, start))
    await until(stage, expected - timedelta(minutes=30))
    assert chat.received == []
    await until(stage, expected)
    assert len(chat.received) == 1


async def test_after_an_outage_only_the_latest_goes(stage_of):
    stage = await stage_of(clinic_with(reminders=EVE | {"before": [{"hours": 48}, {"hours": 24}, {"hours": 3}]}))
    chat = stage.wts.open_chat()
    await book_at_the_desk(stage, chat, VISIT)
    stage.clock.now = at(4, "11:30")
    await until(stage, VISIT)
    assert len(chat.received) == 1


async def test_none_for_an_appointment_only_just_made(stage, chat):
    stage.clock.now = at(3, "09:00")
    await book_at_the_desk(stage, chat, VISIT)
    await until(stage, VISIT)
    assert chat.received == []


@pytest.mark.parametrize("change", ["cancelled", "moved"])
async def test_none_for_a_time_that_changed_after_it_was_queued(stage, chat, change):
    exam = await book_at_the_desk(stage, chat, VISIT)
    stage.clock.now = at(3, "10:00")
    assert await do_periodic_work(stage.program.services)
    await (
        desk(stage).move(exam.id, at(5, "09:00"), stage.clock()) if change == "moved" else desk(stage).cancel(exam.id)
    )
    await until(stage, at(4, "12:00"))
    assert ["05/03" in text for text in chat.received] == ([True] if change == "moved" else [])


@pytest.mark.parametrize("text", ["sim", "Confirmo!", "ok, estarei lá", "👍", "confirmado, quinta às 14h"])
async def test_a_yes_confirms(stage, chat, reminded, text):
    [reply] = await stage.say(chat, text)
    assert "Presença confirmada" in reply and "04/03" in reply and CONFIRMED not in reply
    assert await statuses(stage) == [Status.CONFIRMED]


@pytest.mark.parametrize("text", ["sim, mas na sexta", "talvez", "confirmo se for de manhã", "é às 15h?", EMERGENCY])
async def test_what_is_no_yes_confirms_nothing(stage, chat, reminded, text):
    assert await stage.say(chat, text)
    assert await statuses(stage) == [Status.BOOKED]


async def test_a_yes_with_a_question_gets_both_answers(stage, chat, reminded):
    [reply] = await stage.say(chat, "Confirmo! qual o endereço?")
    assert "Rua do Ipê" in reply and "Presença confirmada" in reply


async def test_it_is_answered_while_an_attendant_has_the_chat(stage, chat):
    await book_at_the_desk(stage, chat, VISIT)
    await until(stage, at(3, "09:00"))
    await stage.post(chat.attendant_writes("Bom dia!"))
    await until(stage, at(3, "10:00"))
    assert "Presença confirmada" in (await stage.say(chat, "sim"))[0]


async def test_a_yes_to_an_attendants_later_question_is_not_for_it(stage, chat, reminded):
    stage.clock.now += timedelta(minutes=1)
    await stage.post(chat.attendant_writes("Quer trocar para sexta?"))
    assert await stage.say(chat, "sim") == []


async def test_a_yes_answers_whichever_came_last(stage, chat):
    await book_at_the_desk(stage, chat, VISIT)
    await until(stage, at(3, "09:50"))
    for text in "quero marcar ultrassom de mamas particular dia 05/03 para a minha filha", "às 10h":
        await stage.say(chat, text)
    await stage.say(chat, f"{BIA.name}, {BIA.cpf}, 02/01/1995")
    await until(stage, at(3, "10:10"))
    assert "lembrete" not in chat.received[-1]
    await until(stage, at(3, "10:30"))
    assert "lembrete" in chat.received[-1]
    await stage.say(chat, "sim")
    assert await statuses(stage) == [Status.CONFIRMED]


async def test_a_yes_to_a_later_read_back_is_not_for_it(stage, chat, reminded):
    for text in "quero marcar ultrassom de mamas particular dia 05/03 para a minha filha", "às 10h":
        await stage.say(chat, text)
    await stage.say(chat, f"{BIA.name}, {BIA.cpf}, 02/01/1995")
    assert CONFIRMED in (await stage.say(chat, "confirmo"))[0]
    assert await statuses(stage) == [Status.BOOKED, Status.BOOKED]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("2", [False, True]), ("os dois", [True, True]), ("o da Ana", [True, False]), ("o 1 não", [False, False])],
)
async def test_with_several_on_one_phone_she_is_asked_which(stage, chat, text, expected):
    await book_at_the_desk(stage, chat, VISIT)
    await book_at_the_desk(stage, chat, at(4, "15:00"), BIA)
    await until(stage, at(3, "10:00"))
    await stage.settle()  # the second reminder waits for the first
    [question] = await stage.say(chat, "sim")
    assert "1. Ultrassom de mamas de Ana" in question and "2. Ultrassom de mamas de Beatriz" in question
    await stage.say(chat, text)
    assert [status == Status.CONFIRMED for status in await statuses(stage)] == expected


@pytest.mark.parametrize("text", ["não vou poder", "Não", "preciso remarcar"])
async def test_a_no_goes_to_the_staff_with_the_appointment(stage, chat, reminded, text):
    [reply] = await stage.say(chat, text)
    assert "continua marcado" in reply and "04/03, às 14:00" in chat.notes[0] and len(chat.transfers) == 1
    assert [row.appointment_id for row in await stage.transfers(chat)] == [reminded.id]
    assert await statuses(stage) == [Status.BOOKED]


async def test_parar_ends_them_for_good_also_while_the_agent_is_silent(stage, chat):
    await stage.say(chat, PERSON)
    assert "não envio mais" in (await stage.say(chat, "PARAR"))[0]
    await book_at_the_desk(stage, chat, VISIT)
    await until(stage, VISIT)
    assert len(chat.received) == 2


async def test_its_echo_is_no_attendant(stage, chat):
    stage.wts.quirks.echo, stage.wts.quirks.echo_fields = "before", {"origin": "DEFAULT", "userId": "u1"}
    await book_at_the_desk(stage, chat, VISIT)
    await until(stage, at(3, "10:00"))
    assert await stage.say(chat, "qual o endereço?")


@pytest.mark.parametrize("echo", ["after", "never"])
@pytest.mark.parametrize(
    "fault",
    [InjectedFault(accepted=True), InjectedFault(503, accepted=True), InjectedFault(503), InjectedFault()],
    ids=str,
)
async def test_it_arrives_once_whatever_befalls_its_send(stage, chat, echo, fault):
    stage.wts.quirks.echo = echo
    stage.wts.faults["template"].append(fault)
    await book_at_the_desk(stage, chat, VISIT)
    await until(stage, at(3, "12:00"))
    assert len(chat.received) == 1 and await stage.database.read(failed_deliveries) == []


async def test_one_that_cannot_be_looked_for_is_not_repeated(stage, chat):
    stage.wts.quirks.echo = "never"
    stage.wts.faults["template"].append(InjectedFault(accepted=True))
    stage.wts.faults["sessions"].append(InjectedFault(404))
    await book_at_the_desk(stage, chat, VISIT)
    await until(stage, at(3, "12:00"))
    assert len(chat.received) == len(await stage.database.read(failed_deliveries)) == 1


async def test_a_session_that_it_opens_stays_out_of_the_staffs_inbox(stage):
    await book_at_the_desk(stage, SimpleNamespace(phone="+5511988887777"), VISIT)
    stage.wts.faults["template"].append(InjectedFault(503))
    await until(stage, at(3, "11:00"))
    [chat] = stage.wts.chats.values()
    assert chat.is_hidden and len(chat.received) == 1


@pytest.mark.parametrize("template", [TEMPLATE, None])
async def test_one_that_does_not_arrive_shows_as_failed(stage_of, template):
    stage = await stage_of(clinic_with(reminders=EVE | {"template": template}), now=at(2, "20:00"))
    stage.wts.quirks.fails_later = True
    await book_at_the_desk(stage, stage.wts.open_chat(), VISIT)
    await until(stage, at(3, "11:00"))
    assert [row.kind for row in await stage.database.read(failed_deliveries)] == ["notice"]


async def test_the_staff_can_tell_her_of_a_change(stage, chat):
    cancelled = await desk(stage).cancel((await book_at_the_desk(stage, chat, VISIT)).id)
    clinic = stage.program.services.tenants["ipe"].clinic
    await stage.database.write(tell_of_change, clinic, cancelled, "cancelled", stage.clock())
    await stage.settle()
    assert chat.received == ["[mudanca] cancelado | quinta-feira, 04/03, às 14:00"]


@pytest.mark.parametrize("opening", ["não vou poder ir", "parar"])
async def test_an_emergency_told_in_parts_comes_before_the_answer(stage, chat, reminded, opening):
    [reply] = await stage.say(chat, opening, "estou com dor", "no peito")
    assert "192" in reply


async def test_an_emergency_known_by_her_pregnancy_comes_before_the_answer(stage, chat):
    await stage.say(chat, "estou grávida, qual o endereço?")
    await book_at_the_desk(stage, chat, VISIT)
    await until(stage, at(3, "10:00"))
    [reply] = await stage.say(chat, "não vou poder ir, levei um tombo")
    assert "192" in reply


@pytest.mark.parametrize(
    "burst",
    [
        ["não vou poder ir, e pare de mandar lembretes"],
        ["quero cancelar meu exame", "parar de receber lembretes"],
        ["cancela meu exame. não quero mais lembretes"],
        ["não vou poder", "parar"],
    ],
)
async def test_a_no_beside_parar_still_reaches_the_staff(stage, chat, reminded, burst):
    [reply] = await stage.say(chat, *burst)
    assert "não envio mais" in reply and len(await rows(stage, opt_outs)) == 1
    assert [row.appointment_id for row in await stage.transfers(chat)] == [reminded.id]


async def test_a_request_beside_parar_is_answered_too(stage, chat):
    [reply] = await stage.say(chat, "não quero receber lembretes", "qual o endereço?")
    assert "não envio mais" in reply and "Rua do Ipê" in reply


async def test_stopping_reminders_cancels_nothing(stage, chat, reminded):
    assert "não envio mais" in (await stage.say(chat, "cancela os lembretes"))[0]
    assert chat.transfers == []


async def test_a_voice_note_beside_a_yes_is_not_passed_over(stage, chat, reminded):
    await stage.post(chat.patient_writes("sim"))
    [reply] = await stage.say(chat, None, type="AUDIO")
    assert "Presença confirmada" in reply and "áudio" in reply


async def test_a_yes_beside_parar_confirms(stage, chat, reminded):
    [reply] = await stage.say(chat, "sim", "parar")
    assert "Presença confirmada" in reply and "não envio mais" in reply
    assert await statuses(stage) == [Status.CONFIRMED] and len(await rows(stage, opt_outs)) == 1


async def test_an_echo_says_nothing_of_another_clinics_reminder(stage_of):
    lago = clinic_with("lago", channel="+551130002222", reminders=EVE)
    stage = await stage_of(clinic_with(reminders=EVE), lago, now=at(2, "20:00"))
    here = stage.wts.open_chat()
    there = stage.wts.open_chat(here.phone, channel=lago.channel)
    await book_at_the_desk(stage, here, VISIT)
    stage.wts.faults["template"].append(InjectedFault())
    await until(stage, at(3, "10:00"))
    await stage.post(there.event("MESSAGE_SENT", there.record("clinic", "", templateId="lembrete")))
    await until(stage, at(3, "11:00"))
    assert len(here.received) == 1
