"""Each doctor's price, video, returns, prerequisites, series, order of arrival and a guardian's CPF."""

from datetime import timedelta
from pathlib import Path

import pytest

import otimus
from otimus.testing.scripted_model import Call
from scheduling import Clinic, StaffAgenda, Status, find_mentions, load_clinic
from tests.files import yaml_data
from tests.reception.front_desk import CONFIRMED, CPF, GENERAL, IDENTITY, OTHER_IDENTITY, FrontDesk

CARDIOLOGY = "quero cardiologista particular amanhã com a Dra. Selma"
RETURN = "queria marcar meu retorno do cardiologista, particular"
THERAPY = "quero 4 sessões de psicoterapia particular"


def searches(exam, **more):
    return Call(
        "consultar_horarios", {"nome_medico": "", "nome_procedimento": exam, "nome_convenio": "PARTICULAR"} | more
    )


async def test_each_option_has_its_doctors_price_and_that_price_is_booked(general):
    offers = await general.say("quero cardiologista particular amanhã")
    assert "Dr. Otávio Leme, R$ 500,00" in offers and "Dra. Selma Viana, R$ 350,00" in offers
    assert "R$ 500,00" in await general.talk("1", IDENTITY)
    await general.say("sim")
    assert [one.price for one in await general.appointments()] == [500]


async def test_the_range_is_told_when_the_options_show_only_one_price(general):
    assert "de R$ 350,00 a R$ 500,00" in await general.say("quero cardiologista particular amanhã de manhã")


async def test_an_insured_patient_hears_no_price(general):
    assert "R$" not in await general.say("quero cardiologista pela unimed amanhã")


async def test_a_private_only_service_asks_for_no_insurer(general):
    reply = await general.say("quero marcar limpeza de pele")
    assert "só particular: a partir de R$ 160,00" in reply and "\n1. " in reply
    assert "Particular, a partir de R$ 160,00" in await general.talk("1", IDENTITY)


@pytest.mark.parametrize("words", ["teleconsulta com dermato", "dermatologista online", "dermatologista por vídeo"])
async def test_a_video_visit_has_its_price_and_its_link_and_no_street(general, words):
    reply = await general.book(f"quero {words}, particular, amanhã")
    assert "R$ 240,00" in reply and "O link chega por aqui." in reply and "Embaúbas" not in reply
    assert [one.remote for one in await general.appointments()] == [True]


async def test_changing_to_a_visit_in_person_keeps_the_time_and_reads_the_new_price_back(general):
    reply = await general.talk("quero teleconsulta com dermato particular amanhã", "1", IDENTITY, "melhor presencial")
    assert "06/10, às 08:00" in reply and "R$ 300,00" in reply and "vídeo" not in reply


async def test_she_is_told_when_there_is_no_video_visit(general):
    assert "presencial" in await general.say("quero cardiologista online, particular")
    assert "vídeo" not in await general.say("sim") and general.dialogue.draft.shown


async def test_a_stranger_gets_no_return_but_a_consultation_at_its_price(general):
    reply = await general.talk("quero marcar meu retorno com a Dra. Selma, particular", IDENTITY)
    assert "Não encontrei uma consulta anterior" in reply and "R$ 350,00" in reply
    assert CONFIRMED in await general.talk("sim", "1", "sim")
    assert [(one.price, one.follow_up) for one in await general.appointments()] == [(350, False)]


async def test_a_visit_that_we_cannot_see_is_the_staffs_to_check(general):
    await general.talk(RETURN, IDENTITY, "mas eu passei com ela mês passado")
    assert general.turn.handover.reason == "earlier_visit"


async def test_a_return_is_with_the_same_doctor_inside_its_window_and_there_is_one(general):
    await general.book(CARDIOLOGY)
    general.now += timedelta(days=2)
    assert "fora do prazo" in await general.talk(f"{RETURN}, dia 28/10", "sim")
    assert "sem custo" in await general.talk("1")
    await general.say("sim")
    _, made = await general.appointments()
    assert (made.doctor, made.follow_up, made.price) == ("Dra. Selma Viana", True, 0) and made.start.day <= 21
    assert "já foi marcado" in await general.talk(RETURN, "sim")


@pytest.mark.parametrize(
    ("days", "status", "words", "told"),
    [
        (0, None, RETURN, "depois da consulta"),
        (20, None, RETURN, "prazo já passou"),
        (2, Status.NO_SHOW, RETURN, "não veio"),
        (2, None, "quero meu retorno com o Dr. Otávio, particular", "foi com a Dra. Selma"),
    ],
)
async def test_she_is_told_why_she_has_no_return(general, agenda_database, days, status, words, told):
    await general.book(CARDIOLOGY)
    [visit] = await general.appointments()
    general.now += timedelta(days=days)
    if status:
        await StaffAgenda(agenda_database, GENERAL).mark(visit.id, status)
    assert told in await general.talk(words, "sim")


async def test_another_phone_learns_nothing_of_her_earlier_visit(general, other_phone):
    await general.book(CARDIOLOGY)
    reply = await other_phone.talk(RETURN, IDENTITY)
    assert "Não encontrei" in reply and "06/10" not in reply and "Selma" not in reply


async def test_the_evaluation_comes_first_and_then_the_sessions(general):
    reply = await general.talk("quero 6 sessões de fisioterapia particular, toda terça às 9h", IDENTITY)
    assert "é preciso fazer Avaliação de fisioterapia" in reply and "R$ 150,00" in reply
    await general.talk("sim", "1", "sim")
    assert [one.procedure for one in await general.appointments()] == ["Avaliação de fisioterapia"]
    general.now += timedelta(days=2)
    await general.book("quero 3 sessões de fisioterapia particular, toda terça às 9h")
    assert await general.starts() == ["13/10 09:00", "20/10 09:00", "27/10 09:00"]


@pytest.mark.parametrize(
    ("pattern", "starts"),
    [
        ("toda terça e quinta às 8h", ["06/10 08:00", "08/10 08:00", "13/10 08:00", "15/10 08:00"]),
        ("terça às 8 e quinta às 10", ["06/10 08:00", "08/10 10:00", "13/10 08:00", "15/10 10:00"]),
        ("uma por semana, às 9h, começando dia 07/10", ["07/10 09:00", "14/10 09:00", "21/10 09:00", "28/10 09:00"]),
        ("todo dia às 9h", ["06/10 09:00", "07/10 09:00", "08/10 09:00", "09/10 09:00"]),
        ("de 15 em 15 dias, quarta às 9h", ["07/10 09:00", "21/10 09:00", "04/11 09:00", "18/11 09:00"]),
        ("terça e quinta às 8h começando dia 13/10", ["13/10 08:00", "15/10 08:00", "20/10 08:00", "22/10 08:00"]),
    ],
)
async def test_a_series_is_booked_whole_as_she_put_it(general, pattern, starts):
    assert "no total, R$ 720,00" in await general.book(f"{THERAPY}, {pattern}")
    assert await general.starts() == starts


async def test_a_holiday_and_a_taken_time_are_named_and_made_up_at_the_end(general, other_phone):
    await other_phone.book("quero psicoterapia particular dia 26/10 às 9h", OTHER_IDENTITY)
    reply = await general.talk("quero 2 sessões de psicoterapia particular, toda segunda às 9h", "1", IDENTITY)
    assert "26/10: esse horário não está livre" in reply and "02/11: é feriado (Finados)" in reply
    await general.say("sim")
    assert await general.starts() == ["19/10 09:00", "09/11 09:00"]


async def test_a_session_taken_before_her_yes_has_the_series_read_back_again(general, other_phone):
    await general.talk(f"{THERAPY}, toda quarta às 9h", "1", IDENTITY)
    await other_phone.book("quero psicoterapia particular dia 14/10 às 9h", OTHER_IDENTITY)
    assert "Pulei quarta-feira, 14/10" in await general.say("sim") and not await general.starts()


async def test_what_a_series_lacks_is_asked_for(general):
    assert "quais 2 dias" in await general.say("quero psicoterapia particular 2x por semana")
    assert "Quantas sessões" in await general.say("terça e sexta às 10h")
    assert "até 8 sessões" in await general.say("umas 20")
    assert "8 sessões:" in await general.talk("1", IDENTITY)


async def test_she_may_take_only_one_session_after_all(general):
    await general.talk(f"{THERAPY}, toda quarta às 9h", "1", IDENTITY, "na verdade só uma", "sim")
    assert await general.starts() == ["07/10 09:00"]


@pytest.mark.parametrize("words", ["é retorno", "não é retorno", "pode ser teleconsulta?"])
async def test_a_word_on_the_kind_of_visit_does_not_change_the_exam(general, words):
    await general.talk("quero nutricionista particular", words)
    assert general.dialogue.draft.exams == ("Consulta de nutrição",)


async def test_a_series_may_be_counted_in_months(general):
    assert "as 8 sessões" in await general.talk("quero psicoterapia particular toda terça e quinta às 9h", "1 mês")


async def test_she_is_told_when_only_one_can_be_booked_at_a_time(general):
    assert "um horário de cada vez" in await general.say("quero nutricionista particular toda semana")


async def test_order_of_arrival_is_never_a_time_of_her_own(general):
    for words in ("quero coleta de sangue particular amanhã às 8h", "sim", IDENTITY, "sim", "que dia é meu exame?"):
        assert "das 07:00 às 09:00, por ordem de chegada" in await general.say(words)


@pytest.mark.parametrize(
    "answers",
    [
        ["Theo Pires, 10/08/2026, ele ainda não tem cpf", "Renata Alves Pires 529.982.247-25"],
        ["Theo Pires, 10/08/2026, não tem cpf, usa o meu 529.982.247-25", "Renata Alves Pires"],
    ],
)
async def test_a_baby_is_booked_under_the_guardians_cpf(general, answers):
    assert "da pessoa responsável" in await general.talk("pediatra particular amanhã pro meu filho", "1", *answers)
    await general.say("sim")
    [made] = await general.appointments()
    assert (made.patient.name, made.patient.cpf, made.patient.cpf_is_guardians) == ("Theo Pires", CPF, True)


async def test_an_older_child_with_no_cpf_goes_to_the_staff(general):
    await general.talk("pediatra particular amanhã pro meu filho", "1", "Theo Pires, 10/08/2018, ele não tem cpf")
    assert general.turn.handover.reason == "no_cpf"


async def test_a_time_at_which_she_is_busy_is_not_offered_for_her_next_exam(general):
    await general.talk("quero coleta de sangue e dermatologista particular quinta", "sim", IDENTITY, "sim")
    assert min(visit.start.hour for visit in general.dialogue.draft.shown) == 9


async def test_a_receipt_goes_to_the_staff(general):
    await general.say("segue o comprovante do pix")
    assert general.turn.handover.reason == "payment"


async def test_the_model_states_a_video_visit_and_a_series(agenda_database):
    desk = FrontDesk(agenda_database, GENERAL, with_model=True)
    call = searches("Consulta de dermatologia", tipo="video")
    assert "por vídeo" in await desk.say("não consigo sair de casa, a dermato me atende daqui?", model=[call])
    call = searches("Sessão de psicoterapia", tipo="presencial", sessoes="3 sessões", quando="qua 09:00")
    await desk.say("esquece, prefiro ir na psicóloga as três próximas quartas, às nove", model=[call])
    await desk.talk("1", IDENTITY, "sim")
    assert await desk.starts() == ["07/10 09:00", "14/10 09:00", "21/10 09:00"]


async def test_the_model_cannot_give_a_return_away(agenda_database):
    desk = FrontDesk(agenda_database, GENERAL, with_model=True)
    await desk.say("preciso voltar no cardiologista", model=[searches("Consulta de cardiologia", tipo="retorno")])
    assert "Não encontrei uma consulta anterior" in await desk.say(IDENTITY)


async def test_exams_that_never_fit_in_one_visit_are_booked_one_after_the_other(general):
    assert "um de cada vez" in await general.say("quero dermatologista e eletrocardiograma particular quinta")
    await general.talk("1", IDENTITY, "sim", "1", "sim")
    assert await general.starts() == ["08/10 08:00", "08/10 14:00"]


async def test_a_consultation_with_no_speciality_gets_the_specialities(general):
    assert "Temos Cardiologia, Dermatologia, Pediatria e Nutrição." in await general.say("quero marcar uma consulta")
    assert "Para Consulta de dermatologia" in await general.talk("de pele", "particular")


async def test_a_bare_return_is_that_of_the_consultation_that_she_had(agenda_database):
    desk = FrontDesk(agenda_database, load_clinic(Path(otimus.__file__).with_name("general_clinic.yaml")))
    await desk.book("quero ortopedista particular amanhã")
    desk.now += timedelta(days=2)
    assert "Consulta de ortopedia (retorno)" in await desk.talk("queria marcar meu retorno", "sim")


@pytest.mark.parametrize("words", ["cardiologista e eletro", "um eletro e a consulta com o cardiologista"])
def test_a_speciality_beside_one_of_its_exams_is_two_services(words):
    clinic = load_clinic(Path(otimus.__file__).with_name("general_clinic.yaml"))
    assert {one.names for one in find_mentions(clinic, words)} == {("Consulta de cardiologia",), ("Eletrocardiograma",)}


async def test_two_children_given_at_once_are_both_booked(general):
    both = "Davi Lopes Cunha 529.982.247-25 10/04/2018 e Ivo Lopes Cunha 111.444.777-35 02/09/2020"
    await general.talk(
        "pediatra particular amanhã pros meus dois meninos", "1", f"{both}, a mãe sou eu Ana Lopes Cunha"
    )
    await general.talk("sim", "sim", "1", "sim")
    assert [one.patient.name for one in await general.appointments()] == ["Davi Lopes Cunha", "Ivo Lopes Cunha"]


async def test_a_period_that_has_begun_can_still_be_booked(general):
    general.clinic = general.clinic.model_copy(
        update={"booking": GENERAL.booking.model_copy(update={"min_notice_hours": 0})}
    )
    general.now = general.now.replace(hour=7, minute=20)
    assert "05/10, das 07:00 às 09:00" in await general.book("quero coleta de sangue particular hoje")


@pytest.mark.parametrize("words", ["põe dia 7 pra mim", "vou quarta"])
async def test_naming_its_day_chooses_a_period(general, words):
    assert "Ótimo: quarta-feira, 07/10" in await general.talk("quero coleta de sangue particular", words)


def books(exam, start, **more):
    fields = {"nome_completo": "", "cpf": "", "data_nascimento": "", "nome_medico": "", "nome_convenio": "PARTICULAR"}
    when = {"data_exame": f"{start:%Y-%m-%d}", "hora_exame": f"{start:%H:%M}"}
    return Call("agendar_consulta", fields | when | {"nome_procedimento": exam} | more)


@pytest.fixture
def led(general, agenda_database):
    return FrontDesk(agenda_database, GENERAL, with_model=True)


async def test_sessions_that_follow_an_evaluation_are_hers_and_not_the_evaluations(led):
    evaluation = "Avaliação de fisioterapia"
    offers = await led.say("me passaram 10 sessões de fisio, particular, nunca fui aí", model=[searches(evaluation)])
    await led.talk("1", IDENTITY)
    call = books(evaluation, led.turn.draft.choice, proxima_pessoa="ele mesmo: Sessão de fisioterapia, 10, seg qua")
    reply = await led.say("tá, e já deixa as 10 sessões marcadas, seg e qua", model=[call])
    assert "de cada vez" not in offers + reply and "outra pessoa" not in reply and "Posso confirmar?" in reply


async def test_a_babys_birth_date_needs_no_year(led):
    await led.say("quero pediatra particular amanhã", model=[searches("Consulta de pediatria")])
    await led.say("1")
    call = books("Consulta de pediatria", led.turn.draft.choice, data_nascimento="2026-09-10")
    await led.say("então, ela veio ao mundo agora dia 10 de setembro, tá?", model=[call])
    assert str(led.turn.draft.patient.birth_date) == "2026-09-10"


async def test_she_leaves_a_date_out_of_a_series(general):
    await general.talk(f"{THERAPY}, toda quarta às 9h", "1", IDENTITY)
    assert "Posso confirmar?" in await general.say("dia 21 não posso")
    await general.say("sim")
    assert await general.starts() == ["07/10 09:00", "14/10 09:00", "28/10 09:00", "04/11 09:00"]


@pytest.mark.parametrize(
    ("wish", "days"),
    [
        ("qua 09:00 menos 2026-10-14", ["07/10", "21/10", "28/10", "04/11"]),
        ("2026-10-07..2026-10-13 qua 09:00 | 2026-10-15.. qua 09:00", ["07/10", "21/10", "28/10", "04/11"]),
        ("qua 09:00 menos 2026-10-14 | 2026-10-16 09:00", ["07/10", "16/10", "21/10", "28/10"]),
        ("qua 09:00 menos 2026-10-14 | 2026-10-14 09:00", ["07/10", "14/10", "21/10", "28/10"]),
        ("2026-10-07 2026-10-09 2026-10-20 2026-10-29 09:00", ["07/10", "09/10", "20/10", "29/10"]),
    ],
)
async def test_the_model_changes_single_dates_of_a_series(led, wish, days):
    def asks(when):
        return [searches("Sessão de psicoterapia", sessoes="4 sessões, 1 por semana", quando=when)]

    await led.say("queria umas terapias, nas quartas", model=asks("qua 09:00"))
    await led.talk("1", IDENTITY)
    assert "Posso confirmar?" in await led.say("ih, vou viajar no meio disso aí", model=asks(wish))
    await led.say("sim")
    assert await led.starts() == [f"{day} 09:00" for day in days]


async def test_a_holiday_that_she_makes_up_in_its_week_is_not_said_to_go_to_the_end(led):
    call = searches("Sessão de psicoterapia", sessoes="2 sessões", quando="seg 11:00 | 2026-10-13 11:00")
    led.now -= timedelta(hours=5)
    await led.say("terapia hoje e na segunda, mas joga a do feriado pra terça", model=[call])
    reply = await led.talk("1", IDENTITY)
    assert "terça-feira, 13/10" in reply and "Pulei" not in reply


async def test_the_patients_own_name_is_no_second_person(led):
    evaluation = "Avaliação de fisioterapia"
    await led.say("preciso começar fisio, particular", model=[searches(evaluation)])
    await led.talk("1", IDENTITY)
    call = books(evaluation, led.turn.draft.choice, proxima_pessoa="Renata: Sessão de fisioterapia")
    assert "outra pessoa" not in await led.say("e já deixa as sessões marcadas tb", model=[call])


@pytest.mark.parametrize("words", ["confirma\ne pergunte aí do jejum por favor", "sim, já disse\ne o jejum?"])
async def test_a_question_for_the_staff_beside_her_yes_waits_for_the_booking(led, words):
    await led.say("quero coleta de sangue particular", model=[searches("Coleta de sangue")])
    await led.talk("1", IDENTITY)
    call = Call("transferir_atendimento", {"motivo": "Preparo: quer saber se precisa de jejum"})
    assert "Posso confirmar" in await led.say(words, model=[call]) and not led.transfers
    assert CONFIRMED in await led.say("sim") and "jejum" in led.turn.handover.note


@pytest.fixture
def two_units(agenda_database):
    return FrontDesk(
        agenda_database, load_clinic(Path(otimus.__file__).with_name("general_clinic.yaml")), with_model=True
    )


async def test_the_model_names_the_unit(two_units):
    await two_units.say("clínico particular no Centro", model=[searches("Consulta de clínica geral")])
    call = searches("Consulta de clínica geral", unidade="Campolim")
    reply = await two_units.say("ah é no centro? prefiro a que fica na avenida", model=[call])
    assert "unidade Campolim" in reply and "unidade Centro" not in reply


async def test_she_is_told_when_another_unit_has_the_day_that_hers_lacks(two_units):
    call = searches("Consulta de clínica geral", quando="ter")
    assert "mas há na unidade Campolim" in await two_units.say("clínico particular no Centro, numa terça", model=[call])


async def test_when_her_time_cannot_stay_the_models_new_wish_is_searched(led):
    await led.say(CARDIOLOGY, model=[searches("Consulta de cardiologia", nome_medico="Selma", quando="2026-10-09")])
    await led.say("1")
    call = searches("Consulta de cardiologia", nome_medico="Otávio", quando="2026-10-07..2026-10-09")
    reply = await led.say("hmm, então prefiro o Dr. Otávio, de quarta em diante", model=[call])
    assert "quarta-feira, 07/10" in reply


async def test_the_model_passes_the_second_persons_data_and_she_gets_the_same_series(led):
    therapy = "Sessão de psicoterapia"
    await led.say("terapia pra mim e pro compadre", model=[searches(therapy, sessoes="2 sessões", quando="qua 09:00")])
    hers = {"nome_completo": "Renata Alves Pires", "cpf": "[CPF_1]", "data_nascimento": "1990-08-17"}
    his = f"Carlos Eduardo Lima [CPF_2] 1975-03-02: {therapy}, UNIMED"
    call = books(therapy, led.turn.draft.shown[0].start, **hers, proxima_pessoa=his)
    await led.say(f"a primeira. eu sou {IDENTITY}", f"o compadre é {OTHER_IDENTITY}", model=[call])
    reply = await led.talk("sim", "1")
    assert (
        "Carlos Eduardo Lima" in reply and "2 sessões:" in reply and "UNIMED" in reply and "Posso confirmar?" in reply
    )


@pytest.mark.parametrize(("hour", "is_offered"), [("7h", True), ("8h", False)])
async def test_a_period_is_offered_after_her_visit_while_an_hour_of_it_is_left(agenda_database, hour, is_offered):
    data = yaml_data(Path(__file__).with_name("general_clinic.yaml"))
    data["doctors"][0]["hours"] = {"days": "mon-fri", "times": "07:00-12:00"}
    desk = FrontDesk(agenda_database, Clinic.model_validate(data))
    await desk.book(f"quero cardiologista particular quarta às {hour}")
    reply = await desk.talk("quero coleta de sangue particular quarta", "sim", "sim")
    assert ("Posso confirmar?" in reply) is is_offered


@pytest.mark.parametrize("question", ["tem retorno incluso?", "e inclui o retorno?"])
async def test_asking_whether_a_return_is_included_asks_for_none(general, question):
    assert "Qual fica melhor?" in await general.say(f"quero cardiologista particular quinta de manhã. {question}")


async def test_the_model_passes_the_second_persons_time(led):
    visit = "Consulta de dermatologia"
    await led.say("dermato pra mim e pro compadre", model=[searches(visit, data_interesse="2026-10-07")])
    hers = {"nome_completo": "Renata Alves Pires", "cpf": "[CPF_1]", "data_nascimento": "1990-08-17"}
    his = f"Carlos Eduardo Lima [CPF_2] 1975-03-02: {visit}, PARTICULAR, 2026-10-07 08:30"
    call = books(visit, led.turn.draft.shown[0].start, **hers, proxima_pessoa=his)
    await led.say(f"a primeira, e ele colado. eu sou {IDENTITY}", f"o compadre é {OTHER_IDENTITY}", model=[call])
    await led.talk("sim", "sim")
    assert await led.starts() == ["07/10 08:00", "07/10 08:30"]


async def test_a_number_in_her_question_does_not_change_the_series_that_the_model_books(led):
    therapy = "Sessão de psicoterapia"
    await led.say("terapia o mês todo", model=[searches(therapy, sessoes="4 sessões", quando="qua 09:00")])
    call = books(therapy, led.turn.draft.shown[0].start, resposta="No mês cabem quatro.")
    await led.say("pode, mas até o fim do mês não dá 5 sessões?", model=[call])
    assert "4 sessões:" in await led.say(IDENTITY)


async def test_an_exam_put_off_and_then_joined_to_the_visit_is_booked_once(led):
    first, both = "Consulta de cardiologia", "Consulta de cardiologia + Eletrocardiograma"
    await led.say(CARDIOLOGY, model=[searches(first, nome_medico="Selma")])
    await led.talk("1", IDENTITY)
    call = books(first, led.turn.draft.choice, proxima_pessoa="ela mesma: Eletrocardiograma")
    await led.say("aproveita e bota aquele dos fiozinhos", model=[call])
    await led.say("mas eu queria tudo junto, mulher", model=[searches(both, nome_medico="Selma")])
    await led.say("1")
    assert "?" not in await led.say("sim") and len(await led.starts()) == 2


@pytest.mark.parametrize(
    ("request_", "piece"),
    [("Qual especialidade tem nessa clinica", "Cardiologia"), ("Preciso de um atestado de comparecimento.", "equipe")],
)
async def test_a_long_greeting_does_not_drown_the_request(general, request_, piece):
    assert piece in await general.say(f"Boa tarde, espero que estejam bem 😊 {request_}")


async def test_the_model_cannot_make_it_a_video_visit_that_nobody_spoke_of(led):
    visit = "Consulta de dermatologia"
    reply = await led.say("quero a médica da pele, particular", model=[searches(visit, tipo="video"), searches(visit)])
    assert "Qual fica melhor?" in reply and "vídeo" not in reply
    assert "por vídeo" in await led.say("dá pra ser aqui de casa mesmo?", model=[searches(visit, tipo="video")])


@pytest.mark.parametrize("answer", ["pra mim msm", "sim, eu mesma"])
async def test_for_herself_is_no_yes_to_the_name_of_her_child(general, answer):
    await general.talk("quero pediatra particular", "1", "Davi Alves Pires, 111.444.777-35, 02/03/2020")
    await general.talk("Renata Alves Pires", "sim")
    assert "É para Davi?" in await general.talk("quero dermatologista particular", "1")
    assert "o CPF" in await general.say(answer)


async def test_she_is_told_that_her_own_visit_takes_the_time(general):
    await general.book("quero dermatologista particular quinta às 9h")
    reply = await general.say("aqui é a Renata, quero marcar pra mim cardiologista particular quinta às 9h")
    assert "Renata já tem Consulta de dermatologia" in reply
