"""Holds the times that a patient wishes for against visits, and against a search."""

from dataclasses import dataclass
from datetime import date, time, timedelta

from language.facts import When
from scheduling import Appointment, Preference, Visit


def suits(wish: When, visit: Visit | Appointment) -> bool:
    """By order of arrival, any hour of the period will do."""
    last = visit.end - timedelta(minutes=1) if visit.by_arrival else visit.start
    return wish.allows_day(visit.start.date()) and wish.allows_any_time(visit.start.time(), last.time())


@dataclass(frozen=True)
class Wishes(Preference):
    """It narrows a search. A day of one wish with an hour of another passes, so `suits` has the last word."""

    wishes: tuple[When, ...] = ()

    def suits_day(self, day: date) -> bool:
        return any(wish.allows_day(day) for wish in self.wishes)

    def suits_time(self, start: time) -> bool:
        return any(wish.allows_time(start) for wish in self.wishes)

    def suits_period(self, start: time, last_minute: time) -> bool:
        return any(wish.allows_any_time(start, last_minute) for wish in self.wishes)
