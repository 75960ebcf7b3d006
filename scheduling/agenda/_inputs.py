"""Checking what the staff type, and spelling it as it is stored."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime

from brutils import is_valid_cpf

from scheduling.agenda._staff_rules import Exam, InvalidField, team_of
from scheduling.availability._calendar import Patient
from scheduling.availability._visits import VisitRequest, age_on
from scheduling.clinic._catalogue import CatalogueItem
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._values import parse_phone
from spelling import choose, fold_name

_LONGEST_VISIT = 720


def text(field: str, typed: str, longest: int) -> str:
    if len(typed) > longest:
        raise InvalidField(field, f"longer than {longest} characters")
    return " ".join(typed.replace("\0", " ").split())  # PostgreSQL cannot store a NUL


def patient(typed: Patient, today: date) -> Patient:
    name = text("name", typed.name, 200)
    if not fold_name(name):
        raise InvalidField("name", "required")
    cpf = fold_name(typed.cpf).replace(" ", "")
    if typed.cpf.strip() and not (cpf.isascii() and is_valid_cpf(cpf)):
        raise InvalidField("cpf", "not a valid CPF")
    if typed.birth_date and not date(1900, 1, 1) <= typed.birth_date <= today:
        raise InvalidField("birth_date", "before 1900 or in the future")
    return replace(typed, name=name, cpf=cpf, guardian=text("guardian", typed.guardian, 200))


def check_guardians_cpf(clinic: Clinic, child: Patient, today: date) -> None:
    if not child.cpf_is_guardians:
        return
    if not (child.cpf and child.guardian and child.birth_date):
        raise InvalidField("cpf_is_guardians", "needs the CPF, the guardian's name and the child's date of birth")
    if age_on(child.birth_date, today) >= clinic.booking.guardian_cpf_under_years:
        raise InvalidField("cpf_is_guardians", "the clinic does not allow it at this age")


def phone(typed: str) -> str:
    try:
        return parse_phone(typed) if typed.strip() else ""
    except ValueError:
        raise InvalidField("phone", "not a phone number with its area code") from None


def moment(clinic: Clinic, field: str, typed: datetime) -> datetime:
    """The time in the clinic's zone, cut to the minute. A time with no zone is taken as the clinic's."""
    if not 2000 <= typed.year < 2200:
        raise InvalidField(field, "the year must be from 2000 to 2199")
    local = typed.astimezone(clinic.zone) if typed.tzinfo else typed.replace(tzinfo=clinic.zone)
    return local.replace(second=0, microsecond=0)


def name(field: str, typed: str, valid: Iterable[CatalogueItem | str]) -> str:
    try:
        return choose(typed, (each if isinstance(each, str) else each.name for each in valid), field)
    except ValueError as error:
        raise InvalidField(field, str(error)) from None


def request(clinic: Clinic, typed: VisitRequest) -> VisitRequest:
    if not typed.procedures:
        raise InvalidField("procedure", "required")
    insurance = name("insurance", typed.insurance, clinic.insurances)
    return replace(
        typed,
        procedures=tuple(name("procedure", each, clinic.procedures) for each in typed.procedures),
        insurance=insurance,
        plan=typed.plan and name("plan", typed.plan, clinic.insurance(insurance).plans),
        doctor=typed.doctor and name("doctor", typed.doctor, clinic.doctors),
        by_staff=True,
    )


def exams(clinic: Clinic, wanted: VisitRequest, minutes: int | None, doctors: Mapping[str, str]) -> list[Exam]:
    """`minutes` is the length of an exam that the clinic file gives none or, if all have one, of the first."""
    lengths = [clinic.procedure(each).minutes_for(wanted.twins, wanted.follow_up) for each in wanted.procedures]
    if minutes is not None:
        lengths = [minutes, *lengths[1:]] if all(lengths) else [length or minutes for length in lengths]
    return exams_lasting(clinic, wanted, lengths, doctors)


def exams_lasting(
    clinic: Clinic, wanted: VisitRequest, lengths: Sequence[int], doctors: Mapping[str, str]
) -> list[Exam]:
    """Each with its doctor in `doctors`, or else the request's. One that she does not do is left to those who do."""
    if min(lengths) <= 0 or sum(lengths) > _LONGEST_VISIT:
        raise InvalidField("minutes", f"give the exam's length; a visit lasts up to {_LONGEST_VISIT}")
    procedures = [clinic.procedure(each) for each in wanted.procedures]
    teams = [team_of(clinic, procedure) for procedure in procedures]
    if wanted.doctor:
        chosen = clinic.doctor(wanted.doctor)
        takes_part = any(chosen in team for team in teams)
        teams = [team if takes_part and chosen not in team else [chosen] for team in teams]
    return [
        Exam(procedure, [clinic.doctor(doctors[procedure.name])] if procedure.name in doctors else team, length)
        for procedure, team, length in zip(procedures, teams, lengths, strict=True)
    ]


def doctors(clinic: Clinic, typed: Mapping[str, str] | None) -> dict[str, str]:
    """Who does each exam."""
    pairs = (typed or {}).items()
    return {name("procedure", exam, clinic.procedures): name("doctor", who, clinic.doctors) for exam, who in pairs}


def rank(procedure: str, order: Iterable[str]) -> int:
    """Its place in `order`. One that is not there comes last."""
    return [*order, procedure].index(procedure)


def unit(clinic: Clinic, typed: str) -> str:
    return typed and name("unit", typed, clinic.units)


def room(clinic: Clinic, typed: str, typed_unit: str) -> tuple[str, str]:
    """The room's unit and the room. The unit may be left out when only one has such a room."""
    typed = name("room", typed, clinic.rooms())
    units = [unit(clinic, typed_unit)] if typed_unit else [each.name for each in clinic.units] or [""]
    having = [each for each in units if typed in clinic.rooms(each)]
    if len(having) != 1:
        raise InvalidField("unit", "choose a unit that has this room")
    return having[0], typed
