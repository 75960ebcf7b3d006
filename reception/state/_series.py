"""The sessions that a patient wants booked at once."""

from dataclasses import asdict
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from pydantic import BaseModel, ConfigDict

from language.facts import Days, StatedSeries, When

_DAY = timedelta(1)
_MOST_A_WEEK = 3
"""More weekdays than this, unless she says so, are the days on which she can come."""


class SeriesWish(BaseModel):
    model_config = ConfigDict(frozen=True)

    sessions: int | None = None
    weeks: int | None = None
    per_week: int | None = None
    every_weeks: int | None = None
    weekdays: tuple[tuple[int, time | None], ...] = ()
    """Each with its own hour, if she gave one."""
    days_off: tuple[Days, ...] = ()
    dates: tuple[tuple[date, time | None], ...] = ()
    """Sessions that she wants outside the weekly pattern, or all of them if she listed each."""

    @property
    def is_explicit(self) -> bool:
        """False for a bare "toda terça"."""
        return bool(self.sessions or self.weeks or self.every_weeks)

    @property
    def lacks_days(self) -> bool:
        return (self.per_week or 1) > 1 and len(self.weekdays) != self.per_week and not self._is_listed

    @property
    def _is_listed(self) -> bool:
        return len(self.dates) == self.count

    @property
    def count(self) -> int | None:
        a_week = self.per_week or len(self.weekdays) or 1
        return self.sessions or (self.weeks and self.weeks * a_week // (self.every_weeks or 1))

    def has_other_dates_than(self, other: "SeriesWish") -> bool:
        return (self.days_off, self.dates) != (other.days_off, other.dates)

    def updated(self, stated: StatedSeries) -> "SeriesWish":
        earlier = self.model_copy(update={"sessions": None}) if stated.weeks else self
        return earlier.model_copy(update={name: value for name, value in asdict(stated).items() if value})

    def on(self, wishes: tuple[When, ...]) -> "SeriesWish":
        """With the weekdays that these wishes name, and the dates that they add or leave out."""
        weekly = [wish for wish in wishes if wish.weekdays]
        spans = sorted(span for wish in weekly for span in wish.days) if all(wish.days for wish in weekly) else []
        gaps = (Days(a.last + _DAY, b.first - _DAY) for a, b in pairwise(spans) if b.first - a.last > _DAY)
        days_off = tuple(dict.fromkeys((*(span for wish in wishes for span in wish.not_days), *gaps)))
        dates = tuple(
            (span.first, wish.times[0] if len(wish.times) == 1 else None)
            for wish in wishes
            for span in wish.days
            if span.first == span.last and not wish.weekdays
        )
        only_say_where_it_starts = not weekly and len(dates) != self.count
        exceptions = {"days_off": days_off, "dates": () if only_say_where_it_starts else dates}
        return self.model_copy(update=exceptions)._on_weekdays(wishes)

    def _on_weekdays(self, wishes: tuple[When, ...]) -> "SeriesWish":
        """One of its own days only says where it starts."""
        named = {day: wish.times[0] if len(wish.times) == 1 else None for wish in wishes for day in wish.weekdays}
        if not named or (len(named) == 1 and self.per_week != 1 and named.keys() < dict(self.weekdays).keys()):
            return self
        has_own_hours = len(set(named.values())) > 1
        return self.model_copy(
            update={"weekdays": tuple((day, named[day] if has_own_hours else None) for day in sorted(named))}
        )

    def times(self, first: datetime) -> dict[int, time]:
        """The hour on each weekday, for a series that starts then."""
        if self._is_listed:
            return {}
        is_her_pattern = len(self.weekdays) == self.per_week or (
            self.per_week is None and len(self.weekdays) <= _MOST_A_WEEK
        )
        times = {day: at or first.time() for day, at in self.weekdays if is_her_pattern}
        return times | {first.weekday(): first.time()} if first.weekday() in times or not times else times
