"""Dates and clock times as they are written, before anyone knows what they are for.

Leaves DATE (a `Written`), TIME (a `Clock`), SHIFT (days from today), and LENGTH and WITHIN (a count of days).
"""

from datetime import date, time
from typing import NamedTuple

from language.facts._grammar import BREAK, ParsedMessage, either
from language.facts._tokens import Number
from language.facts._types import Asked
from language.facts._vocabulary import MONTHS, SHORT_MONTHS

MONTH = either(MONTHS)
_ANY_MONTH = either(MONTHS, SHORT_MONTHS)
_MONTH_NUMBERS = MONTHS | SHORT_MONTHS
_SEPARATOR = "/|DOT|DASH|COMMA|-|.|,|barra|do|de"
_DATE_LABEL = "dia|nasc|nascimento|dum|dpp|data|menstruacao"
_DAYS_IN = {"dia": 1, "dias": 1, "semana": 7, "mes": 30, "meses": 30}
_UNIT = either(_DAYS_IN)


class Written(NamedTuple):
    """A date with only the parts that were given. It may not exist."""

    day: int
    month: int | None = None
    year: int | None = None
    """Two or four digits."""

    def exact(self, latest_year: int) -> date | None:
        """The date, if it is complete and exists. A two-digit year is the last one up to `latest_year`."""
        if self.month is None or self.year is None:
            return None
        year = self.year if self.year > 99 else latest_year - (latest_year - self.year) % 100
        return _date(year, self.month, self.day)

    def nearest(self, today: date, direction: int) -> date | None:
        """The first such date from today on (1) or from today back (-1)."""
        if self.year is not None:
            return self.exact(today.year + 10)
        for step in range(5):
            if self.month is None:
                year, month = divmod(today.year * 12 + today.month - 1 + step * direction, 12)
                found = _date(year, month + 1, self.day)
            else:
                found = _date(today.year + step * direction, self.month, self.day) if step < 2 else None
            if found and (found - today).days * direction >= 0:
                return found
        return None


class Months(int):
    """A SHIFT that was said in months, of thirty days each."""


class Clock(NamedTuple):
    hour: int
    minute: int = 0
    settled: bool = False
    """Whether it is sure which half of the day is meant."""

    @property
    def time(self) -> time:
        """The time of day. An unsettled early hour, such as "às 2", is taken as afternoon."""
        return time(self.hour + 12 if 0 < self.hour < 7 and not self.settled else self.hour, self.minute)


def clock(hour: Number, minute: int | str | None = None) -> Clock | None:
    minutes = 30 if isinstance(minute, str) else minute or 0
    return Clock(hour, minutes, hour.digits[0] == "0") if hour < 24 and minutes < 60 else None


def mark_notation(sentence: ParsedMessage, asked: Asked) -> None:
    if sentence.has("NUMBER|primeiro|meio|meia|meiodia"):
        _mark_clock_times(sentence)
        _mark_dates(sentence, asked)
    _mark_shifts(sentence)
    _mark_day_numbers(sentence)


def _mark_clock_times(sentence: ParsedMessage) -> None:
    def two_digit_minutes(hour: Number, minute: Number) -> Clock | None:
        return clock(hour, minute) if len(minute.digits) == 2 else None

    def round_minutes(hour: Number, minute: Number) -> Clock | None:
        return two_digit_minutes(hour, minute) if minute % 5 == 0 else None

    def not_a_month(hour: Number, minute: Number) -> Clock | None:
        return None if 1 <= minute <= 12 else round_minutes(hour, minute)

    sentence.rewrite("TIME", two_digit_minutes, "[!/] (NUMBER) : (NUMBER) : NUMBER", "[!/] (NUMBER) : (NUMBER) h? [!/]")
    sentence.rewrite(
        "TIME",
        round_minutes,
        f"[!/] (NUMBER) h :|e? (NUMBER) minutos|m? [!/|DOT|DASH|h|{_UNIT}|anos|{MONTH}]",
        "[!/|DOT] (NUMBER) DOT|COMMA (NUMBER) h",
        "[as|das] (NUMBER) DOT|COMMA (NUMBER) [!DOT]",
    )
    sentence.rewrite("TIME", not_a_month, f"[!DOT|{_DATE_LABEL}] (NUMBER) DOT|COMMA (NUMBER) [!DOT]")
    sentence.rewrite("TIME", clock, "[!/] (NUMBER) h? e (meia)", "[!/] (NUMBER) h|pm|am", "(NUMBER) em ponto")
    sentence.mark("TIME", Clock(12, 30), "meio -? dia e meia|meio")
    sentence.rewrite("TIME", lambda minute: Clock(12, minute) if minute < 60 else None, "meio -? dia e (NUMBER)")
    sentence.mark("TIME", Clock(12), "meio -? dia", "meiodia")
    sentence.mark("TIME", Clock(23, 59), "meia -? noite")


def _mark_dates(sentence: ParsedMessage, asked: Asked) -> None:
    expected = asked in {Asked.IDENTITY, Asked.GESTATION} or sentence.has("CPF|nasc|nascimento|dum|dpp")
    sentence.rewrite("NUMBER", _dotted_year, "[de|/] (NUMBER) DOT (NUMBER) [!DOT]")
    sentence.mark(
        "NUMBER", Number("1"), "[dia] primeiro", f"primeiro [/|{_ANY_MONTH}]", "[entre|de|do] primeiro [e|a|ao|ate]"
    )
    sentence.rewrite(
        "DATE", _with_month_name, f"(primeiro) de ({_ANY_MONTH}) de? (NUMBER)", f"(primeiro) de ({_ANY_MONTH})"
    )
    sentence.rewrite("DATE", _year_first, "(NUMBER) DASH|/|DOT (NUMBER) DASH|/|DOT (NUMBER)")
    sentence.rewrite("DATE", _with_long_year, f"(NUMBER) {_SEPARATOR}? (NUMBER) {_SEPARATOR}? (NUMBER)")
    sentence.rewrite(
        "DATE",
        _numeric,
        "(NUMBER) /|barra (NUMBER) /|barra|DOT (NUMBER) [!/]",
        "(NUMBER) DOT (NUMBER) DOT|/ (NUMBER)",
        "(NUMBER) DASH (NUMBER) DASH (NUMBER)",
        "(NUMBER) ,|do? mes (NUMBER) ,|de|do? ano de? (NUMBER)",
        "(NUMBER) do (NUMBER) de|do (NUMBER) [!as|a|ate]",
    )
    sentence.rewrite(
        "DATE",
        lambda month, day, year: _with_month_name(day, month, year) if year > 1899 else None,
        f"({_ANY_MONTH}) /|-? (NUMBER) /|DASH? (NUMBER)",
    )
    named = f"(NUMBER) de|do|/|-|.? ({_ANY_MONTH})"
    sentence.rewrite(
        "DATE",
        lambda d, m, year: _with_month_name(d, m, year) if year > 1899 else None,
        f"{named} .? de|do|/|- (NUMBER)",
    )
    sentence.rewrite("DATE", _with_month_name, f"{named} .? de|do|/|- (NUMBER) [!as|a|ate|/]")
    sentence.rewrite(
        "DATE",
        lambda d, m, year: _with_month_name(d, m, year) if expected or year > 31 else None,
        f"{named} ,? (NUMBER)",
    )
    sentence.rewrite("DATE", _with_month_name, named)
    sentence.rewrite(
        "DATE",
        lambda month, day, year=None: _with_month_name(day, month, year) if day <= 31 else None,
        f"({MONTH}) (NUMBER) ,|de|COMMA (NUMBER)",
        f"({MONTH}) ,|no? dia (NUMBER) [!/]",
        f"({MONTH}) (NUMBER) [{BREAK}|as|TIME]",
    )
    if expected:
        sentence.rewrite("DATE", _possible, f"(NUMBER) {_SEPARATOR}? (NUMBER) {_SEPARATOR}? (NUMBER) [!NUMBER]")
    sentence.rewrite("DATE", lambda *parts: _unbroken(parts, expected), "(NUMBER) / (NUMBER)", "(NUMBER)")
    sentence.rewrite("DATE", _numeric, "(NUMBER) /|barra (NUMBER)", f"[{_DATE_LABEL}] (NUMBER) DOT (NUMBER)")
    sentence.rewrite(
        "DATE",
        _possible,
        "[!as|das] (NUMBER) DOT|DASH (NUMBER)",
        "(NUMBER) do mes? (NUMBER)",
        f"[{_DATE_LABEL}] (NUMBER) de? (NUMBER) [{BREAK}|as|TIME]",
    )
    sentence.rewrite(
        "DATE",
        lambda day, month: _possible(day, month) if len(month.digits) == 2 and not month.spoken else None,
        "[dia] (NUMBER) (NUMBER) [!NUMBER|e|ou|da]",
    )
    sentence.rewrite("DATE", _day_and_month, "[dia] (NUMBER)")


def _mark_day_numbers(sentence: ParsedMessage) -> None:
    def two_digits_each(day: Number, month: Number) -> Written | None:
        return _possible(day, month) if month.digits[0] == "0" and month < 7 and len(day.digits) == 2 else None

    sentence.rewrite("DATE", two_digits_each, "[!as|das] (NUMBER) (NUMBER) [!NUMBER]")
    sentence.rewrite(
        "DATE",
        lambda day: Written(day) if day < 100 else None,
        "[!todo|bom] dia :? (NUMBER)",
        "[!NUMBER] dias (NUMBER)",
    )


def _mark_shifts(sentence: ParsedMessage) -> None:
    def days(count: int, unit: str) -> int | None:
        if count >= 400:
            return None
        return Months(count * 30) if unit in {"mes", "meses"} else count * _DAYS_IN[unit]

    def few_days(count: int, unit: str) -> int | None:
        """More weeks than these, in such a phrase, are a pregnancy's."""
        return days(count, unit) if count < 5 or unit == "dias" else None

    def days_ago(count: int, unit: str) -> int | None:
        return days(count, unit) and -count * _DAYS_IN[unit]

    sentence.rewrite("SHIFT", {8: 7, 15: 14}.get, "de hoje a (NUMBER) [!/|DOT|semana|meses]")  # which count today
    sentence.rewrite("LENGTH", few_days, f"[!/|dia] (NUMBER) ({_UNIT}) [antes|depois|apos]")
    sentence.mark("SHIFT", 2, "[!LENGTH] depois de|d? amanha")
    if sentence.has(f"amanha ou depois [{BREAK}]"):
        sentence.mark("SHIFT", 2, f"[ou] depois [{BREAK}]")
    sentence.mark("SHIFT", 1, "amanha")
    sentence.mark(
        "SHIFT",
        0,
        "hoje",
        f"[tem|vaga|horario] para agora [{BREAK}]",
        f"[{BREAK}|para|tem] agora de|a|pela [manha|tarde]",
    )
    sentence.rewrite(
        "SHIFT", lambda start, count, unit: start + (days(count, unit) or 0), f"de (SHIFT) a (NUMBER) ({_UNIT})"
    )
    sentence.mark("SHIFT", -2, "anteontem", "antes de ontem")
    sentence.mark("SHIFT", -1, "ontem")
    sentence.rewrite(
        "SHIFT", days, f"daqui a|ha|uns|umas|exatos|exatamente|mais|ou|menos|cerca|de* (NUMBER) ({_UNIT}) [!uteis]"
    )
    sentence.rewrite(
        "SHIFT", days_ago, f"ha|a|faz? uns|umas? (NUMBER) ({_UNIT}) atras", f"ha|fazem uns|umas? (NUMBER) ({_UNIT})"
    )
    sentence.rewrite("WITHIN", days, f"proxima (NUMBER) ({_UNIT}) [!uteis]", f"(NUMBER) proxima ({_UNIT}) [!uteis]")
    sentence.rewrite("WITHIN", few_days, f"dentro|prazo|ate|maximo de|em? (NUMBER) ({_UNIT}) [!uteis]")
    sentence.rewrite(
        "SHIFT",
        few_days,
        f"em uns|umas? (NUMBER) ({_UNIT}) [!uteis]",
        f"[depois|antes|apos|partir] de? (NUMBER) ({_UNIT}) [!uteis|de]",
        f"[retorno|voltar|retornar|marcar] com|para (NUMBER) ({_UNIT})",
    )


def _numeric(day: Number, month: Number, year: Number | None = None) -> Written | None:
    if len(day.digits) > 2 or len(month.digits) > 2 or (year is not None and len(year.digits) == 1):
        return None
    return Written(day, month, year)


def _possible(day: Number, month: Number, year: Number | None = None) -> Written | None:
    """The date if it can exist. Loose spellings count as dates only then."""
    return _numeric(day, month, year) if 1 <= day <= 31 and 1 <= month <= 12 else None


def _with_long_year(day: Number, month: Number, year: Number) -> Written | None:
    return _numeric(day, month, year) if 1900 <= year < 2200 else None


def _dotted_year(thousands: Number, rest: Number) -> Number | None:
    return Number(thousands.digits + rest.digits) if thousands in {1, 2} and len(rest.digits) == 3 else None


def _year_first(year: Number, month: Number, day: Number) -> Written | None:
    return _with_long_year(day, month, year)


def _with_month_name(day: Number | str, month: str, year: Number | None = None) -> Written | None:
    return _numeric(Number("1") if isinstance(day, str) else day, Number(str(_MONTH_NUMBERS[month])), year)


def _unbroken(parts: tuple[Number, ...], expected: bool) -> Written | None:
    """As in 03041991 or 0304/1991, and 030491 where a date is expected."""
    digits = "".join(part.digits for part in parts)
    if len(digits) == 8 and digits[4:6] in {"19", "20"}:
        return _numeric(Number(digits[:2]), Number(digits[2:4]), Number(digits[4:]))
    if len(digits) == 6 and expected and len(parts) == 1:
        return _possible(Number(digits[:2]), Number(digits[2:4]), Number(digits[4:]))
    return None


def _day_and_month(number: Number) -> Written | None:
    digits = number.digits
    return _possible(Number(digits[:2]), Number(digits[2:])) if len(digits) == 4 else None


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if 1900 <= year < 2200 else None
    except ValueError:
        return None
