"""A second reader, for the wordings that the rules have no construction for. `training/claims.py` has its examples."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal, get_args

from language._classifier import Classifier
from language.claims._clauses import Sentence
from language.claims._features import features

Topic = Literal["booking", "contact"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
CLASSIFIER = Classifier(Path(__file__).with_name("weights.npz"))
_THRESHOLD = 0.7
"""Above even, because lies are far more common in the examples than in a model's replies."""


def suspects(sentences: Sequence[Sentence], topic: Topic) -> list[Sentence]:
    """The sentences that read enough like a claim, and most like one on that topic."""
    return [sentence for sentence, found in zip(sentences, _topics(tuple(sentences)), strict=True) if found == topic]


@lru_cache(maxsize=8)
def _topics(sentences: tuple[Sentence, ...]) -> list[Topic | None]:
    return [_topic(CLASSIFIER.chances(found)) for found in features(sentences)]


def _topic(chances: dict[str, float]) -> Topic | None:
    likeliest = max(TOPICS, key=chances.__getitem__)
    return likeliest if chances[likeliest] > _THRESHOLD else None
