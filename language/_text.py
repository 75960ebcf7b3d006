"""The one spelling that every reader starts from."""

import unicodedata


def fold(text: str) -> str:
    """Lower case without accents or invisible characters. Punctuation, line breaks and emoji stay."""
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return "".join(char for char in decomposed if unicodedata.category(char) not in {"Mn", "Cf"})
