"""Which exams and doctors a clause speaks of, when it leaves them to the rest of the conversation."""

from collections.abc import Iterable, Iterator, Sequence

from language.claims import Clause, Sentence, respell
from reception.checks._catalogue import Name, catalogue_of
from reception.checks._evidence import Evidence, KnownTime


def her_message(evidence: Evidence) -> str:
    return respell("".join(evidence.patient_words[-1:]))


def meanings(names: Iterable[Name]) -> frozenset[str]:
    return frozenset(meaning for name in names for meaning in name.meanings)


def surroundings(clause: Clause, earlier: Sequence[Sentence], evidence: Evidence) -> list[str]:
    """The texts that may name a clause's subject, the nearest first."""
    before = [sentence.text for sentence in reversed(earlier)]
    return [clause.text, clause.sentence, *before, her_message(evidence)]


def exams_meant(texts: Iterable[str], evidence: Evidence) -> frozenset[str]:
    """What the nearest text names, narrowed by each later one: "a consulta" after "cardiologista" is that one."""
    meant: frozenset[str] = frozenset()
    for named in _named(texts, evidence):
        meant = meant & named or meant or named
    return meant


def visits_at_hand(evidence: Evidence) -> tuple[KnownTime, ...]:
    """What is on offer, or else her own appointments."""
    return evidence.offers if evidence.exams or evidence.offers else evidence.appointments


def _named(texts: Iterable[str], evidence: Evidence) -> Iterator[frozenset[str]]:
    catalogue = catalogue_of(evidence.clinic)
    for text in texts:
        doctors = map(evidence.clinic.doctor, meanings(catalogue.find_doctors(text)))
        yield meanings(catalogue.procedures.find(text))
        yield frozenset(exam for doctor in doctors for exam in doctor.procedures)
    yield frozenset(evidence.exams or (one.procedure for one in visits_at_hand(evidence) if one.procedure))
