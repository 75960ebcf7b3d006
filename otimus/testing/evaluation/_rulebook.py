"""The clinic file's rules, stated a second time, so that the grader need not trust the search that made the offer."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import Any

import holidays

from otimus.testing.evaluation._task import Goal
from scheduling import Appointment, Clinic, Doctor


def breaches(
    clinic: Clinic, goal: Goal, visit: Sequence[Appointment], others: Sequence[Appointment], now: datetime
) -> list[str]:
    """The rules that `visit` breaks, given the truth about its patient and what else the agenda holds."""
    rules = [rule for exam in visit for rule in _of_exam(clinic, goal, exam, [*others, *visit], now)]
    for one, following in pairwise(sorted(visit, key=lambda exam: exam.start)):
        rules.append(("exams back to back", one.end <= following.start <= _busy_until(clinic, one)))
        rules.append(("one unit for a visit", one.unit == following.unit))
    return list(dict.fromkeys(name for name, holds in rules if not holds))


def _of_exam(
    clinic: Clinic, goal: Goal, exam: Appointment, agenda: Sequence[Appointment], now: datetime
) -> Iterator[tuple[str, bool]]:
    procedure, doctor, day = clinic.procedure(exam.procedure), clinic.doctor(exam.doctor), exam.start.date()
    born, window = goal.person.born, procedure.gestational_window
    age = (int(f"{day:%Y%m%d}") - int(f"{born:%Y%m%d}")) // 10_000
    twins = procedure.twins if goal.twins else None
    price = twins.price if twins and twins.price is not None else procedure.price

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
    yield "duration", exam.end - exam.start == timedelta(minutes=(twins and twins.minutes) or procedure.minutes)
    yield "price", exam.price == (price if clinic.insurance(exam.insurance).private else None)
    yield "notice", exam.start >= now + timedelta(hours=clinic.booking.min_notice_hours)
    if window:
        yield (
            "gestational window",
            bool(goal.last_period and window.first <= (day - goal.last_period).days <= window.last),
        )
    elif not goal.last_period:
        yield "horizon", (day - now.date()).days <= clinic.booking.horizon_days
    yield "holiday", not is_holiday(clinic, day)
    yield "closure or absence", not _touches([*clinic.closed.dates, *doctor.absences], exam)
    yield "the doctor's hours", _works(doctor, exam)
    yield from _of_place(clinic, exam)
    yield from _of_company(clinic, exam, [other for other in agenda if other.start.date() == day])


def _of_place(clinic: Clinic, exam: Appointment) -> Iterator[tuple[str, bool]]:
    yield "room", _within(exam.room, clinic.procedure(exam.procedure).rooms or None)
    if exam.unit:
        unit = clinic.unit(exam.unit)
        open_then = [span for hours in unit.hours if exam.start.weekday() in hours.days for span in hours.times]
        yield "the unit's hours", (not unit.hours or _covers(open_then, exam)) and not _touches(unit.closed, exam)
        yield "the unit's rooms", not exam.room or _within(exam.room, unit.rooms)


def _of_company(clinic: Clinic, exam: Appointment, same_day: Sequence[Appointment]) -> Iterator[tuple[str, bool]]:
    for other in same_day:
        shared = other.doctor == exam.doctor or (exam.room and (other.unit, other.room) == (exam.unit, exam.room))
        if shared and other.visit_id != exam.visit_id:
            yield "overlap", _busy_until(clinic, other) <= exam.start or _busy_until(clinic, exam) <= other.start
    alike = sum((other.doctor, other.insurance) == (exam.doctor, exam.insurance) for other in same_day)
    yield "daily quota", alike <= clinic.doctor(exam.doctor).daily_quota.get(exam.insurance, alike)


def is_holiday(clinic: Clinic, day: date) -> bool:
    if (region := clinic.closed.public_holidays) == "none":
        return False
    optional = holidays.country_holidays("BR", categories=(holidays.OPTIONAL,), language="pt_BR").get(day, "")
    custom = {("Carnaval", 0): "carnival_monday", ("Carnaval", 1): "carnival_tuesday"}.get((optional, day.weekday()))
    if custom := "corpus_christi" if optional == "Corpus Christi" else custom:
        someone_works = any(extra.date == day for doctor in clinic.doctors for extra in doctor.extra_days)
        return not (custom in clinic.closed.open_on or someone_works)
    return day in holidays.country_holidays("BR", None if region == "national" else region)


def _works(doctor: Doctor, exam: Appointment) -> bool:
    day = exam.start.date()
    weekly = [
        shift for shift in doctor.hours if day.weekday() in shift.days and _in_turn(shift.alternate_weeks_from, day)
    ]
    spans = [
        span
        for shift in [*weekly, *(extra for extra in doctor.extra_days if extra.date == day)]
        if shift.unit == exam.unit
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
