"""Examples of services, from the phrases that mark them as [+wanted] and [-mentioned]."""

import re
from collections.abc import Iterator

from language.services import CLASSIFIER, WANTED, features
from scheduling import find_services
from training.corpus import Phrase, read_phrases
from training.fit import Example

__all__ = ["CLASSIFIER", "STRENGTH", "examples"]

STRENGTH = 40.0

_MARK = re.compile(r"\[([+-])([^\]]*)\]")
_MARK_LENGTH = len("[+]")


def examples() -> list[Example]:
    return [example for phrase in read_phrases("services-*") for example in _examples(phrase)]


def _examples(phrase: Phrase) -> Iterator[Example]:
    """Yields one for each service that the product finds. One that the writer left unmarked is an everyday word."""
    signs = {
        mark.start() - _MARK_LENGTH * earlier + offset: mark[1]
        for earlier, mark in enumerate(_MARK.finditer(phrase.marked))
        for offset in range(len(mark[2]))
    }
    services = find_services(phrase.text)
    for at, service in enumerate(services):
        sign = signs.get(service.start) or signs.get(service.end - 1)
        if sign or not service.concepts <= {"consulta", "avaliacao"}:  # writers leave a bare "consulta" unmarked
            yield Example(frozenset(features(phrase.text, services, at)), frozenset([WANTED] if sign == "+" else []))
