"""Replaces the words for wanted days with DAYS (a `Days`), WEEKDAYS (a set) or PROBLEM (a `DateProblem`)."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from language.facts._grammar import BREAK, ParsedMessage, either
from language.facts._notation import MONTH
from language.facts._types import Asked, Days
from language.facts._vocabulary import MONTHS, WEEKDAYS
from language.facts.when._dates import mark_dates

_DAY = timedelta(1)
_THIS = "essa|esta|nessa|nesta|dessa|desta|esse|este|nesse|neste|desse|deste"
_NOT_THIS = f"nao|sem ser|e? {_THIS}"
_THE_NEXT = "agora? ,? mas? a|na|o|no outra|outro|proxima|seguinte"
_WORKDAYS = frozenset(range(5))
_PART_OF_MONTH = {
    "inicio": (1, 10), "comeco": (1, 10), "comecinho": (1, 10), "meio": (11, 20), "meados": (11, 20),
    "metade": (11, 20), "fim": (21, 31), "final": (21, 31), "finalzinho": (21, 31),
}  # fmt: skip
_PART_OF_WEEK = {"inicio": (0, 1), "comeco": (0, 1), "meio": (1, 2, 3), "fim": (3, 4, 5), "final": (3, 4, 5)}
_NTH_WEEK = {"primeira": (1, 7), "segunda": (8, 14), "terceira": (15, 21), "ultima": (24, 31)}
_HALF = {"primeira": (1, 15), "segunda": (16, 31)}


def mark_days(sentence: ParsedMessage, today: date, asked: Asked) -> None:
    _mark_months(sentence, today)
    _mark_weeks(sentence, today)
    _mark_weekdays(sentence)
    mark_dates(sentence, today, asked)
    sentence.rewrite("DAYS", lambda month: _days_of(month, 1, 31), "(MONTH)")
    _pin_weekdays(sentence, today)
    _mark_ranges(sentence, today)


def next_weekday(start: date, weekday: int) -> date:
    return start + timedelta((weekday - start.weekday()) % 7)


def _mark_months(sentence: ParsedMessage, today: date) -> None:
    def named(name: str, year: int | None = None) -> date | None:
        if year is not None:
            return date(year, MONTHS[name], 1) if today.year <= year <= today.year + 5 else None
        return date(today.year + 1 if MONTHS[name] < today.month else today.year, MONTHS[name], 1)

    def part(parts: dict[str, tuple[int, int]], which: str, month: date | None = None) -> Days:
        days = _days_of(month or this_month, *parts[which])
        return _days_of(_month_after(days.first), *parts[which]) if days.last < today else days

    this_month = today.replace(day=1)
    sentence.mark("MONTH", _month_after(today), "mes que? vem|seguinte", "proxima|outro mes")
    sentence.mark("MONTH", this_month, f"{_THIS} mes")
    sentence.rewrite(
        "MONTH",
        named,
        f"({MONTH}) de|/? (NUMBER)",
        f"[em|de|para|ate|ou|e|so|ser|{BREAK}] ({MONTH}) [!com]",
    )
    sentence.mark("MONTH", date(today.year + 1, 1, 1), "[inicio|comeco] do ano que? vem?")
    sentence.mark("DAYS", Days(date(today.year + 1, 1, 1), date.max), "ano que vem", "proxima ano")
    for parts, phrase in (
        (_PART_OF_MONTH, f"({either(_PART_OF_MONTH)})"),
        (_NTH_WEEK, f"({either(_NTH_WEEK)}) semana"),
        (_HALF, f"({either(_HALF)}) quinzena"),
    ):
        sentence.rewrite("DAYS", partial(part, parts), f"{phrase} de|do|mes* (MONTH)", f"{phrase} do|de mes")
    sentence.rewrite("DAYS", partial(part, _HALF), f"({either(_HALF)}) quinzena")


def _mark_weeks(sentence: ParsedMessage, today: date) -> None:
    def week(ahead: int) -> Days:
        monday = today + timedelta(7 * ahead - today.weekday())
        return Days(monday, monday + 6 * _DAY)

    sentence.mark("WEEKDAYS", frozenset({5, 6}), "fim|final|fins|finais de semana", "fds|findi")
    sentence.mark(
        "WEEKDAYS", _WORKDAYS, "dia|dias de|da? semana [!que]", "dia|dias util|uteis", "durante a semana [!que]"
    )
    sentence.mark("DAYS", week(2), "semana depois da proxima", "sem ser a proxima semana? ,? a|na outra")
    sentence.mark("DAYS", week(1), f"{_NOT_THIS} semana {_THE_NEXT}")
    sentence.mark("DAYS", week(1), "semana|sem que? vem|seguinte", "proxima semana|sem", "outra semana")
    if sentence.has(f"{_THIS} semana"):
        sentence.mark("DAYS", week(1), f"na|a proxima|outra [{BREAK}]")
    # On a Sunday, "essa semana" is the one that is starting.
    sentence.mark("DAYS", week(today.weekday() == 6), f"{_THIS} semana")
    part = f"({either(_PART_OF_WEEK)})"
    sentence.rewrite(
        "WEEKDAYS", lambda name: frozenset(_PART_OF_WEEK[name]), f"{part} da|de semana", f"{part} da|de? [DAYS]"
    )
    if not sentence.has("DATE"):  # or they are the days just named
        sentence.mark("DAYS", Days(today, today + 7 * _DAY), "proxima dias", "esses|nesses|nestes dias")
    sentence.rewrite(
        "DAYS",
        lambda count: Days(today, today + min(count, 365) * _DAY),
        "proxima (NUMBER) dias",
        "dentro de (NUMBER) dias",
        "em ate (NUMBER) dias",
    )


def _mark_weekdays(sentence: ParsedMessage) -> None:
    def through(first: frozenset[int], last: frozenset[int]) -> frozenset[int] | None:
        return frozenset(range(min(first), max(last) + 1)) or None

    def numbered(number: int) -> frozenset[int] | None:
        return frozenset({number - 2}) if 2 <= number <= 6 else None

    weekday = f"({either(WEEKDAYS)})"
    sentence.rewrite("WEEKDAYS", lambda name: frozenset({WEEKDAYS[name]}), f"{weekday} -|.? feira|f", weekday)
    sentence.rewrite("WEEKDAYS", numbered, "(NUMBER) a? feira")
    sentence.rewrite("WEEKDAYS", through, "(WEEKDAYS) a|ate|ao (WEEKDAYS)", "entre (WEEKDAYS) e (WEEKDAYS)")


def _pin_weekdays(sentence: ParsedMessage, today: date) -> None:
    """A weekday is one date when its week is said."""

    def first_from(start: date, weekdays: frozenset[int]) -> Days | None:
        first, last = (next_weekday(start, weekday) for weekday in (min(weekdays), max(weekdays)))
        is_unbroken = max(weekdays) - min(weekdays) == len(weekdays) - 1
        return Days(first if first <= last else start, last) if is_unbroken else None

    tomorrow = today + _DAY
    sentence.rewrite(
        "DAYS",
        partial(first_from, tomorrow + 7 * _DAY),
        f"{_NOT_THIS} (WEEKDAYS) {_THE_NEXT}",
        f"(WEEKDAYS) ,? {_NOT_THIS} {_THE_NEXT}",
        "na|no|a|o|para|da|do outra|outro (WEEKDAYS)",
        "(WEEKDAYS) seguinte",
    )
    sentence.rewrite(
        "DAYS",
        partial(first_from, tomorrow),
        "proxima (WEEKDAYS)",
        "(WEEKDAYS) que vem",
        f"(WEEKDAYS) proxima [{BREAK}]",
    )
    sentence.rewrite("DAYS", partial(first_from, today), f"{_THIS} (WEEKDAYS)", "(WEEKDAYS) agora")


def _mark_ranges(sentence: ParsedMessage, today: date) -> None:
    def between(first: Days, last: Days) -> Days | None:
        return Days(first.first, last.last) if first.first <= last.last else None

    def week_of(days: Days) -> Days:
        monday = days.first - days.first.weekday() * _DAY
        return Days(monday, monday + 6 * _DAY)

    def bound(days: Callable[[date, date], Days], pattern: str) -> None:
        """A weekday that is a limit is the next one: "até sexta"."""
        sentence.rewrite("DAYS", lambda limit: days(*limit), pattern.format("(DAYS)"))
        sentence.rewrite(
            "DAYS",
            lambda weekdays: days(*(next_weekday(today + _DAY, end(weekdays)) for end in (min, max))),
            pattern.format("(WEEKDAYS)"),
        )

    the = "a|o|de|do|da|dia*"
    sentence.rewrite("DAYS", week_of, "semana do|de (DAYS)")
    sentence.rewrite("DAYS", between, "entre o|os|dia* (DAYS) e o|dia* (DAYS)", "(DAYS) a|ao|ate o|dia* (DAYS)")
    sentence.rewrite("WEEKDAYS", lambda one: frozenset(range(min(one), 7)), "(WEEKDAYS) em|para diante|frente")
    bound(lambda first, _: Days(first, date.max), f"partir|apartir {the} {{}}")
    bound(lambda first, _: Days(first, date.max), "{} em|para diante|frente")
    bound(lambda first, _: Days(first, date.max), "chego|volto de|viagem|ferias|so|no|na|em|dia* {}")
    bound(lambda first, _: Days(first, date.max), f"{{}} ou depois [{BREAK}]")
    bound(lambda _, last: Days(today, last), f"{{}} ou antes [{BREAK}]")
    bound(lambda _, last: Days(min(last, date.max - _DAY) + _DAY, date.max), f"depois|apos {the} {{}}")
    bound(lambda _, last: Days(today, last), f"ate no? maximo? {the} {{}}")
    bound(lambda first, _: Days(today, max(today, first - _DAY)), f"antes {the} {{}}")


def _days_of(month: date, first: int, last: int) -> Days:
    return Days(month.replace(day=first), month.replace(day=min(last, monthrange(month.year, month.month)[1])))


def _month_after(day: date) -> date:
    return (day.replace(day=1) + 31 * _DAY).replace(day=1)
