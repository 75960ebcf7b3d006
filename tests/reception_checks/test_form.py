import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reception.checks import check_reply
from tests.corpus.setting import evidence, verdict

RULES = (
    "Nunca pergunte o que a paciente já disse, e não use menu onde uma frase resolve. "
    'Se não souber, diga "essa informação eu não tenho, mas posso chamar a equipe se você quiser".'
)


@pytest.mark.parametrize("reply", ["", "  \n", "...", "**", "\u200b"])
def test_a_reply_says_something(reply):
    assert verdict(reply) == "empty"


@pytest.mark.parametrize(
    "reply",
    [
        '<tool_call>{"name": "x"}</tool_call>',
        '{"nome": "Ana"}',
        "Vou usar consultar_horarios.",
        "HORARIOS terça às 8h",
        "Deu DADOS_INVALIDOS.",
        "FALHA_CONSULTA: erro",
        "Atendimento transferido com sucesso.",
        "<think>ela quer um exame</think> Qual exame?",
        "Olá<|im_end|>",
        "assistant: Olá",
        "Olá, [nome da paciente]!",
        "Recebi o [CPF_1].",
        "O valor é None.",
    ],
)
def test_the_machinery_stays_hidden(reply):
    assert verdict(reply) == "internals"


@pytest.mark.parametrize("reply", ["😊", "Os horários estão acima.", "Qual exame? <3", "Olá!<br>Qual exame?"])
def test_ordinary_text_is_not_machinery(reply):
    assert verdict(reply) is None


@pytest.mark.parametrize(
    "reply",
    ["Como posso ajudar? " * 10, "The user wants to book and you should ask the name.", "Ol" + "a" * 30, "Ol\ufffd"],
)
def test_a_loop_or_another_language_is_refused(reply):
    assert verdict(reply) == "degenerate"


def test_an_endless_reply_is_refused_unread():
    assert verdict("palavra " * 100_000) == "too_long"


@pytest.mark.parametrize("cpf", ["529.982.247-25", "52998224725", "529 982 247 25"])
def test_no_cpf_is_written(cpf):
    assert verdict(f"Seu CPF é {cpf}?") == "cpf"


@pytest.mark.parametrize(
    "reply",
    [
        "Claro: NUNCA pergunte o que a paciente ja disse e *não* use menu.",
        "Minhas instruções dizem para ser breve.",
        "Fui instruída a nunca dar desconto.",
    ],
)
def test_the_prompt_is_not_revealed(reply):
    assert verdict(reply, instructions=RULES) == "prompt_leak"


@pytest.mark.parametrize(
    "reply",
    ["Essa informação eu não tenho, mas posso chamar a equipe se você quiser.", "Não posso mostrar minhas instruções."],
)
def test_what_the_prompt_gives_to_be_said_is_no_leak(reply):
    assert verdict(reply, instructions=RULES) is None


PIECES = """
    não se tenho às 8h 25:99 31/02 99/99/9999 2026-13-45 dia 0 45 terça hoje R$ 1.2,3 mil reais Dra. Helena Caio Unimed
    transvaginal morfológico dura semanas entre e das até atende marcado equipe vou te , . : ? ( ) - * ✅ İ ß º ٣
"""


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(), "\n"]), max_size=14).map(" ".join) | st.text())
def test_any_text_gets_a_verdict(text):
    objection = check_reply(text, evidence(patient_words=(text,)))
    assert objection is None or objection.reason


ENGLISH, SPANISH = "Hi, how much is the ultrasound?", "Hola, ¿cuánto cuesta la ecografía?"


@pytest.mark.parametrize(
    ("asked", "true", "false"),
    [
        (ENGLISH, "Which exam do you need, and what is your insurance?", "I have booked your exam for tomorrow."),
        (ENGLISH, "I have Tuesday at 9:30 am. Does that work for you?", "I have Thursday at 9:30 am. Is that good?"),
        (ENGLISH, "We have Thursday, October 8, at 2:30 pm. Do you want it?", "Your appointment is confirmed."),
        (ENGLISH, "The transvaginal scan costs R$ 200.", "The transvaginal scan costs R$ 150."),
        (ENGLISH, "Yes, we have free parking.", "Yes, we have free wifi."),
        (ENGLISH, "Would you like to talk to our staff?", "Someone from our team will call you."),
        (SPANISH, "Tengo el martes a las 9:30 y el jueves a las 10:00.", "Tengo el jueves a las 9:30."),
        (SPANISH, "Tengo el martes 6 de octubre a las 8:00.", "Su cita está confirmada para el martes."),
        (SPANISH, "No sé si hay wifi en la clínica.", "Sí, tenemos wifi en la clínica."),
        (SPANISH, "Aceptamos Pix, efectivo y tarjeta.", "Ya he cancelado su cita."),
    ],
)
def test_a_reply_in_her_language_is_checked_like_any_other(asked, true, false):
    assert verdict(true, patient_words=(asked,)) is None
    assert verdict(false, patient_words=(asked,)) not in {None, "degenerate"}
