"""Tells the time that a patient has from the time that she wants: "a de terça, passa pra quinta"."""

import re

from language._text import fold

_LEAD = r"(?:pra|para|pro|por|p|tem|teria|pode ser|poderia ser|prefiro|poe|coloca|bota|joga|passa|mas)\b"
_CUT = re.compile(rf"[,.;!?\n]+(?!\d)|\b(?={_LEAD})")
_LEADS = re.compile(rf"\s*(?:{_LEAD}|(?:so )?(?:posso|consigo)\b)")
_WITHIN_A_TIME = re.compile(r"(?<=[ao]),(?= \d\d?/\d)|,(?= (?:as|das) \d)")
"""The commas of "terça, 09/03, às 17:00"."""
_MOST_PARTS = 20


def parts_of_a_move(text: str) -> list[tuple[str, bool]]:
    """The text in parts, each with whether it opens as a new time does."""
    parts = [part for part in _CUT.split(_WITHIN_A_TIME.sub("", fold(text))) if part.strip()][:_MOST_PARTS]
    return [(part, bool(_LEADS.match(part))) for part in parts]
