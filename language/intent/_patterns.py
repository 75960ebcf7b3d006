"""A short notation for patterns over spelled text, where one space separates words and punctuation."""

import re

_WORD = r"[^ ,.?]\S*"
_NEAR = rf"(?: (?!(?:nao|nem|sem|nunca|nenhuma?|mas) ){_WORD}){{0,4}}? "
_FAR = r"(?: \S+){0,12}? "


def pattern(lines: str) -> re.Pattern[str]:
    """Whole words that match any line, each a regular expression with these shorthands.

    `sangr*` takes any ending. `a ~ b` allows four words in between, but no punctuation, negation or "mas".
    `a & b` is the same in either order. `a ... b` allows twelve words of any kind.
    """
    either = "|".join(_expand(line.strip()) for line in lines.strip().splitlines())
    return re.compile(rf"(?<![^ ])(?:{either})(?![^ ])")


def _expand(line: str) -> str:
    if " & " in line:
        one, other = line.split(" & ")
        line = f"(?:{one}) ~ (?:{other})|(?:{other}) ~ (?:{one})"
    line = re.sub(r"(?<=[a-z)])\*", "[a-z]*", line)
    return re.sub(r"\((?!\?)", "(?:", line).replace(" ~ ", _NEAR).replace(" ... ", _FAR)
