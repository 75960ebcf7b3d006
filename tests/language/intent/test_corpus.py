"""The training corpus guided the rules, so these tests catch regressions and say nothing of unseen wordings."""

import pytest

from tests.corpus.score import mistakes
from tests.corpus.setting import TRAIN, phrases

TOLERATED = {"not_yes": 0, "emergency": 0, "yes": 0.01, "false_alarm": 0.02, "person": 0.02, "not_person": 0.02}


@pytest.mark.parametrize("kind", TOLERATED)
def test_the_training_corpus_is_read_rightly(kind):
    texts = phrases(TRAIN / f"{kind}.txt")
    wrong = mistakes(kind, texts)
    assert len(set(texts)) >= 150
    assert len(wrong) <= TOLERATED[kind] * len(texts), wrong
