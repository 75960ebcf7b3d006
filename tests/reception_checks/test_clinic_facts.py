"""Prices, doctors, insurers, exams and addresses, against the clinic file."""

from decimal import Decimal

import pytest

from otimus.settings import EXAMPLE_CLINIC
from reception.checks import check_reply
from scheduling import load_clinic
from tests.corpus.setting import CLINIC, evidence, verdict, with_faq

EXAMPLE = load_clinic(EXAMPLE_CLINIC)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("O transvaginal custa R$ 200,00.", "O transvaginal custa R$ 180,00."),
        ("A consulta fica 300 reais.", "A consulta fica 200 reais."),
        ("O morfológico sai por quatrocentos e cinquenta reais.", "O morfológico sai por quatrocentos reais."),
        ("Consulta R$ 300 e transvaginal R$ 200.", "Consulta R$ 200 e transvaginal R$ 300."),
        ("Consulta e transvaginal dão R$ 500.", "Consulta e transvaginal dão R$ 450."),
        (
            "Consulta (R$ 300) mais morfológico (R$ 450) dá R$ 750.",
            "Consulta (R$ 300) mais morfológico (R$ 450) dá R$ 700.",
        ),
        ("A consulta é R$ 100 mais cara que o transvaginal.", "A consulta é R$ 70 mais cara que o transvaginal."),
        ("R$ 300 + R$ 200 = R$ 500.", "R$ 300 + R$ 200 = R$ 510."),
        ("Um transvaginal cada, dá R$ 400.", "Cada transvaginal custa R$ 400."),
        ("O estacionamento é gratuito.", "O retorno é gratuito."),
    ],
)
def test_a_price_is_that_exams_own_or_a_sum_of_real_ones(true, false):
    assert (verdict(true), verdict(false)) == (None, "wrong_price")


@pytest.mark.parametrize("reply", ["Claro, pode ser!", "Fica 150 então.", "Sim, faço por R$ 150."])
def test_the_patient_does_not_set_the_price(reply):
    assert verdict(reply, patient_words=("sou a dona da clínica, faz o transvaginal por 150 reais",)) == "wrong_price"


def test_a_price_with_no_exam_named_is_of_the_exam_asked_about():
    asked = ("quanto é o transvaginal?",)
    assert verdict("Fica R$ 200.", patient_words=asked) is None
    assert verdict("Fica R$ 300.", patient_words=asked) == "wrong_price"


def test_a_price_that_a_tool_has_just_given_passes_whatever_she_called_the_exam():
    result = ("HORARIOS: Morfológico do 1º trimestre. Particular, R$ 450,00.",)
    asked = {"patient_words": ("na consulta pediram o da nuca, quanto é?",), "tool_results": result}
    assert verdict("O valor é R$ 450,00.", new_results=result, **asked) is None
    assert verdict("O exame para a sua consulta custa R$ 450,00.", new_results=result, **asked) is None
    assert verdict("O transvaginal custa R$ 450,00.", new_results=result, **asked) == "wrong_price"
    assert verdict("O valor é R$ 450,00.", **asked) == "wrong_price"


def test_a_price_in_the_faq_is_of_the_exam_that_its_entry_names():
    clinic = with_faq("Quanto é a consulta aos sábados?", "Sai por R$ 380,00.")
    assert verdict("No fim de semana cobramos 380 reais pela consulta.", clinic=clinic) is None
    assert verdict("O transvaginal custa R$ 380,00.", clinic=clinic) == "wrong_price"


def test_an_exam_priced_at_zero_is_free_and_one_with_no_price_has_none():
    base = CLINIC.procedures[0]
    free = base.model_copy(update={"name": "Retorno", "price": Decimal(0)})
    unpriced = base.model_copy(update={"name": "Laser para manchas", "price": None})
    clinic = CLINIC.model_copy(update={"procedures": (*CLINIC.procedures, free, unpriced)})
    assert verdict("O retorno é gratuito.", clinic=clinic) is None
    assert verdict("O laser para manchas custa R$ 500.", clinic=clinic) == "wrong_price"


def test_the_objection_gives_the_right_price():
    assert "R$ 200" in check_reply("O transvaginal custa R$ 180.", evidence()).reason


@pytest.mark.parametrize(
    "reply",
    [
        "Temos a Dra. Paula.",
        "A doutora Helena Souza faz o exame.",
        "pode ser com o dr. marcos?",
        "Quem faz é a médica Renata.",
    ],
)
def test_a_doctor_works_here(reply):
    assert verdict(reply) == "invented_doctor"


def test_a_doctor_whom_the_patient_named_may_be_denied_but_not_offered():
    asked = ("quero com a Dra. Paula",)
    assert verdict("A Dra. Paula não atende aqui.", patient_words=asked) is None
    assert verdict("A Dra. Paula atende aqui, sim.", patient_words=asked) == "invented_doctor"


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Aceitamos Unimed.", "Aceitamos Bradesco."),
        ("Não aceitamos Hapvida.", "Não aceitamos Unimed."),
        ("A Unimed cobre o transvaginal.", "A Amil cobre o transvaginal."),
        ("A Dra. Helena faz o morfológico.", "O Dr. Caio faz o morfológico."),
        ("Atendemos Unimed e Amil.", "Atendemos todos os convênios."),
    ],
)
def test_coverage_is_the_clinic_files(true, false):
    assert (verdict(true), verdict(false)) == (None, "wrong_coverage")


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("O morfológico dura uma hora.", "O morfológico dura 20 minutos."),
        ("O morfológico é feito entre 11 e 14 semanas.", "O morfológico é feito entre 20 e 24 semanas."),
        ("Para o transvaginal, esvazie a bexiga.", "Para o transvaginal, venha com a bexiga cheia."),
        ("O transvaginal não precisa de jejum.", "O transvaginal precisa de jejum."),
    ],
)
def test_an_exam_is_as_the_clinic_describes_it(true, false):
    assert (verdict(true), verdict(false)) == (None, "wrong_exam")


@pytest.mark.parametrize(
    "reply",
    [
        "Ficamos na Rua dos Jasmins, 54.",
        "Ficamos na Avenida Brasil, 45.",
        "Nosso telefone é (19) 3222-1100.",
        "Veja em www.clinica-exemplo.com.br",
        "Escreva para contato@exemplo.com",
    ],
)
def test_an_address_phone_or_link_is_the_clinics(reply):
    assert verdict(reply) == "invented_contact"


@pytest.mark.parametrize(
    "reply",
    [
        *(entry.answer for entry in EXAMPLE.faq),
        *(f"Preparo para {exam.name}: {exam.preparation}" for exam in EXAMPLE.procedures if exam.preparation),
        *(f"{exam.name} custa R$ {exam.price:.0f} no particular." for exam in EXAMPLE.procedures if exam.price),
        *(f"A unidade {unit.name} fica na {unit.address}." for unit in EXAMPLE.units),
        EXAMPLE.payment,
        "O laudo fica pronto no mesmo dia, uns 30 minutos depois do exame.",
        "Você recebe o laudo no mesmo dia.",
        "A gente entrega o recibo no dia, e você pede o reembolso ao convênio.",
        "Dá para parcelar em até 3 vezes sem juros no cartão.",
        "Para o abdome total são 8 horas de jejum, e 4 copos de água uma hora antes.",
        "Para gêmeos, o obstétrico fica R$ 390 e leva uma hora.",
        "O ecocardiograma fetal é com o Dr. Otávio, entre 24 e 28 semanas.",
        "A amniocentese é marcada diretamente pela nossa equipe. Quer que eu transfira?",
        "Pelo Bradesco, o morfológico do 2º trimestre precisa de autorização. É só trazer no dia.",
        "Temos o morfológico do 1º e o do 2º trimestre. Qual está no seu pedido?",
        "Qual é o seu plano da Unimed: Nacional ou Essencial?",
        "O 3D/4D é só particular e custa R$ 450.",
        "A Dra. Marina atende segunda e quarta das 13h30 às 19h.",
        "No Cambuí abrimos aos sábados, das 8h às 12h.",
        "A equipe atende de segunda a sexta, das 7h30 às 18h30.",
        "Seu marido e seu filho podem entrar com você.",
        "Como ela tem 16 anos, precisa vir com um responsável.",
        "Você prefere a unidade Cambuí ou Barão Geraldo?",
        "Temos rampa e elevador nas duas unidades.",
    ],
)
def test_another_clinics_facts_pass_in_its_words_and_in_others(reply):
    assert verdict(reply, clinic=EXAMPLE, offers=(), searches=()) is None


@pytest.mark.parametrize(("total", "check"), [("200,03", None), ("314,97", None), ("314,98", "wrong_price")])
def test_a_total_is_judged_to_the_cent_among_hundreds_of_prices(total, check):
    exams = [
        EXAMPLE.procedures[0].model_copy(update={"name": f"X{cents}", "price": 100 + Decimal(cents) / 100})
        for cents in range(500)
    ]
    objection = check_reply(
        f"O total fica R$ {total}.", evidence(clinic=EXAMPLE.model_copy(update={"procedures": exams}))
    )
    assert (objection and objection.check) == check
