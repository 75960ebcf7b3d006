"""What `otimus slots` prints."""

from collections.abc import AsyncIterator, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import groupby

import scheduling
from language.facts import write_money
from scheduling import Calendar, Clinic, Coverage, Obstacle, Preference, Visit, VisitRequest, Window


@dataclass(frozen=True)
class Query:
    clinic: Clinic
    request: VisitRequest
    now: datetime
    unit: str
    day: date | None
    at: time | None
    window: Window | None
    sessions: int
    weekdays: tuple[int, ...]


async def report(query: Query, calendar: Calendar) -> AsyncIterator[str]:
    clinic, request, day = query.clinic, query.request, query.day
    yield _title(request)
    covered = scheduling.coverage(clinic, request, query.now.date())
    if refusal := [*scheduling.explain_coverage(request, covered)] or [*_series_limits(query)]:
        yield f"Not offered: {'; '.join(refusal)}."
        return
    for note in _notes(query, covered):
        yield note
    found = await _find(query, calendar)
    if isinstance(found, Obstacle):
        yield f"Not offered: {scheduling.explain_obstacle(clinic, found)}."
    else:
        yield "\n".join(await _series(query, calendar, found[0]) if query.sessions > 1 else _rows(found))
    if day:
        known = await calendar.availability(request, day, day)
        yield "".join(f"\n{line}" for line in scheduling.explain_day(clinic, request, day, known))


def _title(request: VisitRequest) -> str:
    parts = [" + ".join(request.procedures), scheduling.write_insurance(request.insurance, request.plan)]
    if request.follow_up:
        parts.append("return")
    if request.remote:
        parts.append("by video")
    return ", ".join(parts)


def _series_limits(query: Query) -> Iterator[str]:
    for procedure in map(query.clinic.procedure, query.request.procedures):
        if query.sessions > 1 and not procedure.series:
            yield f"{procedure.name} is booked one visit at a time (series)"
        elif procedure.series and query.sessions > procedure.series.max:
            yield f"{procedure.name} is booked up to {procedure.series.max} sessions at a time (series.max)"


def _notes(query: Query, covered: Coverage) -> Iterator[str]:
    """The rules that depend on who the patient is."""
    procedures = [query.clinic.procedure(name) for name in query.request.procedures]
    if query.window:
        yield f"Gestational window: {query.window[0]:%d/%m/%Y} to {query.window[1]:%d/%m/%Y}."
    elif any(procedure.gestational_window for procedure in procedures):
        yield "A patient would be asked how far along she is; give --last-period to apply the gestational window."
    if covered.plan_matters:
        yield "A patient would be asked for her plan; give --plan to apply its limits."
    for procedure in procedures:
        if query.request.follow_up and procedure.follow_up:
            days = procedure.follow_up.within_days
            yield f"A patient needs {procedure.name} with the same doctor in the {days} days before (follow_up)."
        elif required := procedure.requires:
            when = f"in the {required.within_days} days before" if required.within_days else "first"
            yield f"A patient needs {required.procedure} {when} (requires)."


async def _find(query: Query, calendar: Calendar) -> tuple[Visit, ...] | Obstacle:
    clinic, request, day, now, window = query.clinic, query.request, query.day, query.now, query.window
    wanted = Preference((day,), unit=query.unit) if day else Preference(weekdays=query.weekdays, unit=query.unit)
    if day and query.at is not None:
        start = datetime.combine(day, query.at, clinic.zone)
        found = await scheduling.visit_at(clinic, calendar, request, start, now, preference=wanted, window=window)
        return found if isinstance(found, Obstacle) else (found,)
    limit = None if day else 6
    offers = await scheduling.search(clinic, calendar, request, now, preference=wanted, window=window, limit=limit)
    return offers.obstacle or offers.visits


async def _series(query: Query, calendar: Calendar, first: Visit) -> list[str]:
    clinic, sessions = query.clinic, query.sessions
    times = dict.fromkeys(query.weekdays or [first.start.weekday()], first.start.time())
    series = await scheduling.plan_series(
        clinic, calendar, query.request, first, query.now, sessions=sessions, times=times, window=query.window
    )
    lines = [*_rows(series.visits)]
    for start, obstacle in series.skipped:
        lines.append(f"Skipped {start:%A %d/%m/%Y %H:%M}: {scheduling.explain_obstacle(clinic, obstacle)}.")
    if series.obstacle:
        why = scheduling.explain_obstacle(clinic, series.obstacle)
        lines.append(f"Not offered: only {len(series.visits)} of {sessions} sessions fit, and then {why}.")
    return lines


def _rows(visits: Iterable[Visit]) -> Iterator[str]:
    for day, same_day in groupby(visits, lambda visit: visit.start.date()):
        yield f"{day:%A %d/%m/%Y}"
        for visit in same_day:
            yield f"  {visit.start:%H:%M}-{visit.end:%H:%M}  {', '.join(filter(None, _details(visit)))}"


def _details(visit: Visit) -> Iterator[str]:
    yield from (*visit.doctors, visit.unit, *dict.fromkeys(slot.room for slot in visit.slots))
    if visit.by_arrival:
        yield "by order of arrival (ordem de chegada)"
    for seat in dict.fromkeys(slot.seat for slot in visit.slots if slot.seat.capacity > 1):
        yield f"{seat.left} of {seat.capacity} places left"
    if visit.total is not None:
        price = write_money(visit.total)
        yield f"from {price}" if any(slot.price_from for slot in visit.slots) else price
