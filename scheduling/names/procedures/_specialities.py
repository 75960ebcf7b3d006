"""What its `speciality` adds to a procedure's name."""

from collections.abc import Mapping
from dataclasses import dataclass

from scheduling.names.procedures._vocabulary import HEADS, VISIT, Concepts, Role, vocabulary


@dataclass(frozen=True)
class Addition:
    unsaid: Concepts = frozenset()
    """Read as a part of the name: "Consulta inicial" is "Consulta inicial de cardiologia"."""
    answers_to: Concepts = frozenset()
    alias: Concepts = frozenset()


def additions(speciality: Concepts, names: Mapping[str, Concepts]) -> dict[str, Addition]:
    """For each of a speciality's procedures. Only its consultations answer to the speciality alone."""
    words = vocabulary()
    speciality = words.essential(speciality)
    if words.having(speciality, *HEADS - {Role.SPECIALITY}) - {VISIT}:  # such as "Ultrassonografia"
        return dict.fromkeys(names, Addition(answers_to=speciality))
    visits = [name for name, concepts in names.items() if VISIT in concepts or not words.essential(concepts)]
    visits = visits or [name for name, concepts in names.items() if not words.having(concepts, *HEADS)]
    specific = {name: words.covered(names[name]) for name in visits if words.having(names[name], Role.SPECIALITY)}
    # Under "Ginecologia e obstetrícia", "obstetra" is the "Consulta de pré-natal" and not the "Consulta ginecológica".
    unclaimed = speciality.difference(*specific.values())
    alias = Concepts() if words.having(speciality, Role.SPECIALITY) else speciality
    found = dict.fromkeys(names, Addition(answers_to=speciality - {VISIT}))
    for name in visits:
        found[name] = Addition(Concepts() if name in specific else speciality | {VISIT}, unclaimed, alias)
    return found


def means(said: Concepts, speciality: Concepts) -> bool:
    """Whether her words name the speciality, or one of the two that it joins."""
    words = vocabulary()
    fields = words.having(speciality, Role.SPECIALITY)
    if not fields:
        return bool(words.essential(speciality)) and words.essential(speciality) <= said
    return not fields.isdisjoint(said)
