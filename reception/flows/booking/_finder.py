"""Finds the times that suit the patient or, when none does, the nearest."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import chain, groupby

from language.facts import Days, Edge, When
from reception.state import Turn, Wishes, suits
from scheduling import ANY, EMPTY_CALENDAR, Offers, Visit, VisitRequest, Window, search

OPTIONS = 5
_SAME_DAY_NEAREST, _SAME_WEEKDAY = 3, 2
_MAX_SEARCHES_KEPT = 12
_AROUND = (3, 10, 30, 120)
"""How many days on either side of her own are tried, in turn."""


@dataclass(frozen=True)
class Found:
    suitable: tuple[Visit, ...]
    nearest: tuple[Visit, ...]
    """Only when nothing is suitable."""
    searched: Offers
    """For her first wish. For one day it holds all of that day, whatever hours she prefers."""
    unmet: tuple[When, ...]
    """The wishes that no free time suits."""


class Finder:
    """Searches the calendar for one request. It adds what it finds to `draft.offers`, as only offers can be booked."""

    def __init__(self, turn: Turn, request: VisitRequest, window: Window | None, *, unbooked: bool = False) -> None:
        """With `unbooked` it searches as if nobody had booked anything."""
        self._turn = turn
        self._calendar = EMPTY_CALENDAR if unbooked else turn.calendar
        self._request = request
        self._window = window
        self._draft = turn.draft

    async def find(self, wishes: tuple[When, ...]) -> Found:
        """Returns the visits that suit any of the wishes, or else the nearest. The wishes share the options."""
        draft, dialogue = self._draft, self._turn.dialogue
        searches = [await self._search_for(wish) for wish in wishes]
        fresh = [[visit for visit in each.visits if visit.start not in draft.skipped] for each in searches]
        fitting = [_fitting(wish, visits) for wish, visits in zip(wishes, fresh, strict=True)]
        suitable = _shared([visits for visits in fitting if visits])
        unmet = tuple(wish for wish, visits in zip(wishes, fitting, strict=True) if not visits)
        nearest = () if suitable else await self._nearest(wishes[0], fresh[0])
        draft.offer(tuple(dict.fromkeys([*(visit for each in searches for visit in each.visits), *nearest])))
        for wish, each in zip(wishes, searches, strict=True):
            covered = (each.first, each.last, bool(wish.day) or not each.more)
            dialogue.searched = (*dialogue.searched, covered)[-_MAX_SEARCHES_KEPT:]
        return Found(suitable, nearest, searches[0], unmet)

    async def has_any(self, wishes: tuple[When, ...]) -> bool:
        """Whether any free time suits one of the wishes. It records no offer."""
        return any([(await self._search(wish, limit=1)).visits for wish in wishes])

    async def units_with_any(self, wishes: tuple[When, ...]) -> list[str]:
        """The units where a free time suits one of the wishes, whichever she asked for."""
        return [
            unit.name
            for unit in self._turn.clinic.units
            if any([(await self._search(wish, limit=1, unit=unit.name)).visits for wish in wishes])
        ]

    async def _search_for(self, wish: When) -> Offers:
        """One day is read whole. Each of several ranges gets its share, or the first would fill the list."""
        if wish.day:
            return await self._search(_any_hour(wish), limit=None)
        if 1 < len(wish.days) <= OPTIONS and not wish.edge:
            each = [await self._search(replace(wish, days=(days,))) for days in wish.days]
            if found := [one for one in each if one.visits]:
                return replace(found[0], visits=_shared([list(one.visits) for one in found]), more=True)
        sample = await self._search(wish)
        if not (wish.edge and sample.visits):
            return sample
        # A day's first and last times show only in the whole of it. What is left of today has no first.
        days = {visit.start.date() for visit in sample.visits}
        days = days - {self._turn.today} or days if wish.edge is Edge.FIRST else days
        whole = await self._search(replace(wish, days=tuple(Days(day, day) for day in sorted(days))), limit=None)
        return replace(whole, more=True)

    async def _nearest(self, when: When, same_day: list[Visit]) -> tuple[Visit, ...]:
        if when.hours and any(start.date() == when.day for start in self._draft.skipped):
            # Who wants later than the day's last does not want another from that day.
            when, same_day = replace(when, not_days=when.not_days + when.days), []
        closest = sorted(same_day, key=lambda visit: _distance(visit.start, when))[:_SAME_DAY_NEAREST]
        any_day = replace(when, days=(), weekdays=frozenset())
        onwards = replace(any_day, days=(Days(min(when.days).first, date.max),)) if when.days else any_day
        others = await self._around(any_day, min(when.days)) if when.days and not closest else ()
        if not (closest or others):
            for looser in dict.fromkeys([onwards, any_day, _any_hour(when), _any_hour(onwards), _any_hour(any_day)]):
                if looser != when and (others := (await self._search(looser)).visits):
                    break
            if others and not when.allows_time(others[0].start.time()):
                others = await self._closest_in_hours(others, when)
        elif closest and not when.times:  # another day at her hours may suit her better than this day at others
            others = (await self._search(onwards, limit=OPTIONS - len(closest))).visits
        if not (closest or others) and (self._draft.gender or self._draft.unit):
            others = (await self._search(When(), anyone=True)).visits
        weekdays = self._draft.when.weekdays
        if when.day and weekdays == {when.day.weekday()} and not closest:  # the same weekday may be what matters
            next_week = (await self._search(replace(onwards, weekdays=weekdays), limit=_SAME_WEEKDAY)).visits
            others = (*others[: OPTIONS - len(next_week)], *next_week)
        return _in_order([*closest, *others])

    async def _around(self, hours: When, wanted: Days) -> tuple[Visit, ...]:
        """Returns two times within `hours` on each of the free days closest to `wanted`.

        It looks only at later days once the patient has passed over some options.
        """
        if wanted.last == date.max and self._draft.skipped:
            return ()
        last = wanted.first if wanted.last == date.max else wanted.last
        for reach in map(timedelta, _AROUND):
            first = wanted.first if self._draft.skipped else wanted.first - reach
            every = await self._search(replace(hours, days=(Days(first, last + reach),)), limit=None)
            days: dict[date, list[Visit]] = {}
            for visit in every.visits:
                if visit.start not in self._draft.skipped:
                    days.setdefault(visit.start.date(), []).append(visit)
            if days:
                closest = sorted(days, key=lambda day: (max(wanted.first - day, day - last), -day.toordinal()))
                spread = ((days[day][0], days[day][len(days[day]) // 2]) for day in closest)
                return tuple(dict.fromkeys(visit for pair in spread for visit in pair))[:OPTIONS]
        return ()

    async def _closest_in_hours(self, sample: tuple[Visit, ...], when: When) -> tuple[Visit, ...]:
        """Returns, for each of the sample's days, the two times nearest to the hours that the patient asked for."""
        days = sorted({visit.start.date() for visit in sample})
        every = await self._search(When(days=tuple(Days(day, day) for day in days)), limit=None)
        fresh = (visit for visit in every.visits if visit.start not in self._draft.skipped)
        closest = sorted(fresh, key=lambda visit: _distance(visit.start, when))
        return tuple(one for day in days for one in [v for v in closest if v.start.date() == day][:2])[:OPTIONS]

    async def _search(self, when: When, *, limit: int | None = OPTIONS, anyone: bool = False, unit: str = "") -> Offers:
        turn, draft = self._turn, self._draft
        first, last = (min(when.days).first, max(days.last for days in when.days)) if when.days else (None, None)
        unit = unit or draft.unit
        wish = ANY if anyone else Wishes(first=first, last=last, gender=draft.gender, unit=unit, wishes=(when,))
        hers = (one.start for one in turn.moving[:1] if draft.doctor in ("", one.doctor) and draft.remote == one.remote)
        skip = (*(draft.skipped if limit else ()), *hers)
        return await search(
            turn.clinic,
            self._calendar,
            self._request,
            turn.now,
            preference=wish,
            window=self._window,
            skip=skip,
            own=turn.others_of(draft.patient.as_patient),
            limit=limit,
        )


def _fitting(wish: When, visits: list[Visit]) -> list[Visit]:
    fitting = [visit for visit in visits if suits(wish, visit)]
    if not wish.edge:
        return fitting
    days = (list(same) for _, same in groupby(fitting, key=lambda visit: visit.start.date()))
    return [day[0 if wish.edge is Edge.FIRST else -1] for day in days]


def _shared(lists: list[list[Visit]]) -> tuple[Visit, ...]:
    """All of a single list, or as many from each of several, spread over it."""
    if len(lists) < 2:
        return _in_order(chain(*lists))
    share = max(1, (OPTIONS + 1) // len(lists))
    return _in_order(visits[place * len(visits) // share] for visits in lists for place in range(share))


def _in_order(visits: Iterable[Visit]) -> tuple[Visit, ...]:
    return tuple(sorted(dict.fromkeys(visits), key=lambda visit: visit.start))


def _any_hour(when: When) -> When:
    return replace(when, times=(), hours=(), edge=None)


def _distance(start: datetime, when: When) -> int:
    """Returns the minutes between `start` and the nearest hour that the wish names."""
    edges = [*when.times, *(edge for hours in when.hours for edge in hours)]
    return min((abs((start.hour - at.hour) * 60 + start.minute - at.minute) for at in edges), default=0)
