import pytest

from language.services import read_mentions
from scheduling import Kind, load_clinic
from tests.scheduling.setting import EXAMPLE

CLINIC = load_clinic(EXAMPLE)
TV, BREASTS, THYROID = "Ultrassom transvaginal", "Ultrassom de mamas", "Ultrassom de tireoide"


def wanted(text):
    return [
        one.names if one.kind is Kind.PROCEDURE else one.words for one in read_mentions(CLINIC, text) if one.concepts
    ]


@pytest.mark.parametrize(
    "text",
    [
        "minha ginecologista solicitou ultrassom de mamas",
        "a transvaginal eu fiz em maio, agora preciso do ultrassom de mamas",
        "vou fazer uma cirurgia em outra cidade e pediram ultrassom de mamas",
        "vi o anúncio do 4D, mas quero é ultrassom de mamas",
        "minha mamografia deu alterada, quanto custa o ultrassom de mamas?",
        "ultrassom de mamas, pra levar na consulta",
    ],
)
def test_a_service_that_is_only_mentioned_is_left_out(text):
    assert wanted(text) == [(BREASTS,)]


@pytest.mark.parametrize("joined", ["e", "+", "e também", "junto com a", "e já aproveitar e fazer a"])
def test_two_that_she_wants_are_both_kept(joined):
    assert wanted(f"quero ultrassom de tireoide {joined} transvaginal") == [(THYROID,), (TV,)]


def test_the_one_that_we_have_does_not_replace_the_one_that_she_wants():
    assert wanted("a gineco me encaminhou pro mastologista, quanto é a consulta?") == ["mastologista"]


@pytest.mark.parametrize(
    "text",
    [
        "sou adventista, sabado nao. transvaginal particular",
        "faço hemodiálise terça e sexta... transvaginal particular",
    ],
)
def test_her_week_does_not_hide_the_service(text):
    assert wanted(text) == [(TV,)]


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        ("{} me passou uma transvaginal, quero marcar", False),
        ("transvaginal pedida pela {}", False),
        ("{} pediu uma transvaginal, quero fazer com ela", True),
        ("quero transvaginal com a {}, que me pediu", True),
    ],
)
def test_the_doctor_who_ordered_an_exam_is_not_asked_to_do_it(text, is_kept):
    mentions = read_mentions(CLINIC, text.format(CLINIC.doctors[0].name))
    assert any(one.kind is Kind.DOCTOR for one in mentions) is is_kept


@pytest.mark.parametrize(
    "text", ["nesse dia tenho dentista", "às 10 vou no cardiologista", "não posso, tenho fisioterapia"]
)
def test_where_else_she_has_to_be_is_not_asked_for(text):
    assert wanted(text) == []


def test_she_is_asked_which_when_she_has_not_decided():
    [names] = wanted("estou na dúvida entre ultrassom de mamas e transvaginal, quero marcar")
    assert set(names) == {BREASTS, TV}


def test_a_vague_name_does_not_mean_what_she_rules_out():
    vague, _ = wanted("quero um ultrassom, não é transvaginal")
    assert BREASTS in vague
    assert TV not in vague


def test_a_name_that_she_narrows_to_one_that_we_lack_is_not_taken():
    assert wanted("quero ultrassom de tireoide, tem que ser o com contraste") == ["contraste"]


@pytest.mark.parametrize("beside", ["com hapvida", "com desconto", "pós almoço"])
def test_how_or_when_she_comes_does_not_make_it_another_exam(beside):
    assert wanted(f"quero transvaginal {beside}") == [(TV,)]
