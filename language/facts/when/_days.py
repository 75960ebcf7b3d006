"""Replaces the words for wanted days with DAYS (a `Days`), WEEKDAYS (a set), ODD or PROBLEM."""

from calendar import monthrange
from datetime import date, timedelta
from functools import partial
from itertools import islice

from language.facts._grammar import BREAK, ParsedMessage, either
from language.facts._notation import MONTH
from language.facts._types import Asked, Days
from language.facts._vocabulary import MONTHS, ORDINALS, WEEKDAYS
from language.facts.when._dates import mark_dates
from language.facts.when._doubt import mark_unreadable
from language.facts.when._holidays import is_working_day
from language.facts.when._ranges import mark_ranges, next_weekday, week_of

_DAY = timedelta(1)
_THIS = "essa|esta|nessa|nesta|dessa|desta|esse|este|nesse|neste|desse|deste"
_NOT_THIS = f"nao|sem ser|e? {_THIS}"
_THE_NEXT = "agora? ,? mas? a|na|o|no outra|outro|proxima|seguinte"
WORKDAYS = frozenset(range(5))
_PART_OF_MONTH = {
    "inicio": (1, 10), "comeco": (1, 10), "comecinho": (1, 10), "meio": (11, 20), "meados": (11, 20),
    "metade": (11, 20), "fim": (21, 31), "final": (21, 31), "finalzinho": (21, 31), "finzinho": (21, 31),
}  # fmt: skip
_PART_OF_WEEK = {
    "inicio": (0, 1), "comeco": (0, 1), "comecinho": (0, 1), "meio": (1, 2, 3), "meados": (1, 2, 3),
    "fim": (3, 4, 5), "final": (3, 4, 5), "finalzinho": (3, 4, 5),
}  # fmt: skip
_NTH_WEEK = {
    "primeira": (1, 7),
    "segunda": (8, 14),
    "terceira": (15, 21),
    "quarta": (22, 28),
    "penultima": (17, 24),
    "ultima": (24, 31),
}
_HALF = {"primeira": (1, 15), "segunda": (16, 31), "ultima": (16, 31)}
_NTH = ORDINALS | {"ultimo": 0, "ultima": 0, "penultimo": -1, "penultima": -1}
_MONTH_WORDS = frozenset({*MONTHS, "mes", "ano", "quinzena"})
_OF_MONTH = "de|do|mes|em* (MONTH)"


def mark_days(sentence: ParsedMessage, today: date, asked: Asked) -> None:
    if not sentence.has(f"DATE|SHIFT|{either(WEEKDAYS)}"):  # or it is that day's
        sentence.mark("SHIFT", 0, "nesta|nessa|essa [manha|tarde]")
    sentence.mark(
        "SHIFT",
        0,
        "[¶|para|ainda] esta [manha|tarde|noite]",
        "nesta [noite]",
        "[!segunda|terca|quarta|quinta|sexta|sabado|feira|DATE] agora de|a|pela [manha|tarde|noite]",
    )
    sentence.mark("a", True, "[NUMBER] DASH [DATE]")
    sentence.mark("apos", True, "pos -? [TIME|DATE|DAYS|almoco|expediente|trabalho]")
    mark_unreadable(sentence)
    if sentence.has_any(_MONTH_WORDS):
        _mark_months(sentence, today)
    if sentence.has("MONTH|mes|util|uteis|par|pares|impar|impares"):
        _mark_counted_days(sentence, today)
    if sentence.has("semana|sem|dias|util|fds|findi|quinzena|WITHIN|DAYS"):
        _mark_weeks(sentence, today)
    _mark_weekdays(sentence)
    mark_dates(sentence, today, asked)
    sentence.rewrite("DAYS", lambda month: _days_of(month, 1, 31), "(MONTH)")
    _pin_weekdays(sentence, today)
    _mark_the_one_after(sentence, today)
    mark_ranges(sentence, today)


def _mark_months(sentence: ParsedMessage, today: date) -> None:
    def named(name: str, year: int | None = None) -> date | None:
        if year is not None:
            return date(year, MONTHS[name], 1) if today.year <= year <= today.year + 5 else None
        return date(today.year + 1 if MONTHS[name] < today.month else today.year, MONTHS[name], 1)

    def part(parts: dict[str, tuple[int, int]], which: str, month: date | None = None) -> Days:
        days = _days_of(month or this_month, *parts[which])
        return _days_of(_month_after(days.first), *parts[which]) if days.last < today else days

    def counted(one: int | str, other: int | str, month: date | None = None) -> Days | None:
        count, end = (one, other) if isinstance(one, int) else (int(other), one)
        first, last = _days_of(month or this_month, 1, 31)
        if not 0 < count < 28 or (end == "primeiros" and not month and count < today.day):
            return None
        return Days(first, first.replace(day=count)) if end == "primeiros" else Days(last - (count - 1) * _DAY, last)

    this_month = today.replace(day=1)
    sentence.mark("MONTH", _month_after(today), "mes que? vem|seguinte|entra", "proxima|outro mes")
    sentence.mark("MONTH", this_month, f"{_THIS} mes", "mes atual|corrente")
    sentence.mark("DAYS", _days_of(_month_after(today), 1, 31), "virar o mes")
    sentence.mark("DAYS", Days(_month_after(today) - 3 * _DAY, _month_after(today) + 4 * _DAY), "virada do|de mes")
    sentence.rewrite(
        "MONTH",
        named,
        f"({MONTH}) de|/? (NUMBER)",
        f"[em|de|para|ate|ou|e|so|ser|menos|entre|a|particular|apos|quando|{BREAK}] ({MONTH}) [!com]",
    )
    sentence.mark("MONTH", date(today.year + 1, 1, 1), "[inicio|comeco] do ano que? vem?")
    sentence.mark("DAYS", Days(date(today.year, 12, 1), date(today.year, 12, 31)), "fim|final do|de|desse|deste ano")
    sentence.mark("DAYS", Days(today, date(today.year, 12, 31)), f"{_THIS} ano [!nao]")
    sentence.mark("DAYS", Days(date(today.year + 1, 1, 1), date(today.year + 1, 12, 31)), "ano que vem", "proxima ano")
    for ends in ("(NUMBER) (primeiros|ultimos) dias", "(primeiros|ultimos) (NUMBER) dias"):
        sentence.rewrite("DAYS", counted, f"{ends} {_OF_MONTH}", f"{ends} do|de mes")
    for parts, phrase in (
        ({"primeiras": _HALF["primeira"], "ultimas": _HALF["ultima"]}, "NUMBER? (primeiras|ultimas) NUMBER? semana"),
        (_NTH_WEEK, f"({either(_NTH_WEEK)}) semana"),
        (_HALF, f"({either(_HALF)}) quinzena|metade"),
        ({"primeiros": (1, 7), "ultimos": (25, 31)}, "(primeiros|ultimos) dias"),
        (_PART_OF_MONTH, f"({either(_PART_OF_MONTH)})"),
    ):
        sentence.rewrite("DAYS", partial(part, parts), f"{phrase} {_OF_MONTH}", f"{phrase} do|de mes")
        sentence.rewrite(
            "DAYS",
            lambda month, which, parts=parts: part(parts, which, month),
            f"(MONTH) ,|na|no|la|para|pelo|o|a|mais|de|preferencia* {phrase} [!da|do|de]",
        )
    sentence.rewrite("DAYS", partial(part, _HALF), f"({either(_HALF)}) quinzena")


def _mark_counted_days(sentence: ParsedMessage, today: date) -> None:
    """As in "a última sexta de abril", "o quinto dia útil" and "daqui a três dias úteis"."""

    def nth(place: str, kind: str, month: date | None = None) -> Days | None:
        for first in [month] if month else [today.replace(day=1), _month_after(today)]:
            days = [day for ahead in range(31) if (day := first + ahead * _DAY).month == first.month]
            if kind != "dia":
                days = [
                    day for day in days if (is_working_day(day) if kind == "util" else day.weekday() == WEEKDAYS[kind])
                ]
            if _NTH[place] <= len(days) and (day := days[_NTH[place] - 1]) >= today:
                return Days(day, day)
        return None

    def working_day(count: int) -> date:
        return next(islice(filter(is_working_day, (today + ahead * _DAY for ahead in range(1, 999))), count - 1, None))

    place, weekday = f"({either(_NTH)})", f"({either(WEEKDAYS)}) -? feira?"
    sentence.rewrite(
        "DAYS",
        nth,
        f"{place} dia (util) {_OF_MONTH}",
        f"{place} dia (util) do mes",
        f"{place} dia (util) [!depois|apos|antes|da]",
        f"{place} {weekday} {_OF_MONTH}",
        f"{place} {weekday} do mes",
        f"{place} (dia) {_OF_MONTH}",
        f"{place} (dia) do mes",
    )
    sentence.rewrite("DAYS", lambda: Days(working_day(1), working_day(1)), "proxima dia util")
    for is_a_limit, pattern in (
        (True, "proxima|dentro|ate de? (NUMBER) dias uteis"),
        (False, "daqui|em a? (NUMBER) dias uteis"),
    ):
        sentence.rewrite(
            "DAYS",
            lambda count, is_a_limit=is_a_limit: (
                Days(today if is_a_limit else working_day(count), working_day(count)) if 0 < count < 200 else None
            ),
            pattern,
        )
    sentence.mark("ODD", True, "dia|dias impar|impares", "[nos|os] impares")
    sentence.mark("ODD", False, "dia|dias par|pares", "[nos|os] pares")


def _mark_weeks(sentence: ParsedMessage, today: date) -> None:
    def week(ahead: int) -> Days:
        return week_of(today + timedelta(weeks=ahead))

    sentence.mark("WEEKDAYS", frozenset({5, 6}), "fim|final|fins|finais de semana", "fds|findi")
    sentence.mark(
        "WEEKDAYS",
        WORKDAYS,
        "dia|dias de|da? semana [!que|do|da|de|santa]",
        "dia|dias util|uteis",
        "durante|na a? semana [!NUMBER|que|do|da|de|depois|seguinte|apos|antes|anterior]",
    )
    sentence.mark(
        "DAYS",
        week(2),
        "semana depois da proxima",
        "semana depois da? semana? que vem",
        "sem ser a proxima semana? ,? a|na outra",
        "sem ser a|na? semana que vem ,? a|na outra",
    )
    sentence.rewrite("DAYS", lambda days: Days(today, today + min(days, 365) * _DAY), "(WITHIN)")
    sentence.mark("DAYS", week(1), f"{_NOT_THIS} semana {_THE_NEXT}")
    sentence.mark("DAYS", week(1), "semana|sem que? vem|entra", "proxima semana|sem", f"[para] semana [{BREAK}]")
    has_next = week(1) in sentence.values("DAYS")
    sentence.mark("DAYS", week(1 + has_next), "outra semana", "semana seguinte [!a|ao|DATE|DAYS]")
    if has_next:
        sentence.mark("DAYS", week(0), f"[ainda|ser|para] nessa|nesta|essa|esta [{BREAK}]")
    # On a Sunday, "essa semana" is the one that is starting.
    sentence.mark("DAYS", week(today.weekday() == 6), f"{_THIS} semana", "semana atual")
    sentence.mark("DAYS", Days(today, today + 15 * _DAY), "proxima quinzena [!de|do]")
    sentence.mark("WEEKDAYS", WORKDAYS, "semana toda|inteira", "toda a semana")
    if has_next:
        sentence.mark("DAYS", week(0), "nessa|nesta|essa|esta [ou|nao]")
    part = f"({either(_PART_OF_WEEK)})"
    sentence.rewrite(
        "WEEKDAYS", lambda name: frozenset(_PART_OF_WEEK[name]), f"{part} da|de semana", f"{part} da|de? [DAYS]"
    )
    if not sentence.has(f"DATE|SHIFT|{either(WEEKDAYS)}"):  # or they are the days just named
        sentence.mark("DAYS", Days(today, today + 7 * _DAY), "proxima dias", "esses|nesses|nestes dias")


def _mark_weekdays(sentence: ParsedMessage) -> None:
    def through(first: frozenset[int], last: frozenset[int]) -> frozenset[int] | None:
        return frozenset((min(first) + ahead) % 7 for ahead in range((max(last) - min(first)) % 7 + 1))

    def numbered(number: int) -> frozenset[int] | None:
        return frozenset({number - 2}) if 2 <= number <= 6 else None

    weekday = f"({either(WEEKDAYS)})"
    sentence.rewrite("WEEKDAYS", lambda name: frozenset({WEEKDAYS[name]}), f"{weekday} -|.? feira|f", weekday)
    sentence.rewrite("WEEKDAYS", numbered, "(NUMBER) a? feira|f")
    sentence.rewrite("WEEKDAYS", through, "(WEEKDAYS) a|ate|ao o|a? (WEEKDAYS)", "entre (WEEKDAYS) e (WEEKDAYS)")


def _pin_weekdays(sentence: ParsedMessage, today: date) -> None:
    """A weekday is one date when its week is said."""

    def first_from(start: date, weekdays: frozenset[int]) -> Days | None:
        first, last = (next_weekday(start, weekday) for weekday in (min(weekdays), max(weekdays)))
        is_unbroken = max(weekdays) - min(weekdays) == len(weekdays) - 1
        return Days(first if first <= last else start, last) if is_unbroken else None

    tomorrow = today + _DAY
    sentence.rewrite("DAYS", partial(first_from, today), f"[!nao|ser|e] {_THIS} (WEEKDAYS) [ou]")
    if named := [days for days in sentence.values("DAYS") if days.last != date.max]:
        sentence.rewrite("DAYS", partial(first_from, named[0].last + _DAY), "(WEEKDAYS) seguinte [!a|ao]")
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


def _mark_the_one_after(sentence: ParsedMessage, today: date) -> None:
    """In "nesse sábado não, no outro" and "essa semana não dá, só na próxima", it is a week on from the last named."""
    ends = f"[{BREAK}|:|sim|eu|ele|ela|de|em|para|pode|posso|ja|estou|tambem|por|a|se|que|esta|fica|WEEKDAYS]"
    if not (
        sentence.has("DAYS|WEEKDAYS")
        and sentence.mark(
            "NEXT", True, f"[na|no|a|o|da|do|para] outra|outro|proxima|seguinte {ends}", "[na|no|a|o|da|do] que vem"
        )
    ):
        return
    last = None
    for token in sentence.tokens:
        if token.word == "DAYS":
            last = token.value
        elif token.word == "WEEKDAYS" and len(token.value) == 1 and not last:
            last = Days(day := next_weekday(today, min(token.value)), day)
        elif token.word == "NEXT" and last and (length := (last.last - last.first).days) < 31:
            month = _days_of(_month_after(last.first), 1, 31)
            token.word, token.value = "DAYS", month if length > 7 else Days(*(day + 7 * _DAY for day in last))
            last = token.value
    sentence.replace(sentence.tokens)


def _days_of(month: date, first: int, last: int) -> Days:
    return Days(month.replace(day=first), month.replace(day=min(last, monthrange(month.year, month.month)[1])))


def _month_after(day: date) -> date:
    return (day.replace(day=1) + 31 * _DAY).replace(day=1)
