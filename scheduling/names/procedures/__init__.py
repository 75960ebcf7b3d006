"""Recognising procedures. A clinic's names and a patient's words are both read as concepts, and compared."""

from scheduling.names.procedures._catalogue import NEAREST, Catalogue
from scheduling.names.procedures._cues import has_cue
from scheduling.names.procedures._requests import find_requests
from scheduling.names.procedures._vocabulary import is_known_word

__all__ = ["NEAREST", "Catalogue", "find_requests", "has_cue", "is_known_word"]
