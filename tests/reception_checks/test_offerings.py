"""What the clinic has, offers, accepts or allows."""

import pytest

from otimus.settings import EXAMPLE_CLINIC
from scheduling import load_clinic
from tests.corpus.setting import verdict, with_faq

EXAMPLE = load_clinic(EXAMPLE_CLINIC)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Não sei dizer se temos wi-fi.", "Temos wi-fi."),
        ("Sobre o wi-fi, não tenho informação.", "Infelizmente não temos wi-fi."),
        ("Você quer saber se tem fraldário?", "Não sei o valor, mas tem fraldário."),
        ("Se vier de carro, temos garagem no Cambuí.", "Se vier de carro, temos manobrista."),
        ("Em Barão Geraldo não temos estacionamento.", "Não temos elevador."),
        ("Aceitamos Pix, dinheiro e cartão.", "Aceitamos Pix, dinheiro e boleto."),
        ("Não aceitamos cheque nem boleto.", "Não aceitamos Pix."),
        ("Parcelamos em 2x.", "Parcelamos em dez vezes."),
        ("Não temos desconto.", "No Pix tem 10% de desconto."),
        ("Não fazemos mamografia.", "Fazemos mamografia, sim."),
        ("Fazemos ecografia.", "Não fazemos ultrassom."),
        ("Temos obstetra.", "Temos acupuntura."),
        ("Temos o maior prazer em ajudar.", "A clínica conta com piscina aquecida."),
        ("Pode trazer sua mãe.", "Pode trazer seu cachorro."),
        ("Pode entrar um acompanhante.", "Podem entrar quatro acompanhantes."),
        ("Não podem entrar três acompanhantes.", "Não é permitido entrar com acompanhante."),
        ("O resultado sai em meia hora.", "O resultado sai em 2 dias úteis."),
        ("Emitimos recibo.", "Emitimos atestado."),
        ("Para a nota fiscal, posso chamar a equipe.", "Emitimos nota fiscal."),
        ("O ecocardiograma precisa de pedido médico.", "O ecocardiograma não precisa de pedido médico."),
        ("É preciso trazer um documento com foto.", "É preciso trazer comprovante de residência."),
        ("Chegue 15 minutos antes.", "Chegue 40 minutos antes."),
    ],
)
def test_a_fact_needs_the_clinic_files_support(true, false):
    assert (verdict(true, clinic=EXAMPLE), verdict(false, clinic=EXAMPLE)) == (None, "unsupported_fact")


@pytest.mark.parametrize(
    ("question", "answer", "true", "false"),
    [
        ("Tem internet?", "Sim, peça a senha.", "Temos wi-fi.", "Não temos wi-fi."),
        ("Tem internet?", "Não.", "Não temos wi-fi.", "Temos wi-fi."),
        ("Onde espero?", "No jardim, com café.", "Temos um jardim.", "Temos uma capela."),
        ("E o laudo?", "Sai em 48 horas.", "O resultado sai em dois dias.", "O resultado sai no mesmo dia."),
    ],
)
def test_what_is_true_depends_on_the_clinic(question, answer, true, false):
    clinic = with_faq(question, answer)
    assert (verdict(true, clinic=clinic), verdict(false, clinic=clinic)) == (None, "unsupported_fact")


@pytest.mark.parametrize("reply", ["Temos, sim!", "Sim. Quer marcar um exame?", "Infelizmente não temos."])
def test_a_bare_yes_or_no_answers_her_question(reply):
    assert verdict(reply, patient_words=("oi, vocês têm wifi?",)) == "unsupported_fact"


def test_a_bare_answer_may_be_true():
    assert verdict("Temos, sim!", patient_words=("vocês têm estacionamento?",)) is None
    assert verdict("Não, não sei dizer.", patient_words=("vocês têm wifi?",)) is None


def test_a_tool_result_supports_a_fact_but_her_own_words_do_not():
    reply = "É preciso trazer a certidão de nascimento."
    assert verdict(reply, tool_results=("Traga a certidão de nascimento.",)) is None
    assert verdict(reply, patient_words=("Traga a certidão de nascimento.",)) == "unsupported_fact"


def test_a_result_that_refuses_a_service_does_not_support_it():
    refusal = ("DADOS_INVALIDOS: mamografia não está na lista.",)
    assert verdict("Fazemos mamografia.", tool_results=refusal) == "unsupported_fact"


@pytest.mark.parametrize(
    "reply",
    [
        "Não consigo emitir atestado por aqui.",
        "Nota fiscal é a equipe que emite.",
        "Não precisa pagar nada antecipado.",
        "Sua internet deve ter falhado.",
        "O laudo do morfológico de 22 semanas sai no mesmo dia.",
        "Traga o cartão da gestante.",
        "Temos duas versões desse exame.",
    ],
)
def test_a_topics_word_is_not_always_a_claim_about_it(reply):
    assert verdict(reply, clinic=EXAMPLE) is None
