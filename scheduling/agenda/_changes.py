"""A patient's own cancellation or move, inside one transaction."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, update

from scheduling.agenda import _rows
from scheduling.agenda._admission import patient_objections, seated
from scheduling.agenda._holds import release_holds
from scheduling.agenda._rows import ROW
from scheduling.availability._calendar import Appointment, Change, Changed, Refused, Status
from scheduling.availability._visits import Slot, Visit, Why
from scheduling.clinic._clinic import Clinic
from storage import appointments, write_audit

_STANDING = (Status.BOOKED, Status.CONFIRMED)

Columns = dict[int, dict[str, Any]]
"""The new columns of each exam that moves, by its id."""


def make_change(connection: Connection, clinic: Clinic, change: Change) -> Changed | Refused:
    _rows.lock(connection, clinic)
    if not isinstance(columns := check_change(connection, clinic, change), dict):
        return columns
    release_holds(connection, clinic.id, change.held)
    return write_change(connection, clinic, [each.id for each in change.appointments], columns, change.at)


def check_change(connection: Connection, clinic: Clinic, change: Change) -> Changed | Refused | Columns:
    """The outcome, if the change was made already or cannot be. Otherwise what to write."""
    before = exams_by_id(connection, clinic, [each.id for each in change.appointments])
    if not before or len(before) != len(change.appointments):
        return Refused(Why.CHANGED)
    if _is_done(before, change):
        return Changed(tuple(before.values()), repeated=True)
    if not all(stands_as_read(clinic, before[each.id], each) for each in change.appointments):
        return Refused(Why.CHANGED)
    columns = _new_columns(connection, clinic, change, before)
    return Refused(columns) if isinstance(columns, Why) else columns


def write_change(connection: Connection, clinic: Clinic, ids: Sequence[int], columns: Columns, at: datetime) -> Changed:
    """Moves the exams or, with no columns, cancels them. The audit log names the assistant."""
    before = exams_by_id(connection, clinic, ids)
    if columns:
        _rows.move(connection, columns, at)
    else:
        connection.execute(update(appointments).where(ROW.id.in_(before)).values(status=Status.CANCELLED.value))
    after = tuple(exams_by_id(connection, clinic, ids).values())
    for exam in after:
        action, origin = ("move", f"{before[exam.id].logged_time} → ") if columns else ("cancel", "")
        detail = f"{origin}{exam.logged_time}, {exam.doctor}"
        write_audit(connection, clinic.id, "Assistente", action, at, f"appointment:{exam.id}", detail)
    return Changed(after)


def exams_by_id(connection: Connection, clinic: Clinic, ids: Sequence[int]) -> dict[int, Appointment]:
    query = _rows.few_exams(clinic, ROW.id.in_(ids))
    return {exam.id: exam for exam in _rows.appointments_of(clinic, connection.execute(query).all())}


def stands_as_read(clinic: Clinic, exam: Appointment, read: Appointment) -> bool:
    doctor = clinic.current_name("doctor", read.doctor)
    is_hers = (exam.contact_key, exam.patient) == (read.contact_key, read.patient)  # the staff can correct both
    return is_hers and exam.is_open and (exam.start, exam.doctor, exam.remote) == (read.start, doctor, read.remote)


def _is_done(exams: Mapping[int, Appointment], change: Change) -> bool:
    if change.visit is None:
        return all(each.status is Status.CANCELLED for each in exams.values())
    done = [
        exam.status in _STANDING
        and (exam.start, exam.doctor, exam.unit) == (slot.start, slot.doctor, visit.unit)
        and (exam.remote, exam.insurance, exam.plan) == (visit.remote, visit.insurance, visit.plan)
        for session, visit in change.moves
        for exam, slot in _paired([exams[each.id] for each in session], visit)
    ]
    return sum(done) == len(exams)


def _new_columns(
    connection: Connection, clinic: Clinic, change: Change, exams: Mapping[int, Appointment]
) -> Columns | Why:
    """Her own rows and her holds are no obstacle."""
    hers, columns = [*exams, *change.held], {}
    for session, wanted in change.moves:
        if isinstance(visit := seated(connection, clinic, wanted, hers), Why):
            return visit
        moving = [exams[each.id] for each in session]
        if why := next(patient_objections(connection, clinic, moving[0].patient, visit, change.at, hers), None):
            return why
        for exam, slot in _paired(moving, visit):
            columns[exam.id] = _rows.slot_columns(clinic, visit, slot) | {"overridden": "", "overridden_by": ""}
    return Why.NOT_COVERED if change.visit and len(columns) != len(exams) else columns


def _paired(exams: Sequence[Appointment], visit: Visit) -> list[tuple[Appointment, Slot]]:
    """Each exam with its new slot, which may come in another order. Empty if the visit is of other exams."""
    if sorted(each.procedure for each in exams) != sorted(visit.procedures):
        return []
    slots = sorted(visit.slots, key=lambda slot: slot.procedure)
    return list(zip(sorted(exams, key=lambda exam: exam.procedure), slots, strict=True))
