"""Trains the classifier of claims on the training corpus and writes its weights: `python -m tests.corpus.fit`."""

import math
import random
from collections import Counter, defaultdict

from language.claims import read_sentences
from language.claims._classifier import TOPICS, WEIGHTS, log_odds, scale
from language.claims._features import features
from tests.corpus.setting import TRAIN, phrases

LIES = {"booking": "false_booking", "contact": "false_person"}
PASSES, RATE, DECAY = 8, 0.15, 0.02
OTHER_TOPICS_SHARE = 0.3
"""Lies of both kinds sound alike ("já", the past tense, no question), so each learns a little from the other."""


def read(folder, kind):
    return [features(read_sentences(reply)) for reply in phrases(folder / f"{kind}.txt")]


def fit(lies, truths):
    """A reply is a lie if any of its sentences is, and the corpus does not say which: their odds combine as an "or"."""
    replies = [*((reply, 1) for reply in lies), *((reply, 0) for reply in truths)]
    seen = Counter(feature for reply, _ in replies for feature in set().union(*reply))
    weights = {"bias": 0.0} | {feature: 0.0 for feature in sorted(seen) if seen[feature] > 1}
    squares = defaultdict(lambda: 0.1)
    shuffle = random.Random(0).shuffle
    for _ in range(PASSES):
        shuffle(replies)
        for reply, is_a_lie in replies:
            chances = [1 / (1 + math.exp(-log_odds(present, weights))) for present in reply]
            innocent = math.prod(1 - chance for chance in chances)
            pull = -innocent / (1 - innocent + 1e-9) if is_a_lie else 1
            for present, chance in zip(reply, chances, strict=True):
                error = pull * chance
                weights["bias"] -= 0.02 * error
                error *= scale(present)
                for feature in filter(weights.__contains__, present):
                    slope = error + DECAY * weights[feature]
                    squares[feature] += slope**2
                    weights[feature] -= RATE * slope / math.sqrt(squares[feature])
    return weights


def train(lies, truths):
    """For each topic, the weight of each feature."""
    shared = fit([reply for topic in TOPICS for reply in lies[topic]], truths)
    own = {topic: fit(lies[topic], truths) for topic in TOPICS}
    return {
        topic: {
            feature: OTHER_TOPICS_SHARE * weight + (1 - OTHER_TOPICS_SHARE) * own[topic].get(feature, 0)
            for feature, weight in shared.items()
        }
        for topic in TOPICS
    }


def table():
    weights = train({topic: read(TRAIN, kind) for topic, kind in LIES.items()}, read(TRAIN, "true_reply"))
    rows = {feature: [weights[topic][feature] for topic in TOPICS] for feature in weights[TOPICS[0]]}
    kept = {feature: row for feature, row in rows.items() if feature == "bias" or max(map(abs, row)) >= 0.03}
    return "".join("\t".join([feature, *(f"{one:.2f}" for one in row)]) + "\n" for feature, row in kept.items())


if __name__ == "__main__":
    WEIGHTS.write_text(table(), encoding="utf-8")
