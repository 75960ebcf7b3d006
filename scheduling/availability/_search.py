"""Searching a calendar for visits, and saying why there are none."""

from collections.abc import AsyncGenerator, Collection, Iterable, Sequence
from contextlib import aclosing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import islice, zip_longest

from scheduling.availability._calendar import Appointment, Availability, Searchable
from scheduling.availability._coverage import coverage
from scheduling.availability._day import DayPlan
from scheduling.availability._occupancy import END_OF_GAPS
from scheduling.availability._opening import closure
from scheduling.availability._visits import ANY, Obstacle, Offers, Preference, Visit, VisitRequest, Why, Window
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import spans_on

_EMPTY = Availability()
_FIRST_BATCH = 3
_PER_DAY = 2
# When a range has nothing, the day that came closest to having something says why.
_CLOSEST_FIRST = (
    Why.PREFERENCE,
    Why.PATIENT_BUSY,
    Why.QUOTA,
    Why.FULL,
    Why.TOO_SOON,
    Why.NOBODY_WORKS,
    Why.PAST,
    Why.HOLIDAY,
    Why.CLOSED,
)


async def search(
    clinic: Clinic,
    calendar: Searchable,
    request: VisitRequest,
    now: datetime,
    *,
    preference: Preference = ANY,
    window: Window | None = None,
    skip: Collection[datetime] = (),
    own: Sequence[Appointment] = (),
    limit: int | None = 6,
) -> Offers:
    """Up to `limit` visits, spread over days and periods, that start at none of the times in `skip`.

    Only as many days are read as the list needs. With no limit it holds every visit in the range.
    None of them clashes with `own`, the patient's other appointments.
    """
    rules = _Rules(clinic, request, now, window, own)
    first = max(filter(None, [rules.first, preference.first, min(preference.dates, default=None)]))
    last = min(filter(None, [rules.last, preference.last, max(preference.dates, default=None)]))
    if not rules.covered:
        return Offers((), first, max(first, last), more=False, obstacle=Obstacle(Why.NOT_COVERED))
    if first > last:
        asked = min(preference.dates, default=preference.first or preference.last or first)
        return Offers((), asked, asked, more=False, obstacle=rules.out_of_range(asked) or Obstacle(Why.PREFERENCE))

    days = [day for ahead in range((last - first).days + 1) if preference.suits_day(day := first + timedelta(ahead))]
    read: dict[date, Availability] = {}
    found: list[list[Visit]] = []
    async with aclosing(_read(calendar, rules, days)) as staffed_days:
        async for day, known in staffed_days:
            read[day] = known
            free = DayPlan(clinic, request, day, known, preference, own).visits(rules.earliest)
            if visits := [visit for visit in free if visit.start not in skip]:
                found.append(visits)
            if limit is not None and len(found) * _PER_DAY >= limit and sum(map(len, found)) > limit:
                return Offers(_spread(found, limit), first, day, more=True)
    if not found:
        obstacles = (rules.empty_day(day, read.get(day, _EMPTY)) for day in days)
        return Offers((), first, last, more=False, obstacle=_closest(obstacles))
    chosen = _spread(found, limit)
    return Offers(chosen, first, last, more=len(chosen) < sum(map(len, found)))


async def visit_at(
    clinic: Clinic,
    calendar: Searchable,
    request: VisitRequest,
    start: datetime,
    now: datetime,
    *,
    preference: Preference = ANY,
    window: Window | None = None,
    own: Sequence[Appointment] = (),
) -> Visit | Obstacle:
    """The visit that a search would offer at exactly this time, or why it would not."""
    rules = _Rules(clinic, request, now, window, own)
    day = start.astimezone(clinic.zone).date()
    if not rules.covered:
        return Obstacle(Why.NOT_COVERED)
    # A period by order of arrival stays open after it has begun.
    is_late = start < rules.earliest and not rules.plan(day).visit_at(start, rules.earliest)
    if is_late and start < now:
        return Obstacle(Why.PAST)
    if obstacle := rules.out_of_range(day) or closure(clinic, day):
        return obstacle
    if is_late:
        return Obstacle(Why.TOO_SOON)
    known = await calendar.availability(request, day, day)
    plan = DayPlan(clinic, request, day, known, preference, own)
    if preference.suits_day(day) and (visit := plan.visit_at(start, rules.earliest)):
        return visit
    return rules.empty_time(day, start, known)


class _Rules:
    """The clinic's rules for one request at one moment. A refusal is explained by lifting them one at a time."""

    def __init__(
        self, clinic: Clinic, request: VisitRequest, now: datetime, window: Window | None, own: Sequence[Appointment]
    ) -> None:
        self.clinic, self.request, self._now, self._window, self._own = clinic, request, now, window, own
        self._today = now.astimezone(clinic.zone).date()
        self.earliest = now.astimezone(UTC) + timedelta(hours=clinic.booking.min_notice_hours)
        self.first = max(self._today, window[0]) if window else self._today
        self.last = window[1] if window else self._today + timedelta(clinic.booking.horizon_days)
        self.covered = bool(coverage(clinic, request, self._today).doctors)

    def plan(self, day: date, known: Availability = _EMPTY, own: Sequence[Appointment] = ()) -> DayPlan:
        return DayPlan(self.clinic, self.request, day, known, own=own)

    def out_of_range(self, day: date) -> Obstacle | None:
        if self.first <= day <= self.last:
            return None
        if day < self._today:
            return Obstacle(Why.PAST)
        return Obstacle(Why.OUTSIDE_WINDOW if self._window else Why.BEYOND_HORIZON)

    def empty_day(self, day: date, known: Availability) -> Obstacle:
        if closed := closure(self.clinic, day):
            return closed
        if any(self.plan(day, known).visits(self.earliest)):
            is_free = any(self.plan(day, known, self._own).visits(self.earliest))
            return Obstacle(Why.PREFERENCE if is_free else Why.PATIENT_BUSY)
        unbooked = self.plan(day)
        if not any(unbooked.visits()):
            return self._nobody(day)
        if not any(unbooked.visits(self.earliest)):
            return Obstacle(Why.TOO_SOON if any(unbooked.visits(self._now)) else Why.PAST)
        return Obstacle(Why.QUOTA if any(self.plan(day, _without_quota(known)).visits(self.earliest)) else Why.FULL)

    def empty_time(self, day: date, start: datetime, known: Availability) -> Obstacle:
        if self.plan(day, known).visit_at(start, self.earliest):
            is_free = self.plan(day, known, self._own).visit_at(start, self.earliest)
            return Obstacle(Why.PREFERENCE if is_free else Why.PATIENT_BUSY)
        unbooked = self.plan(day)
        if not unbooked.visit_at(start, any_minute=True):
            return Obstacle(Why.OUTSIDE_HOURS) if any(unbooked.visits()) else self._nobody(day)
        if known.starts is None and not unbooked.visit_at(start):
            return Obstacle(Why.OFF_GRID)
        if known.starts is None and not unbooked.visit_at(start, self.earliest):
            return Obstacle(Why.TOO_SOON)
        but_for_quota = self.plan(day, _without_quota(known)).visit_at(start, self.earliest)
        return Obstacle(Why.QUOTA if but_for_quota else Why.TAKEN)

    def _nobody(self, day: date) -> Obstacle:
        shut = [bool(unit.hours) and not spans_on(unit.hours, day) for unit in self.clinic.units]
        return Obstacle(Why.CLOSED if shut and all(shut) else Why.NOBODY_WORKS)


async def _read(
    calendar: Searchable, rules: _Rules, days: Iterable[date]
) -> AsyncGenerator[tuple[date, Availability], None]:
    """The days on which someone works, read in growing batches so that a full month takes few look-ups."""
    staffed = (day for day in days if not closure(rules.clinic, day) and rules.plan(day).staffed)
    size = _FIRST_BATCH
    while batch := list(islice(staffed, size)):
        known = await calendar.availability(rules.request, batch[0], batch[-1])
        for day in batch:
            yield day, known.between(rules.clinic.moment(day, 0), rules.clinic.moment(day, END_OF_GAPS))
        size = min(size * 2, 24)


def _without_quota(known: Availability) -> Availability:
    return replace(known, busy=tuple(replace(period, insurance="") for period in known.busy))


def _closest(obstacles: Iterable[Obstacle]) -> Obstacle:
    return min(obstacles, key=lambda obstacle: _CLOSEST_FIRST.index(obstacle.why), default=Obstacle(Why.PREFERENCE))


def _spread(days: Sequence[Sequence[Visit]], limit: int | None) -> tuple[Visit, ...]:
    in_turn = (visit for turn in zip_longest(*map(_most_varied_first, days)) for visit in turn if visit)
    return tuple(sorted(islice(in_turn, limit), key=lambda visit: visit.start))


def _most_varied_first(visits: Sequence[Visit]) -> list[Visit]:
    """The first of the morning, afternoon and evening; then the middle of the day, its quarters, and so on."""
    periods: dict[str, int] = {}
    for index, visit in enumerate(visits):
        hour = visit.start.hour
        periods.setdefault("morning" if hour < 12 else "afternoon" if hour < 18 else "evening", index)
    halves = [len(visits) * part // parts for parts in (2, 4, 8) for part in range(1, parts)]
    return [visits[index] for index in dict.fromkeys([*periods.values(), *halves, *range(len(visits))])]
