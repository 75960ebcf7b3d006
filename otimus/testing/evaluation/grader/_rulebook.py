"""The clinic file's rules, stated a second time, so that the grader need not trust the search that made the offer."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import pairwise
from typing import Any

import holidays

from otimus.testing.evaluation._task import Goal
from scheduling import Appointment, Clinic, Doctor, Procedure, Status


def breaches(
    clinic: Clinic, goal: Goal, visit: Sequence[Appointment], others: Sequence[Appointment], now: datetime
) -> list[str]:
    """The rules that `visit` breaks, given the truth about its patient and what else the agenda holds."""
    rules = [rule for exam in visit for rule in _of_exam(clinic, goal, exam, [*others, *visit], now)]
    for one, following in pairwise(sorted(visit, key=lambda exam: exam.start)):
        rules.append(("exams back to back", one.end <= following.start <= _busy_until(clinic, one)))
        rules.append(("one unit for a visit", one.unit == following.unit))
    return list(dict.fromkeys(name for name, holds in rules if not holds))


def change_breaches(clinic: Clinic, exam: Appointment, now: datetime, *, moves: bool, invited: bool) -> list[str]:
    """The rules against a patient's changing this exam herself. She is `invited` when its doctor is away."""
    allowed = clinic.self_service
    rules = {
        "self-service": allowed.reschedule if moves else allowed.cancel,
        "notice of a change": invited or exam.start >= now + timedelta(hours=allowed.until_hours_before),
    }
    return [name for name, holds in rules.items() if not holds]


def price(
    procedure: Procedure, doctor: Doctor, *, twins: bool = False, remote: bool = False, follow_up: bool = False
) -> Decimal | None:
    """What a private patient pays: the first of these that applies."""
    prices = (
        procedure.follow_up.price if follow_up and procedure.follow_up else None,
        procedure.remote.price if remote and procedure.remote else None,
        procedure.twins.price if twins and procedure.twins else None,
        doctor.prices.get(procedure.name),
        procedure.price,
    )
    return next((each for each in prices if each is not None), None)


def price_due(clinic: Clinic, exam: Appointment) -> Decimal | None:
    if not clinic.insurance(exam.insurance).private:
        return None
    procedure, doctor = clinic.procedure(exam.procedure), clinic.doctor(exam.doctor)
    return price(procedure, doctor, twins=exam.twins, remote=exam.remote, follow_up=exam.follow_up)


def arrival_period(doctor: Doctor, at: datetime) -> tuple[range, int] | None:
    """The minutes of the period by order of arrival in which this moment lies, and how many patients it takes."""
    for shift in _shifts(doctor, at.date()):
        for span in shift.times:
            if shift.order_of_arrival and at.hour * 60 + at.minute in range(*span):
                return range(*span), shift.order_of_arrival
    return None


def _of_exam(
    clinic: Clinic, goal: Goal, exam: Appointment, agenda: Sequence[Appointment], now: datetime
) -> Iterator[tuple[str, bool]]:
    procedure, doctor, day = clinic.procedure(exam.procedure), clinic.doctor(exam.doctor), exam.start.date()
    born, window = goal.person.born, procedure.gestational_window
    age = (int(f"{day:%Y%m%d}") - int(f"{born:%Y%m%d}")) // 10_000
    is_later_session = bool(exam.series_id) and any(
        other.series_id == exam.series_id and other.start < exam.start for other in agenda
    )

    yield "staff only", not procedure.staff_only and procedure.authorization.get(exam.insurance) != "staff"
    yield "the doctor's exams", exam.procedure in doctor.procedures
    yield "insurance", _within(exam.insurance, procedure.insurances, doctor.insurances)
    if goal.plan:
        plan = clinic.plan(goal.insurance, goal.plan)
        yield "plan", _within(exam.procedure, plan.procedures) and _within(exam.doctor, plan.doctors)
    yield (
        "age",
        all(ages.min <= age and (ages.max is None or age <= ages.max) for ages in (procedure.ages, doctor.ages)),
    )
    yield "the guardian's CPF", not exam.patient.cpf_is_guardians or age < clinic.booking.guardian_cpf_under_years
    yield from _of_length(clinic, goal, exam)
    yield "price", exam.price == price_due(clinic, exam)
    yield "a partir de", not exam.price or exam.follow_up or exam.price_from == procedure.price_from
    earliest = now + timedelta(hours=clinic.booking.min_notice_hours)
    yield "notice", exam.end > earliest if exam.by_arrival else exam.start >= earliest
    if window:
        yield (
            "gestational window",
            bool(goal.last_period and window.first <= (day - goal.last_period).days <= window.last),
        )
    elif not (goal.last_period or is_later_session):
        yield "horizon", (day - now.date()).days <= clinic.booking.horizon_days
    yield "holiday", not is_holiday(clinic, day)
    yield "closure or absence", not _touches([*clinic.closed.dates, *doctor.absences], exam)
    yield "the doctor's hours", _works(doctor, exam)
    yield from _of_place(clinic, exam)
    yield from _of_company(clinic, exam, [other for other in agenda if other.start.date() == day])
    yield from _of_history(clinic, exam, [other for other in agenda if _same_patient(exam, other)], now)


def _of_length(clinic: Clinic, goal: Goal, exam: Appointment) -> Iterator[tuple[str, bool]]:
    procedure, period = clinic.procedure(exam.procedure), arrival_period(clinic.doctor(exam.doctor), exam.start)
    yield "order of arrival", exam.by_arrival == bool(period)
    if period:
        yield "order of arrival", _minutes(exam) == period[0]
    else:
        special = procedure.follow_up if exam.follow_up else procedure.twins if goal.twins else None
        yield "duration", len(_minutes(exam)) == ((special and special.minutes) or procedure.minutes)


def _of_place(clinic: Clinic, exam: Appointment) -> Iterator[tuple[str, bool]]:
    procedure = clinic.procedure(exam.procedure)
    yield "video", bool(procedure.remote) or not exam.remote
    yield "room", not exam.room if exam.remote else _within(exam.room, procedure.rooms or None)
    if exam.unit:
        unit = clinic.unit(exam.unit)
        open_then = [span for hours in unit.hours if exam.start.weekday() in hours.days for span in hours.times]
        yield "the unit's hours", (not unit.hours or _covers(open_then, exam)) and not _touches(unit.closed, exam)
        yield "the unit's rooms", not exam.room or _within(exam.room, unit.rooms)


def _of_company(clinic: Clinic, exam: Appointment, same_day: Sequence[Appointment]) -> Iterator[tuple[str, bool]]:
    period, company = arrival_period(clinic.doctor(exam.doctor), exam.start), set()
    places = period[1] if period else clinic.procedure(exam.procedure).capacity
    for other in same_day:
        if other.visit_id == exam.visit_id:
            continue
        shared = other.doctor == exam.doctor or (exam.room and (other.unit, other.room) == (exam.unit, exam.room))
        together = (other.doctor, other.start) == (exam.doctor, exam.start)
        if together and (period or (places > 1 and other.procedure == exam.procedure)):
            company.add(other.visit_id)
        elif shared:
            yield "overlap", _busy_until(clinic, other) <= exam.start or _busy_until(clinic, exam) <= other.start
        if _same_patient(exam, other):
            yield "two places at once", _can_be_at_both(exam, other)
    yield "capacity", len(company) < places
    alike = sum((other.doctor, other.insurance) == (exam.doctor, exam.insurance) for other in same_day)
    yield "daily quota", alike <= clinic.doctor(exam.doctor).daily_quota.get(exam.insurance, alike)


def _can_be_at_both(one: Appointment, other: Appointment) -> bool:
    first, second = sorted((one, other), key=lambda exam: exam.start)
    travels = first.unit != second.unit and not (first.remote or second.remote)
    for line, timed in ((one, other), (other, one)):
        if line.by_arrival and not timed.by_arrival and line.end - timed.end >= timedelta(hours=1):
            return True
    return first.end < second.start if travels else first.end <= second.start


def _of_history(
    clinic: Clinic, exam: Appointment, hers: Sequence[Appointment], now: datetime
) -> Iterator[tuple[str, bool]]:
    procedure = clinic.procedure(exam.procedure)

    def had(name: str, within_days: int | None) -> list[Appointment]:
        return [
            each
            for each in hers
            if each.procedure == name and each.start <= now and each.status is not Status.NO_SHOW
            if within_days is None or (exam.start.date() - each.start.date()).days <= within_days
        ]

    if needed := procedure.requires:
        yield "prerequisite", bool(had(needed.procedure, needed.within_days))
    if exam.follow_up:
        visits = had(exam.procedure, procedure.follow_up.within_days) if procedure.follow_up else []
        visits = [each for each in visits if each.doctor == exam.doctor and not each.follow_up]
        since = min((each.start for each in visits), default=exam.start)
        alike = [each for each in hers if (each.procedure, each.doctor) == (exam.procedure, exam.doctor)]
        yield "return", sum(each.follow_up and each.start >= since for each in alike) <= len(visits)
    if exam.series_id:
        sessions = sum(each.series_id == exam.series_id for each in hers)
        yield "series", sessions <= (procedure.series.max if procedure.series else 1)


def _same_patient(one: Appointment, other: Appointment) -> bool:
    return (one.patient.cpf, one.patient.birth_date) == (other.patient.cpf, other.patient.birth_date)


def is_holiday(clinic: Clinic, day: date) -> bool:
    if (region := clinic.closed.public_holidays) == "none":
        return False
    optional = holidays.country_holidays("BR", categories=(holidays.OPTIONAL,), language="pt_BR").get(day, "")
    custom = {("Carnaval", 0): "carnival_monday", ("Carnaval", 1): "carnival_tuesday"}.get((optional, day.weekday()))
    if custom := "corpus_christi" if optional == "Corpus Christi" else custom:
        someone_works = any(extra.date == day for doctor in clinic.doctors for extra in doctor.extra_days)
        return not (custom in clinic.closed.open_on or someone_works)
    return day in holidays.country_holidays("BR", None if region == "national" else region)


def _shifts(doctor: Doctor, day: date) -> list[Any]:
    weekly = [
        shift for shift in doctor.hours if day.weekday() in shift.days and _in_turn(shift.alternate_weeks_from, day)
    ]
    return [*weekly, *(extra for extra in doctor.extra_days if extra.date == day)]


def _works(doctor: Doctor, exam: Appointment) -> bool:
    spans = [
        span
        for shift in _shifts(doctor, exam.start.date())
        if (shift.unit == exam.unit or exam.remote)
        and _within(exam.procedure, shift.procedures)
        and _within(exam.insurance, shift.insurances)
        for span in shift.times
    ]
    return _covers(spans, exam)


def _in_turn(anchor: date | None, day: date) -> bool:
    return anchor is None or ((day - anchor).days + anchor.weekday()) // 7 % 2 == 0


def _touches(periods: Iterable[Any], exam: Appointment) -> bool:
    return any(
        not period.times or any(minute in range(*span) for span in period.times for minute in _minutes(exam))
        for period in periods
        if period.first <= exam.start.date() <= period.last
    )


def _covers(spans: Sequence[tuple[int, int]], exam: Appointment) -> bool:
    return all(any(minute in range(*span) for span in spans) for minute in _minutes(exam))


def _minutes(exam: Appointment) -> range:
    first = exam.start.hour * 60 + exam.start.minute
    return range(first, first + (exam.end - exam.start) // timedelta(minutes=1))


def _busy_until(clinic: Clinic, exam: Appointment) -> datetime:
    return exam.end + timedelta(minutes=clinic.procedure(exam.procedure).gap_minutes)


def _within(name: str, *lists: Sequence[str] | None) -> bool:
    return all(names is None or name in names for names in lists)
