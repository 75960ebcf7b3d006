"""The concepts of `vocabulary.txt`, and what each does in a name."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from importlib.resources import files
from itertools import product

Concepts = frozenset[str]

VISIT = "consulta"


class Role(Enum):
    """The sections of the file that hold wordings."""

    KIND = "kinds"
    """A service that usually goes on to say which: "ultrassom", "vacina"."""
    TECHNIQUE = "techniques"
    """A service alone, and a part of another's name after it: "doppler", "laser"."""
    OPENER = "openers"
    """Names a service only with what follows: "exame", "médico", "tirar"."""
    SPECIALITY = "specialities"
    SERVICE = "services"
    BLOOD_TEST = "blood tests"
    SITE = "sites"
    """A part of the body. A procedure that names none serves any."""
    CONDITION = "conditions"
    """What is treated or looked for, of which the same holds."""
    QUALIFIER = "qualifiers"
    """Makes it another procedure: "superior"."""
    VARIANT = "variants"
    """A qualifier that nobody means without saying so: "fetal"."""
    GRADE = "grades"
    """A hint which shows, in a name, that there are others to choose from: "simples"."""
    HINT = "hints"
    """Helps to choose, and never rules a procedure out: "direito"."""
    OWN = "own"
    """A word of a clinic's names that the file lacks."""


HEADS = frozenset({Role.KIND, Role.TECHNIQUE, Role.SPECIALITY, Role.SERVICE, Role.BLOOD_TEST})
"""These name a service by themselves."""
OBJECTS = (Role.SITE, Role.CONDITION)
"""These say what it is done to."""

# Defined beside wordings of another role.
_ROLES = {
    **dict.fromkeys(("exame", "tratamento", "extracao"), Role.HINT),
    **dict.fromkeys(("avaliacao",), Role.GRADE),
    **dict.fromkeys(("retorno",), Role.VARIANT),
    **dict.fromkeys(("remover", "bloqueio", "aumentar"), Role.KIND),
    **dict.fromkeys(("teste_alergico",), Role.SERVICE),
    **dict.fromkeys(("seios_face",), Role.SITE),
    **dict.fromkeys(("cobre", "meia"), Role.QUALIFIER),
}


class Vocabulary:
    def __init__(self, text: str) -> None:
        sections = _sections(text)
        self.wordings: dict[str, tuple[Role, Concepts]] = {}
        self._roles = dict(_ROLES)
        for role in Role:
            for entry in sections.get(role.value, ()):
                self._add(role, entry)
        self.ordinary = frozenset(entry if " " in entry else entry.removesuffix("s") for entry in sections["ordinary"])
        self.combinations = list(_pairs(sections["combinations"], "="))
        self.covers: dict[str, Concepts] = {}
        for left, right in _pairs(sections["covers"], ":"):
            self.covers |= {concept: right.union(self.covers.get(concept, ())) for concept in left}
        self.related: dict[str, Concepts] = {}
        for group in (frozenset(entry.split()) for entry in sections["related"]):
            self.related |= {concept: group.union(self.related.get(concept, ())) for concept in group}
        self.descriptions = list(map(_description, sections["descriptions"]))
        self.cues = {cue: _spelt_out(wordings) for cue, wordings in (one.split(": ") for one in sections["cues"])}

    def role(self, concept: str) -> Role:
        return Role.HINT if concept.startswith(("-", "~")) or concept.isdigit() else self._roles.get(concept, Role.OWN)

    def having(self, concepts: Concepts, *roles: Role) -> Concepts:
        return frozenset(concept for concept in concepts if self.role(concept) in roles)

    def essential(self, concepts: Concepts) -> Concepts:
        """Returns those that a procedure must have to be the one meant."""
        return concepts - self.having(concepts, Role.HINT, Role.GRADE)

    def is_only_a_kind(self, concepts: Concepts) -> bool:
        """Whether they say "ultrassom" or "exame", and not yet which."""
        return self.essential(concepts) == self.having(concepts, Role.KIND, Role.VARIANT)

    def combine(self, concepts: Concepts) -> Concepts:
        """Returns what the concepts mean together: "médico" and "pele" are a visit to a dermatologist."""
        for parts, whole in self.combinations:
            if parts <= concepts and not (VISIT in parts and self.having(concepts, Role.SPECIALITY)):
                concepts = concepts - parts | whole
        services = self.having(concepts, *HEADS - {Role.SPECIALITY}) - {VISIT}
        if self.having(concepts, Role.SPECIALITY) and not services:
            return concepts | {VISIT}
        return concepts - {VISIT} if services and "avaliacao" not in concepts else concepts

    def covered(self, concepts: Concepts) -> Concepts:
        """Returns the concepts, with the others that a procedure which has them answers to."""
        blood = {"sangue"} if self.having(concepts, Role.BLOOD_TEST) else set()
        return concepts.union(blood, *(self.covers.get(concept, ()) for concept in concepts))

    def _add(self, role: Role, entry: str) -> None:
        written, sign, others = (*re.split(r" ([=+]) ", entry), "", "")[:3]
        wordings, concepts = written.split(", "), set(others.split())
        if sign != "=":
            concepts.add(wordings[0].replace(" ", "_"))
        if sign != "=" or role is Role.HINT:
            self._roles.setdefault(wordings[0].replace(" ", "_"), role)
        for wording in wordings:
            self.wordings.setdefault(wording, (role, frozenset(concepts)))


def ruled_out(concepts: Concepts) -> Concepts:
    return frozenset(concept[1:] for concept in concepts if concept.startswith("-"))


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(files(__package__).joinpath("vocabulary.txt").read_text(encoding="utf-8"))


def is_known_word(word: str) -> bool:
    """Whether the file has it, so that it is no slip of another."""
    return word in vocabulary().wordings or word.removesuffix("s") in vocabulary().ordinary


def _sections(text: str) -> dict[str, list[str]]:
    _, *parts = re.split(r"^\[(.+)\]$", re.sub(r"(?m)^#.*", "", text), flags=re.MULTILINE)
    return {
        name: [entry.strip() for entry in re.split(r"[;\n]", body) if entry.strip()]
        for name, body in zip(parts[::2], parts[1::2], strict=True)
    }


def _description(entry: str) -> tuple[Concepts, list[re.Pattern[str]]]:
    concepts, groups = entry.split(": ")
    choices = ("|".join(group.split()).replace("_", " ").replace(".", r"\b") for group in groups.split(" / "))
    return frozenset(concepts.split()), [re.compile(f" (?:{one})") for one in choices]


def _spelt_out(wordings: str) -> list[str]:
    """Returns each wording, once for each choice among its words: "mais o/a" is "mais o" and "mais a"."""
    choices = ([word.split("/") for word in wording.split()] for wording in wordings.split(", "))
    return [" ".join(filter(None, words)) for one in choices for words in product(*one)]


def _pairs(entries: list[str], sign: str) -> Iterator[tuple[Concepts, Concepts]]:
    for entry in entries:
        left, right = entry.split(sign)
        yield frozenset(left.split()), frozenset(right.split())
