"""What a move asks for, and what it changes in each row."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from scheduling.agenda import _inputs, _rows
from scheduling.agenda._staff_rules import Wish, lay_out
from scheduling.availability._calendar import Appointment
from scheduling.availability._visits import Visit, VisitRequest, Why
from scheduling.clinic._clinic import Clinic


def request_of(exams: Sequence[Appointment]) -> VisitRequest:
    """The request that would book these exams again, with any doctor, and to which they are no obstacle."""
    first = exams[0]
    return VisitRequest(
        tuple(each.procedure for each in exams),
        first.insurance,
        first.plan,
        birth_date=first.patient.birth_date,
        twins=first.twins,
        remote=first.remote,
        follow_up=any(each.follow_up for each in exams),
        ignoring=tuple(each.id for each in exams),
    )


def wish_to_move(
    clinic: Clinic, exams: Sequence[Appointment], request: VisitRequest, start: datetime, doctors: Mapping[str, str]
) -> Wish:
    """Each exam keeps its length, and its doctor unless `doctors` or the request names another who does it."""
    request = _inputs.request(clinic, request)
    lengths = [
        clinic.procedure(name).minutes if each.by_arrival else (each.end - each.start) // timedelta(minutes=1)
        for name, each in zip(request.procedures, exams, strict=True)
    ]
    wanted = _inputs.exams_lasting(clinic, request, lengths, doctors)
    for at, (exam, was) in enumerate(zip(wanted, exams, strict=True)):
        if exam.procedure.name not in doctors and request.doctor not in [each.name for each in exam.doctors]:
            wanted[at] = exam._replace(doctors=[clinic.doctor(_inputs.name("doctor", was.doctor, clinic.doctors))])
    return Wish(request, wanted, start, usual_unit=exams[0].unit)


def changes_nothing(clinic: Clinic, exams: Sequence[Appointment], wish: Wish) -> bool:
    now = [(each.start, each.end, each.doctor, each.unit, each.remote) for each in exams]
    return any(
        now == [(slot.start, slot.end, slot.doctor, visit.unit, visit.remote) for slot in visit.slots]
        for visit in lay_out(clinic, wish)
    )


def excused(exams: Sequence[Appointment], visit: Visit) -> set[Why]:
    """An earlier visit that the staff have vouched for still counts after a move; a return's, with the same doctor."""
    has_same_doctors = {each.doctor for each in exams} == set(visit.doctors)
    lasting = {Why.NO_PREREQUISITE, Why.NO_RETURN} if has_same_doctors else {Why.NO_PREREQUISITE}
    return lasting.intersection(exams[0].overridden)


def moved_columns(clinic: Clinic, exams: Sequence[Appointment], visit: Visit) -> dict[int, dict[str, Any]]:
    """By id. The agreed price stays, unless the doctor changes or the visit goes to or from video."""
    return {
        exam.id: _rows.place(clinic, visit, slot)
        if (exam.doctor, exam.remote) == (slot.doctor, visit.remote)
        else _rows.slot_columns(clinic, visit, slot)
        for exam, slot in zip(exams, visit.slots, strict=True)
    }
