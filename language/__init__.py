"""Reading and writing Brazilian Portuguese. Pure functions that are given the clock."""

from language._classifier import Classifier
from language._text import fold

__all__ = ["Classifier", "fold"]
