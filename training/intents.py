"""The examples of the classifier of intents."""

from language.intent import Intent
from language.intent._features import features
from language.intent._intents import CLASSIFIER
from training.corpus import Phrase, read_phrases
from training.fit import Example

__all__ = ["CLASSIFIER", "STRENGTH", "examples"]

STRENGTH = 60.0
_LABELS = frozenset(Intent)


def examples() -> list[Example]:
    return [example(phrase) for phrase in read_phrases()]


def example(phrase: Phrase) -> Example:
    if unknown := phrase.labels - _LABELS:
        raise ValueError(f"no such label: {', '.join(sorted(unknown))}, on {phrase.marked!r}")
    unjudged = frozenset(str(label) for label in _LABELS - phrase.judged) if phrase.judged else frozenset()
    return Example(features(phrase.text), phrase.labels, unjudged)
