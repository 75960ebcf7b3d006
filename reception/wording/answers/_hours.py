"""When the clinic opens and its doctors attend."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date, timedelta

from language.facts import Days, write_list
from prompts import write_hours
from reception.state import Turn
from reception.state.commands import Named
from reception.wording.answers._services import team_named
from reception.wording.answers._subject import LISTED_AT_MOST, exams_in_question, write_some
from scheduling import Doctor, closed_days, team_for

_HOLIDAYS_AHEAD, _HOLIDAYS_AT_MOST = timedelta(days=366), 5


def opening_hours(turn: Turn, named: Named) -> str:
    clinic, exams = turn.clinic, {name for names in named.exams for name in names}
    asked = [clinic.doctor(name) for name in named.doctors] or team_named(turn, named)
    team = [doctor for doctor in (_doing(one, exams) for one in asked) if doctor.hours]
    if 0 < len(team) <= LISTED_AT_MOST:
        return " ".join(turn.text("doctor_hours", doctor=one.name, hours=_write_shifts(one)) for one in team)
    units = [unit for unit in clinic.units if unit.name in named.units] or clinic.units
    hours = write_hours(shift for doctor in team for shift in doctor.hours)
    hours = hours or write_hours(entry for unit in units for entry in unit.hours)
    hours = hours or write_hours(shift for doctor in clinic.doctors for shift in doctor.hours)
    return hours and turn.text("opening_hours", hours=hours)


def holidays(turn: Turn, named: Named) -> str:
    asked = named.days or (Days(turn.today, date.max),)
    last = turn.today + _HOLIDAYS_AHEAD
    closed = [each for days in asked for each in closed_days(turn.clinic, days.first, min(days.last, last))]
    named_days = [(day, "" if turn.on_a_call else name) for day, name in closed[:_HOLIDAYS_AT_MOST]]
    days = [f"{day:%d/%m} ({name})" if name else f"{day:%d/%m}" for day, name in named_days]
    return turn.text("closed_days", days=write_list(days)) if days else turn.text("no_closed_days")


def order_of_arrival(turn: Turn, named: Named) -> str:
    periods = ((doctor, shift) for doctor in turn.clinic.doctors for shift in doctor.hours if shift.order_of_arrival)
    everywhere = list(
        dict.fromkeys(exam for doctor, shift in periods for exam in shift.procedures or doctor.procedures)
    )
    if not everywhere:
        return ""
    lines = [line for exam in exams_in_question(turn, named) for line in _how_she_is_seen(turn, named, exam)]
    return " ".join(lines) or turn.text("by_arrival_only", exams=write_some(turn, everywhere))


def _how_she_is_seen(turn: Turn, named: Named, exam: str) -> Iterator[str]:
    team = (one for one in team_for(turn.clinic, exam) if not named.doctors or one.name in named.doctors)
    shifts = [shift for doctor in team for shift in _doing(doctor, [exam]).hours]
    if by_arrival := [shift for shift in shifts if shift.order_of_arrival]:
        yield turn.text("by_arrival", exam=exam, hours=write_hours(by_arrival))
    if len(by_arrival) < len(shifts):
        yield turn.text("by_the_hour_otherwise") if by_arrival else turn.text("by_the_hour", exam=exam)


def _doing(doctor: Doctor, exams: Collection[str]) -> Doctor:
    """With only the shifts in which she does one of these exams, if there are any."""
    hours = tuple(shift for shift in doctor.hours if set(exams).intersection(shift.procedures or doctor.procedures))
    return doctor.model_copy(update={"hours": hours or doctor.hours})


def _write_shifts(doctor: Doctor) -> str:
    alike = defaultdict(list)
    for shift in doctor.hours:
        weeks = ", em semanas alternadas" if shift.alternate_weeks_from else ""
        alike[weeks + (", por ordem de chegada" if shift.order_of_arrival else "")].append(shift)
    return "; ".join(write_hours(shifts) + remarks for remarks, shifts in alike.items())
