"""The rules that depend on other rows. They are checked under the clinic's lock, just before a write."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime

from sqlalchemy import Connection

from scheduling.agenda import _rows
from scheduling.availability._calendar import Appointment, Patient
from scheduling.availability._clash import clash
from scheduling.availability._history import unentitled
from scheduling.availability._visits import Visit, Why
from scheduling.clinic._clinic import Clinic


def seated(connection: Connection, clinic: Clinic, visit: Visit, but: Collection[int] = ()) -> Visit | Why:
    """The visit with its rooms and seats, as if the rows in `but` were not there, or why it has none."""
    occupancy = _rows.occupancy(connection, clinic, visit, but)
    try:
        if not (fitted := occupancy.fit(visit)):
            return Why.TAKEN
        if not occupancy.within_quotas(fitted):
            return Why.QUOTA
    except KeyError:  # the exam or the doctor left the clinic file after the offer
        return Why.NOT_COVERED
    if not is_offered_so(clinic, fitted) or _rows.has_left_the_file(connection, clinic, fitted):
        return Why.NOT_COVERED
    return fitted


def patient_objections(
    connection: Connection, clinic: Clinic, patient: Patient, visit: Visit, now: datetime, but: Collection[int] = ()
) -> Iterator[Why]:
    """What her other appointments have against this visit, as if the rows in `but` were not there."""
    hers = [each for each in _rows.of_patient(connection, clinic, patient) if each.id not in but]
    return objections_of(clinic, hers, patient, visit, now)


def objections_of(
    clinic: Clinic, hers: Sequence[Appointment], patient: Patient, visit: Visit, now: datetime
) -> Iterator[Why]:
    if why := unentitled(clinic, [each for each in hers if patient.birth_agrees(each.patient)], visit, now):
        yield why
    if clash(hers, visit):
        yield Why.PATIENT_BUSY


def against_series(clinic: Clinic, visits: Sequence[Visit]) -> Why | None:
    if any(visit.follow_up for visit in visits):
        return Why.NO_RETURN
    limits = [clinic.procedure(name).series for visit in visits for name in visit.procedures]
    return None if all(limit and len(visits) <= limit.max for limit in limits) else Why.NOT_COVERED


def is_offered_so(clinic: Clinic, visit: Visit) -> bool:
    procedures = [clinic.procedure(name) for name in visit.procedures]
    if visit.remote and not all(procedure.remote for procedure in procedures):
        return False
    return not visit.follow_up or any(procedure.follow_up for procedure in procedures)
