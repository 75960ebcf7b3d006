"""The insurers that a reply names, and the shifts that do not take them."""

import re
from collections.abc import Collection
from functools import lru_cache

from language.claims import Clause, cue, find_days, respell
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence
from scheduling import Clinic

_INSURERS = """
    unimed, amil, bradesco, sul ?america, hapvida, notre ?dame, intermedica, gndi, porto (?:seguro|saude), cassi, geap,
    prevent senior, golden cross, allianz, omint, care plus, mediservice, saude caixa, postal saude, ipe saude, ipasgo,
    iamspe, petrobras, medsenior, assim saude, sus, (?:todos os|qualquer) (?:convenios?|planos?)
"""
_ONLY_PRIVATE = re.compile(r"\b(?:so|somente|apenas)\b.*\bparticular\b")
_DENIES = cue("nao, sem, nenhum\\w*")
_HER_TIME = cue("n?ess[ea] (?:horario|dia), seu horario")


def is_a_rule_of_the_shifts(clause: Clause, evidence: Evidence) -> bool:
    """Whether it says that a day's shifts take no insurer, as in "no sábado é só particular", and the file agrees."""
    clinic, text = evidence.clinic, clause.text
    if _ONLY_PRIVATE.search(text):
        insurers = [each.name for each in clinic.insurances if not each.private]
    else:
        insurers = find_insurers(text, clinic) if _DENIES.search(text) else []
    weekdays = [day.weekday for day in find_days(text) if day.weekday is not None]
    if not weekdays and _HER_TIME.search(text):
        weekdays = [each.at.weekday() for each in evidence.appointments]
    doctors = {name for found in catalogue_of(clinic).find_doctors(clause.sentence) for name in found.meanings}
    doctors = doctors or {each.doctor for each in (*evidence.offers, *evidence.appointments)}
    return bool(insurers and weekdays) and all(_keeps_out(evidence, doctors, day, insurers) for day in weekdays)


def _keeps_out(evidence: Evidence, doctors: Collection[str], weekday: int, insurers: Collection[str]) -> bool:
    team = [doctor for doctor in evidence.clinic.doctors if not doctors or doctor.name in doctors]
    shifts = [shift for doctor in team for shift in doctor.hours if weekday in shift.days]
    return bool(shifts) and all(
        shift.insurances is not None and set(insurers).isdisjoint(shift.insurances) for shift in shifts
    )


def find_insurers(text: str, clinic: Clinic) -> list[str]:
    """By the clinic's name for each; empty for one that the clinic does not take."""
    pattern, names = _spellings(clinic)
    return [names.get(spelling, "") for spelling in pattern.findall(text)]


@lru_cache(maxsize=256)
def _spellings(clinic: Clinic) -> tuple[re.Pattern[str], dict[str, str]]:
    taken = [insurer for insurer in clinic.insurances if not insurer.private]
    names = {respell(name): insurer.name for insurer in taken for name in (insurer.name, *insurer.aliases)}
    pattern = cue(", ".join([*map(re.escape, sorted(names, key=len, reverse=True)), _INSURERS.strip()]))
    # A well-known name also stands for the clinic's longer spelling of it: "Bradesco" for "BRADESCO SAUDE".
    short = {brand: name for spelling, name in names.items() for brand in cue(_INSURERS).findall(spelling)}
    return pattern, short | names
