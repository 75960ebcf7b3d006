"""Checking what the staff type, and spelling it as it is stored."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime

from brutils import is_valid_cpf

from scheduling.agenda._staff_rules import Exam, InvalidField
from scheduling.availability._calendar import Patient
from scheduling.availability._visits import VisitRequest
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
    return Patient(name, cpf, typed.birth_date, text("guardian", typed.guardian, 200))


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
    )


def exam(clinic: Clinic, procedure: str, doctor: str, minutes: int) -> Exam:
    if not 0 < minutes <= _LONGEST_VISIT:
        raise InvalidField("minutes", f"give the exam's length, up to {_LONGEST_VISIT}")
    return Exam(clinic.procedure(procedure), clinic.doctor(name("doctor", doctor, clinic.doctors)), minutes)


def exams(clinic: Clinic, wanted: VisitRequest, minutes: int | None) -> list[Exam]:
    """Each as long as the clinic file says, unless `minutes` is given."""
    usual = [(each, clinic.procedure(each).minutes_for(wanted.twins)) for each in wanted.procedures]
    found = [exam(clinic, each, wanted.doctor, length if minutes is None else minutes) for each, length in usual]
    if sum(each.minutes for each in found) > _LONGEST_VISIT:
        raise InvalidField("minutes", f"a visit lasts up to {_LONGEST_VISIT}")
    return found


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
