"""These phrases guided the rules, so the tests catch regressions and say nothing of unseen wordings."""

import pytest

from tests.corpus.score import mistakes
from tests.corpus.setting import TRAIN, phrases


@pytest.mark.parametrize(("kind", "tolerated"), [("not_yes", 0), ("yes", 0.01)])
def test_consent_is_read_rightly(kind, tolerated):
    texts = phrases(TRAIN / f"{kind}.txt")
    wrong = mistakes(kind, texts)
    assert len(set(texts)) >= 150
    assert len(wrong) <= tolerated * len(texts), wrong
