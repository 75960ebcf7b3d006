"""Recognising insurers, plans and units by their words, in any order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from scheduling.clinic._catalogue import CatalogueItem
from scheduling.names._words import CONNECTORS, Vocabulary, Word, key_of

Keys = frozenset[str]

FILLERS = "convenio plano saude seguro unidade clinica"
_FILLER = frozenset(map(key_of, FILLERS.split()))
_LONGEST = 12


@dataclass(frozen=True)
class Term:
    """One thing that can be named."""

    name: str
    own: frozenset[Keys]
    """Its name and aliases, which no other term has."""
    words: Keys
    """Every word that may stand in a mention of it."""


def plain_term(vocabulary: Vocabulary, item: CatalogueItem) -> Term:
    own = _phrases(vocabulary, [item.name, *item.aliases])
    return Term(item.name, own, _FILLER.union(*own))


def match(terms: Iterable[Term], said: Keys) -> tuple[str, ...]:
    """The terms that have every word said or, if the words are some term's very name, that one."""
    said -= _FILLER
    able = [term for term in terms if said and said <= term.words]
    named = [term for term in able if said in term.own]
    return tuple(term.name for term in named or able)


class TermIndex(list[Term]):
    """The terms of one kind. Remembers what each set of words means, since working it out looks at them all."""

    def __init__(self, terms: Iterable[Term]) -> None:
        super().__init__(terms)
        self.meant = lru_cache(maxsize=1024)(self._meant)

    def _meant(self, said: Keys) -> tuple[str, ...] | None:
        """None when no term has all these words, so that no further word can help."""
        able = [term for term in self if said <= term.words]
        meant = [term for term in able if any(phrase <= said for phrase in term.own)]
        return match(meant, said) if able else None


def find(terms: TermIndex, words: Sequence[Word]) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    """The first and last word of each mention, taking the longest, and what it may be."""
    index = 0
    while index < len(words):
        if words[index].key and (found := _longest(terms, words, index)):
            yield index, *found
            index = found[0]
        index += 1


def _longest(terms: TermIndex, words: Sequence[Word], first: int) -> tuple[int, tuple[str, ...]] | None:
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
        if (names := terms.meant(said)) is None:
            break
        if names:
            found = index, names
    return found


def _is_part_of_a_name(words: Sequence[Word], first: int, index: int) -> bool:
    """True of "Amil 400" and "unidade 2", but not of "Amil, primeiro horário" or "2 de março"."""
    following = words[index + 1] if index + 1 < len(words) else None
    if len(words[index].key) > 2:
        return True
    hour = words[index - 1].text in ("as", "a", "pra", "para")
    return index > first and not hour and (following is None or following.after_pause)


def _phrases(vocabulary: Vocabulary, names: Iterable[str]) -> frozenset[Keys]:
    return frozenset(keys for name in names if (keys := vocabulary.keys(name) - _FILLER - {""}))
