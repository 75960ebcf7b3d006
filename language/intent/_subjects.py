"""What a question is about, in a form that two wordings of it share."""

import re
from importlib.resources import files

from language.intent._spelling import spell

_STEM = 7


def _lines(name: str) -> list[list[str]]:
    text = files(__package__).joinpath(name).read_text(encoding="utf-8")
    return [line.split() for line in text.splitlines() if not line.startswith("#")]


def _stem(word: str) -> str:
    return re.sub(r"(?<=.{3})(?:[aei]ndo|[aei]r|[aeo][ms]?|s)$", "", word)[:_STEM]


_COMMON = frozenset(word for line in _lines("common_words.txt") for word in line)
_SAME = {_stem(word): _stem(line[0]) for line in _lines("synonyms.txt") for word in line}
SUBJECTS = frozenset(_SAME.values())
"""The well-known ones, which have synonyms."""


def subjects(text: str) -> frozenset[str]:
    """The stems of its telling words, with one standing for each family of synonyms."""
    stems = (_stem(word) for word in spell(text).split() if word.isalpha() and len(word) > 1 and word not in _COMMON)
    return frozenset(_SAME.get(stem, stem) for stem in stems)
