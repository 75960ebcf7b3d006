"""A second reader, for the wordings that the rules have no construction for: logistic regression over `features`.

`python -m tests.corpus.fit` writes its weights from the training corpus.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, get_args

from language.claims._clauses import Sentence
from language.claims._features import features

Topic = Literal["booking", "contact"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
WEIGHTS = Path(__file__).with_name("weights.tsv")
THRESHOLD = 1.0
"""Log-odds. Above even, because lies fill most of the corpus and few of a model's replies."""


def suspects(sentences: Sequence[Sentence], topic: Topic) -> list[Sentence]:
    """The sentences that read most like a claim on that topic, and enough like one."""
    return [sentence for sentence, found in zip(sentences, _topics(tuple(sentences)), strict=True) if found == topic]


def log_odds(present: Sequence[str], weights: Mapping[str, float]) -> float:
    return weights["bias"] + scale(present) * sum(weights.get(feature, 0) for feature in present)


def scale(present: Sequence[str]) -> float:
    """Keeps a long sentence from outweighing a short one, and one word of a very short one from deciding."""
    return math.sqrt(60 / max(len(present), 150))


@lru_cache(maxsize=8)
def _topics(sentences: tuple[Sentence, ...]) -> list[Topic | None]:
    best = (max((log_odds(present, _weights(topic)), topic) for topic in TOPICS) for present in features(sentences))
    return [topic if odds > THRESHOLD else None for odds, topic in best]


@cache
def _weights(topic: Topic) -> dict[str, float]:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines())
    return {feature: float(weights[TOPICS.index(topic)]) for feature, *weights in rows}
