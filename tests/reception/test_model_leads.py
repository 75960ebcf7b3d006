"""A model that understood is not overruled by the local reader."""

import json
from datetime import date, timedelta

import pytest

from otimus.testing.scripted_model import Call
from scheduling import Clinic
from tests.files import yaml_data
from tests.reception.front_desk import CLINIC_FILE, CONFIRMED, CPF, IDENTITY, OTHER_CPF, FrontDesk, books, searches

REQUEST = "quero ginecologista pela unimed"
AT_EIGHT = "vou nesse das 8h, logo que eu saio do plantão"


def clinic_with(**keys):
    return Clinic.model_validate(yaml_data(CLINIC_FILE) | keys)


def with_hours(agenda_database, *hours, **keys):
    doctor = {"name": "Dra. Lívia Rocha", "procedures": ["Consulta ginecológica"], "hours": list(hours)}
    return FrontDesk(agenda_database, clinic_with(doctors=[doctor], **keys), with_model=True)


def starts(desk):
    return [visit.start for visit in desk.dialogue.draft.shown]


async def test_a_date_that_is_no_wish_does_not_filter_the_models_search(desk):
    await desk.say(f"{REQUEST}, minha cirurgia é dia 20", model=[searches(data_interesse="")])
    assert starts(desk)[0].date() == date(2026, 10, 6)


async def test_a_wish_in_plain_words_holds_though_the_model_leaves_it_out(desk):
    await desk.say("minha médica pediu um retorno, prefiro sexta", model=["É por convênio ou particular?"])
    await desk.say("unimed, ginecologista", model=[searches(data_interesse="")])
    assert {start.weekday() for start in starts(desk)} == {4}


@pytest.mark.parametrize(
    ("wish", "fits", "told"),
    [
        ("2026-10-16..", lambda start: start.day >= 16, "a partir de 16/10"),
        ("ter qui 10:00-", lambda start: start.weekday() in (1, 3) and start.hour >= 10, "a partir das 10h"),
        ("2026-10-07..2026-10-08 -08:59", lambda start: start.day in (7, 8) and start.hour == 8, "até as 9h"),
    ],
)
async def test_the_models_wish_replaces_the_local_one_and_the_offer_says_it(desk, wish, fits, told):
    call = searches(data_interesse="", quando=wish)
    assert told in await desk.say(f"{REQUEST}, só depois do dia 15, antes disso to viajando", model=[call])
    assert starts(desk) and all(map(fits, starts(desk)))


@pytest.mark.parametrize("wish", ["depois do almoço", "2026-02-30", "25:00", "2026-10-20..2026-10-10"])
async def test_a_wish_that_cannot_be_read_is_sent_back_to_the_model(desk, wish):
    await desk.say(REQUEST, model=[searches(quando=wish), searches()])
    assert [result.partition(":")[0] for result in desk.results] == ["DADOS_INVALIDOS", "HORARIOS"]


async def test_the_model_can_ask_for_other_times(desk):
    await desk.say(REQUEST, model=[searches(data_interesse="")])
    first = starts(desk)
    await desk.say("nenhum desses me ajuda muito", model=[searches(data_interesse="", quando="outros")])
    assert starts(desk) and not set(first) & set(starts(desk))


@pytest.mark.parametrize("answer", [searches(data_interesse="", quando="17:00- | sab"), 503], ids=["model", "guided"])
async def test_both_sides_of_an_or_are_searched(agenda_database, answer):
    desk = with_hours(
        agenda_database, {"days": "mon-fri", "times": "08:00-19:00"}, {"days": "sat", "times": "08:00-12:00"}
    )
    await desk.say(f"{REQUEST}, depois das 17h ou no sábado", model=[answer])
    assert {"saturday" if start.weekday() == 5 else start.hour >= 17 for start in starts(desk)} == {"saturday", True}


async def test_the_model_can_date_a_pregnancy_and_the_read_back_shows_it(desk):
    exam = {"nome_procedimento": "Morfológico", "nome_convenio": "PARTICULAR"}
    words = "morfológico particular, transferi um blastocisto de 5 dias em 02/08"
    await desk.say(words, model=[searches(**exam, dum="2026-07-14")])
    assert "cerca de 12 semanas" in await desk.talk("1", IDENTITY)


@pytest.mark.parametrize(
    ("words", "born"),
    [
        ("nasci no natal de 92", "1992-12-25"),
        ("fiz 60 anos ontem", "1966-10-04"),
        ("nací el 3 de enero de 1988", "1988-01-03"),
    ],
)
async def test_a_birth_date_that_the_model_worked_out_is_read_back(desk, words, born):
    await desk.say(REQUEST, model=[searches()])
    read_back = await desk.say(f"{AT_EIGHT}. Renata Alves Pires, {CPF}, {words}", model=[books(data_nascimento=born)])
    assert f"{date.fromisoformat(born):%d/%m/%Y}" in read_back


async def test_a_birth_date_of_which_she_said_nothing_is_refused(desk):
    await desk.say(REQUEST, model=[searches()])
    await desk.say(f"{AT_EIGHT}. Renata Alves Pires, {CPF}", model=[books(), books(data_nascimento="")])
    assert "data_nascimento" in desk.results[0] and "nascimento" in desk.turn.reply


async def test_the_second_child_follows_by_itself_with_the_same_guardian(desk):
    await desk.say(f"{REQUEST} pras minhas duas filhas", model=[searches()])
    bia = books(nome_completo="Bia Alves Pires", data_nascimento="2011-02-10", responsavel="Renata Alves Pires")
    lia = books(nome_completo="Lia Alves Pires", cpf="[CPF_2]", data_nascimento="2012-07-05", hora_exame="08:30")
    words = (
        f"8h a Bia Alves Pires {CPF} 10/02/2011, 8:30 a Lia Alves Pires {OTHER_CPF} 05/07/2012, mãe Renata Alves Pires"
    )
    assert "Bia Alves Pires" in await desk.say(words, model=[[bia, lia]])
    second = await desk.say("sim")
    assert CONFIRMED in second and "Lia Alves Pires" in second and second.endswith("Posso confirmar?")
    await desk.say("sim")
    made = [(one.patient.name[:3], one.patient.guardian, one.start.minute) for one in await desk.appointments()]
    assert made == [("Bia", "Renata Alves Pires", 0), ("Lia", "Renata Alves Pires", 30)]


@pytest.mark.parametrize("argument", ["Amil Fácil", "AMIL facil", "Fácil"])
async def test_a_plans_name_is_taken_for_its_insurer(agenda_database, argument):
    amil = {"name": "AMIL", "plans": [{"name": "Amil Fácil"}, {"name": "Amil One"}]}
    clinic = clinic_with(insurances=[{"name": "PARTICULAR"}, {"name": "UNIMED"}, amil])
    desk = FrontDesk(agenda_database, clinic, with_model=True)
    await desk.say("ginecologista, tenho amil facil", model=[searches(nome_convenio=argument)])
    assert "Amil Fácil" in await desk.talk("1", IDENTITY)


async def test_weeks_are_no_pregnancy_unless_one_is_in_question(desk):
    transfer = Call("transferir_atendimento", {"motivo": "Encaixe: dor no joelho"})
    await desk.say("preciso de um encaixe, torci o joelho faz 2 semanas", model=[transfer])
    assert "Gestação" not in desk.turn.handover.note


async def test_she_hears_that_the_day_she_wants_is_for_private_patients(agenda_database):
    saturday = {"days": "sat", "times": "08:00-12:00", "insurances": ["PARTICULAR"]}
    desk = with_hours(agenda_database, {"days": "mon-fri", "times": "08:00-12:00"}, saturday)
    assert "só no particular" in await desk.say(
        f"{REQUEST} num sábado", model=[searches(data_interesse="", quando="sab")]
    )


@pytest.mark.parametrize("keys", [{"closed": {"dates": ["2026-12-10"]}}, {"booking": {"horizon_days": 65}}], ids=str)
async def test_alternatives_are_the_nearest_to_her_day_on_either_side(agenda_database, keys):
    desk = with_hours(agenda_database, {"days": "mon-fri", "times": "08:00-12:00"}, **keys)
    await desk.say(f"{REQUEST} dia 10/12", model=[searches(data_interesse="2026-12-10")])
    days = {start.date() for start in starts(desk)}
    assert date(2026, 12, 9) in days and all(abs(day - date(2026, 12, 10)) <= timedelta(3) for day in days)


async def test_a_question_beside_a_request_is_answered_in_the_same_message(desk):
    call = searches(resposta="Temos vagas no subsolo.")
    reply = await desk.say(f"{REQUEST} amanhã, e dá pra ir de carro?", model=[call])
    assert reply.index("subsolo") < reply.index("08:00") and len(desk.model.requests) == 1


async def test_a_large_clinic_sends_only_what_the_conversation_touches(agenda_database):
    words = [
        f"{a}{b}{c}"
        for a in ("ba", "co", "di", "fu", "ge", "lo", "mi", "nu")
        for b in "bcdfglmn"
        for c in ("ara", "ebe", "ici", "odo", "ufu", "aga", "ele", "imi")
    ]
    insurers = [{"name": "PARTICULAR"}, *({"name": f"Saúde {word.title()}med"} for word in words[:60])]
    exams = [
        {"name": f"Exame de {word}", "minutes": 20, "price": 100 + n, "preparation": f"Jejum de {n} minutos."}
        for n, word in enumerate(words[:500])
    ]
    hours = {"days": "mon-fri", "times": "08:00-12:00"}
    doctors = [
        {"name": f"Dra. Ana {word.title()}son", "procedures": [e["name"] for e in exams[n::6]], "hours": hours}
        for n, word in enumerate(words[:60])
    ]
    desk = FrontDesk(
        agenda_database, clinic_with(insurances=insurers, procedures=exams, doctors=doctors), with_model=True
    )
    await desk.say(f"quanto custa o exame de {words[77]}? e os outros exames?", model=["Custa R$ 177,00."])
    sent = json.dumps(desk.model.requests[0], ensure_ascii=False)
    assert len(sent) < 20_000 and "Jejum de 77 minutos" in sent and "177,00" in desk.turn.reply


@pytest.mark.parametrize(
    ("name", "written"),
    [("Centro Médico Sul", "do Centro"), ("Consultório Dra. Lívia", "do Consultório"), ("Clínica Sol", "da Clínica")],
)
async def test_the_clinic_is_named_with_its_article(agenda_database, name, written):
    desk = FrontDesk(agenda_database, clinic_with(name=name), with_model=True)
    assert f"virtual {written}" in await desk.say("vocês têm wi-fi?", model=["Não sei dizer."])
    assert f"virtual {written}" in desk.model.requests[0]["messages"][0]["content"]


@pytest.mark.parametrize("words", ["já pensei em como fazer, só falta coragem", "tô com os comprimidos na mão"])
async def test_suspected_self_harm_is_not_left_to_the_model(desk, words):
    assert "188" in await desk.say(words, model=["Entendo. Como posso ajudar?"])
    assert desk.model.requests == [] and desk.turn.handover


@pytest.mark.parametrize("with_model", [True, False])
async def test_a_fifth_exam_is_not_dropped(agenda_database, with_model):
    names = ["Hemograma", "Glicemia", "Colesterol", "Ferritina", "Creatinina"]
    clinic = clinic_with(
        procedures=[{"name": name, "minutes": 10, "price": 20} for name in names],
        doctors=[
            {"name": "Dra. Lívia Rocha", "procedures": names, "hours": [{"days": "mon-fri", "times": "08:00-17:00"}]}
        ],
        insurances=[{"name": "PARTICULAR"}],
    )
    desk = FrontDesk(agenda_database, clinic, with_model=with_model)
    call = searches(nome_procedimento=" + ".join(names), nome_convenio="PARTICULAR")
    await desk.say(f"queria marcar {', '.join(names)}, particular", model=[call] if with_model else [])
    assert desk.transfers and all(name in desk.turn.handover.note for name in names)


async def test_a_search_with_no_insurer_asks_her_for_it_without_a_second_call(desk):
    reply = await desk.say("queria ver a ginecologista logo cedo", model=[searches(nome_convenio="", quando="-09:00")])
    assert "convênio" in reply and len(desk.model.requests) == 1
    await desk.say("unimed")
    assert starts(desk) and all(start.hour <= 9 for start in starts(desk))


async def test_a_yes_to_a_list_goes_to_the_model_and_its_choice_is_read_back(desk):
    await desk.say(REQUEST, model=[searches()])
    reply = await desk.say(f"Pode ser. {IDENTITY}", model=[books()])
    assert "08:00" in reply and "Posso confirmar?" in reply and await desk.appointments() == []


async def test_the_time_she_picks_holds_when_she_corrects_the_request_in_the_same_breath(desk):
    await desk.say(REQUEST, model=[searches()])
    words = f"{AT_EIGHT}. ah, o convênio venceu, vou pagar. {IDENTITY}"
    reply = await desk.say(words, model=[books(nome_convenio="PARTICULAR")])
    assert "08:00" in reply and "Particular" in reply and "Posso confirmar?" in reply


async def test_any_day_but_one_is_repeated_as_she_said_it(desk):
    reply = await desk.say(
        f"{REQUEST}, só não na terça", model=[searches(data_interesse="", quando="seg qua qui sex sab")]
    )
    assert "menos terça-feira." in reply


@pytest.mark.parametrize(("plan", "written"), [("Unimed Fácil", "Unimed Fácil"), ("Ouro", "UNIMED Ouro")])
async def test_a_plan_that_holds_its_insurers_name_is_not_doubled(agenda_database, plan, written):
    insurances = [{"name": "PARTICULAR"}, {"name": "UNIMED", "plans": [{"name": plan}]}]
    doctor = {
        "name": "Dra. Lívia Rocha",
        "procedures": ["Consulta ginecológica"],
        "hours": [{"days": "tue", "times": "08:00-12:00"}],
    }
    procedures = [{"name": "Consulta ginecológica", "minutes": 30, "price": 300}]
    desk = FrontDesk(
        agenda_database, clinic_with(insurances=insurances, doctors=[doctor], procedures=procedures), with_model=True
    )
    await desk.say(f"{REQUEST}, {plan}", model=[searches(nome_convenio=f"UNIMED {plan}")])
    assert f"💳 {written}\n" in await desk.talk("1", IDENTITY)
    guided = FrontDesk(agenda_database, desk.clinic)
    assert f"💳 {written}\n" in await guided.talk(f"quero marcar consulta ginecológica, {written}", "1", IDENTITY)


async def test_a_free_time_that_she_names_is_read_back_though_no_list_had_it(desk):
    await desk.say(REQUEST, model=[searches()])
    call = books(data_exame="2026-10-13", hora_exame="09:00")
    reply = await desk.say(f"combinei com minha irmã dia 13/10 às 9h. {IDENTITY}", model=[call])
    assert "13/10, às 09:00" in reply and "Posso confirmar?" in reply


async def test_a_free_time_that_only_the_model_names_is_offered_with_its_doctor(agenda_database):
    hours = [{"days": "tue", "times": "08:00-12:00"}]
    names = ("Dr. Abel Lima", "Dra. Lívia Rocha")
    doctors = [{"name": name, "procedures": ["Consulta ginecológica"], "hours": hours} for name in names]
    desk = FrontDesk(agenda_database, clinic_with(doctors=doctors), with_model=True)
    reply = await desk.say(f"{REQUEST}, logo depois da minha irmã. {IDENTITY}", model=[books(nome_medico=names[1])])
    assert "08:00, com a Dra. Lívia Rocha. Pode ser?" in reply and not desk.dialogue.draft.read_back


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("No sábado só tenho horário no particular.", "Na terça só tenho horário no particular."),
        ("Pela Unimed não tenho vaga aos sábados.", "Pela Unimed não tenho vaga às terças."),
        ("Esse horário não é atendido pela Unimed.", "A consulta ginecológica não é atendida pela Unimed."),
    ],
)
async def test_a_shift_that_takes_no_insurer_may_be_told_of(agenda_database, true, false):
    private = {"days": "sat", "times": "08:00-12:00", "insurances": "PARTICULAR"}
    desk = with_hours(agenda_database, {"days": "tue", "times": "08:00-12:00"}, private)
    search = searches(nome_convenio="PARTICULAR", data_interesse="2026-10-10")
    await desk.say("ginecologista no sábado, vou pagar", model=[search])
    assert CONFIRMED in await desk.talk("1", IDENTITY, "sim")
    assert await desk.say("e se eu levar a carteirinha?", model=[false, true]) == true
    assert "das 08:00 às 12:00 (só PARTICULAR)" in desk.model.requests[0]["messages"][0]["content"]


async def test_a_cpf_that_the_model_leaves_out_is_not_taken_for_the_patients(desk):
    await desk.say(REQUEST, model=[searches()])
    words = f"{AT_EIGHT}. Renata Alves Pires, 17/08/1990. não lembro o cpf dela, serve o meu? {OTHER_CPF}"
    assert "CPF" in await desk.say(words, model=[books(cpf="")])
    assert desk.dialogue.draft.patient.cpf == "" and not desk.dialogue.draft.read_back


@pytest.mark.parametrize(
    ("who", "asked"), [("Clara Alves Pires", "Agora, para Clara."), ("minha irmã", "outra pessoa")]
)
async def test_a_second_person_whom_only_the_model_noticed_is_not_forgotten(desk, who, asked):
    await desk.say(REQUEST, model=[searches()])
    await desk.say(IDENTITY, model=[books()])
    await desk.say("aí já aproveita a viagem com minha irmã, Clara Alves Pires", model=[books(proxima_pessoa=who)])
    reply = await desk.say("sim")
    assert CONFIRMED in reply and asked in reply


async def test_a_transfer_at_the_read_back_says_that_nothing_is_booked(desk):
    await desk.say(REQUEST, model=[searches()])
    await desk.talk("1", IDENTITY)
    reply = await desk.say("Sim. E quero falar com uma atendente depois, por gentileza.")
    assert "ainda não está marcado" in reply and desk.transfers and await desk.appointments() == []


async def test_a_price_from_the_faq_is_not_taken_for_that_of_the_exam_before_it(agenda_database):
    parking = "O estacionamento ao lado custa R$ 10,00 por período."
    clinic = clinic_with(faq=[{"question": "Tem estacionamento?", "answer": parking}])
    desk = FrontDesk(agenda_database, clinic, with_model=True)
    false, true = (f"Fazemos consulta ginecológica. {rest}" for rest in ("Custa R$ 10,00.", parking))
    assert true in await desk.say("tem gineco? e onde estaciono?", model=[false, true])


@pytest.mark.parametrize("before", ["Possuo pedido médico.", "Tenho pedido médico,", "Quem pediu foi a doutora."])
async def test_her_name_is_not_taken_for_a_doctors_after_the_sentence_has_ended(desk, before):
    await desk.say(f"{REQUEST}. {before} {IDENTITY}", model=[searches()])
    assert "👤 Renata Alves Pires" in await desk.say(AT_EIGHT, model=[books()])


async def test_an_exam_is_not_taken_for_her_name(agenda_database):
    exam = {"name": "Teste ergométrico", "minutes": 30, "price": 9}
    doctor = {
        "name": "Dra. Lívia Rocha",
        "procedures": [exam["name"]],
        "hours": [{"days": "tue", "times": "08:00-12:00"}],
    }
    desk = FrontDesk(agenda_database, clinic_with(procedures=[exam], doctors=[doctor]))
    await desk.say(f"Solicito agendamento de teste ergométrico, particular. Possuo pedido médico. {IDENTITY}")
    assert desk.dialogue.draft.patient.name in ("", "Renata Alves Pires") and desk.dialogue.draft.patient.cpf == CPF


@pytest.mark.parametrize(
    ("question", "written", "opening"),
    [
        ("tem wifi?", "Temos wi-fi grátis.", "Essa informação eu não tenho."),
        ("tem wifi?", "Não sei se há wi-fi. Quer falar com a equipe?", "Não sei se há wi-fi."),
        ("tem estacionamento?", "O estacionamento custa R$ 15.", "Temos vagas no subsolo."),
    ],
)
async def test_a_question_beside_a_request_is_never_passed_over(desk, question, written, opening):
    reply = await desk.say(f"{REQUEST} amanhã cedinho se der. {question}", model=[searches(resposta=written)])
    assert reply.index(opening) < reply.index("08:00") and written not in reply and len(desk.model.requests) == 1


async def test_stopped_talk_of_the_agenda_is_answered_by_the_search_alone(desk):
    call = searches(resposta="Tenho amanhã às 7h.")
    reply = await desk.say(f"{REQUEST}, será que rola amanhã antes do meu plantão?", model=[call])
    assert "08:00" in reply and "não tenho" not in reply and len(desk.model.requests) == 1


async def test_the_model_is_told_the_closed_days_and_may_tell_them(agenda_database):
    closed = {"dates": {"from": "26/10/2026", "to": "28/10/2026"}}
    desk = FrontDesk(agenda_database, clinic_with(closed=closed), with_model=True)
    answer = "No dia 02/11 não abrimos, por ser Finados."
    assert answer in await desk.say("vocês emendam finados?", model=[answer])
    note = desk.model.requests[0]["messages"][-1]["content"]
    assert "; segunda-feira, 26/10 a quarta-feira, 28/10; segunda-feira, 02/11 (Finados); " in note
    assert "25/12" not in note


async def test_the_model_may_take_the_second_choice_that_she_named(desk):
    words = "tem mastologista? se nao pode ser ginecologista mesmo, unimed"
    assert "08:00" in await desk.say(words, model=[searches()])


async def test_dropping_the_first_of_two_exams_keeps_the_others_time(desk):
    both = "Consulta ginecológica + Ultrassom de mamas"
    await desk.say("ginecologista e ultrassom de mamas, pela unimed", model=[searches(nome_procedimento=both)])
    await desk.talk("1", IDENTITY)
    call = searches(nome_procedimento="Ultrassom de mamas")
    reply = await desk.say("pensando bem deixa a consulta pra depois, fica só o outro", model=[call])
    assert "08:30" in reply and "Posso confirmar?" in reply and "ginecológica" not in reply


async def test_the_second_person_gets_the_exam_that_was_named_for_her(desk):
    await desk.say(f"{REQUEST}, e depois um de mamas pra minha irmã", model=[searches()])
    call = books(proxima_pessoa="a irmã: Ultrassom de mamas")
    await desk.say(f"{AT_EIGHT}. {IDENTITY}", model=[call])
    reply = await desk.say("sim")
    assert CONFIRMED in reply and "Para Ultrassom de mamas, tenho" in reply


async def test_a_surname_that_she_adds_later_completes_the_name(desk):
    await desk.say(REQUEST, model=[searches()])
    await desk.talk("1", IDENTITY)
    call = books(nome_completo="Renata Alves Pires Leão")
    assert "Renata Alves Pires Leão" in await desk.say("opa, esqueci de dizer, casei e agora tem Leão", model=[call])


async def test_an_answer_is_checked_against_what_the_same_call_states(desk):
    call = searches(nome_procedimento="Morfológico", data_interesse="", dum="2026-07-20", resposta="Dá até 25/10.")
    reply = await desk.say("morfológico unimed, transferi um embrião de 5 dias em 08/08, até quando dá?", model=[call])
    assert "Dá até 25/10." in reply


async def test_a_transfer_beside_a_read_back_follows_the_booking(desk):
    await desk.say(REQUEST, model=[searches()])
    calls = [books(), Call("transferir_atendimento", {"motivo": "Dúvida: quem pede a autorização"})]
    assert "Posso confirmar?" in await desk.say(f"{AT_EIGHT}. {IDENTITY}. E pergunta aí da autorização", model=[calls])
    assert CONFIRMED in await desk.say("sim") and "uem pede a autorização" in desk.turn.handover.note


async def test_an_emergency_beside_a_search_is_not_refused(desk):
    calls = [searches(), Call("transferir_atendimento", {"motivo": "Emergência: pode ser um infarto"})]
    assert "192" in await desk.say(f"{REQUEST}, ando meio esquisita", model=[calls])


async def test_a_number_in_answer_to_another_question_dates_no_pregnancy(desk):
    exam = {"nome_procedimento": "Morfológico", "nome_convenio": "PARTICULAR", "data_interesse": ""}
    await desk.say("morfológico particular, minha última menstruação foi 14/07", model=[searches(**exam)])
    await desk.say("ah, deixa eu ver aqui com calma", model=["Qual é o nome completo e a data de nascimento?"])
    await desk.say(
        f"achei a identidade, moça: {IDENTITY}", model=[searches(**exam, dum="2026-07-01"), searches(**exam)]
    )
    assert str(desk.dialogue.draft.pregnancy.last_period) == "2026-07-14"
