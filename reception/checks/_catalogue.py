"""A clinic file as the checks read it: where its names occur in a sentence, and which words are its own."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from language import fold
from language.claims import SPECIALITIES, Mention, TopicKind, respell, written_offerings
from scheduling import Clinic

_NOT_NAMES = frozenset("dr dra doutor doutora de da do das dos e em com para por exame".split())  # noqa: SIM905
_WITHIN_A_NAME = re.compile(r" (?:(?:d[aeo]s?|com|por) )?")
_ORDINALS = {"primeiro": "1o", "segundo": "2o", "terceiro": "3o"}
_ONLY_QUALIFY = {*_ORDINALS, "trimestre", "total", "completo", "completa", "simples"}
_SAME_WORDS = _ORDINALS | {"sessoes": "sessao"}


@dataclass(frozen=True)
class Name(Mention):
    meanings: frozenset[str]
    """The entries of the clinic file that it may stand for: "morfológico" can be two exams."""


class Names:
    """Finds entries by any word of their names, since a reply says "Dra. Helena" or "o transvaginal"."""

    def __init__(
        self, spellings: Mapping[str, Iterable[str]], kin: Mapping[re.Pattern[str], set[str]] | None = None
    ) -> None:
        """`kin` gives the entries for words that are in no name, such as "cardiologista"."""
        self._kin = {words: frozenset(names) for words, names in (kin or {}).items() if names}
        self._meanings: dict[str, set[str]] = defaultdict(set)
        for name, others in spellings.items():
            for word in set(_words(respell(" ".join([name, *others])))) - _NOT_NAMES:
                self._meanings[_SAME_WORDS.get(word, word)].add(name)

    def meanings(self, word: str) -> frozenset[str]:
        if own := self._meanings.get(_SAME_WORDS.get(word, word)):
            return frozenset(own)
        return next((names for words, names in self._kin.items() if words.fullmatch(word)), frozenset())

    def find(self, text: str) -> list[Name]:
        found: list[Name] = []
        for word in re.finditer(r"\w+", text):
            if not (meanings := self.meanings(word[0])):
                continue
            if found and _WITHIN_A_NAME.fullmatch(text, found[-1].end, word.start()):
                found[-1] = Name(found[-1].start, word.end(), found[-1].meanings & meanings or meanings)
            elif len(word[0]) > 2 and word[0] not in _ONLY_QUALIFY:
                found.append(Name(word.start(), word.end(), meanings))
        return found


class Catalogue:
    def __init__(self, clinic: Clinic) -> None:
        self.doctors = Names({doctor.name: doctor.aliases for doctor in clinic.doctors})
        spellings = {exam.name: (*exam.aliases, *exam.lay_names) for exam in clinic.procedures}
        self.procedures = Names(spellings, {words: _of_a_speciality(clinic, words) for words in SPECIALITIES})
        faq = [(entry.answer, entry.question) for entry in clinic.faq]
        notes = [clinic.address, clinic.payment, clinic.remote_instructions, *(unit.address for unit in clinic.units)]
        notes += [*(one.bring for one in clinic.insurances), *(exam.preparation for exam in clinic.procedures)]
        texts = [*notes, *(f"{question} {answer}" for answer, question in faq)]
        entries = (*clinic.procedures, *clinic.doctors, *clinic.insurances, *clinic.units)
        names = [name for one in entries for name in (one.name, *one.aliases, *getattr(one, "lay_names", ()))]
        names += clinic.specialities
        # "Traga a última mamografia" does not say that the clinic does one.
        self.offerings = [
            one for note in notes for one in written_offerings(note) if one.topic.kind is not TopicKind.SERVICE
        ]
        self.offerings += [one for entry in (*faq, ("\n".join(names), "")) for one in written_offerings(*entry)]
        self.everything = respell("\n".join([*texts, *names]))
        self._words = frozenset(_words(self.everything))
        self.texts = [respell(text) for text in texts if text]
        self.text = "\n".join(self.texts)
        """All that the clinic wrote in its own words."""
        self._stems = [_stems(text) for text in self.texts]

    def find_doctors(self, text: str) -> list[Name]:
        """A surname alone is not a mention: it may be the patient's, or a word such as "dias"."""
        return [
            name
            for name in self.doctors.find(text)
            if re.search(r"\b(?:dra?|doutora?|medic[ao]|com(?: [ao])?) $|\($", text[: name.start])
            or any(text[name.start : name.end].split()[0] in _words(respell(full))[:2] for full in name.meanings)
        ]

    def has_name(self, word: str) -> bool:
        return word in self._words

    def has_any(self, words: Iterable[str]) -> bool:
        """Whether the file has one of these words, with any ending."""
        return any(own[:5].rstrip("s") == word[:5].rstrip("s") for word in words for own in self._words)

    def is_quoted(self, text: str, share: float) -> bool:
        """Whether that share of the words, and every number, come from one of the clinic's own texts."""
        stems = _stems(text)
        numbers = {stem for stem in stems if stem[0].isdigit()}
        return len(stems) > 1 and any(numbers <= own and len(stems & own) >= share * len(stems) for own in self._stems)


@lru_cache(maxsize=256)
def catalogue_of(clinic: Clinic) -> Catalogue:
    return Catalogue(clinic)


def _of_a_speciality(clinic: Clinic, words: re.Pattern[str]) -> set[str]:
    """Those that bear its name, or else those that the file puts under it."""
    named = {exam.name for exam in clinic.procedures if words.search(fold(exam.name))}
    return named or {exam.name for exam in clinic.procedures if words.search(fold(exam.speciality))}


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def _stems(text: str) -> frozenset[str]:
    return frozenset(word[:4] for word in re.findall(r"\d+|[a-z]{4,}", text) if word not in {"voce", "para"})
