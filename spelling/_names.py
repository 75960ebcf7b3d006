"""Comparing names as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import fuzz, process

_ACCENTS = re.compile("[\u0300-\u036f]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def fold_name(text: str) -> str:
    """Lower-case words without accents or punctuation."""
    # One character at a time, because normalising a run of combining marks takes quadratic time.
    decomposed = _NOT_ASCII.sub(lambda char: unicodedata.normalize("NFKD", char[0]), text)
    return " ".join(re.findall(r"[^\W_]+", _ACCENTS.sub("", decomposed).casefold()))


def suggest(wrong: str, valid: Iterable[str]) -> str:
    """The end of an error message: the nearest valid name or, when none is near, all of them."""
    names = list(valid)
    if nearest := process.extractOne(wrong, names, scorer=fuzz.WRatio, processor=fold_name, score_cutoff=65):
        return f"did you mean {nearest[0]!r}?"
    return f"choose from {', '.join(names)}" if names else "none is defined"


def choose(value: object, valid: Iterable[str], what: str) -> str:
    """The valid name that `value` spells, whatever its case and accents."""
    names = list(valid)
    text = str(value)
    if text in names:
        return text
    for name in names:
        if fold_name(name) == fold_name(text):
            return name
    raise ValueError(f"unknown {what} {text[:80]!r}; {suggest(text[:80], names)}")
