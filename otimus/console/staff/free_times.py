"""The free times and the sessions of a series, for a new visit or for one that is moved."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from language.facts import Asked, read_facts
from otimus.console.staff.context import StaffContext
from otimus.console.staff.inputs import Elsewhere, NewTime, Rhythm, Wanted, WantedAt
from scheduling import (
    Agenda,
    Appointment,
    InvalidField,
    Offers,
    Patient,
    Series,
    StaffSearch,
    VisitRequest,
    Window,
    request_of,
    sessions_after,
    visits_of,
    window_for,
)
from spelling import fold_name


def request_for(wanted: Wanted) -> VisitRequest:
    kind = wanted.birth_date, wanted.twins, wanted.remote, wanted.follow_up
    return VisitRequest(tuple(wanted.procedures), wanted.insurance, wanted.plan, wanted.doctor, *kind)


def patient_of(entry: WantedAt) -> Patient:
    return Patient(entry.patient_name, entry.cpf, entry.birth_date, entry.guardian, entry.cpf_is_guardians)


def to_book(staff: StaffContext, wanted: Wanted, own: Sequence[Appointment] = ()) -> StaffSearch:
    days, request = window(staff, wanted.procedures, wanted.gestation), request_for(wanted)
    return StaffSearch(staff.clinic, staff.tenant.calendar, request, staff.now, unit=wanted.unit, window=days, own=own)


async def to_move(staff: StaffContext, exam: Appointment, entry: Elsewhere) -> StaffSearch:
    """What is moved is no obstacle, and counts against no quota."""
    exams, later = await moving(staff, exam, entry)
    request = replace(
        request_of(exams),
        doctor=entry.doctor or (exam.doctor if {each.doctor for each in exams} == {exam.doctor} else ""),
        remote=exam.remote if entry.remote is None else entry.remote,
        ignoring=tuple(each.id for each in (*exams, *later)),
    )
    days, own = window(staff, request.procedures, entry.gestation), await _history(staff, exam.patient)
    return StaffSearch(staff.clinic, staff.tenant.calendar, request, staff.now, unit=entry.unit, window=days, own=own)


async def offers(search: StaffSearch, day: date | None) -> Offers:
    return await search.on_day(day) if day else await search.nearest()


async def sessions_to_book(staff: StaffContext, entry: WantedAt) -> Series:
    patient = replace(patient_of(entry), cpf=fold_name(entry.cpf).replace(" ", ""))
    search = to_book(staff, entry, await _history(staff, patient))
    return await search.series(entry.start, entry.sessions, entry.rhythm.times, entry.rhythm.every_weeks, entry.minutes)


async def sessions_to_move(staff: StaffContext, exam: Appointment, entry: NewTime) -> Series | None:
    """None unless later sessions move with this one."""
    _, later = await moving(staff, exam, entry)
    if not later:
        return None
    rhythm = entry.rhythm or rhythm_of(exam, await staff.agenda_reader.series(exam.series_id))
    search = await to_move(staff, exam, entry)
    return await search.series(entry.start, len(visits_of(later)) + 1, rhythm.times, rhythm.every_weeks)


def rhythm_of(exam: Appointment, series: Sequence[Appointment]) -> Rhythm:
    """How often the sessions come, and on which weekdays those that follow do, besides this one's."""
    starts = [visit[0].start for visit in visits_of(sessions_after(exam, series))]
    mondays = sorted({each.start.date() - timedelta(each.start.weekday()) for each in series})
    every_weeks = min(((other - one).days // 7 for one, other in pairwise(mondays)), default=1)
    times = {start.weekday(): start.time() for start in reversed(starts) if start.weekday() != exam.start.weekday()}
    return Rhythm(times=times, every_weeks=min(every_weeks, 8))


async def moving(
    staff: StaffContext, exam: Appointment, entry: Elsewhere
) -> tuple[list[Appointment], list[Appointment]]:
    """The exams of its visit that move, and those of the sessions that follow."""
    reader = staff.agenda_reader
    visit = await reader.visit(exam.visit_id) if entry.whole_visit or entry.following else [exam]
    later = sessions_after(exam, await reader.series(exam.series_id)) if entry.following else []
    return [each for each in visit if each.is_open or each.id == exam.id], later


def window(staff: StaffContext, procedures: Sequence[str], gestation: str) -> Window | None:
    """The days inside the exams' gestational window. Like the agent, it needs the pregnancy dated."""
    clinic, typed = staff.clinic, set(map(fold_name, procedures))
    names = tuple(each.name for each in clinic.procedures if each.gestational_window and fold_name(each.name) in typed)
    if not names:
        return None
    if not (last_period := read_facts(gestation, staff.today, Asked.GESTATION).gestation.dum):
        raise InvalidField("gestation", 'this exam needs it, as in "12s3d", "DUM 05/10/2026" or "DPP 12/07/2027"')
    return window_for(clinic, VisitRequest(names, ""), last_period)


async def _history(staff: StaffContext, patient: Patient) -> list[Appointment]:
    return await Agenda(staff.database, staff.clinic).history(patient)
