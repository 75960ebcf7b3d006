"""Finds the times that suit the patient or, when none does, the nearest."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta

from language.facts import Days, When
from reception._turn import Turn
from scheduling import ANY, Obstacle, Offers, Preference, Request, Visit, Why, Window, search

OPTIONS = 5
_SAME_DAY_NEAREST, _SAME_WEEKDAY = 3, 2
_MAX_SEARCHES_KEPT = 12


@dataclass(frozen=True)
class Found:
    suitable: tuple[Visit, ...]
    nearest: tuple[Visit, ...]
    """Only when nothing is suitable."""
    searched: Offers
    """For one day: all of it, whatever hours she prefers."""
    obstacle: Obstacle | None


@dataclass(frozen=True)
class _Wish(Preference):
    when: When = field(default_factory=When)

    def suits_day(self, day: date) -> bool:
        return self.when.allows_day(day)

    def suits_time(self, start: time) -> bool:
        return self.when.allows_time(start)


class Finder:
    """Every visit that it returns becomes an offer, and only offers can be booked."""

    def __init__(self, turn: Turn, request: Request, window: Window | None) -> None:
        self._turn, self._request, self._window = turn, request, window
        self._draft = turn.facts.draft

    async def find(self, when: When) -> Found:
        searched = await (self._search(_any_hour(when), limit=None) if when.day else self._search(when))
        fresh = [visit for visit in searched.visits if visit.start not in self._draft.skipped]
        suitable = tuple(visit for visit in fresh if when.allows(visit.start))
        nearest = () if suitable else await self._nearest(when, fresh)
        facts, draft = self._turn.facts, self._draft
        draft.offer((*searched.visits, *(visit for visit in nearest if visit not in searched.visits)))
        complete = bool(when.day) or not searched.more
        facts.searched = (*facts.searched, (searched.first, searched.last, complete))[-_MAX_SEARCHES_KEPT:]
        return Found(suitable, nearest, searched, None if suitable else searched.obstacle or Obstacle(Why.PREFERENCE))

    async def _nearest(self, when: When, same_day: list[Visit]) -> tuple[Visit, ...]:
        closest = sorted(same_day, key=lambda visit: _distance(visit.start, when))[:_SAME_DAY_NEAREST]
        any_day = replace(when, days=(), weekdays=frozenset())
        back = timedelta(1 if when.day and when.day > self._turn.today and not self._draft.skipped else 0)
        onwards = replace(any_day, days=(Days(min(when.days).first - back, date.max),)) if when.days else any_day
        others: tuple[Visit, ...] = ()
        if not closest:
            for looser in dict.fromkeys([onwards, any_day, _any_hour(when), _any_hour(onwards), _any_hour(any_day)]):
                if looser != when and (others := (await self._search(looser)).visits):
                    break
            if others and not when.allows_time(others[0].start.time()):
                others = await self._closest_in_hours(others, when)
        elif not when.times:  # another day at her hours may suit her better than this day at others
            others = (await self._search(onwards, limit=OPTIONS - len(closest))).visits
        if not (closest or others) and (self._draft.gender or self._draft.unit):
            others = (await self._search(When(), anyone=True)).visits
        weekdays = self._draft.when.weekdays
        if when.day and weekdays == {when.day.weekday()} and not closest:  # the same weekday may be what matters
            next_week = (await self._search(replace(onwards, weekdays=weekdays), limit=_SAME_WEEKDAY)).visits
            others = (*others[: OPTIONS - len(next_week)], *next_week)
        return tuple(sorted(dict.fromkeys([*closest, *others]), key=lambda visit: visit.start))

    async def _closest_in_hours(self, sample: tuple[Visit, ...], when: When) -> tuple[Visit, ...]:
        """On each of the sample's days, the two times nearest to the hours that she asked for."""
        days = sorted({visit.start.date() for visit in sample})
        every = await self._search(When(days=tuple(Days(day, day) for day in days)), limit=None)
        fresh = (visit for visit in every.visits if visit.start not in self._draft.skipped)
        closest = sorted(fresh, key=lambda visit: _distance(visit.start, when))
        return tuple(one for day in days for one in [v for v in closest if v.start.date() == day][:2])[:OPTIONS]

    async def _search(self, when: When, *, limit: int | None = OPTIONS, anyone: bool = False) -> Offers:
        turn, draft = self._turn, self._draft
        first, last = (min(when.days).first, max(days.last for days in when.days)) if when.days else (None, None)
        wish = ANY if anyone else _Wish(first=first, last=last, gender=draft.gender, unit=draft.unit, when=when)
        skip = draft.skipped if limit else ()
        return await search(
            turn.clinic,
            turn.calendar,
            self._request,
            turn.now,
            preference=wish,
            window=self._window,
            skip=skip,
            limit=limit,
        )


def _any_hour(when: When) -> When:
    return replace(when, times=(), hours=())


def _distance(start: datetime, when: When) -> int:
    """Minutes from the hours that she asked for."""
    edges = [*when.times, *(edge for hours in when.hours for edge in hours)]
    return min((abs((start.hour - at.hour) * 60 + start.minute - at.minute) for at in edges), default=0)
