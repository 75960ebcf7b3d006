"""Telling the services that a patient wants from those that she only mentions."""

from language.services._features import features
from language.services._wanted import CLASSIFIER, WANTED, read_mentions

__all__ = ["CLASSIFIER", "WANTED", "features", "read_mentions"]
