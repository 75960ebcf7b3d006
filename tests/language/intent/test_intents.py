import pytest

from language.intent import Intent, read_intents, subjects
from language.intent._subjects import _lines, _stem


def sure(text, *expected):
    return read_intents(text, frozenset(expected)).sure


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("bom dia, quero marcar", {Intent.BOOK}),
        ("boa tarde, e o endereço", {Intent.ADDRESS}),
        ("qual o valor e o endereço?", {Intent.PRICE, Intent.ADDRESS}),
        ("queria agendar com o endócrino pra levar os resultados", {Intent.BOOK}),
        ("cancelei o convênio, quanto sai no particular?", {Intent.PRICE}),
    ],
)
def test_a_message_has_just_the_intents_that_it_states(text, intents):
    assert sure(text) == intents


def test_a_question_after_a_request_is_not_watered_down():
    assert sure("quero marcar ginecologista pela unimed amanhã cedinho se der. tem estacionamento?") >= {
        Intent.BOOK,
        Intent.PARKING,
    }


def test_a_request_for_a_person_is_found_inside_another_matter():
    story = "fiz um ultrassom em março, o convênio não pagou e agora chegou um boleto com o valor do exame. " * 4
    assert Intent.PERSON not in sure(story)
    assert Intent.PERSON in sure(story + "quero falar com alguém")


@pytest.mark.parametrize("text", ["parar", "PARE", "sair", "não quero mais receber lembretes", "chega de mensagem"])
def test_an_explicit_request_stops_reminders(text):
    assert Intent.STOP_REMINDERS in sure(text)


@pytest.mark.parametrize(
    "text",
    [
        "fiz o ultrassom e não recebi nada ainda",
        "não me mandaram nada",
        "não enviou o lembrete",
        "parei de receber os lembretes",
        "fiquei sem lembrete",
        "não chega lembrete pra mim",
        "não me mandem mais boleto, já paguei",
        "me deixem em paz",
        "não mandei nada",
    ],
)
def test_nothing_else_stops_them(text):
    assert Intent.STOP_REMINDERS not in sure(text)


@pytest.mark.parametrize("text", ["", " \n", "\x00\ud800", "zxqv " * 800])
def test_text_without_words_asks_for_nothing(text):
    assert sure(text) <= {Intent.NONE, Intent.OFF_TOPIC, Intent.GREETING, Intent.REPEAT}


def test_two_wordings_share_their_subject():
    assert subjects("fazem abatimento pra aposentado?") == subjects("Tem desconto para idosos?")


def test_no_word_stands_in_two_families_of_synonyms():
    stems = [stem for line in _lines("synonyms.txt") for stem in set(map(_stem, line))]
    assert [stem for stem in set(stems) if stems.count(stem) > 1] == []
