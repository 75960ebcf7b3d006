"""Who may do which exam for whom and, when nobody may, what would work instead."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import lru_cache

from scheduling.availability._visits import VisitRequest, Window
from scheduling.clinic._catalogue import Doctor, Procedure, allows
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import Shift
from scheduling.clinic._sections import Reason


class Gap(StrEnum):
    """Why nobody can do an exam as it was asked for."""

    NO_DOCTOR = "no_doctor"
    """No doctor has hours for it."""
    AGE = "age"
    INSURANCE = "insurance"
    PLAN = "plan"
    REMOTE = "remote"
    """It is not done by video."""
    FOLLOW_UP = "follow_up"
    """It has no return."""
    DOCTOR = "doctor"
    """The chosen doctor does not do it. This and the following mean that another doctor can."""
    DOCTOR_AGE = "doctor_age"
    DOCTOR_INSURANCE = "doctor_insurance"
    DOCTOR_PLAN = "doctor_plan"


@dataclass(frozen=True)
class Coverage:
    doctors: tuple[str, ...] = ()
    """Those who can take part in the visit; nobody when `gap` or `staff` is set."""
    staff: Reason | None = None
    """Only the staff may book this."""
    gap: Gap | None = None
    procedure: str = ""
    """The exam that `gap` or `staff` is about."""
    other_doctors: tuple[str, ...] = ()
    other_insurances: tuple[str, ...] = ()
    other_plans: tuple[str, ...] = ()
    """Each of these, changed alone, closes the gap."""
    plan_matters: bool = False
    """No plan was given, and the insurer's plans differ on this request."""
    medical_order: tuple[str, ...] = ()
    authorization: tuple[str, ...] = ()
    """The exams for which the patient must bring a doctor's order, or the insurer's authorisation."""


def coverage(clinic: Clinic, request: VisitRequest, today: date) -> Coverage:
    procedures = [clinic.procedure(name) for name in request.procedures]
    for procedure in procedures:
        if procedure.staff_only and not (request.by_staff and procedure.minutes):
            return Coverage(staff=Reason.STAFF_ONLY, procedure=procedure.name)
    if request.follow_up and not any(procedure.follow_up for procedure in procedures):
        return Coverage(gap=Gap.FOLLOW_UP, procedure=procedures[0].name)
    for procedure in procedures:
        if request.remote and not procedure.remote:
            return Coverage(gap=Gap.REMOTE, procedure=procedure.name)
        if not doctors_for(clinic, request, procedure, today):
            return _uncovered(clinic, request, procedure, today)
    for procedure in procedures:
        if procedure.authorization.get(request.insurance) == "staff" and not request.by_staff:
            return Coverage(staff=Reason.AUTHORIZATION, procedure=procedure.name)
    plans = () if request.plan else clinic.insurance(request.insurance).plans
    return Coverage(
        doctors=tuple(dict.fromkeys(name for team in _teams(clinic, request, today) for name in team)),
        plan_matters=len({_teams(clinic, replace(request, plan=plan.name), today) for plan in plans}) > 1,
        medical_order=tuple(procedure.name for procedure in procedures if procedure.medical_order),
        authorization=tuple(procedure.name for procedure in procedures if request.insurance in procedure.authorization),
    )


def window_for(clinic: Clinic, request: VisitRequest, last_period: date) -> Window | None:
    """The days inside every exam's gestational window. It ends before it starts when they share none."""
    windows = [clinic.procedure(name).gestational_window for name in request.procedures]
    dates = [window.dates(last_period) for window in windows if window]
    return (max(first for first, _ in dates), min(last for _, last in dates)) if dates else None


def doctors_for(clinic: Clinic, request: VisitRequest, procedure: Procedure, day: date) -> list[Doctor]:
    return [
        doctor
        for doctor in team_for(clinic, procedure.name)
        if request.doctor in ("", doctor.name) and objection(clinic, request, procedure, doctor, day) is None
    ]


@lru_cache(maxsize=1024)
def team_for(clinic: Clinic, procedure: str) -> tuple[Doctor, ...]:
    """Those who list the procedure. It is cached so that a search does not slow as the clinic grows."""
    return tuple(doctor for doctor in clinic.doctors if procedure in doctor.procedures)


def rooms_in(clinic: Clinic, shift: Shift, procedure: Procedure, remote: bool) -> list[str]:
    """The rooms in which this shift can do the exam. A video visit needs no room, but a time of its own."""
    if not allows(shift.procedures, procedure.name):
        return []
    if remote:
        return [""] if procedure.remote and not shift.order_of_arrival else []
    return rooms_for(clinic, procedure, shift.unit)


def rooms_for(clinic: Clinic, procedure: Procedure, unit: str) -> list[str]:
    """The unit's rooms that suit the exam. An exam that needs no room gets one with an empty name."""
    if not procedure.rooms:
        return [""]
    present = next((known.rooms for known in clinic.units if known.name == unit), None)
    return [room for room in procedure.rooms if allows(present, room)]


def objection(clinic: Clinic, request: VisitRequest, procedure: Procedure, doctor: Doctor, day: date) -> Gap | None:
    if procedure.name not in doctor.procedures:
        return Gap.DOCTOR
    shifts: list[Shift] = [*doctor.hours, *(extra for extra in doctor.extra_days if extra.date >= day)]
    shifts = [shift for shift in shifts if rooms_in(clinic, shift, procedure, request.remote)]
    if not shifts:
        return Gap.DOCTOR
    age, insurance = request.age_on(day), request.insurance
    if not (procedure.ages.admit(age) and doctor.ages.admit(age)):
        return Gap.DOCTOR_AGE
    if not (
        allows(procedure.insurances, insurance)
        and allows(doctor.insurances, insurance)
        and doctor.daily_quota.get(insurance) != 0
        and any(allows(shift.insurances, insurance) for shift in shifts)
    ):
        return Gap.DOCTOR_INSURANCE
    plans = [clinic.plan(insurance, request.plan)] if request.plan else clinic.insurance(insurance).plans
    if plans and not any(allows(p.procedures, procedure.name) and allows(p.doctors, doctor.name) for p in plans):
        return Gap.DOCTOR_PLAN
    return None


def _teams(clinic: Clinic, request: VisitRequest, today: date) -> tuple[tuple[str, ...], ...]:
    """For each exam, who can do it."""
    return tuple(
        tuple(doctor.name for doctor in doctors_for(clinic, request, clinic.procedure(name), today))
        for name in request.procedures
    )


def _uncovered(clinic: Clinic, request: VisitRequest, procedure: Procedure, today: date) -> Coverage:
    def works(changed: VisitRequest) -> bool:
        return all(_teams(clinic, changed, today))

    objections = {doctor.name: objection(clinic, request, procedure, doctor, today) for doctor in clinic.doctors}
    found = set(objections.values())
    if None in found:
        gap = objections[request.doctor]
    else:  # the doctor who came closest shows what stands in the way
        closest = {Gap.DOCTOR_PLAN: Gap.PLAN, Gap.DOCTOR_INSURANCE: Gap.INSURANCE, Gap.DOCTOR_AGE: Gap.AGE}
        gap = next((general for objection, general in closest.items() if objection in found), Gap.NO_DOCTOR)
    plans = clinic.insurance(request.insurance).plans
    insurers = [insurance.name for insurance in clinic.insurances if insurance.name != request.insurance]
    return Coverage(
        gap=gap,
        procedure=procedure.name,
        other_doctors=tuple(d.name for d in clinic.doctors if works(replace(request, doctor=d.name))),
        other_insurances=tuple(name for name in insurers if works(replace(request, insurance=name, plan=""))),
        other_plans=tuple(p.name for p in plans if works(replace(request, plan=p.name))),
    )
