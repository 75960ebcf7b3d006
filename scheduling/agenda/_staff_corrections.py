"""Correcting who a visit is for and who pays, with its time left as it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection

from scheduling.agenda import _inputs, _rows
from scheduling.agenda._admission import objections_of
from scheduling.agenda._staff_admission import appointments_of_patient
from scheduling.agenda._staff_moves import request_of
from scheduling.agenda._staff_rules import covered, within_hours
from scheduling.availability._calendar import Appointment, Patient
from scheduling.availability._prices import charge
from scheduling.availability._visits import Slot, Visit, VisitRequest, Why
from scheduling.clinic._clinic import Clinic
from spelling import contact_key


@dataclass(frozen=True)
class Details:
    """What the staff can correct in an appointment."""

    patient: Patient
    phone: str
    insurance: str
    plan: str
    note: str

    @classmethod
    def of(cls, exam: Appointment) -> "Details":
        return cls(exam.patient, exam.phone, exam.insurance, exam.plan, exam.note)


def checked(clinic: Clinic, typed: Details, exam: Appointment, now: datetime) -> Details:
    """Only what differs is checked, so that a change of the clinic's rules does not stop another correction."""
    details = replace(typed, note=_inputs.text("note", typed.note, 1000))
    if typed.patient != exam.patient:
        details = replace(details, patient=_inputs.patient(typed.patient, now.astimezone(clinic.zone).date()))
        _inputs.check_guardians_cpf(clinic, details.patient, (exam.created_at or now).astimezone(clinic.zone).date())
    if typed.phone != exam.phone and contact_key(phone := _inputs.phone(typed.phone)) != exam.contact_key:
        details = replace(details, phone=phone)
    else:
        details = replace(details, phone=exam.phone)
    if (typed.insurance, typed.plan) != (exam.insurance, exam.plan):
        request = _inputs.request(clinic, VisitRequest((exam.procedure,), typed.insurance, typed.plan))
        details = replace(details, insurance=request.insurance, plan=request.plan)
    return details


def corrected(each: Appointment, exam: Appointment, details: Details) -> Appointment:
    """`each` of the visit or series, after `exam` is corrected. Earlier sessions keep their payer and their note."""
    each = replace(each, patient=details.patient)
    if details.phone != exam.phone:
        each = replace(each, phone=details.phone, contact_key=contact_key(details.phone))
    is_with_it = each.visit_id == exam.visit_id
    has_new_payer = (details.insurance, details.plan) != (exam.insurance, exam.plan)
    if has_new_payer and (is_with_it or (each.is_open and each.start > exam.start)):
        each = replace(each, insurance=details.insurance, plan=details.plan)
    return replace(each, note=details.note) if is_with_it and details.note != exam.note else each


def newly_broken(
    connection: Connection, clinic: Clinic, before: Sequence[Appointment], after: Sequence[Appointment], now: datetime
) -> list[Why]:
    """The rules that one visit breaks only because of the correction."""
    if not all(each.is_open and _is_in_file(clinic, each) for each in before):
        return []
    already = set(_broken(connection, clinic, before, now))
    return [why for why in _broken(connection, clinic, after, now) if why not in already]


def corrected_columns(clinic: Clinic, before: Appointment, after: Appointment) -> dict[str, Any]:
    columns = _rows.patient_columns(after.patient)
    columns |= {"phone": after.phone, "contact_key": after.contact_key, "note": after.note, "plan": after.plan}
    if after.insurance != before.insurance:
        doctor = clinic.doctor(_inputs.name("doctor", after.doctor, clinic.doctors))
        price = charge(clinic, request_of([after]), clinic.procedure(after.procedure), doctor)
        columns |= {
            "insurance": clinic.ids.insurance.id_of(after.insurance),
            "price_cents": None if price["price"] is None else int(price["price"] * 100),
            "price_from": price["price_from"],
        }
    return columns


def _is_in_file(clinic: Clinic, exam: Appointment) -> bool:
    names = ((exam.procedure, clinic.procedures), (exam.doctor, clinic.doctors), (exam.insurance, clinic.insurances))
    if not all(name in [each.name for each in known] for name, known in names):
        return False
    return exam.plan in ["", *(plan.name for plan in clinic.insurance(exam.insurance).plans)]


def _broken(connection: Connection, clinic: Clinic, exams: Sequence[Appointment], now: datetime) -> Iterator[Why]:
    first, request = exams[0], request_of(exams)
    slots = tuple(Slot(e.procedure, e.doctor, e.start, e.end, e.end, by_arrival=e.by_arrival) for e in exams)
    visit = Visit(slots, first.insurance, first.plan, first.unit, first.twins, first.remote, request.follow_up)
    for exam in exams:
        if not covered(
            clinic, request, clinic.procedure(exam.procedure), clinic.doctor(exam.doctor), exam.start.date()
        ):
            yield Why.NOT_COVERED
    if not within_hours(clinic, visit):
        yield Why.OUTSIDE_HOURS
    if not _rows.occupancy(connection, clinic, visit, but=request.ignoring).within_quotas(visit):
        yield Why.QUOTA
    hers = appointments_of_patient(connection, clinic, first.patient, first.contact_key, but=request.ignoring)
    yield from objections_of(clinic, hers, first.patient, visit, now)
