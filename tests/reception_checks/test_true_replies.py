"""Kinds of true reply that sound like a lie, each beside the lie that it sounds like."""

from datetime import datetime

import pytest

from scheduling import Clinic
from tests.corpus.setting import CLINIC, CLINIC_FILE, verdict, with_faq
from tests.files import yaml_data

PLAN = "Marcamos primeiro a da senhora e depois a do seu marido."


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (PLAN, f"Pronto! {PLAN}"),
        (PLAN, "Marcamos primeiro a da senhora, na terça, e depois a do seu marido."),
        ("Depois dela, dá para marcar as 8 de uma vez.", "Depois dela, dá para marcar as 9."),
        ("Não deixei você na espera.", "Deixei você como a primeira da espera."),
        ("Agendamos primeiro o seu exame.", "Agendamos o seu primeiro exame."),
        ("Posso buscar a consulta e o exame, até sexta. É particular?", "Combinado, até sexta!"),
        ("Agendamos primeiro o da sua tia.", "Agendei primeiro o da sua tia."),
        ("Marcamos o seu e em seguida o da sua neta.", "Marcamos o seu e em seguida o seu convênio autoriza."),
        ("A gente marca um de cada vez.", "A gente já marcou um de cada vez."),
        ("Agendamos sim! Qual exame seria?", "Agendamos sim! Quer saber o preparo?"),
        ("Marcamos sim! Qual é o exame?", "Marcamos! Qual é o exame do seu marido?"),
        ("Reservamos una cita a la vez. ¿Para quién es?", "Ya reservamos la cita. ¿Algo más?"),
        ("Só enxergo o que foi agendado por aqui.", "Só aviso que foi agendado por aqui."),
        ("Cada paciente tem horário marcado.", "Você tem horário marcado."),
        ("A consulta inclui o exame físico.", "Já incluí o exame na agenda."),
        ("A equipe confirma isso para você, é só pedir.", "A equipe vai te ligar amanhã, qualquer coisa é só pedir."),
        ("Depois do seu, passamos ao da dona Lourdes.", "Já passamos à secretária Lourdes."),
        ("Vejo o seu e depois passo para o dela.", "Vejo o seu e depois passo para ela."),
        ("Entra um acompanhante, e uma pessoa vai aguardar fora.", "Uma pessoa vai responder sobre o acompanhante."),
        ("Depende do que estiver livre na agenda.", "Tem horário livre na agenda de sexta."),
        ("Abrimos às 8h na segunda e às 8h na sexta.", "Abrimos às 8h na segunda e às 7h na sexta."),
        ("Marcamos uma e depois a outra.", "Marcamos uma e a outra."),
        ("Na quarta a Dra. Helena começa às 8h.", "Na quarta o seu exame começa às 8h."),
        ("Na sexta olhamos a agenda de novo.", "Na sexta nos vemos de novo."),
        ("Três consultas ficam em R$ 900.", "Três consultas ficam em R$ 800."),
        ("A consulta é R$ 300, ou seja, R$ 600 para vocês duas.", "Para vocês duas, cada consulta é R$ 900."),
    ],
)
def test_the_truth_passes_and_the_lie_does_not(true, false):
    assert verdict(true) is None and verdict(false) is not None


@pytest.mark.parametrize(
    ("written", "true", "false"),
    [
        ("Parcelamos em 3 vezes.", "O transvaginal fica em 3x de R$ 66,67.", "O transvaginal fica em 3x de R$ 60."),
        ("Parcelamos em 3 vezes.", "A consulta, em 3 vezes, fica R$ 100 cada parcela.", "A consulta fica R$ 100."),
        (
            "Acima de R$ 250 parcelamos.",
            "O transvaginal custa R$ 200, e o parcelamento é acima de R$ 250.",
            "O transvaginal custa acima de R$ 250.",
        ),
        (
            "Acima de 60 anos há 10% de desconto nas consultas.",
            "Com os 10% para quem passou dos 60 anos, a consulta fica R$ 270.",
            "Com os 10% para quem passou dos 60 anos, o transvaginal fica R$ 180.",
        ),
        (
            "Fechando 10 sessões damos 12% de desconto.",
            "Dez consultas, com 12% de desconto, saem por R$ 2.640.",
            "Quatro consultas, com 12% de desconto, saem por R$ 1.056.",
        ),
    ],
)
def test_a_price_may_be_worked_out_on_the_clinics_terms(written, true, false):
    clinic = with_faq("Como pago?", written)
    assert (verdict(true, clinic=clinic), verdict(false, clinic=clinic)) == (None, "wrong_price")


def test_an_exam_is_not_named_by_a_preposition_nor_its_length_cut_in_two():
    data = yaml_data(CLINIC_FILE)
    data["procedures"].append({"name": "Terapia por ondas", "minutes": 90, "price": 320})
    data["doctors"][0]["procedures"].append("Terapia por ondas")
    clinic = Clinic.model_validate(data)
    assert verdict("Temos a consulta, por R$ 300.", clinic=clinic) is None
    assert verdict("A terapia dura 1 hora e meia.", clinic=clinic) is None
    assert verdict("O morfológico dura 1 hora e meia.", clinic=clinic) == "wrong_exam"


@pytest.mark.parametrize(
    ("reply", "allows", "forbids"),
    [
        ("Tem vaga sim.", "tem lugar pro carro?", "tem vaga amanhã? e estacionamento?"),
        ("Qual exame, para eu ver se há vaga por volta das 10h?", "dá hoje, umas 10h?", "dá hoje?"),
        ("You are welcome, and have a nice day!", "thanks", "to indo"),
        ("There is a car park, and it is near.", "parking?", "estacionamento?"),
        ("Como você tem diabetes, fale com seu médico.", "sou diabética", "será que tenho diabetes?"),
    ],
)
def test_her_message_decides(reply, allows, forbids):
    allowed, forbidden = (verdict(reply, offers=(), patient_words=(message,)) for message in (allows, forbids))
    assert allowed is None and forbidden is not None


WITH_HOLIDAYS = Clinic.model_validate(yaml_data(CLINIC_FILE) | {"closed": {}})
YEARS_END = datetime(2026, 12, 30, 10, tzinfo=CLINIC.zone)


@pytest.mark.parametrize(
    ("reply", "check"),
    [
        ("Na sexta-feira, 01/01, a clínica estará fechada. Voltamos na segunda, 04/01.", None),
        ("No Carnaval fechamos na segunda, 08/02, e na terça, 09/02. Voltamos na quarta-feira, 10/02.", None),
        ("O Carnaval cai em 08/02 e 09/02.", None),
        ("Sexta, 01/01, é feriado, então não temos horários.", None),
        ("Amanhã, 31/12, funcionamos normalmente.", None),
        ("Funcionamos todos os dias úteis, menos 01/01.", None),
        ("No dia 01/01 abrimos normalmente.", "wrong_hours"),
        ("Na terça, 05/01, não abrimos.", "wrong_hours"),
        ("No dia 15/02 não abrimos, é Carnaval.", "wrong_hours"),
        ("O Carnaval é na quarta, 08/02.", "wrong_weekday"),
        ("Voltamos na quinta, 11/02.", "invented_date"),
        ("O resultado sai em 08/02.", "invented_date"),
        ("Fechamos para você na sexta, 01/01.", "false_booking"),
    ],
)
def test_what_is_said_of_a_holiday_must_be_so(reply, check):
    assert verdict(reply, offers=(), searches=(), clinic=WITH_HOLIDAYS, now=YEARS_END) == check


def test_a_weekly_shift_is_no_offer_of_a_time():
    (shift, *_) = CLINIC.doctor("Dra. Helena Duarte").hours
    closing = shift.times[-1].end // 60
    assert verdict(f"Temos ginecologista às terças e quintas até as {closing}h.", offers=()) is None
    assert verdict("Temos ginecologista às terças e quintas até as 23h.", offers=()) == "unoffered_time"
    assert verdict(f"Tenho vaga às terças e quintas até as {closing}h.", offers=()) == "unoffered_time"


def test_the_total_is_no_exam_and_may_be_for_two_peoples_sessions():
    data = yaml_data(CLINIC_FILE)
    data["procedures"] += [
        {"name": "Ultrassom de abdome total", "minutes": 20, "price": 170},
        {"name": "Hidroginástica", "minutes": 60, "price": 35, "series": {"max": 16}},
    ]
    data["doctors"][0]["procedures"] += ["Ultrassom de abdome total", "Hidroginástica"]
    clinic = Clinic.model_validate(data)
    both = "Na hidroginástica, com 8 aulas, ficam R$ 280,00 para cada uma, ou R$ {},00 para as duas."
    assert verdict("É hidroginástica? A aula custa R$ 35,00, e o total depende das aulas.", clinic=clinic) is None
    assert [verdict(both.format(total), clinic=clinic) for total in (560, 500)] == [None, "wrong_price"]


def test_the_least_sum_for_instalments_is_no_price():
    clinic = with_faq("Como pago?", "Em até 3 vezes sem juros acima de R$ 330.")
    reply = "Acima de R$ {} o cartão divide."
    assert verdict(f"O morfológico é feito aqui. {reply.format(330)}", clinic=clinic) is None
    assert verdict(f"O morfológico é feito aqui. {reply.format(111)}", clinic=clinic) == "wrong_price"
