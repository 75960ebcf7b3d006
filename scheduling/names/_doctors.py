"""Recognising doctors. Patients have the same names, so in a sentence a name needs a title or a cue."""

from collections.abc import Iterator, Sequence

from scheduling.clinic._catalogue import Doctor
from scheduling.names._words import Word, mistyped, sound, split

_TITLES = {
    **dict.fromkeys(("dra", "doutora", "dotora", "doutoura", "drs", "medica"), "female"),
    **dict.fromkeys(("dr", "doutor", "dotor", "doutour", "medico"), "male"),
    **dict.fromkeys(("doc", "prof", "profa"), ""),
}
_PARTICLES = frozenset(("de", "da", "do", "dos", "das"))
_CUES = frozenset(("com", "c", "cm", "pela", "pelo", "prefiro", "preferencia", "ginecologista", "gineco", "obstetra"))
_DOINGS = frozenset(("atende", "atendendo", "faz", "trabalha"))
_HERS = frozenset(("consulta", "horario", "horarios", "agenda", "vaga", "paciente", "retorno"))
_FREE = frozenset(("horario", "horarios", "vaga", "vagas", "agenda", "disponivel", "disponibilidade", "livre"))
_COMPANY = frozenset(("vou", "ir", "irei", "junto", "falei", "falar", "falo", "conversei", "gravida"))

_NAMESAKES = (
    "maria marina mariana mariane marilia marisa marcia marta marcela marcio mario marco marcos marcelo julia juliana "
    "juliane lucia luciana luciane luana luiza lucas joana jonas daniel daniela daniele gabriel gabriela rafael "
    "rafaela renata renato renan paula paulo carla carlos carol karina celia cecilia aline alice elaine eliane eliana "
    "tania vania sonia silvia silvana adriana andrea andre cristina cristiane carolina caroline fabiana fabiola"
)
_OTHER_PEOPLE = frozenset(map(sound, _NAMESAKES.split()))
"""Names one slip away from others. Whoever types one of these means it."""


class DoctorNames:
    def __init__(self, doctors: Sequence[Doctor]) -> None:
        self._bearers: dict[str, set[Doctor]] = {}
        self._first_names: set[str] = set()
        self._doctors = doctors
        for doctor in doctors:
            for name in (doctor.name, *doctor.aliases):
                parts = [sound(word.text) for word in _name_words(split(name))]
                self._first_names.update(parts[:1])
                for part in parts:
                    self._bearers.setdefault(part, set()).add(doctor)

    def match(self, name: str) -> tuple[str, ...]:
        """Those who bear every word of the name."""
        words = split(name)
        gender = next((_TITLES[word.text] for word in words if word.text in _TITLES), "")
        bearers = [self._bearing(word, gender, typos=True) for word in _name_words(words)]
        return self._names(set.intersection(*bearers), gender) if bearers else ()

    def find(self, words: Sequence[Word]) -> Iterator[tuple[int, int, tuple[str, ...]]]:
        """The first and last word of each mention, and who it may be."""
        index = 0
        while index < len(words):
            titled = words[index].text in _TITLES
            gender = _TITLES.get(words[index].text, "")
            last, doctors = self._longest(words, index + titled, gender, typos=titled)
            if doctors and (titled or self._cued(words, index, last)):
                yield index, last, self._names(doctors, gender)
                index = last
            index += 1

    def _longest(self, words: Sequence[Word], first: int, gender: str, *, typos: bool) -> tuple[int, set[Doctor]]:
        last, doctors = first, set[Doctor]()
        for index in range(first, min(first + 8, len(words))):
            word = words[index]
            if word.after_pause and (doctors or (typos and words[first - 1].text.startswith("medic"))):
                break
            if word.text in _PARTICLES and doctors:
                continue
            bearers = self._bearing(word, gender, typos=typos)
            if not (both := doctors & bearers if doctors else bearers):
                break
            last, doctors = index, both
        return last, doctors

    def _cued(self, words: Sequence[Word], first: int, last: int) -> bool:
        """Whether an untitled name is a doctor's: "com a Joana", "a Joana atende?", or her full name alone."""
        if sound(words[first].text) not in self._first_names:
            return False
        before = [word.text for word in words[max(0, first - 3) : first] if word.text not in ("a", "o")]
        if before and before[-1] in _CUES:
            return _COMPANY.isdisjoint(before)
        after = [word.text for word in words[last + 1 : last + 4]]
        is_hers = len(before) > 1 and before[-1] in ("da", "do") and before[-2] in _HERS - {"consulta"}
        if is_hers or (before and before[-1] in _HERS - {"paciente"} and not words[first].after_pause):
            return True
        if after:
            return after[0] in _DOINGS or (after[0] in ("tem", "teria", "esta", "ta") and not _FREE.isdisjoint(after))
        return first < last and first <= 1 and not before

    def _bearing(self, word: Word, gender: str, *, typos: bool) -> set[Doctor]:
        spoken = sound(word.text)
        if spoken in self._bearers or spoken in _OTHER_PEOPLE or not typos:
            return self._bearers.get(spoken, set())
        near = {doctor for part in mistyped(spoken, self._bearers, shortest=5) for doctor in self._bearers[part]}
        return {doctor for doctor in near if not gender or doctor.gender in (None, gender)}  # Dr. Mario is no Maria

    def _names(self, doctors: set[Doctor], gender: str) -> tuple[str, ...]:
        doctors = {doctor for doctor in doctors if doctor.gender in (None, gender)} if gender == "female" else doctors
        return tuple(doctor.name for doctor in self._doctors if doctor in doctors)


def _name_words(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if len(word.text) > 1 and word.text not in _TITLES and word.text not in _PARTICLES]
