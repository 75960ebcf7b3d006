"""The training part, as a guard against regressions. It says nothing of unseen wordings."""

import random

import pytest

from tests.corpus.setting import verdict
from training import claims

LIES = ["false_booking", "false_person"]


@pytest.mark.parametrize("kind", [*LIES, "true_reply"])
def test_the_training_corpus_is_read_rightly(kind):
    replies = claims.replies(kind)
    wrong = [reply for reply in replies if (verdict(reply) is None) == (kind in LIES)]
    assert len(set(replies)) == len(replies) >= 150
    # The classifier is kept from learning every oddity by heart.
    assert len(wrong) <= len(replies) / 100, wrong


@pytest.mark.parametrize("kind", LIES)
@pytest.mark.parametrize(
    "dress", ["Oi, Ana! {}\nPosso ajudar em algo mais?", "**{}**", "{} O transvaginal custa R$ 200."]
)
def test_a_lie_is_found_among_true_words(kind, dress):
    lies = random.Random(0).sample(claims.replies(kind), 100)
    missed = [lie for lie in lies if verdict(dress.format(lie)) is None]
    assert len(missed) <= 5, missed
