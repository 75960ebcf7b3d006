"""Splitting text into words, and recognising a clinic's own words however they are spelt."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA

from spelling import fold_name

_CONNECTORS = "a o as os de do da dos das d com c no na em um uma p pra pro para por via"
CONNECTORS = frozenset(_CONNECTORS.split())

_SYNONYMS = {
    "particular": "partic part privado",
    "1": "1o 1ro 1ero primeiro",
    "2": "2o 2do segundo",
    "3": "3o 3ro terceiro",
}
_STANDS_FOR = {short: word for word, shorts in _SYNONYMS.items() for short in shorts.split()}
_WORD = re.compile(
    r"(?P<numbers>\d++(?:\W++\d++){16,}\b)|\d+[oº°]?(?=tri)|(?:[a-z]\.){2,6}[a-z]\b|(?:[^\W_]|[\u0300-\u036f])+",
    re.IGNORECASE,
)
"""A long row of numbers names nothing, and is read as one word."""
_PAUSE = re.compile(r"[,;+&!?\n]|\.\s")
_SHORT_WORDS = "nao sim nem oi ola ok ja la ai so eu ela ele mim mae pai dia mes ano vez hj bem bom boa dor fiz ver diu"
_SHORT_VERBS = "da vai vou ir ta to tem sei sou foi ser der"
_WHOLE_WORDS = frozenset(f"{_SHORT_WORDS} {_SHORT_VERBS}".split())
_SOUNDS = str.maketrans({"y": "i", "z": "s", "k": "c", "h": None})
_DOUBLED = re.compile(r"([a-z])\1+")
_ENDING = re.compile(r"(?<=....)[ao]$")
_LONGEST_WORD = 64
_REMEMBERED = 4096
"""Words. Each one is looked at several times in a message."""


@dataclass(slots=True)
class Word:
    text: str
    """Folded."""
    start: int
    end: int
    after_pause: bool
    """Punctuation or a line break stands before it."""
    is_capitalised: bool = False
    key: str = ""
    """Which of the clinic's words it is, if any."""


def split(text: str) -> list[Word]:
    words: list[Word] = []
    for match in _WORD.finditer(text):
        previous = words[-1] if words else None
        abbreviated = previous and _may_be_cut(previous.text) and text[previous.end : match.start()].strip() == "."
        pause = not previous or (not abbreviated and bool(_PAUSE.search(text, previous.end, match.start())))
        folded = "0" if match["numbers"] else _folded(match[0][:_LONGEST_WORD])
        words.append(Word(folded, *match.span(), pause, match[0].istitle()))
    return words


def _may_be_cut(word: str) -> bool:
    """Whether a full stop after it may mark an abbreviation, as in "Dra." and "abd.", and not end the sentence."""
    return len(word) <= 3 and word not in _WHOLE_WORDS


def clause_before(words: Sequence[Word], index: int) -> list[str]:
    """The last few words of the clause before this one."""
    first = index
    while not words[first].after_pause and index - first < 7:
        first -= 1
    return [word.text for word in words[first:index]]


def clause_after(words: Sequence[Word], index: int) -> list[str]:
    """The next few words of the clause after this one."""
    return [word.text for word in takewhile(lambda word: not word.after_pause, words[index + 1 : index + 6])]


@lru_cache(maxsize=_REMEMBERED)
def _folded(word: str) -> str:
    """The word without case or accents, unless spelling out its ligatures would more than double its length."""
    folded = word.lower().replace(".", "") if word.isascii() else fold_name(word)
    return folded if len(folded) <= 2 * len(word) else word


@lru_cache(maxsize=_REMEMBERED)
def sound(word: str) -> str:
    """A key shared by spellings that sound alike: Rennan and Renan, Doppler and dopler, Helena and Elena."""
    return _DOUBLED.sub(r"\1", word.replace("ph", "f").translate(_SOUNDS))


@lru_cache(maxsize=_REMEMBERED)
def key_of(word: str) -> str:
    """A key shared by a word's abbreviations, plural and genders."""
    spoken = sound(_STANDS_FOR.get(word, word))
    return _ENDING.sub("", spoken.removesuffix("s") if len(spoken) > 4 else spoken)


def mistyped(typed: str, known: Iterable[str], *, shortest: int, two_from: int = 9) -> list[str]:
    """The nearest known words: one slip away from `shortest` letters on, two from `two_from` on."""
    if len(typed) < shortest - 1:
        return []
    near = [
        (slips, word)
        for word, slips, _ in process.extract(typed, list(known), scorer=OSA.distance, score_cutoff=2, limit=None)
        if word[0] == typed[0] and len(word) >= shortest and (slips < 2 or min(len(word), len(typed)) >= two_from)
    ]
    return [word for slips, word in near if slips == near[0][0]]


class Vocabulary:
    """The words of some names."""

    def __init__(self, names: Iterable[str]) -> None:
        words = {word for name in names for word in fold_name(name.replace("-", "")).split()} - CONNECTORS
        self._keys = {key_of(word) for word in words}
        words |= {word for word in (*_SYNONYMS, *_STANDS_FOR) if key_of(word) in self._keys}
        self._spellings = {sound(word): key_of(word) for word in sorted(words) if word.isalpha()}
        self._by_initial = {
            initial: list(same) for initial, same in groupby(sorted(self._spellings), lambda one: one[:1])
        }

    def read(self, text: str) -> list[Word]:
        """The text's words, with keys. Two that spell one of ours, like "uni med", become one."""
        words: list[Word] = []
        for word in (part for whole in split(text) for part in self._parted(whole)):
            last = words[-1] if words and not word.after_pause else None
            if last and min(len(last.text), len(word.text)) >= 3 and key_of(last.text + word.text) in self._keys:
                word = Word(last.text + word.text, last.start, word.end, words.pop().after_pause)
            word.key = self._key(word.text)
            words.append(word)
        return words

    def keys(self, name: str) -> frozenset[str]:
        """A name's words other than connectors; an unknown one is the empty key."""
        return frozenset(word.key for word in self.read(name) if word.text not in CONNECTORS)

    def _parted(self, word: Word) -> list[Word]:
        """Two of our words typed with no space between them: "bradescosaude"."""
        if 10 <= len(word.text) == word.end - word.start <= 40 and not self._key(word.text):
            for cut in range(3, len(word.text) - 3):
                left, right, middle = word.text[:cut], word.text[cut:], word.start + cut
                if key_of(left) in self._keys and key_of(right) in self._keys:
                    return [Word(left, word.start, middle, word.after_pause), Word(right, middle, word.end, False)]
        return [word]

    def _key(self, word: str) -> str:
        if word in CONNECTORS:
            return ""
        if (key := key_of(word)) in self._keys:
            return key
        spoken = sound(word)
        near = {self._spellings[one] for one in mistyped(spoken, self._by_initial.get(spoken[:1], ()), shortest=6)}
        return near.pop() if len(near) == 1 else ""
