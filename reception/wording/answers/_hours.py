"""When the clinic opens and its doctors attend."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta
from itertools import groupby

from language.facts import Days, write_list
from prompts import write_hours
from reception.state import Turn
from reception.state.commands import Named
from reception.wording.answers._services import team_named
from reception.wording.answers._subject import LISTED_AT_MOST, exams_in_question, write_some
from scheduling import Doctor, WeeklyShift, closed_days

_HOLIDAYS_AHEAD, _HOLIDAYS_AT_MOST = timedelta(days=366), 5


def opening_hours(turn: Turn, named: Named) -> str:
    clinic, exams = turn.clinic, {name for names in named.exams for name in names}
    team = [clinic.doctor(name) for name in named.doctors] or team_named(turn, named)
    shifts = {one.name: own for one in team if (own := _shifts(one, exams) or list(one.hours))}
    if 0 < len(shifts) <= LISTED_AT_MOST:
        return " ".join(
            turn.text("doctor_hours", doctor=name, hours=_write_shifts(own)) for name, own in shifts.items()
        )
    units = [unit for unit in clinic.units if unit.name in named.units] or clinic.units
    hours = write_hours(shift for own in shifts.values() for shift in own)
    hours = hours or write_hours(entry for unit in units for entry in unit.hours)
    hours = hours or write_hours(shift for doctor in clinic.doctors for shift in doctor.hours)
    return hours and turn.text("opening_hours", hours=hours)


def holidays(turn: Turn, named: Named) -> str:
    asked = named.days or (Days(turn.today, date.max),)
    last = turn.today + _HOLIDAYS_AHEAD
    closed = [each for days in asked for each in closed_days(turn.clinic, days.first, min(days.last, last))]
    days = [f"{day:%d/%m} ({name})" if name else f"{day:%d/%m}" for day, name in closed[:_HOLIDAYS_AT_MOST]]
    return turn.text("closed_days", days=write_list(days)) if days else turn.text("no_closed_days")


def order_of_arrival(turn: Turn, named: Named) -> str:
    everywhere = [
        one.name for one in turn.clinic.procedures if any(each.order_of_arrival for each in _shifts_of(turn, one.name))
    ]
    if not everywhere:
        return ""
    lines = [line for exam in exams_in_question(turn, named) for line in _how_she_is_seen(turn, named, exam)]
    return " ".join(lines) or turn.text("by_arrival_only", exams=write_some(turn, everywhere))


def _how_she_is_seen(turn: Turn, named: Named, exam: str) -> Iterator[str]:
    shifts = _shifts_of(turn, exam, named.doctors)
    by_arrival = [shift for shift in shifts if shift.order_of_arrival]
    if by_arrival:
        yield turn.text("by_arrival", exam=exam, hours=write_hours(by_arrival))
    if len(by_arrival) < len(shifts):
        yield turn.text("by_the_hour_otherwise") if by_arrival else turn.text("by_the_hour", exam=exam)


def _shifts_of(turn: Turn, exam: str, doctors: Collection[str] = ()) -> list[WeeklyShift]:
    team = (one for one in turn.clinic.doctors if exam in one.procedures and (not doctors or one.name in doctors))
    return [shift for doctor in team for shift in _shifts(doctor, {exam})]


def _shifts(doctor: Doctor, exams: set[str]) -> list[WeeklyShift]:
    return [
        shift for shift in doctor.hours if shift.procedures is None or exams.intersection(shift.procedures) or not exams
    ]


def _write_shifts(shifts: list[WeeklyShift]) -> str:
    def remarks(shift: WeeklyShift) -> str:
        weeks = ", em semanas alternadas" if shift.alternate_weeks_from else ""
        return weeks + (", por ordem de chegada" if shift.order_of_arrival else "")

    return "; ".join(write_hours(alike) + said for said, alike in groupby(sorted(shifts, key=remarks), remarks))
