import pytest

from reception import Transfer, answer_for_the_staff
from scheduling import BookingFailed, BookingUnknown, CalendarError
from scheduling.clinic._calendar_settings import HttpSettings
from tests.reception.front_desk import CLINIC, CONFIRMED, IDENTITY, Crash, FrontDesk

REQUEST = ("quero marcar ginecologista pela unimed amanhã", "1", IDENTITY)
BARE_CALENDAR = HttpSettings(kind="http", free_times="times", book="book")


async def no_answer(*_):
    raise CalendarError("HTTP 502")


@pytest.mark.parametrize("written", [False, True])
async def test_a_booking_cut_short_is_made_once_and_announced(agenda_database, written):
    transfer = CLINIC.transfer.model_copy(update={"after_booking": True})
    desk = FrontDesk(agenda_database, CLINIC.model_copy(update={"transfer": transfer}))
    await desk.talk(*REQUEST)
    book = desk.calendar.book

    async def die(booking):
        if written:
            await book(booking)
        raise Crash

    desk.calendar.book = die
    with pytest.raises(Crash):
        await desk.say("sim")
    desk.calendar.book = book

    assert CONFIRMED in await desk.recover()
    (made,) = await desk.appointments()
    handover = desk.turn.handover
    assert (handover.reason, handover.appointment_id, handover.keep_serving) == ("after_booking", made.id, True)
    assert not desk.transfers, "a confirmation does not wait for WTS"


async def test_a_transfer_cut_short_is_finished(guided):
    await guided.say("preciso do resultado do meu exame")
    assert "Resultados e laudos" in await guided.recover()
    assert (guided.turn.handover.department_id, guided.turn.handover.in_doubt) == ("reports", True)


async def test_a_refused_transfer_is_told_truthfully(guided):
    guided.outcome = Transfer.REFUSED
    reply = await guided.say("quero falar com uma pessoa")
    assert "Ainda não consegui" in reply and "Já passei" not in reply
    assert guided.results[0].startswith("FALHA_CONSULTA:")
    assert not guided.turn.handover.accepted and guided.turn.handover.notice


@pytest.mark.parametrize(
    ("outcome", "told"),
    [
        (BookingFailed("HTTP 401", "Troquem o token."), "não consegui concluir"),
        (BookingUnknown("HTTP 401", "Troquem o token."), "não sei se"),
    ],
)
async def test_why_a_calendar_failed_is_for_the_staff_alone(guided, outcome, told):
    async def book(_):
        return outcome

    await guided.talk(*REQUEST)
    guided.calendar.book = book
    reply = await guided.say("sim")
    assert told in reply and CONFIRMED not in reply
    assert guided.results[0].startswith("FALHA_CONSULTA:")
    assert "token" not in reply + guided.results[0]
    assert all(fact in guided.turn.handover.note for fact in ("Troquem o token.", "529.982.247-25", "06/10, às 08:00"))


async def test_a_failed_search_is_not_an_empty_agenda(guided):
    guided.calendar.availability = no_answer
    assert "problema no sistema" in await guided.say(REQUEST[0])
    assert guided.turn.handover.reason == "failure"


async def test_a_failed_look_up_is_not_no_appointment(guided):
    guided.calendar.upcoming = no_answer
    reply = await guided.say("quando é a minha consulta?")
    assert "Não encontrei agendamento" not in reply and "equipe" in reply


async def test_an_emergency_waits_for_nothing(guided):
    guided.calendar.upcoming = guided.calendar.patients = no_answer
    assert "192" in (await guided.say("estou grávida e perdendo muito sangue")).split("\n")[0]
    assert guided.turn.handover.reason == "emergency" and not guided.transfers


async def test_with_an_attendant_the_guidance_goes_once_and_nothing_is_transferred(guided):
    first = guided.new_turn("minha bolsa estourou")
    await answer_for_the_staff(first, attended=True, obstacle=None, answers_reminders=True)
    assert "192" in first.reply and first.handover.accepted and "URGENTE" in first.handover.note

    guided.dialogue = first.dialogue
    again = guided.new_turn("a bolsa estourou faz dez minutos")
    await answer_for_the_staff(again, attended=True, obstacle=None, answers_reminders=True)
    assert not again.reply and not again.handover
    await answer_for_the_staff(again, attended=False, obstacle=None, answers_reminders=True)
    assert "192" in again.reply


async def test_several_exams_go_to_the_staff_when_the_calendar_cannot_book_them_whole(agenda_database):
    desk = FrontDesk(agenda_database, CLINIC.model_copy(update={"calendar": BARE_CALENDAR}))
    await desk.say("quero marcar ginecologista e ultrassom de mamas")
    assert desk.results[0].startswith("ENCAMINHAR")
    assert "Consulta ginecológica e Ultrassom de mamas" in desk.turn.handover.note


async def test_without_a_look_up_nobody_is_told_that_an_appointment_stands(guided):
    await guided.talk(*REQUEST, "sim")
    guided.clinic = CLINIC.model_copy(update={"calendar": BARE_CALENDAR})
    assert (await guided.say("quando é a minha consulta?")).startswith("Por aqui foi agendado")


async def test_an_exam_that_left_the_clinic_file_is_asked_again(guided):
    await guided.talk(*REQUEST)
    guided.clinic = CLINIC.model_copy(update={"procedures": CLINIC.procedures[1:]})
    assert CONFIRMED not in await guided.say("sim")
    assert not guided.dialogue.draft.exams
