"""The one spelling that every reader starts from."""

import re
import unicodedata
from functools import lru_cache

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def fold(text: str) -> str:
    """Lower case without accents or invisible characters. Punctuation, line breaks and emoji stay.

    A character such as "ﬁ" or "…" is spelled out, unless the text is so full of them that it would grow by a quarter.
    """
    folded = _NOT_ASCII.sub(lambda char: _spelled_out(char[0]), text)
    if len(folded) > 1.25 * len(text) + 20:
        folded = _NOT_ASCII.sub(lambda char: char[0] if len(one := _spelled_out(char[0])) > 1 else one, text)
    return folded.lower()


@lru_cache(maxsize=1024)
def _spelled_out(char: str) -> str:
    """One character at a time, because normalising a run of combining marks takes quadratic time."""
    parts = unicodedata.normalize("NFKD", char).casefold()
    return "".join(part for part in parts if unicodedata.category(part) not in {"Mn", "Cf"})
