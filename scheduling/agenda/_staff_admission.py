"""Judges a visit of the staff's against the agenda, and says which rules they would have to override."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from scheduling.agenda import _rows
from scheduling.agenda._admission import is_offered_so, objections_of
from scheduling.agenda._rows import ROW
from scheduling.agenda._staff_rules import InvalidField, Wish, broken_rules, lay_out, within_hours
from scheduling.availability._calendar import Appointment, Patient, Refused, Status
from scheduling.availability._visits import Visit, Why
from scheduling.clinic._clinic import Clinic
from spelling import fold_name

OVERRIDABLE = frozenset(Why) - {Why.TAKEN, Why.NOT_COVERED, Why.PATIENT_BUSY, Why.CHANGED}
"""The refusals that `override_by` lifts."""


@dataclass(frozen=True)
class NeedsOverride(Refused):
    """Refused only by rules that the staff may knowingly break. `why` is the first."""

    rules: tuple[Why, ...]
    needs_unit: bool = False
    """Outside the doctor's hours, nothing says where she will be."""


class Placement(NamedTuple):
    visit: Visit
    broken: tuple[Why, ...]
    needs_unit: bool = False


def place(
    connection: Connection, clinic: Clinic, wish: Wish, patient: Patient, hers: Sequence[Appointment], now: datetime
) -> Placement | Refused:
    """The visit with its doctors, unit, rooms and seats. `hers` are the patient's other appointments."""
    possible = lay_out(clinic, wish)
    if not possible or not is_offered_so(clinic, possible[0]):
        return Refused(Why.NOT_COVERED)
    staffed = [visit for visit in possible if within_hours(clinic, visit)]
    likely = staffed or _outside_hours(clinic, possible, wish.usual_unit)
    occupancy = _rows.occupancy(connection, clinic, likely[0], but=wish.request.ignoring)
    if not (free := list(filter(None, map(occupancy.fit, likely)))):
        return Refused(Why.TAKEN)
    visit = min(free, key=lambda each: (not occupancy.within_quotas(each), len(each.doctors)))
    if _rows.has_left_the_file(connection, clinic, visit):
        return Refused(Why.NOT_COVERED)
    broken = (
        *broken_rules(clinic, visit, now, wish.window),
        *(() if occupancy.within_quotas(visit) else [Why.QUOTA]),
        *objections_of(clinic, hers, patient, visit, now),
    )
    return Placement(visit, broken, needs_unit=not staffed and len(likely) > 1)


def refusal(
    broken: Iterable[Why], override_by: str, overriding: Collection[Why], *, needs_unit: bool = False
) -> Refused | None:
    """None if nothing is broken, or if the staff have accepted all that is."""
    rules = tuple(dict.fromkeys(broken))
    if firm := [why for why in rules if why not in OVERRIDABLE]:
        return Refused(firm[0])
    if rules and (needs_unit or not override_by or not set(rules) <= set(overriding)):
        return NeedsOverride(rules[0], rules, needs_unit)
    return None


def override_columns(broken: Sequence[Why], override_by: str) -> dict[str, str]:
    return {"overridden": " ".join(dict.fromkeys(broken)), "overridden_by": override_by if broken else ""}


def appointments_of_patient(
    connection: Connection, clinic: Clinic, patient: Patient, contact: str, but: Collection[int] = ()
) -> list[Appointment]:
    """In order. The staff may leave a CPF out, and then she is known by her name and phone."""
    hers = _rows.of_patient(connection, clinic, patient)
    if contact:
        query = _rows.exams(clinic).where(ROW.contact_key == contact, ROW.status != Status.CANCELLED.value)
        hers += [
            each
            for each in _rows.appointments_of(clinic, connection.execute(query).all())
            if not (patient.cpf and each.patient.cpf)
            and fold_name(each.patient.name) == fold_name(patient.name)
            and patient.birth_agrees(each.patient)
        ]
    return sorted((each for each in hers if each.id not in but), key=lambda each: each.start)


def _outside_hours(clinic: Clinic, possible: list[Visit], usual_unit: str) -> list[Visit]:
    """Those in the usual unit, or else in a unit where the doctor ever works."""
    if len({visit.doctors for visit in possible}) > 1:
        raise InvalidField("doctor", "required, since nobody works at that time")
    doctor = clinic.doctor(possible[0].doctors[0])
    units = {usual_unit} if usual_unit else {shift.unit for shift in (*doctor.hours, *doctor.extra_days)}
    return [visit for visit in possible if visit.unit in units] or possible
