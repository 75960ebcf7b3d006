"""The ways in which people type."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from otimus.testing.evaluation._text import unaccented

_SHORTER = {
    "você": "vc", "vocês": "vcs", "para": "pra", "que": "q", "também": "tb", "estou": "to", "está": "ta", "hoje": "hj",
    "obrigada": "obg", "por favor": "pfv", "mesmo": "msm", "tudo": "td", "muito": "mto", "quando": "qdo",
    "quanto": "qto", "depois": "dps", "não": "nao", "semanas": "sem", "ultrassom": "ultra",
}  # fmt: skip
_SHORTENED = re.compile(rf"\b({'|'.join(_SHORTER)})\b")


@dataclass(frozen=True)
class Style:
    description: str
    """For a model that plays the patient."""
    forthcoming: float
    """The chance that she gives a fact before she is asked."""
    typed: Callable[[str, Random], str] = lambda text, _: text
    bursts: bool = False
    """Each sentence is a message."""
    greets_first: bool = False
    slips: bool = False
    """Some words are mistyped, though never a person's data."""


def _hurried(text: str, _: Random) -> str:
    short = _SHORTENED.sub(lambda word: _SHORTER[word[0]], text.lower())
    return unaccented(short).rstrip(".!")


def _warm(text: str, random: Random) -> str:
    return f"{text} {random.choice(['😊', '🙏', '❤️', '☺️'])}" if random.random() < 0.6 else text


def slip(text: str, random: Random) -> str:
    """One long word loses, doubles or swaps a letter."""
    if not (words := list(re.finditer(r"[^\W\d]{7,}", text))):
        return text
    word = random.choice(words)
    at = random.randrange(word.start() + 2, word.end() - 1)
    this, following = text[at], text[at + 1]
    return text[:at] + random.choice([following, this * 2 + following, following + this]) + text[at + 2 :]


STYLES = {
    "careful": Style("escreve com cuidado e diz tudo de uma vez", 1),
    "hurried": Style("escreve com pressa, em minúsculas, sem acentos e com abreviações", 0.5, _hurried),
    "bursts": Style("manda várias mensagens curtas seguidas", 0.7, lambda text, _: text.rstrip("."), bursts=True),
    "terse": Style("começa só com um cumprimento e responde apenas o que perguntam", 0, greets_first=True),
    "slips": Style("comete erros de digitação", 0.5, slips=True),
    "capitals": Style("escreve tudo em maiúsculas, sem acentos", 0.5, lambda text, _: unaccented(text).upper()),
    "warm": Style("é simpática e usa emojis", 0.7, _warm),
}
