"""The one spelling that every reader starts from."""

import re
import unicodedata

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def fold(text: str) -> str:
    """Lower case without accents or invisible characters. Punctuation, line breaks and emoji stay."""
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return _NOT_ASCII.sub(_if_visible, decomposed)


def _if_visible(char: re.Match[str]) -> str:
    return "" if unicodedata.category(char[0]) in {"Mn", "Cf"} else char[0]
