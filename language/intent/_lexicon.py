"""The patterns in `lexicon/`, which match whole words of spelled text.

A `[name]` heading starts a pattern, and each line under it is one alternative: a regular expression, which an indented
line continues after a space, or with none if it opens with `+`. There are five shorthands:

    sangr*     any ending
    <pain>     the pattern of that name
    a ~ b      up to four words in between, but no punctuation, negation or "mas"
    a & b      the same, in either order; it splits the whole line
    a ... b    up to twelve words of any kind in between

Every gap is bounded, so that reading takes a time in proportion to the length of the text.
"""

import re
from functools import cache
from importlib.resources import files

_NEAR = r"(?: (?!(?:nao|nem|sem|nunca|nenhuma?|mas) )[^ ,.?]\S*){0,4}? "
_FAR = r"(?: \S+){0,12}? "


def _load() -> dict[str, list[str]]:
    text = "\n".join(file.read_text(encoding="utf-8") for file in files(__package__).joinpath("lexicon").iterdir())
    text = re.sub(r"(?m)^#.*\n", "", text).replace("\n    +", "").replace("\n    ", " ")
    _, *parts = re.split(r"(?m)^\[([a-z_]+)\]$", text)
    return {name: body.strip().splitlines() for name, body in zip(parts[::2], parts[1::2], strict=True)}


_LINES = _load()
WORDS = frozenset(word for lines in _LINES.values() for line in lines for word in re.findall("[a-z]{2,}", line))
"""The words that the patterns spell out, which are therefore no typos."""


@cache
def pattern(name: str) -> re.Pattern[str]:
    return _compile(_source(name))


@cache
def ways(name: str) -> list[re.Pattern[str]]:
    """Each line of a pattern by itself, for a reader that wants the longest match and not the first."""
    return [_compile(_expand(line)) for line in _LINES[name]]


def compile_patterns() -> None:
    """Compiles every pattern now, so that the first message does not wait for it."""
    for name in _LINES:
        pattern(name)


def _compile(source: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^ ])(?:{source})(?![^ ])")


@cache
def _source(name: str) -> str:
    return f"(?:{'|'.join(map(_expand, _LINES[name]))})"


def _expand(line: str) -> str:
    if " & " in line:
        one, other = line.split(" & ")
        line = f"({one}) ~ ({other})|({other}) ~ ({one})"
    line = re.sub(r"(?<=[a-z)])(?<!\\[a-z])\*", "[a-z]*", line)
    line = re.sub(r"\((?!\?)", "(?:", line).replace(" ~ ", _NEAR).replace(" ... ", _FAR)
    return re.sub(r"<([a-z_]+)>", lambda named: _source(named[1]), line)
