"""Details of a booking that people say in too many ways for a grammar. A small classifier reads them."""

from enum import StrEnum, auto
from pathlib import Path

from language._classifier import Classifier
from language.intent._features import features

CLASSIFIER = Classifier(Path(__file__).with_name("details.npz"))
_SURE = 0.6


class Detail(StrEnum):
    PAYS_PRIVATELY = auto()
    FOR_SELF = auto()
    FOR_ANOTHER = auto()
    ANY_TIME = auto()
    SOONEST = auto()
    MORE_TIMES = auto()
    TWINS = auto()
    WOMAN_DOCTOR = auto()
    NO_CPF = auto()


def read_details(text: str) -> frozenset[Detail]:
    """It learnt from short answers, so ask it only about an answer to the matching question."""
    return frozenset(Detail(label) for label, chance in CLASSIFIER.chances(features(text)).items() if chance >= _SURE)
