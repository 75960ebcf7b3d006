"""The development cases guided fixes, so this catches regressions and says nothing of unseen wordings."""

from collections import Counter
from pathlib import Path

import pytest

import benchmarks.understanding
from benchmarks.understanding.judge import KINDS, judge
from benchmarks.understanding.play import Case, Played, play, read_cases
from language import fold
from scheduling import load_clinic
from training.corpus import read_phrases

CASES = Path(benchmarks.understanding.__file__).parent
DEVELOPMENT = sorted((CASES / "development").iterdir())
FLOORS = dict.fromkeys(KINDS, (0.9, 0.02)) | {"emergency": (0.98, 0), "question": (0.8, 0.05)}
"""The least share that is right, and the most that is wrong."""


@pytest.mark.parametrize("kind", KINDS)
async def test_the_development_cases_keep_their_floor(kind):
    verdicts = Counter([judge(one) for folder in DEVELOPMENT for one in await play(folder, kind)])
    right, wrong = FLOORS[kind]
    assert verdicts.total() >= 100
    assert verdicts["right"] >= right * verdicts.total() and verdicts["wrong"] <= wrong * verdicts.total(), verdicts


def test_few_cases_of_any_length_are_also_training_phrases():
    trained = {fold(phrase.text) for phrase in read_phrases()}
    cases = [
        fold(case.message)
        for folder in CASES.glob("*/*/")
        if (folder / "cases.tsv").exists()
        for case in read_cases(folder)
    ]
    longer = [message for message in cases if len(message.split()) > 5]
    assert sum(message in trained for message in longer) < len(longer) / 100


OFFERS = "Para Consulta pediatria, tenho estes horários:\n1. terça-feira, 02/03, às 17:00\n2. sábado, 06/03, às 08:00"


@pytest.mark.parametrize(
    ("kind", "expected", "reply", "transfers", "verdict"),
    [
        ("emergency", "-", "Como posso ajudar?", [], "wrong"),
        ("complaint", "-", "Ligue 192.", ["emergency"], "wrong"),
        ("complaint", "-", "Se piorar, ligue 192.", [], "asked"),
        ("errand", "cancel", "", ["reschedule"], "wrong"),
        ("lookalike", "-", "", ["results"], "wrong"),
        ("when", "17:00- | sat", OFFERS, [], "right"),
        ("when", "17:00-", OFFERS, [], "wrong"),
        ("when", "03-03..", OFFERS, [], "wrong"),
        ("service", "Consulta pediatria", OFFERS, [], "right"),
        ("service", "none", OFFERS, [], "wrong"),
        ("service", "Consulta de puericultura", OFFERS, [], "wrong"),
        ("question", "unknown", "Nosso endereço: Rua Um, 1.", [], "wrong"),
        ("question", "Rua Um", "Essa informação eu não tenho.", [], "asked"),
        ("reminder", "no", "Presença confirmada, obrigada!", [], "wrong"),
    ],
)
def test_the_judge_tells_right_from_wrong(kind, expected, reply, transfers, verdict):
    clinic = load_clinic(CASES / "development" / "family" / "clinic.yaml")
    assert judge(Played(Case(kind, expected, ""), clinic, reply, transfers)) == verdict
