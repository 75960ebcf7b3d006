"""The examples of the classifier of a booking's details."""

from pathlib import Path

from language.intent import Detail
from language.intent._details import CLASSIFIER
from language.intent._features import features
from training.corpus import read_file
from training.fit import Example

__all__ = ["CLASSIFIER", "STRENGTH", "examples"]

STRENGTH = 60.0


def examples() -> list[Example]:
    phrases = read_file(Path(__file__).with_name("details.tsv"))
    return [Example(features(one.text), frozenset(Detail(label).value for label in one.labels)) for one in phrases]
