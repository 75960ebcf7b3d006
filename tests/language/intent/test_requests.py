import pytest

from language.intent import Intent, read_intents, wants_person
from tests.language.intent.labelled import EVERYDAY, labelled
from tests.language.intent.ordinary import ordinary_messages

MESSAGES = labelled(EVERYDAY)
DRASTIC = {Intent.CANCEL, Intent.STOP_REMINDERS, Intent.PRIVACY, Intent.ABUSE, Intent.SPAM}


@pytest.mark.parametrize("intent", Intent)
def test_each_intent_is_read_in_its_wordings(intent):
    texts = [text for label, text in MESSAGES if label == intent.name]
    assert texts
    assert [text for text in texts if intent not in read_intents(text)] == []


def test_a_drastic_intent_is_read_nowhere_else():
    found = [(text, one) for label, text in MESSAGES for one in read_intents(text) & DRASTIC if one.name != label]
    assert found == []


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("bom dia, quero marcar", {Intent.BOOK}),
        ("obrigada, e o endereço", {Intent.ADDRESS}),
        ("não quero remarcar", set()),
        ("vou parar o carro", set()),
        ("qual o valor e o endereço?", {Intent.PRICE, Intent.ADDRESS, Intent.QUESTION}),
        ("", set()),
    ],
)
def test_a_message_has_just_the_intents_that_it_states(text, intents):
    assert read_intents(text) == intents


def test_ordinary_messages_ask_for_no_person():
    assert [text for text in ordinary_messages() if wants_person(text)] == []


def test_a_request_for_a_person_is_found_inside_another_matter():
    story = "fiz um ultrassom em março, o convênio não pagou e agora chegou um boleto com o valor do exame. " * 4
    assert not wants_person(story)
    assert wants_person(story + "quero falar com alguém")


@pytest.mark.parametrize(
    "text",
    [
        "fiz o ultrassom e não recebi nada ainda",
        "não recebo mensagem de vocês",
        "não me mandaram nada",
        "vocês não me mandam nada",
        "não enviou o lembrete",
        "parei de receber os lembretes",
        "fiquei sem lembrete",
        "não chega lembrete pra mim",
        "cancelaram os lembretes?",
        "não me mandem mais boleto, já paguei",
        "não mandei nada",
    ],
)
def test_only_a_request_stops_reminders(text):
    assert Intent.STOP_REMINDERS not in read_intents(text)
