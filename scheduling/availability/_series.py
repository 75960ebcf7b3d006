"""Lays a series of sessions out over the weeks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from scheduling.availability._calendar import Appointment, Searchable
from scheduling.availability._search import visit_at
from scheduling.availability._visits import Obstacle, Preference, Visit, VisitRequest, Why, Window
from scheduling.clinic._clinic import Clinic

_LONGEST_SERIES = timedelta(days=730)


@dataclass(frozen=True)
class Series:
    visits: tuple[Visit, ...]
    """Fewer than were asked for when the rest do not fit."""
    skipped: tuple[tuple[datetime, Obstacle], ...] = ()
    """Times that cannot be used. For each, a session was added at the end."""
    obstacle: Obstacle | None = None
    """Why the rest do not fit."""


async def plan_series(
    clinic: Clinic,
    calendar: Searchable,
    request: VisitRequest,
    first: Visit,
    now: datetime,
    *,
    sessions: int,
    times: Mapping[int, time],
    every_weeks: int = 1,
    window: Window | None = None,
    own: Sequence[Appointment] = (),
    days_off: Sequence[Window] = (),
    dates: Sequence[datetime] = (),
) -> Series:
    """Sessions from `first` on, with its doctor and in its unit. `times` has the hour for each weekday; Monday is 0.

    The horizon limits only the first session. It gives up when it has skipped as many times as there are sessions.
    A time that clashes with one of `own`, the patient's appointments, is skipped too. No session falls in `days_off`,
    and `dates` are sessions outside the weekly pattern.
    """
    request, place = replace(request, doctor=first.doctors[0]), Preference(unit=first.unit)
    start = first.start.astimezone(clinic.zone).date()
    window = window or (start, start + _LONGEST_SERIES)
    visits, skipped, day = [first], list[tuple[datetime, Obstacle]](), start
    named = {at.date(): at for at in dates}
    weeks_made_up = {day.isocalendar()[:2] for day in named if day.weekday() not in times}
    while len(visits) < sessions:
        day += timedelta(1)
        if day > window[1]:
            return Series(tuple(visits), tuple(skipped), Obstacle(Why.OUTSIDE_WINDOW))
        is_usual = day.weekday() in times and not ((day - start).days + start.weekday()) // 7 % every_weeks
        if day not in named and (not is_usual or any(first <= day <= last for first, last in days_off)):
            continue
        at = named.get(day) or datetime.combine(day, times[day.weekday()], clinic.zone)
        found = await visit_at(clinic, calendar, request, at, now, preference=place, window=window, own=own)
        if isinstance(found, Visit):
            visits.append(found)
        elif len(skipped) == sessions:
            return Series(tuple(visits), tuple(skipped), found)
        elif day in named or day.isocalendar()[:2] not in weeks_made_up:
            skipped.append((at, found))
    return Series(tuple(visits), tuple(skipped))
