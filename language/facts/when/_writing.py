"""A wish in words, so that the patient sees what was understood."""

from dataclasses import replace
from datetime import date, time, timedelta

from language.facts._types import Days, Edge, Hours, When
from language.facts._writing import write_list, write_weekday

_DAY = timedelta(1)
_MOST_WEEKDAYS_NAMED, _DAWN, _SUNDAY = 4, 7, 6
_EDGES = {None: "", Edge.FIRST: "no primeiro horário", Edge.LAST: "no último horário"}
_PARITY = {None: "", True: "em dias ímpares", False: "em dias pares"}


def write_wish(when: When, today: date) -> str:
    """As in "de 08/03 a 14/03, menos quarta-feira, à tarde". Empty if any time suits her."""
    when = replace(when, days=tuple(_trimmed(days, when.not_days) for days in when.days))
    days = write_list((_write_days(days, today) for days in when.days), "ou")
    hours = [*(f"às {_write_hour(at)}" for at in when.times), *map(_write_hours, when.hours)]
    parts = (
        days,
        "" if when.day else _write_weekdays(when.weekdays),
        _PARITY[when.odd_days],
        *(_write_not(days, today) for days in when.not_days if _matters(days, when, today)),
        write_list(hours, "ou"),
        _EDGES[when.edge],
    )
    return ", ".join(filter(None, parts))


def _trimmed(days: Days, refused: tuple[Days, ...]) -> Days:
    """The range without the refused days that it starts with."""
    for first, last in sorted(refused):
        if first <= days.first <= last < days.last:
            days = Days(last + _DAY, days.last)
    return days


def _write_days(days: Days, today: date) -> str:
    first, last = days
    if first == last:
        return f"{'hoje' if first == today else write_weekday(first.weekday())} ({first:%d/%m})"
    if last == date.max:
        return f"a partir de {first:%d/%m}"
    return f"até {last:%d/%m}" if first <= today else f"de {first:%d/%m} a {last:%d/%m}"


def _matters(refused: Days, when: When, today: date) -> bool:
    wanted = when.days or [Days(today, date.max)]
    return any(refused.first <= days.last and days.first <= refused.last for days in wanted)


def _write_not(days: Days, today: date) -> str:
    first, last = days
    if last == date.max:
        return f"até {first - _DAY:%d/%m}"
    if first <= today:
        return f"a partir de {last + _DAY:%d/%m}"
    return f"menos {first:%d/%m}" if first == last else f"fora do período de {first:%d/%m} a {last:%d/%m}"


def _write_weekdays(weekdays: frozenset[int]) -> str:
    if weekdays == set(range(5)):
        return "de segunda a sexta"
    # Sunday is left out of a list, since she seldom spoke of it.
    named = sorted(weekdays - {_SUNDAY} or weekdays)
    if len(weekdays) <= _MOST_WEEKDAYS_NAMED:
        return write_list(map(write_weekday, named), "ou")
    left_out = [day for day in range(_SUNDAY) if day not in weekdays] or {_SUNDAY} - weekdays
    return f"menos {write_list(map(write_weekday, left_out))}" if left_out else ""


def _write_hours(hours: Hours) -> str:
    first, last = hours
    if first.hour < _DAWN:
        return "de manhã" if last == time(11, 59) else f"até as {_write_hour(last)}"
    if hours == (time(12), time(17, 59)):
        return "à tarde"
    if last.hour >= 23:
        return f"{'depois' if first.minute % 5 else 'a partir'} das {_write_hour(first)}"
    return f"das {_write_hour(first)} às {_write_hour(last)}"


def _write_hour(at: time) -> str:
    """Writes an hour to the nearest five minutes, so that a range that ends at 9:59 ends at 10h."""
    hour, minute = divmod(5 * round((at.hour * 60 + at.minute) / 5), 60)
    return f"{hour}h{minute:02}" if minute else f"{hour}h"
