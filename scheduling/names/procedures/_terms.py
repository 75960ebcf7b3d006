"""From words, however they are spelt, to the concepts that they stand for."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from scheduling.names._words import CONNECTORS, Word, mistyped, sound, split
from scheduling.names.procedures._vocabulary import HEADS, Concepts, Role, vocabulary

LINKS = CONNECTORS | {
    "ao",
    "pelo",
    "pela",
    "nos",
    "nas",
    "meu",
    "minha",
    "meus",
    "minhas",
    "dum",
    "duma",
    "uns",
    "umas",
}
"""Small words that may stand inside a name."""
ADJECTIVE = re.compile(r".{4,}(?:ic[ao]|[^u]al|ian[ao]|iv[ao])")
"""As the adjectives of medicine end."""

_SPELLINGS = tuple(
    (re.compile(written), said)
    for written, said in (
        (r"ch|sh", "x"),
        (r"nh", "ñ"),  # or "vasinho" would sound like "vacina"
        (r"s?c(?=[ei])|c(?=ao$|oes$)", "s"),
        (r"g(?=[ei])", "j"),
        (r"qu(?=[ao])", "ku"),  # or "quanto" would sound like "canto"
        (r"qu", "k"),
        (r"m(?=[^aeiou]|$)", "n"),
        (r"^i(?=[nl])", "e"),
    )
)
_ENDING = re.compile(r"(?<=lo[gj])(?:ic[ao]|ista|ia|[ao])$|(?<=iatr)i?a$|(?<=.{5})[ao]$")
_PLURAL = re.compile(r"(?<=...)(?:oes|ais|s)$(?<=.{5})")
_SINGULARS = {"oes": "ao", "ais": "al", "s": ""}
_INFLECTED = re.compile(r".*(?:[ae]ndo|indo|[ai]d[ao]s?|am|ou|ei|[aei]r|mente|inh[ao]s?)")
"""Everyday words that are a slip away from a service's name mostly end like this."""
_ORDINAL = re.compile(r"(?<=^\d)(?:o|ro|do|ero)$")
_TECHNICAL = re.compile(
    r".{3,}(?:scopia|metria|plastia|ctomia|otomia|terapia|logista|iatra|centese)|.{7,}(?:grafia|grama)"
)
_SPECIALIST = re.compile(r"lo[jgs]ista$")
_LETTERS_FOR_A_SLIP = 4
_LONGEST_WORDING = 7
_SHORTEST_MISTYPED, _SHORTEST_WITH_TWO_SLIPS, SHORTEST_CLIPPED = 7, 10, 7
_REMEMBERED = 4096


@dataclass(frozen=True, slots=True)
class Term:
    """A run of words that stands for some concepts."""

    first: int
    last: int
    role: Role
    concepts: Concepts


@lru_cache(maxsize=_REMEMBERED)
def _key(word: str) -> str:
    """A key shared by a word's plural and genders, and by spellings that sound alike."""
    singular = _PLURAL.sub(lambda ending: _SINGULARS[ending[0]], word)
    return _ENDING.sub("", _spoken(word)) if len(singular) > 4 else _ORDINAL.sub("", singular)


def _spoken(word: str) -> str:
    word = _PLURAL.sub(lambda ending: _SINGULARS[ending[0]], word)
    for written, said in _SPELLINGS:
        word = written.sub(said, word)
    return sound(word) or word


def _as_a_speciality(word: str) -> str:
    """The sound of a word, with "-logista" as the "-logia" that the vocabulary has."""
    return _SPECIALIST.sub("lojia", _spoken(word))


class _Wordings:
    """Wordings by the keys of their words."""

    def __init__(self, wordings: dict[str, tuple[Role, Concepts]]) -> None:
        self.meanings: dict[tuple[str, ...], tuple[Role, Concepts]] = {}
        self.by_initial: dict[str, dict[str, str]] = defaultdict(dict)
        """The key of each word that is worth correcting a slip to, by its sound."""
        for wording, meaning in wordings.items():
            self.meanings.setdefault(tuple(map(_key, wording.split())), meaning)
            if wording.isalpha() and meaning[0] not in (Role.HINT, Role.GRADE, Role.OPENER):
                self.by_initial[_spoken(wording)[0]][_spoken(wording)] = _key(wording)
        self.beginnings = {keys[:length] for keys in self.meanings for length in range(1, len(keys))}
        self.keys = {key for keys in self.meanings for key in keys}
        self.by_sound = {spoken: key for same in self.by_initial.values() for spoken, key in same.items()}

    def resembling(self, word: str, most_slips: int) -> set[str]:
        """Returns the keys of the words that are nearest to this one, whatever their first letter."""
        found = process.extract(
            _as_a_speciality(word), list(self.by_sound), scorer=OSA.distance, score_cutoff=most_slips
        )
        near = [(slips, self.by_sound[one]) for one, slips, _ in found]
        if word.endswith("logista"):
            near = [(slips, key) for slips, key in near if self.meanings[key,][0] is Role.SPECIALITY]
        return {key for slips, key in near if slips == near[0][0]}


@cache
def _common() -> _Wordings:
    return _Wordings(vocabulary().wordings)


class TermReader:
    """Reads the vocabulary's wordings, and the other words of one clinic's names."""

    def __init__(self, names: Iterable[str], *, corrects_slips: bool = True) -> None:
        self._common, self._own = _common(), _Wordings({})
        self._spelt: Callable[[str], str] = _key  # a clinic's own word is not taken for a slip of another
        unread = (word.text for words in map(split, names) for word in self.unread(words, self.read(words)))
        self._own = _Wordings({word: (_role_of(word), frozenset([_own_concept(word)])) for word in unread})
        self._spelt = lru_cache(maxsize=_REMEMBERED)(self._corrected) if corrects_slips else _key

    def read(self, words: Sequence[Word]) -> list[Term]:
        """Returns the terms among the words, taking the longest at each place."""
        terms: list[Term] = []
        index = 0
        while index < len(words):
            if found := self._at(words, index):
                terms += found
                index = found[-1].last
            index += 1
        return terms

    @staticmethod
    def unread(words: Sequence[Word], terms: Iterable[Term]) -> list[Word]:
        """Returns the words that are neither in a term nor small."""
        read = {index for term in terms for index in range(term.first, term.last + 1)}
        small = LINKS | {"e", "ou", "sem"}
        return [word for index, word in enumerate(words) if index not in read and word.text not in small]

    def _at(self, words: Sequence[Word], first: int) -> list[Term]:
        word = words[first].text
        if word in LINKS:
            return []
        if (term := self._longest(words, first)) and not self._is_in_own_words(words[first : term.last + 1]):
            return [term]
        if meaning := self._own.meanings.get((self._spelt(word),)):
            return [Term(first, first, *meaning)]
        return [Term(first, first, *meaning) for meaning in self._run_together(word)]

    def unknown_services(self, words: Sequence[Word], terms: Iterable[Term]) -> list[Term]:
        """Returns the unread words that can only be services, such as "nasovideoscopia".

        Each also has the concepts of what it may misspell, so that those procedures are the nearest to it.
        """
        unread = {word.start for word in self.unread(words, terms) if _role_of(word.text) is Role.SERVICE}
        return [
            Term(index, index, Role.SERVICE, self._may_misspell(word.text) | {word.text})
            for index, word in enumerate(words)
            if word.start in unread
        ]

    def _may_misspell(self, word: str) -> Concepts:
        known, slips = (self._common, self._own), len(word) // _LETTERS_FOR_A_SLIP
        return Concepts().union(*(one.meanings[key,][1] for one in known for key in one.resembling(word, slips)))

    def _longest(self, words: Sequence[Word], first: int) -> Term | None:
        common = self._common
        keys: tuple[str, ...] = (self._spelt(words[first].text),)
        found, start = None, first + 1
        if (meaning := common.meanings.get(keys)) and not _is_ordinary(words, first):
            found = Term(first, first, *meaning)
        if joined := self._written_apart(words, first):
            keys, start = (joined,), first + 2
            found = Term(first, first + 1, *(common.meanings.get(keys) or self._own.meanings[keys]))
        for index in range(start, min(first + _LONGEST_WORDING, len(words))):
            if keys not in common.beginnings or words[index].after_pause:
                break
            longer = (*keys, self._spelt(words[index].text))
            if meaning := common.meanings.get(longer):
                found = Term(first, index, *meaning)
            if meaning or longer in common.beginnings or words[index].text not in LINKS:
                keys = longer
        return found

    def _is_in_own_words(self, words: Sequence[Word]) -> bool:
        """Whether the clinic spells this wording with other words inside it, so that only its words can match."""
        own = [_key(word.text) in self._own.keys for word in words if word.text not in LINKS]
        return len(own) > 1 and all(own)

    def _written_apart(self, words: Sequence[Word], first: int) -> str:
        """Returns the key of one word that was typed as two, such as "ultra som"."""
        pair = words[first : first + 2]
        if len(pair) < 2 or pair[1].after_pause or min(len(word.text) for word in pair) < 3 or pair[1].text in LINKS:
            return ""
        key = _key(pair[0].text + pair[1].text)
        return key if (key,) in self._common.meanings or key in self._own.keys else ""

    def _run_together(self, word: str) -> list[tuple[Role, Concepts]]:
        """Returns the meanings of two words that were typed as one, such as "consultaginecologica"."""
        meanings = self._common.meanings
        for cut in range(4, len(word) - 3) if 10 <= len(word) <= 40 else ():
            left = meanings.get((_key(word[:cut]),))
            if left and left[0] is Role.KIND and (right := meanings.get((_key(word[cut:]),))):
                return [left, right]
        return []

    def _corrected(self, word: str) -> str:
        """Returns the key of the known word that this one is, misspells or clips."""
        key, spoken = _key(word), _as_a_speciality(word)
        if key in self._common.keys or key in self._own.keys or len(spoken) < _SHORTEST_MISTYPED:
            return key
        if word.removesuffix("s") in vocabulary().ordinary or _INFLECTED.fullmatch(word):
            return key
        known = self._common.by_initial.get(spoken[0], {}) | self._own.by_initial.get(spoken[0], {})
        near = mistyped(spoken, known, shortest=_SHORTEST_MISTYPED, two_from=_SHORTEST_WITH_TWO_SLIPS)
        if not near and len(word) >= SHORTEST_CLIPPED and word.endswith("o"):
            near = [one for one in known if one.startswith(spoken) and self._is_a_head(known[one])]
        if not near and _TECHNICAL.fullmatch(word):  # the slip may be in its first letter
            known = {one: one for one in self._common.resembling(word, 1)}
            near = sorted(known)
        meanings = {self._common.meanings.get((known[one],), one) for one in near}
        return known[near[0]] if len(meanings) == 1 else key

    def _is_a_head(self, key: str) -> bool:
        meaning = self._common.meanings.get((key,)) or self._own.meanings.get((key,))
        return meaning is not None and meaning[0] in HEADS


def _is_ordinary(words: Sequence[Word], index: int) -> bool:
    ordinary, word = vocabulary().ordinary, words[index]
    before = words[index - 1].text if not word.after_pause else ""
    after = words[index + 1].text if index + 1 < len(words) else ""
    return (
        word.text.removesuffix("s") in ordinary
        or f"{before} {word.text}" in ordinary
        or f"{word.text} {after}" in ordinary
    )


def _own_concept(word: str) -> str:
    """An everyday word, as in "Check-up anual", is marked as a mere hint."""
    return f"~{word}" if word.removesuffix("s") in vocabulary().ordinary else _key(word)


def _role_of(unknown: str) -> Role:
    return Role.SERVICE if _TECHNICAL.fullmatch(unknown) else Role.OWN
