"""Days that are counted from other days: ranges, limits, "a véspera de" and "a semana depois de"."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from itertools import count

from dateutil.relativedelta import relativedelta

from language.facts._grammar import BREAK, ParsedMessage
from language.facts._types import Days
from language.facts.when._holidays import is_working_day

_DAY = timedelta(1)
_THE = "a|o|ao|de|do|da|dia|que|mes*"
_LIMITS = "partir|apartir|depois|apos|ate|antes"


def next_weekday(start: date, weekday: int) -> date:
    return start + timedelta((weekday - start.weekday()) % 7)


def week_of(day: date) -> Days:
    monday = day - day.weekday() * _DAY
    return Days(monday, monday + 6 * _DAY)


def days_before(today: date, limit: Days) -> Days:
    return Days(today, max(today, limit.first - _DAY))


def days_after(limit: Days) -> Days:
    return Days(min(limit.last, date.max - _DAY) + _DAY, date.max)


def mark_ranges(sentence: ParsedMessage, today: date) -> None:
    if sentence.has("DAYS|WEEKDAYS"):
        _mark_neighbours(sentence)
        _mark_spans(sentence, today)
        _mark_limits(sentence, today)


def _mark_neighbours(sentence: ParsedMessage) -> None:
    def beside(side: str, limit: Days, days: int = 1) -> date:
        return limit.first - days * _DAY if side in {"antes", "anterior", "vespera"} else limit.last + days * _DAY

    def one(day: date) -> Days:
        return Days(day, day)

    def weekday_beside(weekdays: frozenset[int], side: str, limit: Days) -> Days | None:
        if len(weekdays) > 1:
            return None
        return one(next(day for n in count(1) if (day := beside(side, limit, n)).weekday() in weekdays))

    def either_beside(first: frozenset[int], second: frozenset[int], side: str, limit: Days) -> Days | None:
        start, end = (weekday_beside(weekdays, side, limit) for weekdays in (first, second))
        return Days(start.first, end.last) if start and end and end.last - start.first == _DAY else None

    def working_day_beside(weekdays: frozenset[int], side: str, limit: Days) -> Days | None:
        if len(weekdays) == 1:
            return weekday_beside(weekdays, side, limit)
        return one(next(day for n in count(1) if is_working_day(day := beside(side, limit, n))))

    def counted(days: int, side: str, limit: Days) -> Days:
        return one(beside(side, limit, days))

    side = f"(antes|depois|apos|anterior|seguinte) {_THE} (DAYS)"
    sentence.rewrite("DAYS", working_day_beside, f"primeiro|ultimo (WEEKDAYS) {side}")
    lone = "[!de|as|aos|toda|todo|qualquer|ou|e|,] (WEEKDAYS)"
    sentence.rewrite("DAYS", either_beside, f"{lone} ou|e na|no|a|o? (WEEKDAYS) logo? {side}")
    sentence.rewrite("DAYS", weekday_beside, f"{lone} logo? {side}")
    sentence.rewrite("DAYS", counted, f"(LENGTH) {side}")
    sentence.rewrite("DAYS", lambda *said: one(beside(*said)), f"(vespera) {_THE} (DAYS)", f"[no|o] dia {side}")
    sentence.rewrite(
        "DAYS",
        lambda limit: week_of(limit.last + 7 * _DAY),
        f"semana depois|apos|seguinte {_THE} (DAYS)",
    )
    sentence.rewrite(  # The week before a Sunday is the one that ends on it.
        "DAYS", lambda limit: week_of(limit.first - 6 * _DAY), f"semana antes|anterior {_THE} (DAYS)"
    )
    sentence.rewrite("DAYS", lambda days: week_of(days.first), "semana do|de|da (DAYS)", "semana que comeca ... (DAYS)")


def _mark_spans(sentence: ParsedMessage, today: date) -> None:
    def between(first: Days | frozenset[int], last: Days | frozenset[int]) -> Days | None:
        start = first.first if isinstance(first, Days) else next_weekday(today, min(first))
        end = last.last if isinstance(last, Days) else next_weekday(start, max(last))
        if start <= end:
            return Days(start, end)
        if start.day < end.day:  # On the 10th, "do dia 5 ao dia 20" has begun.
            return Days(today, end)
        return Days(start, end + relativedelta(months=1)) if start.month == end.month else None

    def in_week(weekdays: frozenset[int], week: Days) -> Days | None:
        first, last = (next_weekday(week.first, end(weekdays)) for end in (min, max))
        return Days(first, last) if week == week_of(week.first) else None

    if sentence.has(f"{_LIMITS} a|o|de|da|do? WEEKDAYS da|de? DAYS"):
        sentence.rewrite("DAYS", in_week, "(WEEKDAYS) da|de? (DAYS)")
    either = "(DAYS|WEEKDAYS)"
    sentence.rewrite(
        "DAYS",
        between,
        f"entre o|os|a|dia* {either} e o|a|dia* (DAYS)",
        "entre o|os|a|dia* (DAYS) e o|a|dia* (WEEKDAYS)",
        "(DAYS) a|ao|ate o|a|dia* (DAYS)",
        "[de] (DAYS) a|ate (WEEKDAYS)",
        "[de] (WEEKDAYS) a|ate o? (DAYS)",
    )


def _mark_limits(sentence: ParsedMessage, today: date) -> None:
    has_a_week = any(days == week_of(days.first) for days in sentence.values("DAYS"))

    def of_weekdays(days: Callable[[Days], Days], weekdays: frozenset[int]) -> Days | None:
        """A weekday that is a limit is the next one: "até sexta"."""
        first = next_weekday(today + _DAY, min(weekdays))
        return days(Days(first, next_weekday(first, max(weekdays)))) if len(weekdays) < 5 else None

    def in_any_week(days: Callable[[Days], Days], weekdays: frozenset[int]) -> frozenset[int] | None:
        """In "semana que vem, a partir de quarta" it is that week's."""
        monday = week_of(today).first + 7 * _DAY
        first, last = days(Days(monday + min(weekdays) * _DAY, monday + max(weekdays) * _DAY))
        return frozenset(day for day in range(7) if first <= monday + day * _DAY <= last) or None

    def bound(days: Callable[[Days], Days], *patterns: str) -> None:
        sentence.rewrite("DAYS", days, *(one.format("(DAYS)") for one in patterns))
        symbol, build = ("WEEKDAYS", in_any_week) if has_a_week else ("DAYS", of_weekdays)
        sentence.rewrite(symbol, partial(build, days), *(one.format("(WEEKDAYS)") for one in patterns))

    sentence.rewrite("WEEKDAYS", lambda one: frozenset(range(min(one), 7)), "(WEEKDAYS) em|para diante|frente")
    bound(
        lambda limit: Days(limit.first, date.max),
        f"partir|apartir {_THE} {{}} em? diante?",
        "{} em|para diante|frente|la",
        "minimo {}",
        f"{{}} ou depois [{BREAK}]",
    )
    bound(days_after, f"depois|apos|passando|passado|passada|passar {_THE} passar? {{}}")
    bound(
        lambda limit: Days(today, limit.last),
        f"{{}} ou antes [{BREAK}]",
        f"ate|maximo|tardar no? maximo? {_THE} {{}}",
        "{} no maximo",
    )
    bound(partial(days_before, today), f"antes {_THE} {{}}")
