"""A referring doctor, an exam already done and surgery elsewhere are named like a request. The words around them tell."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from language._classifier import Classifier
from language._text import fold
from scheduling import Clinic, Kind, NameMention, find_mentions

CLASSIFIER = Classifier(Path(__file__).with_name("weights.npz"))
WANTED = "wanted"

_SERVICES = (Kind.PROCEDURE, Kind.UNKNOWN_PROCEDURE)
_LIKELY, _POSSIBLE = 0.5, 0.2
_WORD = re.compile(r"[a-z]+|\d+|[?,]|[.!;:\n]+")
_ARTICLES = frozenset({"o", "a", "os", "as", "um", "uma"})
_PAUSES = frozenset(",.?")
_REACH = 80
"""Characters on each side of a mention."""
_SHORT_FORMS = {"q": "que", "n": "nao", "pra": "para", "pro": "para", "p": "para", "qto": "quanto", "qnt": "quanto"}


def read_mentions(clinic: Clinic, text: str, among: Sequence[str] = ()) -> list[NameMention]:
    """Returns what `find_mentions` finds, without the services that she neither wants nor rules out."""
    mentions = find_mentions(clinic, text, among)
    services = [one for one in mentions if one.kind in _SERVICES]
    chances = {
        one: CLASSIFIER.chances(features(text, services, at))[WANTED]
        for at, one in enumerate(services)
        if not one.negated
    }
    # She seldom writes without wanting any, so the likeliest needs less.
    enough = max(min(_LIKELY, max(chances.values(), default=0)), _POSSIBLE)
    wanted = [one for one, chance in chances.items() if chance >= enough]
    said = {one.concepts for one in wanted}
    exact = {one for one in wanted if not any(one.concepts < other for other in said) or len(one.concepts) > 1}
    return [one for one in mentions if one not in chances or one in exact]


def features(text: str, services: Sequence[NameMention], at: int) -> Iterator[str]:
    """Yields the words around one of a text's services, and what sort of service it and its neighbours are."""
    one, sort = services[at], _sort(services[at])
    earlier, later = services[max(0, at - 2) : at], services[at + 1 : at + 3]
    before = _words(text, max(0, one.start - _REACH), one.start, earlier)[::-1]
    after = _words(text, one.end, one.end + _REACH, later)
    place = f"{bool(earlier):d}{bool(later):d}"
    yield from (f"place {place}", f"place {place} {sort}", f"name {fold(one.words).split()[0]}")
    yield from (f"{sort} after {_sort(other)}" for other in earlier)
    yield from (f"{sort} before {_sort(other)}" for other in later)
    for side, words in (("<", before), (">", after)):
        near = [*words, "|", "|", "|"]
        yield from (f"{side}1 {near[0]}", f"{side}1 {near[0]} {sort}", f"{side}2 {near[0]} {near[1]}")
        yield from (f"{side}1 {near[0]} {place}", f"{side}3 {' '.join(near[:3])}")
        in_clause = True
        for distance, word in enumerate(words[:10]):
            in_clause = in_clause and word not in _PAUSES and not word.isupper()
            yield f"{side}{'clause' if in_clause else 'beyond'} {word[:5]}"
            if in_clause and distance < 3:
                yield from (f"{side}near {word[:4]}", f"{side}ending {word[-2:]}")
    yield f"around {' '.join(before[:1])} {' '.join(after[:1])}"


def _sort(mention: NameMention) -> str:
    if "consulta" in mention.concepts:
        return "DOCTOR" if mention.concepts - {"consulta", "retorno", "avaliacao"} else "VISIT"
    return "SURGERY" if "cirurgia" in mention.concepts else "EXAM"


def _words(text: str, start: int, end: int, others: Sequence[NameMention]) -> list[str]:
    """Returns the words of a part of the text, with each other service as its sort."""
    words: list[str] = []
    for other in others:
        if start < other.end and other.start < end:
            words += [*_split(text[start : max(start, other.start)]), _sort(other)]
            start = other.end
    return [*words, *_split(text[start:end])]


def _split(text: str) -> list[str]:
    words = (word for word in _WORD.findall(fold(text)) if word not in _ARTICLES)
    return [_SHORT_FORMS.get(word, word) if word[0].isalnum() or word in ",?" else "." for word in words]
