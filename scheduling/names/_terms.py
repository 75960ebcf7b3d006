"""Recognising exams, insurers, plans and units by their words, in any order."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from scheduling.clinic._catalogue import CatalogueItem, Procedure
from scheduling.names._words import CONNECTORS, TRIMESTER, ULTRASOUND, Vocabulary, Word, key_of
from spelling import fold_name

Keys = frozenset[str]

FILLERS = "exame convenio plano saude seguro unidade clinica ultrassom trimestre 1 2 3"
_EXAM_FILLER = frozenset((key_of("exame"), TRIMESTER))
_OTHER_FILLER = frozenset(map(key_of, ["convenio", "plano", "saude", "seguro", "unidade", "clinica"]))
_FILLER = _EXAM_FILLER | _OTHER_FILLER
KINDS_OF_EXAM = frozenset((ULTRASOUND, key_of("consulta")))
_SCANS = frozenset(
    map(key_of, ["ultrassom", "morfologico", "doppler", "transvaginal", "translucencia", "ecocardiograma"])
)
_NUCHAL = key_of("translucencia")
_TECHNICAL = re.compile(r".{4,}(?:ic|log|inal|grafi|gram)")
_LONGEST = 12


@dataclass(frozen=True)
class Term:
    """One thing that can be named."""

    name: str
    own: frozenset[Keys]
    """Its name and aliases, which no other term has."""
    loose: frozenset[Keys]
    """Phrases that point to it and perhaps to others."""
    words: Keys
    """Every word that may stand in a mention of it."""
    tail: Keys = frozenset()
    """What is left to say in a list: "ultrassom de mamas e TIREOIDE"."""


def plain_term(vocabulary: Vocabulary, item: CatalogueItem) -> Term:
    own = _phrases(vocabulary, [item.name, *item.aliases])
    return Term(item.name, own, frozenset(), _OTHER_FILLER.union(*own))


def procedure_term(vocabulary: Vocabulary, procedure: Procedure) -> Term:
    own = _phrases(vocabulary, [procedure.name, *procedure.aliases])
    loose = set(_phrases(vocabulary, [*procedure.lay_names, fold_name(procedure.name).split()[0]]))
    rooms = {key_of(word) for room in procedure.rooms for word in fold_name(room).split()}
    words = _EXAM_FILLER.union(*own, *loose)
    if not _SCANS.isdisjoint(words | rooms):
        loose.add(frozenset([ULTRASOUND]))
    if _NUCHAL in words:  # "TN" and "translucência" need no "nucal"
        loose.add(frozenset([_NUCHAL]))
    tail = vocabulary.keys(procedure.name) - KINDS_OF_EXAM - _FILLER
    if any(map(_TECHNICAL.fullmatch, tail)):  # "pélvico" names an exam; "mamas" alone may be a complaint
        loose.add(tail)
    return Term(procedure.name, own, frozenset(loose), words.union(*loose), tail)


def match(terms: Iterable[Term], said: Keys) -> tuple[str, ...]:
    """The terms that have every word said or, if the words are some term's very name, that one."""
    said -= _FILLER
    able = [term for term in terms if said and said <= term.words]
    named = [term for term in able if said in term.own]
    if not named and not any(said in term.loose for term in able):
        rest = said - KINDS_OF_EXAM
        named = [term for term in able if any(rest == phrase - KINDS_OF_EXAM for phrase in term.own)]
    return tuple(term.name for term in named or able)


class TermIndex(list[Term]):
    """The terms of one kind. Remembers what each set of words means, since working it out looks at them all."""

    def __init__(self, terms: Iterable[Term]) -> None:
        super().__init__(terms)
        self.meant = lru_cache(maxsize=1024)(self._meant)

    def _meant(self, said: Keys, listing: bool) -> tuple[str, ...] | None:
        """None when no term has all these words, so that no further word can help."""
        able = [term for term in self if said <= term.words]
        meant = [
            term
            for term in able
            if any(phrase <= said for phrase in term.own | term.loose) or (listing and said == term.tail)
        ]
        return match(meant, said) if able else None


def find(terms: TermIndex, words: Sequence[Word]) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    """The first and last word of each mention, taking the longest, and what it may be."""
    index, listing = 0, False
    while index < len(words):
        if words[index].key and (found := _longest(terms, words, index, listing)):
            yield index, *found
            index, listing = found[0], True
        elif words[index].text not in CONNECTORS and words[index].text not in ("e", "mais", "tambem", "tb"):
            listing = False
        index += 1


def _longest(terms: TermIndex, words: Sequence[Word], first: int, listing: bool) -> tuple[int, tuple[str, ...]] | None:
    found, said = None, Keys()
    for index in range(first, min(first + _LONGEST, len(words))):
        word = words[index]
        if index > first and word.after_pause:
            break
        if word.text in CONNECTORS:
            continue
        if word.key.isdigit() and not _is_part_of_a_name(words, first, index):
            break
        said |= {word.key}
        if (names := terms.meant(said, listing)) is None:
            break
        if names:
            found = index, names
    return found


def _is_part_of_a_name(words: Sequence[Word], first: int, index: int) -> bool:
    """True of "morfológico do 1º tri" and "Amil 400", but not of "morfológico, primeiro horário" or "2 de março"."""
    following = words[index + 1] if index + 1 < len(words) else None
    if len(words[index].key) > 2 or (following and following.key == TRIMESTER):
        return True
    hour = words[index - 1].text in ("as", "a", "pra", "para")
    return index > first and not hour and (following is None or following.after_pause)


def _phrases(vocabulary: Vocabulary, names: Iterable[str]) -> frozenset[Keys]:
    return frozenset(keys for name in names if (keys := vocabulary.keys(name) - _FILLER - {""}))
