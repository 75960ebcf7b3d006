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
    found = {one: signs.get(one.start) or signs.get(one.end - 1) for one in find_services(phrase.text)}
    # Again as if the wanted ones were not in the vocabulary, so that the others are not taken in their place.
    others = [one for one, sign in found.items() if sign != "+"]
    for services in [list(found), others] if len(others) < len(found) else [others]:
        for at, service in enumerate(services):
            if found[service] or not service.concepts <= {"consulta", "avaliacao"}:  # a bare one is left unmarked
                labels = [WANTED] if found[service] == "+" else []
                yield Example(frozenset(features(phrase.text, services, at)), frozenset(labels))
