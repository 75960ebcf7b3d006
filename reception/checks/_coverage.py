"""Who covers which exam, and which doctor does it."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeVar

from language.claims import COVERING, Clause, coverage_claims, cue, read_sentences, respell
from reception.checks._catalogue import Name, catalogue_of
from reception.checks._evidence import Evidence, Objection
from reception.checks._insurers import find_insurers, is_a_rule_of_the_shifts
from scheduling import Clinic

T = TypeVar("T")

_DOING = cue("faz, fazem, realiza\\w*, feit[oa]")
_NARROWED = cue("n?ess[ea]s?, n?est[ea]s?, isso, el[ea], exames?, procedimentos?, plano, sabados?, unidade, tod[oa]s")


def check_coverage(text: str, evidence: Evidence) -> Objection | None:
    clinic = evidence.clinic
    # "Não atendemos Amil" may be true of the exam that is being talked about.
    in_context = any(catalogue_of(clinic).procedures.find(respell(words)) for words in (text, *evidence.patient_words))
    for sentence in read_sentences(text):
        for clause, denied in coverage_claims(sentence):
            if not (_is_true(clause, denied, in_context, clinic) or is_a_rule_of_the_shifts(clause, evidence)):
                return Objection(
                    "wrong_coverage",
                    f"“{clause.text.strip()}” não confere com os dados da clínica. "
                    "Veja neles quais convênios e médicos valem para cada exame.",
                )
    return None


def _is_true(clause: Clause, denied: bool, in_context: bool, clinic: Clinic) -> bool:
    catalogue = catalogue_of(clinic)
    # What comes after "só", "exceto" or a later "não" is not what the verb speaks of.
    text = re.split(r"\b(?:exceto|menos)\b", clause.text)[0]
    insurers = find_insurers(text, clinic)
    is_item = not COVERING.search(text)
    if is_item and not insurers and not catalogue.procedures.find(text):
        return True
    if not insurers and "particular" not in text and not _DOING.search(text):
        insurers = find_insurers(clause.before, clinic)[-1:] if is_item or len(clause.before.split()) <= 3 else []
    exams = catalogue.procedures.find(text) or (
        catalogue.procedures.find(clause.before)[-1:] if not re.search(r"\b(?:outr|demais)", text) else []
    )
    doctors = catalogue.find_doctors(text)
    if not insurers and not (doctors and exams and _DOING.search(text) and "particular" not in text):
        return True
    if denied and not exams and not doctors and not in_context:
        return not any(insurers) or bool(_NARROWED.search(clause.sentence))
    for insurer, exam, doctor in product(_or_any(insurers), _or_any(exams), _or_any(doctors)):
        cases = list(_cases(clinic, insurer, exam, doctor))
        if (all(cases) and cases and not _has_exceptions(clinic, insurer)) if denied else not any(cases):
            return False
    return True


def _or_any(named: Sequence[T]) -> Sequence[T | None]:
    return named or [None]


def _cases(clinic: Clinic, insurer: str | None, exam: Name | None, doctor: Name | None) -> Iterator[bool]:
    """Whether it holds, for each exam and doctor that the words can mean."""
    if insurer == "":
        yield False
        return
    for procedure in clinic.procedures:
        if exam and procedure.name not in exam.meanings:
            continue
        covered = insurer is None or procedure.insurances is None or insurer in procedure.insurances
        if doctor is None:
            yield covered
            continue
        for one in map(clinic.doctor, doctor.meanings):
            takes = insurer is None or one.insurances is None or insurer in one.insurances
            yield covered and takes and procedure.name in one.procedures


def _has_exceptions(clinic: Clinic, insurer: str | None) -> bool:
    return bool(insurer and (clinic.insurance(insurer).plans or any(doctor.insurances for doctor in clinic.doctors)))
