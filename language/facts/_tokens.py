"""Splits a message into words, numbers and punctuation."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

from rapidfuzz.distance import OSA

from language._text import fold
from language.facts._vocabulary import COMMON_WORDS, MONTHS, NUMBERS, SPELLINGS, WEEKDAYS

EDGE = "¶"
"""Stands before and after every line."""

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_PIECE = re.compile(
    rf"""(?P<word>(?<!\d)[1-9](?:\.?[ºª°]|[oaOA](?!\w))|{_LETTER}+(?:['’]{_LETTER}+)*)
    |(?P<number>\d+)
    |(?P<inner>(?<=\d)[.,;|–-](?=\d))
    |(?P<line>[\r\n]\s*)
    |(?P<mark>[^\s*_~"'“”’()\[\]\u00ad\u200b-\u200f\u202a-\u202e\u2060\u20e3\ufe0f\ufeff])""",
    re.VERBOSE,
)
_LETTER_FOR_ZERO = re.compile(r"(?<=\d\d)[oO](?=[.-]?\d)|(?<=\d)[oO](?=\d)|(?<=\d[./-])[oO](?=\d)")
_BETWEEN_DIGITS = {".": "DOT", ",": "COMMA", ";": "COMMA", "-": "DASH", "–": "DASH", "|": "DASH"}
_DAY_NUMBERS = frozenset({"NUMBER", "primeiro", *NUMBERS})
_MARKS = frozenset(".,:/-+$%")


class Number(int):
    """A number that remembers how it was put: "08" is not "8", and "uma" may be only an article."""

    digits: str
    spoken: bool

    def __new__(cls, digits: str, spoken: bool = False) -> Self:
        number = super().__new__(cls, digits[:20])
        number.digits, number.spoken = digits, spoken
        return number


@dataclass(slots=True)
class Token:
    word: str
    """A word in its one spelling, a mark, or in capitals what the grammar has made of it: NUMBER, DATE."""
    start: int
    end: int
    value: Any = None


def tokenise(text: str) -> list[Token]:
    tokens = [Token(EDGE, 0, 0)]
    for piece in _PIECE.finditer(_LETTER_FOR_ZERO.sub("0", text)):
        token = _token(piece)
        if token.word and not (token.word in {".", ",", "/"} and token.word == tokens[-1].word):
            tokens.append(token)
    tokens.append(Token(EDGE, len(text), len(text)))
    for at, (before, token) in enumerate(pairwise(tokens[:-1])):
        if before.word in {"de", "d"} and tokens[at - 1].word in _DAY_NUMBERS and (month := _month(token.word)):
            before.word, token.word = "de", month
        elif token.word == "abriu" and before.word in {"em", "de", "para"}:
            token.word = "abril"
        elif token.word in {"marco", "dez", "ter"}:
            token.word = _homonym(tokens, at + 1)
    return _join_spoken_numbers(tokens)


def _token(piece: re.Match[str]) -> Token:
    raw, (start, end) = piece[0], piece.span()
    match piece.lastgroup:
        case "number":
            return Token("NUMBER", start, end, Number(raw if raw.isascii() else "".join(str(int(d)) for d in raw)))
        case "inner":
            return Token(_BETWEEN_DIGITS[raw], start, end)
        case "line":
            return Token(EDGE, start, end)
        case "mark":  # An emoji parts words as a comma does.
            return Token(raw if raw in _MARKS else SPELLINGS.get(raw, ","), start, end)
    word = raw.lower() if raw.isascii() else fold(raw).replace("°", "o").replace(".", "")
    if len(word) > 3 and word[-1] == word[-2] == word[-3] != "k":  # "amanhããã"
        word = word.rstrip(word[-1]) + word[-1]
    return Token(SPELLINGS.get(word, word), start, end)


def _month(word: str) -> str | None:
    """After "10 de", what is one slip away from a single month is that month."""
    if word == "dez":
        return "dezembro"
    near = [month for month in MONTHS if OSA.distance(word, fold(month), score_cutoff=1) <= 1]
    return near[0] if len(near) == 1 and (word in MONTHS or word not in COMMON_WORDS) else None


def _homonym(tokens: list[Token], at: int) -> str:
    """Tells apart words spelled alike: March or Marco, December or ten, Tuesday or "to have"."""
    before, token, after = tokens[at - 1 : at + 2]
    if token.word == "marco":
        surname_follows = after.word.islower() and len(after.word) > 1 and after.word not in COMMON_WORDS
        return "marco" if surname_follows else "março"
    if token.word == "dez":
        return "dezembro" if before.word in {"/", "NUMBER"} and after.word != "de" else "dez"
    beside_a_day = after.word != "que" and any(
        tokens[at + step].word in {",", "/", "ou", "e"} and tokens[at + 2 * step].word in WEEKDAYS for step in (-1, 1)
    )
    listed = before.word in {EDGE, ",", "/", "ou", "e", "na"} and after.word in {EDGE, ",", "/", ".", "ou", "e", "as"}
    return "terca" if listed or after.word == "feira" or before.word in WEEKDAYS or beside_a_day else "ter"


def _join_spoken_numbers(tokens: list[Token]) -> list[Token]:
    joined, at = [], 0
    while at < len(tokens):
        if tokens[at].word in NUMBERS:
            digits, last = _spoken_number(tokens, at)
            joined.append(Token("NUMBER", tokens[at].start, tokens[last].end, Number(digits, spoken=True)))
            at = last
        else:
            joined.append(tokens[at])
        at += 1
    return joined


def _spoken_number(tokens: list[Token], at: int) -> tuple[str, int]:
    """The digits of the number that starts here, as in "mil novecentos e noventa e um", and its last token."""
    total = part = NUMBERS[tokens[at].word]
    following = NUMBERS.get(tokens[at + 1].word, 0)
    if total == 0 and 0 < following < 10:
        return f"0{following}", at + 1
    if total == 2 and following == 1000:
        total, part, at = 2000, 1000, at + 1
    while part >= 20:
        step = 2 if tokens[at + 1].word == "e" else 1
        room = 1000 if part == 1000 else 100 if part >= 100 else 10
        following = NUMBERS.get(tokens[at + step].word, 0)
        if not 0 < following < room or (step == 1 and total < 1000):
            break
        total, part, at = total + following, following, at + step
    return str(total), at
