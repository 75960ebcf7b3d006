"""Turns the wanted dates into days of the calendar. Leaves DAYS, or PROBLEM where one has to be asked about."""

from datetime import date, timedelta
from functools import partial
from itertools import takewhile

from dateutil.relativedelta import relativedelta

from language.facts._grammar import ParsedMessage, words
from language.facts._notation import Months, Written
from language.facts._tokens import Number, Token
from language.facts._types import Asked, DateProblem, Days, Trouble

_RECENT = timedelta(30)
"""A date without a year that went by so lately is a slip, not a wish for next year."""
_LINKS = words(",|e|ou|a|ao|ate|nem|o|no")
_MENDS = words(",|¶|e|nao|digo|alias|ops|quer|dizer")


def mark_dates(sentence: ParsedMessage, today: date, asked: Asked) -> None:
    _mark_day_numbers(sentence, today, asked)
    _share_months(sentence)
    _take_the_month_named(sentence, today)
    _mark_mended_days(sentence)
    for pattern in (
        "(WEEKDAYS) ,|-|no|que|vem|agora|dia* (DATE|SHIFT)",
        "(DATE|SHIFT) ,|-|que|na|numa|cai* (WEEKDAYS)",
    ):
        _pair_with_weekdays(sentence, today, pattern)
    sentence.rewrite("DAY", partial(_resolve, today), "dia? (DATE|SHIFT)")
    sentence.replace([_settled(token) if token.word == "DAY" else token for token in sentence.tokens])


def mark_dates_before_hours(sentence: ParsedMessage) -> None:
    """Numbers that would pass for hours: "dia 10 de manhã ou 11 de tarde", "viajo de 8 a 12"."""

    def later_day(day: int) -> Written | None:
        first: Written = sentence.values("DATE")[0]
        return first._replace(day=day) if first.day < day <= 31 else None

    for link, hour in (("de|a|pela", "manha|tarde"), ("as", "NUMBER|TIME")):
        if sentence.has(f"DATE {link} {hour} ,? ou|e o|no? NUMBER {link} {hour}"):
            sentence.rewrite("DATE", later_day, f"[ou|e] o|no? (NUMBER) [{link}]")
    if sentence.has("viajo|viajar|viajando|viagem|ferias|licenca|cidade"):
        sentence.rewrite("DATE", lambda day: Written(day) if day <= 31 else None, "[de] (NUMBER) [a]")


def _mark_day_numbers(sentence: ParsedMessage, today: date, asked: Asked) -> None:
    def alone(day: int) -> Written | None:
        return Written(day) if day < 100 else None

    def in_month(day: Written, month: date) -> Written | None:
        return Written(day.day, month.month, month.year) if day.month is None else None

    def is_the_day(weekdays: frozenset[int], number: Number) -> Written | None:
        """ "Sexta 15" is a date if the 15th is a Friday, or if it cannot be an hour."""
        if len(weekdays) > 1 or (number.spoken and number == 1):
            return None
        day = Written(min(number, 99)).nearest(today, 1)
        return Written(number) if day and (day.weekday() in weekdays or number > 19) else None

    def are_its_days(weekdays: frozenset[int], *numbers: Number) -> bool:
        days = [Written(min(number, 99)).nearest(today, 1) for number in numbers]
        return all(day and day.weekday() in weekdays for day in days)

    sentence.rewrite("DATE", alone, "(NUMBER) de|do? [MONTH]", "[datas] :? (NUMBER)", "[dias] : (NUMBER)")
    sentence.rewrite("DATE", alone, "semana de (NUMBER) [a|ao|ate]")
    sentence.rewrite("DATE", lambda day: alone(day) if day > 21 else None, "[a|ao] (NUMBER) [!h|anos|minutos]")
    listed = sentence.values("NUMBER")
    if len(listed) > 1:  # "Sábado 13 ou 20"
        sentence.rewrite(
            "DATE",
            lambda weekdays, first: (
                Written(first) if are_its_days(weekdays, *listed[listed.index(first) :][:2]) else None
            ),
            "(WEEKDAYS) ,|:? (NUMBER) [ou|e|,]",
        )
    sentence.rewrite("DATE", is_the_day, "(WEEKDAYS) ,? (NUMBER) [!e|a|ate|ou]")
    if sentence.has("NUMBER ou a|o|na|no? WEEKDAYS"):
        sentence.rewrite("DATE", is_the_day, "(WEEKDAYS) ,? (NUMBER) [ou]")
    if len(sentence.values("WEEKDAYS")) == 1:
        sentence.rewrite("DATE", partial(is_the_day, *sentence.values("WEEKDAYS")), "[¶|,] (NUMBER) [,|WEEKDAYS]")
    if sentence.has("DATE"):  # "Dia 16 não posso, mas 17 sim"
        sentence.rewrite(
            "DATE",
            lambda day: None if day.spoken and day < 3 else alone(day),
            "[mas|,|so|entao] o|no? (NUMBER) [sim|pode|posso|eu|nao|serve]",
            "[menos|exceto|tirando|fora] o (NUMBER)",
            "[sobra|sobram|resta|restam] o? (NUMBER)",
            "[do] (NUMBER) [para|em]",
        )
    if asked is Asked.DAY and not sentence.has("DATE|SHIFT|WEEKDAYS|DAYS"):
        sentence.rewrite("DATE", lambda day: None if day.spoken and day == 1 else alone(day), "(NUMBER)")
    sentence.rewrite("DATE", in_month, "(DATE) de|do|no|em? (MONTH)")
    sentence.rewrite("DATE", lambda month, day: in_month(day, month), "(MONTH) ,|no? (DATE)")


def _share_months(sentence: ParsedMessage) -> None:
    """In "10, 11 ou 12 de março" and in "10/03 ou 11", every number is a day of that month."""
    tokens = list(sentence.tokens)
    for step in (1, -1):
        for at in range(len(tokens))[::step]:
            if tokens[at].word != "DATE":
                continue
            other = at + step
            while tokens[other].word in _LINKS and abs(other - at) < 3:
                other += step
            if other != at + step and (day := _day_beside(tokens, at, other)):
                tokens[other] = Token("DATE", tokens[other].start, tokens[other].end, day)
    sentence.replace(tokens)


def _day_beside(tokens: list[Token], at: int, other: int) -> Written | None:
    known: Written = tokens[at].value
    token = tokens[other]
    if token.word == "DATE" and token.value.month is None:
        number = token.value.day
    elif token.word == "NUMBER" and (tokens[other - 1].word != "," or _list_goes_on(tokens, other, at)):
        number = token.value
    else:
        return None
    if not 0 < number <= 31:
        return None
    if number > known.day if other > at else number < known.day:
        return known._replace(day=number)
    # "De 28 a 3 de abril" starts in March.
    is_a_range = any(one.word in {"a", "ao", "ate", "e"} for one in tokens[min(at, other) : max(at, other)])
    if not is_a_range or abs(number - known.day) < 15:
        return None
    return Written(number, known.month and (known.month - 1 + (1 if other > at else -1)) % 12 + 1)


def _list_goes_on(tokens: list[Token], at: int, known: int) -> bool:
    following = tokens[at + 1].word
    is_the_third = [token.word for token in tokens[known - 2 : known]] == ["DATE", ","]
    return is_the_third or (following in _LINKS and (following != "," or tokens[at + 2].word in {"NUMBER", "DATE"}))


def _take_the_month_named(sentence: ParsedMessage, today: date) -> None:
    """In "em abril, depois do dia 10" the day is April's."""
    month, named, left = None, None, 0
    for token in sentence.tokens if sentence.has("MONTH|DAYS|DATE") else ():
        if token.word == "MONTH":
            month, left = token.value, 8
        elif token.word == "DAYS" and token.value.last.month == token.value.first.month != today.month:
            month, left = token.value.first, 5
        elif token.word == "DATE" and token.value.month:
            named = token.value
        elif token.word == "DATE" and named and token.value.day > named.day:
            token.value = named._replace(day=token.value.day)  # "1º de abril não posso, bota dia 2"
        elif token.word == "DATE" and month and left > 0 and token.value.month is None:
            token.value, left = Written(token.value.day, month.month, month.year), 8
        else:
            left = 0 if token.word in {"ou", "nao"} else left - 1


def _mark_mended_days(sentence: ParsedMessage) -> None:
    """In "dia 12, digo, 13" the bare number is a day of the same month."""
    tokens = list(sentence.tokens)
    for at, token in enumerate(tokens):
        if token.word == "DATE":
            between = [one.word for one in takewhile(lambda one: one.word in _MENDS, tokens[at + 1 : at + 5])]
            other = tokens[min(at + len(between) + 1, len(tokens) - 1)]
            is_starred = "*" in sentence.text[other.start - 1 : other.end + 1]
            if other.word == "NUMBER" and other.value <= 31 and (set(between) - {",", "¶", "e"} or is_starred):
                other.word, other.value = "DATE", token.value._replace(day=other.value)
    sentence.replace(tokens)


def _pair_with_weekdays(sentence: ParsedMessage, today: date, pattern: str) -> None:
    def checked(*parts: frozenset[int] | Written | int) -> date | DateProblem | None:
        weekdays = next(part for part in parts if isinstance(part, frozenset))
        if len(weekdays) > 2:  # "qualquer dia, dia 10"
            return None
        said = next(part for part in parts if not isinstance(part, frozenset))
        day = _resolve(today, said)
        if isinstance(day, date) and isinstance(said, int) and said >= 7:  # "terça, daqui a duas semanas"
            return day + timedelta(min(weekdays) - day.weekday())
        if isinstance(day, DateProblem) or day.weekday() in weekdays:
            return day
        return DateProblem(Trouble.WEEKDAY_DISAGREES, day, min(weekdays))

    sentence.rewrite("DAY", checked, pattern)


def _resolve(today: date, said: Written | int) -> date | DateProblem:
    if isinstance(said, Months):
        months_on: date = today + relativedelta(months=said // 30)
        return months_on
    day = today + timedelta(said) if isinstance(said, int) else said.nearest(today, 1)
    if day is None:
        return DateProblem(Trouble.IMPOSSIBLE)
    if isinstance(said, Written) and said.month and said.year is None:
        last = said.nearest(today, -1)
        day = last if last and today - last <= _RECENT else day
    return day if day >= today else DateProblem(Trouble.PAST, day)


def _settled(token: Token) -> Token:
    if isinstance(token.value, DateProblem):
        return Token("PROBLEM", token.start, token.end, token.value)
    return Token("DAYS", token.start, token.end, Days(token.value, token.value))
