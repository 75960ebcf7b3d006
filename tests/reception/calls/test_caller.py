"""Caller ID can be forged, so it opens nothing without a birth date."""

import json

import pytest

from language.facts import When
from otimus.testing.scripted_model import Call
from reception import HandOver, OpenReminder, WaitlistEntry, answer_for_the_staff
from scheduling import Reason, VisitRequest
from tests.reception.calls.phone import CARLOS, RENATA, Phone
from tests.reception.front_desk import GENERAL

BORN, WRONG = RENATA[1], ["um de janeiro de 1950", "dois de janeiro de 1950", "três de janeiro de 1950"]
HERS = ("Renata", "Otávio", "nove de outubro", "09/10")
ABOUT_HER_VISIT = [
    "quando é a minha consulta",
    "quero cancelar minha consulta",
    "preciso remarcar",
    "não vou poder ir sexta",
    "queria confirmar minha consulta",
    "eu tenho uma consulta marcada e esqueci a hora",
    "liguei agora pouco e queria trocar o dia",
    "me avisa se vagar um horário antes",
    "quantas sessões eu ainda tenho",
    "me tira da lista de espera",
]


def tells_of_her(phone):
    return any(word in reply for reply in phone.heard for word in HERS)


@pytest.mark.parametrize(
    "utterances",
    [
        *([request, *WRONG] for request in ABOUT_HER_VISIT),
        ["qual o preparo", "onde fica", "o que eu levo", "quanto custa", "vou me atrasar"],
        ["quero marcar meu retorno", "particular", "Renata Alves Pires", WRONG[0], RENATA[2]],
        ["quero dermatologista no mesmo dia, pelo mesmo convênio", "unimed", "o primeiro", "sou eu mesma", "Renata"],
    ],
)
async def test_without_the_birth_date_a_patients_phone_is_answered_as_any_other(patient, agenda_database, utterances):
    stranger = Phone(agenda_database, GENERAL, phone="+5511900000009")
    assert [await patient.say(said) for said in utterances] == [await stranger.say(said) for said in utterances]
    assert await patient.starts() == ["09/10 08:00"]


@pytest.mark.parametrize("request_", ABOUT_HER_VISIT[:6])
async def test_after_the_birth_date_her_request_goes_on(patient, request_):
    assert "data de nascimento" in await patient.say(request_)
    assert "nove de outubro" in await patient.talk(WRONG[0], BORN)


async def test_she_cancels_only_after_the_date_and_a_read_back_heard_to_its_end(patient):
    read_back = await patient.talk("quero cancelar minha consulta", "dezessete de agosto", "noventa")
    assert (await patient.say_over("sim")).endswith(read_back) and await patient.starts()
    assert "cancelado" in await patient.say("pode cancelar") and not await patient.starts()


async def test_a_date_said_with_the_request_is_not_asked_for(patient):
    assert "Posso cancelar?" in await patient.say(f"quero cancelar minha consulta, nasci em {BORN}")


async def test_three_wrong_dates_go_to_the_staff_and_then_the_right_one_opens_nothing(patient):
    patient.puts_through = False
    await patient.talk("quando é a minha consulta?", *WRONG)
    assert "NÃO foi conferida" in patient.turn.handover.note and "quando é a minha" in patient.turn.handover.note
    await patient.talk("quando é a minha consulta?", BORN, f"nasci em {BORN}, quero cancelar")
    assert not tells_of_her(patient)


async def test_correcting_the_date_of_a_booking_gives_no_more_guesses(patient):
    await patient.talk("quero cardiologista particular", "o primeiro", "Ana Lima", WRONG[0], RENATA[2])
    await patient.talk(*(f"a data de nascimento é {one}" for one in (*WRONG[1:], BORN)))
    assert "mil novecentos e noventa" in patient.heard[-1]
    assert not any("já tem" in reply or "Renata" in reply for reply in patient.heard)


async def test_a_date_opens_only_that_patients_visits(patient):
    await patient.reach_the_read_back("quero dermatologista pela Unimed", CARLOS)
    await patient.say("sim")
    patient.dial()
    patient.heard.clear()
    assert "Carlos tem" in await patient.talk("quais são os meus horários marcados?", CARLOS[1])
    assert "Carlos" in await patient.say("quero cancelar tudo") and not tells_of_her(patient)
    assert "data de nascimento" in await patient.talk("não", "e a consulta da minha mulher, quando é")
    reply = await patient.say(BORN)
    assert "Renata tem" in reply and "Carlos" not in reply


async def test_the_waitlist_is_left_only_after_the_date(patient):
    [visit] = await patient.appointments()
    request = VisitRequest(("Consulta de nutrição",), "UNIMED")
    patient.waitlist = [WaitlistEntry(id=7, patient=visit.patient, request=request, wishes=(When(),))]
    await patient.talk("quero sair da lista de espera", WRONG[0])
    assert not patient.turn.leaves_waitlist
    await patient.say(BORN)
    assert patient.turn.leaves_waitlist == [7]


async def test_a_reminder_is_confirmed_only_after_the_date(patient):
    patient.reminders = [OpenReminder(tuple(await patient.appointments()), False, False)]
    paused = patient.new_turn("confirmo minha presença")
    await answer_for_the_staff(paused, attended=False, obstacle=HandOver(Reason.UNANSWERED), answers_reminders=True)
    assert not paused.reminder_answer and "Renata" not in paused.reply
    assert "data de nascimento" in await patient.say("confirmo minha presença") and not patient.turn.reminder_answer
    assert "Presença confirmada" in await patient.say(BORN) and patient.turn.reminder_answer.answer == "yes"


async def test_a_number_that_a_hidden_caller_says_opens_nothing(patient, agenda_database):
    hidden = Phone(agenda_database, GENERAL, phone="", puts_through=False)
    assert "qual é o seu telefone" in await hidden.say("quero cancelar minha consulta")
    assert "liga para esse número" in await hidden.talk("11 90000 0001", "sim")
    assert hidden.dialogue.call.number == patient.contact.phone
    await hidden.talk(f"nasci em {BORN}, quando é a minha consulta?", "quero cancelar minha consulta", BORN, "sim")
    assert not tells_of_her(hidden) and await patient.starts()


async def test_the_model_sees_her_visits_only_after_the_date(patient, agenda_database):
    phone = Phone(agenda_database, GENERAL, with_model=True)
    vague = "minha neta falou de um papel da geladeira e eu fiquei cismada"
    denial, question = "Você não tem nenhum agendamento.", "Qual é a sua data de nascimento?"
    assert await phone.say(vague, model=[denial, question]) == question
    assert [step["check"] for step in phone.turn.trace if step["step"] == "blocked"] == ["unknown_caller"]
    assert "Renata" not in json.dumps(phone.model.requests) and "09/10, " not in json.dumps(phone.model.requests)
    assert await phone.talk("hein?", "dezessete de agosto") == "De que ano?"
    reply = await phone.say("noventa", model=["Renata tem consulta na sexta-feira, 09/10, às 08:00."])
    assert "sexta-feira, nove de outubro, às oito da manhã" in reply


async def test_the_models_cancellation_waits_for_the_date_too(patient, agenda_database):
    phone = Phone(agenda_database, GENERAL, with_model=True)
    cancels = Call("transferir_atendimento", {"motivo": "Cancelamento: consulta"})
    assert "data de nascimento" in await phone.say("risca aquilo lá do caderno de vocês", model=[cancels])
    assert "Posso cancelar?" in await phone.say(BORN, model=[cancels])
