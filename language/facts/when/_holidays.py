"""Replaces the name of a holiday or a feast with its DATE, or with DAYS if it lasts several."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache, partial

from dateutil.easter import easter

from language.facts._grammar import ParsedMessage, key_words
from language.facts._notation import MONTH, Written
from language.facts._types import Days
from language.facts._vocabulary import MONTHS

_DAY = timedelta(1)
_JUST_PAST = timedelta(45)
"""For this long, "depois do Carnaval" is about the one that has gone by."""
_NEAR = timedelta(35)
"""A bare "o feriado" is the next one, if it is this near."""
_NATIONAL = ((1, 1), (4, 21), (5, 1), (9, 7), (10, 12), (11, 2), (11, 15), (11, 20), (12, 25))
_GOOD_FRIDAY, _CARNIVAL, _CORPUS_CHRISTI = -2, -47, 60


def _fixed(month: int, day: int, days: int = 1) -> Callable[[int], Days]:
    return lambda year: Days(date(year, month, day), date(year, month, day) + (days - 1) * _DAY)


def _from_easter(first: int, days: int = 1) -> Callable[[int], Days]:
    return lambda year: Days(easter(year) + first * _DAY, easter(year) + (first + days - 1) * _DAY)


def _second_sunday(month: int) -> Callable[[int], Days]:
    return lambda year: _fixed(month, 14 - date(year, month, 1).weekday())(year)


_NAMED = {
    "sexta -? feira? da? santa|paixao": _from_easter(_GOOD_FRIDAY),
    "[feriado] da paixao": _from_easter(_GOOD_FRIDAY),
    "quinta -? feira? santa": _from_easter(-3),
    "sabado de? aleluia|santo": _from_easter(-1),
    "semana santa": _from_easter(-6, 7),
    "feriado|feriadao de|da pascoa": _from_easter(_GOOD_FRIDAY, 3),
    "domingo de pascoa": _from_easter(0),
    "pascoa": _from_easter(0),
    "quarta -? feira? de cinzas": _from_easter(_CARNIVAL + 1),
    "carnaval": _from_easter(_CARNIVAL - 3, 4),
    "corpus|corpos christi|cristi|christ": _from_easter(_CORPUS_CHRISTI),
    "[!rua|avenida|av|praca|cidade|bairro|em] tiradentes": _fixed(4, 21),
    "dia|feriado do trabalhador": _fixed(5, 1),
    "feriado do dia? do? trabalho": _fixed(5, 1),
    "dia das maes": _second_sunday(5),
    "dia dos pais": _second_sunday(8),
    "dia internacional? da|das mulher|mulheres": _fixed(3, 8),
    "dia dos namorados": _fixed(6, 12),
    "[depois|antes|apos|feriado|dia|vespera] de|do|o sao joao": _fixed(6, 24),
    "dia|feriado da independencia": _fixed(9, 7),
    "dia das criancas": _fixed(10, 12),
    "dia|feriado de nossa senhora aparecida?": _fixed(10, 12),
    "finados": _fixed(11, 2),
    "proclamacao da republica": _fixed(11, 15),
    "consciencia negra": _fixed(11, 20),
    "[depois|antes|apos|feriado|dia|vespera|semana|partir] de|do|o natal": _fixed(12, 25),
    "[no|o|para|ate|entre] natal": _fixed(12, 25),
    "[depois|antes|apos] das|as festas": _fixed(12, 24, 9),
    "ano novo": _fixed(1, 1),
    "reveillon|reveilon": _fixed(12, 31),
    "virada do|de ano": _fixed(12, 31, 2),
}
_KEY_WORDS = key_words(_NAMED) | {"feriado", "feriadao"}


def mark_holidays(sentence: ParsedMessage, today: date) -> None:
    def coming(days_in: Callable[[int], Days]) -> Days:
        years = map(days_in, range(today.year - 1, today.year + 2))
        return next(days for days in years if days.last >= today - _JUST_PAST)

    def in_month(name: str) -> Days | None:
        year = today.year + (MONTHS[name] < today.month)
        found = [day for day in _days_off(year) if day.month == MONTHS[name] and day >= today]
        return Days(found[0], found[0]) if len(found) == 1 else None

    def the_one() -> Days | None:
        if named := sentence.values("HOLIDAY"):
            return Days(*named[0])
        near = [day for day in _days_off(today.year) + _days_off(today.year + 1) if today <= day <= today + _NEAR]
        return Days(near[0], near[0]) if near else None

    if not sentence.has_any(_KEY_WORDS):
        return
    for pattern, days_in in _NAMED.items():
        sentence.rewrite("HOLIDAY", partial(coming, days_in), pattern)
    sentence.rewrite("HOLIDAY", in_month, f"feriado|feriadao de ({MONTH})")
    sentence.rewrite("HOLIDAY", lambda days: days, "feriado|feriadao|dia de|da|do? (HOLIDAY)")
    sentence.rewrite("DATE", lambda day: day, "feriado|feriadao de|do|dia* (DATE)")
    if sentence.has("HOLIDAY") or not sentence.has("DATE"):
        sentence.rewrite("HOLIDAY", the_one, "[do|o|desse|deste|esse] proxima? feriado|feriadao [!de|da|do|municipal]")
    sentence.rewrite("DATE", partial(_written, today), "(HOLIDAY)")
    sentence.rewrite("DAYS", lambda days: days, "(HOLIDAY)")


def is_working_day(day: date) -> bool:
    return day.weekday() < 5 and day not in _days_off(day.year)


def _written(today: date, days: Days) -> Written | None:
    return Written(days.first.day, days.first.month, days.first.year) if today <= days.first == days.last else None


@lru_cache(maxsize=16)
def _days_off(year: int) -> list[date]:
    movable = (easter(year) + days * _DAY for days in (_CARNIVAL, _GOOD_FRIDAY, _CORPUS_CHRISTI))
    return sorted([*movable, *(date(year, month, day) for month, day in _NATIONAL)])
