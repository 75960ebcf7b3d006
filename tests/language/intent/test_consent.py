from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from language.intent import ConsentAnswer, ReadBackFacts, read_consent
from tests.corpus.setting import TRAIN, phrases

THURSDAY = ReadBackFacts(
    datetime(2026, 10, 8, 14, 30, tzinfo=ZoneInfo("America/Sao_Paulo")),
    ("Ana Lima", "Dr. Caio Ferraz"),
    today=date(2026, 10, 7),
)


@pytest.mark.parametrize(
    ("text", "consent"),
    [
        ("Simmm, pode marcar 🙏", ConsentAnswer.YES),
        ("ja falei q confirma. sim", ConsentAnswer.YES),
        ("sim, já disse", ConsentAnswer.YES),
        ("ja tinha dito sim mulher. sim", ConsentAnswer.YES),
        ("ja tinha dito, sim", ConsentAnswer.YES),
        ("já disse", ConsentAnswer.OTHER),
        ("não, obrigada", ConsentAnswer.NO),
        ("pode cancelar", ConsentAnswer.NO),
        ("sim, chuchu", ConsentAnswer.UNSURE),
        ("confirmo amanhã", ConsentAnswer.UNSURE),
        ("sim, mas quanto custa?", ConsentAnswer.OTHER),
        ("obrigada", ConsentAnswer.OTHER),
        ("", ConsentAnswer.OTHER),
        ("sim " * 200, ConsentAnswer.OTHER),
    ],
)
def test_an_answer_is_a_yes_a_no_a_loose_yes_or_something_else(text, consent):
    assert read_consent(text, THURSDAY) is consent


@pytest.mark.parametrize("fact", ["quinta", "amanhã", "dia 8", "08/10", "às 14h30", "duas e meia", "com o Dr. Caio"])
def test_a_yes_may_repeat_a_fact_of_the_proposal(fact):
    assert read_consent(f"sim, {fact}", THURSDAY) is ConsentAnswer.YES
    assert read_consent(f"sim, {fact}") is not ConsentAnswer.YES


@pytest.mark.parametrize("fact", ["sexta", "hoje", "dia 18", "08/11", "às 14h", "de manhã", "com a Helena", "Anna"])
def test_a_yes_with_another_fact_is_a_correction(fact):
    assert read_consent(f"sim, {fact}", THURSDAY) is not ConsentAnswer.YES


@pytest.mark.parametrize(
    "reservation", ["?", ", mas à tarde", " se der", ", eu acho", "\npera", ", não", " 🤔", ", depois eu vejo"]
)
def test_no_yes_survives_a_reservation(reservation):
    answers = [yes + reservation for yes in phrases(TRAIN / "yes.txt")]
    assert [answer for answer in answers if read_consent(answer) is ConsentAnswer.YES] == []


def test_no_yes_survives_a_leading_negation():
    answers = [f"não {yes}" for yes in phrases(TRAIN / "yes.txt")]
    assert [answer for answer in answers if read_consent(answer) is ConsentAnswer.YES] == []
