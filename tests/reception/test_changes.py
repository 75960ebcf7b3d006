"""A patient cancels, moves and waits by herself."""

from dataclasses import replace
from datetime import timedelta

import pytest

from otimus.testing.scripted_model import Call
from reception import OpenReminder
from scheduling import BookingFailed, BookingUnknown, Patient, StaffAgenda, VisitRequest
from tests.reception.front_desk import GENERAL, IDENTITY, OTHER_IDENTITY, Crash, FrontDesk

THURSDAY = ["08/10 09:00"]
CANCEL = "preciso desmarcar minha consulta"
NUTRITION = "quero nutricionista particular dia 08/10"


@pytest.fixture
async def booked(general):
    await general.book("quero dermatologista particular quinta às 9h")
    return general


@pytest.fixture
async def with_model(booked, agenda_database):
    return FrontDesk(agenda_database, GENERAL, with_model=True)


@pytest.mark.parametrize(
    "yes",
    [
        "sim",
        "pode cancelar",
        "sim, pode desmarcar por favor",
        "não vou poder ir, cancela",
        "aham, libera pra outra pessoa",
        "Cancela sim, desculpa o transtorno",
    ],
)
async def test_a_cancellation_is_read_back_and_then_made(booked, yes):
    assert "08/10, às 09:00" in await booked.say(CANCEL) and await booked.starts() == THURSDAY
    assert "outro dia?" in await booked.say(yes)
    assert not await booked.starts() and not booked.transfers and booked.turn.changed.visit is None
    assert "?" not in await booked.say("não, obrigada"), "another day is offered once"


@pytest.mark.parametrize(
    "answer",
    [
        "não",
        "não cancela",
        "não posso cancelar",
        "confirmo",
        "vou sim",
        "pode deixar",
        "pode manter",
        "acho que sim",
        "sim, se não tiver multa",
        "pode cancelar?",
        "vou ver e te aviso",
        "pode remarcar",
        "quero marcar cardiologista",
    ],
)
async def test_nothing_else_cancels(booked, answer):
    await booked.talk("acho que vou ter que cancelar", answer)
    assert await booked.starts() == THURSDAY


async def test_a_yes_to_something_else_does_not_cancel(booked):
    await booked.talk(CANCEL, "quero marcar cardiologista", "sim", "sim")
    assert THURSDAY[0] in await booked.starts()


async def test_a_yes_after_time_to_think_has_it_read_back_again(booked):
    assert "Posso cancelar" in await booked.talk(CANCEL, "vou pensar", "sim") and await booked.starts() == THURSDAY


async def test_a_question_is_answered_and_the_cancellation_asked_again(booked):
    reply = await booked.talk(CANCEL, "qual o endereço?")
    assert "Embaúbas" in reply and "Posso cancelar" in reply
    await booked.say("sim")
    assert not await booked.starts()


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("quinta não vai dar, tem sexta?", "09/10 08:00"),
        ("queria remarcar a consulta de quinta pra terça da semana que vem", "13/10 08:00"),
        ("dá pra remarcar pro dia 20/10 no mesmo horário?", "20/10 09:00"),
        ("preciso remarcar pras 11h", "08/10 11:00"),
        ("tenho consulta marcada pra quinta, queria remarcar pra sexta às 10h", "09/10 10:00"),
        ("teria como adiar minha consulta uma semana?", "15/10 08:00"),
        ("cancela a de quinta e marca pra dia 19", "19/10 08:00"),
        ("consigo remarcar pra mais tarde?", "08/10 09:30"),
    ],
)
async def test_a_move_keeps_the_old_time_until_her_yes_and_asks_for_no_data(booked, words, first):
    [before] = await booked.appointments()
    reply = await booked.say(words)
    reply = await booked.say("1") if "\n1. " in reply else reply
    assert "Posso remarcar?" in reply and await booked.starts() == THURSDAY
    assert "remarcado" in await booked.say("sim")
    assert await booked.starts() == [first] and (await booked.appointments())[0].id == before.id


@pytest.mark.parametrize("answer", ["pode manter", "deixa como está", "não", "vou ficar com o antigo"])
async def test_words_for_keeping_it_do_not_move_it(booked, answer):
    await booked.talk("queria remarcar pra sexta", "1", answer)
    assert await booked.starts() == THURSDAY


async def test_a_time_given_in_answer_to_a_cancellation_moves_it(booked):
    assert "Posso remarcar?" in await booked.talk(CANCEL, "pode ser sexta às 10h", "1")


async def test_she_keeps_her_time_when_the_new_one_is_taken_first(booked, other_phone):
    await booked.talk("queria remarcar pro dia 09/10 às 10h")
    await other_phone.book("quero dermatologista particular dia 09/10 às 10h", OTHER_IDENTITY)
    assert "não está mais disponível" in await booked.say("sim") and await booked.starts() == THURSDAY


@pytest.mark.parametrize("talk", [[CANCEL], ["queria remarcar pro dia 09/10 às 10h"]])
async def test_a_visit_that_the_staff_moved_meanwhile_is_left_alone(booked, agenda_database, talk):
    await booked.talk(*talk)
    [visit] = await booked.appointments()
    await StaffAgenda(agenda_database, GENERAL).move(visit.id, visit.start + timedelta(hours=1), booked.now)
    assert "não alterei nada" in await booked.say("sim") and await booked.starts() == ["08/10 10:00"]


@pytest.mark.parametrize("words", ["ok", "não"])
async def test_a_cancellation_taken_up_later_tells_of_the_visit_as_it_stands(booked, agenda_database, words):
    await booked.say(CANCEL)
    [visit] = await booked.appointments()
    await StaffAgenda(agenda_database, GENERAL).move(visit.id, visit.start + timedelta(hours=1), booked.now)
    booked.now += timedelta(days=1)
    assert "08/10, às 10:00" in await booked.say(words)


async def test_a_cancellation_is_not_asked_again_once_the_visit_is_over(booked):
    await booked.say(CANCEL)
    booked.now += timedelta(days=9)
    assert "08/10" not in await booked.say("oi, boa tarde")


async def test_a_session_whose_evaluation_cannot_be_seen_is_the_staffs_to_move(general, agenda_database):
    request, start = VisitRequest(("Sessão de fisioterapia",), "PARTICULAR"), general.now.replace(day=8, hour=9)
    who = {"key": "desk", "phone": general.contact.phone, "override_by": "Rita"}
    await StaffAgenda(agenda_database, GENERAL).book(
        request, start, Patient("Renata Pires", "", None), general.now, **who
    )
    assert "continua valendo" in await general.talk("quero remarcar para sexta", "1", "sim")
    assert general.turn.handover.reason == "reschedule" and await general.starts() == THURSDAY


async def test_another_phone_reaches_nothing(booked, other_phone):
    reply = await other_phone.say(f"quero cancelar a consulta de {IDENTITY}")
    assert other_phone.turn.handover.reason == "cancel" and "08/10" not in reply
    assert await booked.starts() == THURSDAY


@pytest.mark.parametrize("asked_before", [False, True])
async def test_too_near_the_visit_it_is_the_staffs(booked, asked_before):
    booked.now = booked.now.replace(day=8, hour=2, minute=30)
    if asked_before:
        await booked.say(CANCEL)
    booked.now += timedelta(hours=1)
    assert "falta pouco" in await booked.say("sim" if asked_before else CANCEL)
    assert booked.turn.handover.reason == "cancel" and await booked.starts() == THURSDAY


async def test_with_several_visits_she_is_asked_which_and_her_wish_is_kept(booked):
    await booked.book("quero nutricionista particular dia 09/10")
    assert "2. Renata: Consulta de nutrição" in await booked.say("queria remarcar pro dia 20/10")
    await booked.talk("a segunda", "sim", "sim")
    assert await booked.starts() == [*THURSDAY, "20/10 08:00"]


@pytest.mark.parametrize(("answer", "left"), [("só o eletro", 1), ("1", 1), ("tudo", 0), ("3", 0)])
async def test_of_two_exams_she_is_asked_which(general, answer, left):
    await general.book("quero cardiologista e eletrocardiograma particular quinta de tarde")
    assert "3. Tudo" in await general.say("preciso cancelar")
    await general.talk(answer, "sim")
    assert len(await general.starts()) == left


@pytest.mark.parametrize(
    ("talk", "left"),
    [
        (["preciso cancelar a sessão do dia 14/10", "só essa"], ["07/10", "21/10"]),
        (["preciso cancelar a sessão do dia 14/10", "essa e as seguintes"], ["07/10"]),
        (["quero cancelar minha sessão", "1"], ["14/10", "21/10"]),
        (["quero cancelar todas as sessões"], []),
        (["quero remarcar as sessões", "todas", "sexta às 10h", "1"], ["09/10", "16/10", "23/10"]),
    ],
)
async def test_of_a_series_she_changes_one_or_the_rest(general, talk, left):
    await general.book("quero 3 sessões de psicoterapia particular toda quarta às 9h")
    await general.talk(*talk, "sim")
    assert [start[:5] for start in await general.starts()] == left


@pytest.mark.parametrize("written", [False, True])
@pytest.mark.parametrize(("words", "after"), [(CANCEL, []), ("quero remarcar pro dia 09/10 às 10h", ["09/10 10:00"])])
async def test_a_change_cut_short_is_made_once_and_announced(booked, written, words, after):
    booked.stored, change = None, booked.calendar.change
    await booked.say(words)

    async def die(wanted):
        if written:
            await change(wanted)
        raise Crash

    booked.calendar.change = die
    with pytest.raises(Crash):
        await booked.say("sim")
    booked.calendar.change = change
    assert "Pronto" in await booked.recover() and await booked.starts() == after


@pytest.mark.parametrize(
    ("outcome", "told"),
    [(BookingFailed("HTTP 500", ""), "continua valendo"), (BookingUnknown("HTTP 504"), "não sei se")],
)
async def test_a_calendars_failure_is_told_truthfully(booked, outcome, told):
    async def fail(_):
        return outcome

    booked.calendar.change = fail
    assert told in await booked.talk(CANCEL, "sim")
    assert "08/10" in booked.turn.handover.note and booked.turn.changed is None


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("não vou poder", "cancelar?"),
        ("não vou poder, tem sexta?", "09/10"),
        ("não vou poder, tem dia 20/10?", "20/10"),
        ("eu vou, só queria 11h em vez de 9h", "às 11:00"),
        ("essa semana não consigo, pode ser na terça dia 13?", "13/10"),
    ],
)
async def test_a_no_to_a_reminder_leads_into_the_same_flows(booked, words, told):
    reminder = OpenReminder(tuple(await booked.appointments()), is_latest=True, was_asked=False)
    booked.turn = replace(booked.new_turn(words), reminders=[reminder])
    assert told in await booked.run(booked.turn)
    assert booked.turn.handover is None and "não virá" in booked.turn.notes[0]


async def test_after_a_doctors_absence_it_is_never_too_late_to_move(booked):
    booked.now = booked.now.replace(day=8, hour=7)
    absence = OpenReminder(tuple(await booked.appointments()), is_latest=True, was_asked=False)
    for words in ("ok, pode ser amanhã", "1", "sim"):
        booked.turn = replace(booked.new_turn(words), absences=[absence])
        await booked.run(booked.turn)
        absence = absence._replace(is_latest=False)
    assert await booked.starts() == ["09/10 08:00"]


async def test_the_models_transfer_starts_the_flow_and_only_her_yes_ends_it(with_model):
    call = Call("transferir_atendimento", {"motivo": "Cancelamento: consulta de 08/10"})
    for words in ("surgiu um rolo aqui e a dermato já era", "hmm sei lá, o que você acha melhor"):
        await with_model.say(words, model=[call])
        assert await with_model.starts() == THURSDAY and not with_model.transfers
    await with_model.say("sim")
    assert not await with_model.starts()


async def test_the_models_search_for_the_visit_that_she_wants_moved_is_that_move(with_model):
    exam = {"nome_medico": "", "nome_procedimento": "Consulta de dermatologia", "nome_convenio": "PARTICULAR"}
    call = Call("consultar_horarios", exam | {"data_interesse": "2026-10-14"})
    await with_model.say("preciso remarcar pra depois do feriadão, na quarta", model=[call])
    await with_model.talk("1", "sim")
    assert await with_model.starts() == ["14/10 08:00"]


@pytest.mark.parametrize(
    "words", ["me avisa se alguém desistir", "pode por na lista", "prefiro esperar", "pode ser a lista de espera"]
)
async def test_she_joins_the_waitlist_with_the_wish_that_was_not_met(general, other_phone, words):
    await other_phone.book(NUTRITION, OTHER_IDENTITY)
    assert "lista de espera" in await general.say(NUTRITION)
    assert "Coloquei Renata" in await general.talk(words, IDENTITY)
    entry = general.turn.joins_waitlist
    assert ([wish.day.day for wish in entry.wishes], entry.keeps) == ([8], ()) and not await general.starts()


@pytest.mark.parametrize("words", ["me tira da lista de espera", "pode me remover da lista de espera"])
async def test_words_of_leaving_do_not_accept_the_waitlist_that_was_just_offered(general, other_phone, words):
    await other_phone.book(NUTRITION, OTHER_IDENTITY)
    assert "não está na lista de espera" in await general.talk(NUTRITION, words)


async def test_she_takes_another_time_and_waits_for_hers(general, other_phone):
    await other_phone.book(NUTRITION, OTHER_IDENTITY)
    await general.talk(NUTRITION, "pode ser o 3, mas se vagar dia 8 me avisa", IDENTITY, "sim")
    assert await general.starts() == ["09/10 08:00"] and general.turn.joins_waitlist.wishes[0].day.day == 8


async def test_no_waitlist_is_offered_for_a_day_on_which_nobody_works(general):
    assert "lista de espera" not in await general.say("quero nutricionista particular no domingo")
    assert "não adianta esperar" in await general.say("me põe na lista de espera")


async def test_no_waitlist_is_offered_for_hours_outside_a_period(general):
    assert "lista de espera" not in await general.say("quero coleta de sangue particular amanhã de tarde")


async def test_a_free_time_is_offered_instead_of_the_waitlist(general):
    reply = await general.say("me põe na lista de espera da nutricionista, particular, dia 08/10")
    assert "há horário livre" in reply and general.turn.joins_waitlist is None


async def test_she_keeps_her_booking_and_waits_for_an_earlier_time(general, other_phone):
    await other_phone.book("quero nutricionista particular amanhã", OTHER_IDENTITY)
    await general.book("quero nutricionista particular dia 07/10")
    assert "continua valendo" in await general.say("se vagar algum horário antes me avisa")
    assert general.turn.joins_waitlist.keeps == tuple(one.id for one in await general.appointments())


async def test_sessions_named_by_their_days_are_cancelled_together(general):
    await general.book("quero 3 sessões de psicoterapia particular toda quarta às 9h")
    await general.talk("quero cancelar a do dia 07/10 e a do dia 21/10", "sim")
    assert await general.starts() == ["14/10 09:00"]


@pytest.mark.parametrize("words", ["é pra remarcar, não quero duas", "quero trocar a de quinta por essa"])
async def test_a_booking_that_she_means_in_place_of_hers_becomes_its_move(booked, words):
    assert "Este seria mais um" in await booked.talk("quero dermatologista dia 14/10 às 10h", "sim", "sim")
    assert "Posso remarcar?" in await booked.say(words)
    await booked.say("sim")
    assert await booked.starts() == ["14/10 10:00"]


async def test_she_may_still_have_two(booked):
    await booked.talk("quero dermatologista dia 14/10 às 10h", "sim", "sim", "não é pra remarcar, é mais uma")
    assert not booked.dialogue.draft.moving
    await booked.talk("pode marcar", "sim")
    assert await booked.starts() == [*THURSDAY, "14/10 10:00"]


async def test_cancelling_her_own_exam_in_mid_booking_is_no_giving_up(booked):
    assert "Quer mesmo cancelar?" in await booked.talk(
        "quero dermatologista dia 14/10", "não, é pra cancelar a dermato"
    )


async def test_taking_one_exam_off_leaves_the_rest(general):
    await general.book("quero cardiologista e eletrocardiograma particular quinta de tarde")
    await general.talk("pode cancelar, tira o eletro e deixa o resto", "sim")
    assert [one.procedure for one in await general.appointments()] == ["Consulta de cardiologia"]


async def test_a_slip_of_the_finger_keeps_the_visit(booked):
    assert "Continua marcado" in await booked.talk(CANCEL, "nao nao, eu vou sim, apertei errado")


async def test_the_day_that_she_cannot_come_is_not_offered(booked):
    await booked.say("quinta não vou poder, quero remarcar")
    assert all(visit.start.day != 8 for visit in booked.dialogue.draft.shown)


async def test_after_a_reminder_she_may_write_of_another_session(general):
    await general.book("quero 3 sessões de psicoterapia particular toda quarta às 9h")
    reminder = OpenReminder(tuple((await general.appointments())[:1]), is_latest=True, was_asked=False)
    words = "a do dia 21 n vou poder. da pra passar so ela pra segunda 19 no msm horario?"
    general.turn = replace(general.new_turn(words), reminders=[reminder])
    await general.run(general.turn)
    await general.say("sim")
    assert await general.starts() == ["07/10 09:00", "14/10 09:00", "19/10 09:00"]


async def test_the_session_that_the_model_names_is_the_one_that_moves(general, agenda_database):
    await general.book("quero 3 sessões de psicoterapia particular toda quarta às 9h")
    desk = FrontDesk(agenda_database, GENERAL, with_model=True)
    call = Call("transferir_atendimento", {"motivo": "Remarcação: só essa, a de 21/10", "quando": "2026-10-19 09:00"})
    await desk.say("a de depois de amanhã eu vou! é a última que eu quero mudar", model=[call])
    await desk.say("sim")
    assert await desk.starts() == ["07/10 09:00", "14/10 09:00", "19/10 09:00"]


async def test_a_session_is_told_by_its_day_though_all_are_at_that_hour(general):
    await general.book("quero 3 sessões de psicoterapia particular toda quarta às 9h")
    await general.talk("solicito o cancelamento da sessão, dia 14, às 9h", "todas não, só dia 14", "sim")
    assert await general.starts() == ["07/10 09:00", "21/10 09:00"]


async def test_a_model_cannot_make_a_series_of_one_visit_that_moves(with_model):
    await with_model.say("quero remarcar", model=[Call("transferir_atendimento", {"motivo": "Remarcação: 08/10"})])
    exam = {"nome_medico": "", "nome_procedimento": "Consulta de dermatologia", "nome_convenio": "PARTICULAR"}
    call = Call("consultar_horarios", exam | {"sessoes": "40 sessões"})
    assert "sessões" not in await with_model.say("sei lá, vê aí pra mim", model=[call])


async def test_her_fuller_name_in_mid_move_makes_no_second_booking(booked):
    await booked.say("preciso remarcar minha consulta para sexta")
    await booked.say("meu nome completo é Renata Alves Pires de Sá")
    assert booked.turn.draft.moving
    await booked.talk("1", "sim")
    assert len(await booked.starts()) == 1 and await booked.starts() != THURSDAY


@pytest.mark.parametrize(
    "words", ["não, a da nutricionista", "nao, errei, é a de sexta", "ops era a outra", "na verdade é a do dia 9"]
)
async def test_she_corrects_which_visit_to_cancel(booked, words):
    await booked.book("quero nutricionista particular dia 09/10")
    reply = await booked.talk("cancela a dermatologista", words)
    assert "Quer mesmo cancelar?" in reply and "09/10, às 08:00" in reply
    await booked.say("sim")
    assert await booked.starts() == THURSDAY


@pytest.mark.parametrize("words", ["não, deixa a de sexta e essa também", "não, passa a consulta pra sexta"])
async def test_naming_the_day_of_another_visit_does_not_offer_to_cancel_it(booked, words):
    await booked.book("quero nutricionista particular dia 09/10")
    assert "Quer mesmo cancelar?" not in await booked.talk("cancela a dermatologista", words)


async def test_she_corrects_which_visit_to_move(booked):
    await booked.book("quero nutricionista particular dia 09/10")
    reply = await booked.talk("quero remarcar a dermatologista", "não, errei, é a da nutricionista")
    assert "Vamos remarcar Consulta de nutrição" in reply


BOTH_EXAMS = "quero cardiologista e eletrocardiograma particular quinta às 14h"


@pytest.mark.parametrize(
    "motive",
    [
        "Remarcação: todas, de 08/10 às 14:00, para 15/10 no mesmo horário",
        "Remarcação: consulta de cardiologia e eletrocardiograma de 08/10 às 14:00",
    ],
)
async def test_the_hour_of_a_visit_stands_for_all_its_exams(general, agenda_database, motive):
    await general.book(BOTH_EXAMS)
    led = FrontDesk(agenda_database, GENERAL, with_model=True)
    call = Call("transferir_atendimento", {"motivo": motive, "quando": "2026-10-15 14:00"})
    await led.say("meu irmão só pode na outra quinta, troca os dois pfv", model=[call])
    await led.say("sim")
    assert await led.starts() == ["15/10 14:00", "15/10 14:30"]


async def test_another_exam_of_the_visit_joins_the_move(general):
    await general.book(BOTH_EXAMS)
    await general.talk("quero remarcar só o eletro pro dia 15/10 às 14h", "só o eletro")
    reply = await general.say("na verdade quero o eletro e o cardiologista")
    reply = await general.say("1") if "\n1. " in reply else reply
    assert "Posso remarcar?" in reply
    await general.say("sim")
    assert [start[:5] for start in await general.starts()] == ["15/10", "15/10"]


@pytest.mark.parametrize(
    ("motive", "left"),
    [
        ("Cancelamento: sessão de quarta, 14/10, às 09:00, só essa", ["07/10", "21/10"]),
        ("Cancelamento: a de quarta-feira, 21/10, só essa", ["07/10", "14/10"]),
    ],
)
async def test_a_weekday_a_date_and_an_hour_name_one_session(general, agenda_database, motive, left):
    await general.book("quero 3 sessões de psicoterapia particular, toda quarta às 9h")
    led = FrontDesk(agenda_database, GENERAL, with_model=True)
    await led.say("tenho médico fora naquele dia, tire ele", model=[Call("transferir_atendimento", {"motivo": motive})])
    await led.say("sim")
    assert [start[:5] for start in await led.starts()] == left


async def test_the_same_hour_is_on_the_day_that_she_has_just_asked_for(booked):
    await booked.talk("remarca pro dia 16/10", "mesmo horario", "sim")
    assert await booked.starts() == ["16/10 09:00"]


@pytest.mark.parametrize("has_a_model", [False, True])
async def test_a_move_may_change_the_doctor_and_the_insurer(general, agenda_database, has_a_model):
    await general.book("quero cardiologista particular quinta às 9h com o Dr. Otávio")
    desk = FrontDesk(agenda_database, GENERAL, with_model=has_a_model)
    motive = "Remarcação: cardiologia de 08/10 com o Dr. Otávio; quer a Dra. Selma Viana, pela UNIMED"
    call = Call("transferir_atendimento", {"motivo": motive, "quando": "2026-10-09"})
    await desk.say("quero remarcar minha consulta pra sexta, com a Dra. Selma, pela unimed", model=[call])
    await desk.talk("1", "sim")
    assert [(one.doctor, one.insurance) for one in await desk.appointments()] == [("Dra. Selma Viana", "UNIMED")]


async def test_a_time_that_she_would_wait_for_is_read_back_if_it_is_free(general, agenda_database):
    await general.talk("quero dermatologista particular quinta", "1", IDENTITY)
    led = FrontDesk(agenda_database, GENERAL, with_model=True)
    led.dialogue = general.dialogue
    call = Call("transferir_atendimento", {"motivo": "Lista de espera: se vagar às 10h", "quando": "2026-10-08 10:00"})
    assert "Nem precisa esperar" in await led.say("confirma, e se vagar às 10 me bota na lista?", model=[call])
    assert "lista de espera" not in await led.say("sim") and await led.starts() == ["08/10 10:00"]


async def test_she_may_wait_for_the_very_time_that_was_taken(general, other_phone):
    await other_phone.book("quero dermatologista particular dia 08/10 às 10h", OTHER_IDENTITY)
    await general.talk(
        "quero dermatologista particular dia 08/10 às 10h", "so posso nesse horario, tem lista de espera?"
    )
    assert "às 10h" in await general.say(IDENTITY) and general.turn.joins_waitlist
