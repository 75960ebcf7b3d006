"""The values of a clinic file, read as people in Brazil type them."""

import re
from collections.abc import Callable
from datetime import date, time
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args
from urllib.parse import urlsplit
from zoneinfo import available_timezones

import holidays
import phonenumbers
from pydantic import AfterValidator, BeforeValidator, Field, GetPydanticSchema, PlainValidator, WithJsonSchema

from scheduling.clinic._problems import Invalid
from spelling import choose, fold_name, suggest

T = TypeVar("T")

SECRET_PREFIX = "OTIMUS_TOOL_SECRET_"

_DAY_NAMES = (
    "mon monday seg segunda segundas 2a",
    "tue tuesday tues ter terca tercas 3a",
    "wed wednesday qua quarta quartas 4a",
    "thu thursday thur thurs qui quinta quintas 5a",
    "fri friday sex sexta sextas 6a",
    "sat saturday sab sabado sabados",
    "sun sunday dom domingo domingos",
)
_WEEKDAYS = {name: number for number, names in enumerate(_DAY_NAMES) for name in names.split()}
_CLOCK = r"(\d{1,2})(?:[:h.](\d\d)(?::00)?)?(?:h|hs|hrs|min|horas)?"
_SPAN = re.compile(rf"(?:das?|de)?{_CLOCK}(?:[-–—]|[aà]s?|at[eé]|to){_CLOCK}")
_DURATION = re.compile(r"(?:(\d{1,2})(?:h|horas?|:(?=\d\d)))?(?:(\d{1,4})(?:m|min|minutos|minutes)?)?")
_AMOUNT = re.compile(r"(\d{1,7}|\d{1,3}(?:([., ])\d{3})(?:\2\d{3})?)(?:(?!\2)[.,](\d\d?))?")
_WEEKS = re.compile(r"(\d\d?)(?:w|s|sem|semanas|weeks)?(?:(?<=\D)e?([0-6])(?:d|dias?|days?)?|\+([0-6])d?)?")


class Span(NamedTuple):
    """Part of a day, in minutes from midnight; `end` is not included."""

    start: int
    end: int

    @property
    def opens(self) -> time:
        return time(*divmod(self.start, 60))

    def __str__(self) -> str:
        return "-".join(f"{minute // 60:02}:{minute % 60:02}" for minute in self)


def _compact(value: object) -> str:
    return "".join(str(value).casefold().split())


def _shown(value: object) -> str:
    return repr(str(value)[:60])


def _many(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _pieces(value: object) -> list[object]:
    """The items of a list, which may also be typed as `a, b e c`."""
    items = value if isinstance(value, list | tuple) else [value]
    return [piece for item in items for piece in (re.split(r"[,;/]| e ", item) if isinstance(item, str) else [item])]


def _weekdays(value: object) -> list[int]:
    days: list[int] = []
    for piece in _pieces(value):
        words = [word for word in fold_name(str(piece)).split() if word not in ("de", "feira", "a", "ate", "to")]
        for word in words:
            if word not in _WEEKDAYS:
                raise Invalid(
                    f"unknown weekday {_shown(word)}; {suggest(word, _WEEKDAYS)}",
                    "Escreva os dias como “seg a sex” ou “seg, qua”.",
                )
        if (
            not words
            or len(words) > 2
            or (len(words) == 2 and not re.search(r"[-–—]\s*[^f]|-fri| (a|à|at.|to) ", str(piece).lower()))
        ):
            raise Invalid(
                f"cannot read {_shown(piece)}; write a list such as [mon, wed] or a range such as mon-fri",
                "Escreva os dias como “seg a sex” ou “seg, qua”.",
            )
        first, last = _WEEKDAYS[words[0]], _WEEKDAYS[words[-1]]
        days += [(first + step) % 7 for step in range((last - first) % 7 + 1)]
    return sorted(set(days))


def _span(value: object) -> Span:
    if isinstance(value, Span):
        return value
    if not (match := _SPAN.fullmatch(_compact(value))):
        raise Invalid(
            f"cannot read {_shown(value)} as a start and an end; write 08:00-12:00",
            "Escreva o início e o fim, como 08:00-12:00.",
        )
    hour, minute, end_hour, end_minute = (int(group or 0) for group in match.groups())
    span = Span(hour * 60 + minute, end_hour * 60 + end_minute)
    if max(minute, end_minute) > 59 or max(span) > 24 * 60:
        raise Invalid(f"{_shown(value)} is not a time of day", "Esse horário não existe.")
    if span.start >= span.end:
        raise Invalid(
            f"{_shown(value)} must end after it starts, on the 24-hour clock",
            "O fim precisa ser depois do início, no relógio de 24 horas.",
        )
    return span


def parse_clock(value: object) -> time:
    match = re.fullmatch(_CLOCK, _compact(value))
    if not match or int(match[1]) > 23 or int(match[2] or 0) > 59:
        raise Invalid(f"cannot read {_shown(value)} as a time of day; write 10:00", "Escreva o horário como 10:00.")
    return time(int(match[1]), int(match[2] or 0))


def _spans(value: object) -> list[Span]:
    return sorted(map(_span, _pieces(value)))


def parse_day(value: object) -> date:
    """`2027-01-31`, or day first as everywhere in Brazil: `31/01/2027`."""
    match = re.fullmatch(r"(\d{4}|\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d?)", _compact(value))
    if not match or (len(match[1]) == 4) == (len(match[3]) == 4):
        raise Invalid(
            f"cannot read {_shown(value)} as a date; write DD/MM/YYYY or YYYY-MM-DD, with the whole year",
            "Escreva a data como 31/01/2027, com o ano inteiro.",
        )
    year, month, day = match.groups() if len(match[1]) == 4 else reversed(match.groups())
    if not 1900 <= int(year) < 2200:
        raise Invalid(f"cannot use {_shown(value)}; the year must be from 1900 to 2199", "Confira o ano.")
    try:
        return date(int(year), int(month), int(day))
    except ValueError:
        raise Invalid(
            f"there is no day {day} of month {month} in {year}; write DD/MM/YYYY or YYYY-MM-DD", "Essa data não existe."
        ) from None


def parse_money(value: object) -> Decimal:
    text = " ".join(str(value).casefold().split()).removeprefix("r$").removesuffix("reais").strip()
    if not (match := _AMOUNT.fullmatch(text)):
        raise Invalid(
            f"cannot read {_shown(value)} as a price; write 350 or 1.350,00", "Escreva o preço como 350 ou 1.350,00."
        )
    whole, separator, cents = match.groups()
    digits = re.sub(r"\D", "", whole)
    if separator in (".", ",") and cents is None:
        raise Invalid(
            f"{_shown(value)} is ambiguous; write {digits} or {digits},00 if that is the price",
            f"Esse preço é ambíguo. Se são {digits} reais, escreva {digits} ou {digits},00.",
        )
    return Decimal(f"{digits}.{cents or '':0<2}")


def parse_minutes(value: object) -> int:
    match = _DURATION.fullmatch(_compact(value))
    if not match or not any(match.groups()):
        raise Invalid(f"cannot read {_shown(value)} as minutes; write 30 or 1h30", "Escreva a duração como 30 ou 1h30.")
    return int(match[1] or 0) * 60 + int(match[2] or 0)


def _gestational_days(days_if_absent: int) -> Callable[[object], int]:
    def parse(value: object) -> int:
        if not (match := _WEEKS.fullmatch(_compact(value))) or int(match[1]) > 45:
            raise Invalid(
                f"cannot read {_shown(value)} as weeks and days of pregnancy; write 13w6d",
                "Escreva as semanas e os dias como 13+6.",
            )
        return int(match[1]) * 7 + int(match[2] or match[3] or days_if_absent)

    return parse


def _number(value: object) -> object:
    """Also `1,5`. Pydantic would take `true` for 1."""
    if isinstance(value, bool):
        raise Invalid(f"expected a number; found {str(value).lower()}", "Escreva um número.")
    if isinstance(value, str) and re.fullmatch(r"\d{1,3}[.,]\d{3}", value):
        raise Invalid(
            f"{_shown(value)} is ambiguous; write it with no thousands separator",
            "Escreva o número sem separador de milhar.",
        )
    return value.replace(",", ".") if isinstance(value, str) else value


def _not_negative(count: int) -> int:
    """As a `Field(ge=0)`, it would replace the higher minimum of a key such as `capacity`."""
    if count < 0:
        raise Invalid(f"expected 0 or more; found {count}", "O número não pode ser negativo.")
    return count


def _flag(value: object) -> object:
    return {"sim": True, "verdadeiro": True, "nao": False, "falso": False}.get(fold_name(str(value)), value)


def parse_phone(value: object) -> str:
    try:
        number = phonenumbers.parse(str(value), "BR")
        has_area_code = number.country_code != 55 or len(str(number.national_number)) >= 10
        if has_area_code and phonenumbers.is_possible_number(number):
            return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    except phonenumbers.NumberParseException:
        pass
    raise Invalid(
        f"cannot read {_shown(value)} as a phone number; write it with the area code: +55 11 3000-0000",
        "Escreva o telefone com o DDD, como (11) 3000-0000.",
    )


@cache
def _zones() -> dict[str, str]:
    return {fold_name(zone): zone for zone in sorted(available_timezones()) if "/" in zone or zone == "UTC"}


def _zone(value: str) -> str:
    return _zones().get(fold_name(value)) or choose(value, _zones().values(), "time zone")


def _region(value: str) -> str:
    return choose(value, ["none", "national", *holidays.country_holidays("BR").subdivisions], "state")


def _or_one(source: Any, handler: Any) -> dict[str, Any]:
    schema = handler(source)
    return {"anyOf": [schema, schema["items"]]}


def _typed_as(*kinds: str, example: object) -> WithJsonSchema:
    return WithJsonSchema({"type": list(kinds), "examples": [example]})


Many = Annotated[tuple[T, ...], BeforeValidator(_many), GetPydanticSchema(get_pydantic_json_schema=_or_one)]
Name = Annotated[str, Field(min_length=1, max_length=120), AfterValidator(lambda name: " ".join(name.split()))]
Flag = Annotated[bool, BeforeValidator(_flag)]
Count = Annotated[int, BeforeValidator(_number), AfterValidator(_not_negative)]
Number = Annotated[float, BeforeValidator(_number)]
Day = Annotated[date, BeforeValidator(parse_day), _typed_as("string", example="31/01/2027")]
Weekdays = Annotated[tuple[int, ...], BeforeValidator(_weekdays), _typed_as("array", "string", example="mon-fri")]
Spans = Annotated[tuple[Span, ...], BeforeValidator(_spans), _typed_as("array", "string", example="08:00-12:00")]
OneSpan = Annotated[Span, PlainValidator(_span), _typed_as("string", example="08:00-20:00")]
Clock = Annotated[time, BeforeValidator(parse_clock), _typed_as("string", "integer", example="10:00")]
Money = Annotated[Decimal, BeforeValidator(parse_money), _typed_as("number", "string", example="1.350,00")]
Minutes = Annotated[int, Field(le=720), BeforeValidator(parse_minutes), _typed_as("integer", "string", example=30)]
FromWeek = Annotated[int, BeforeValidator(_gestational_days(0)), _typed_as("string", "integer", example="11w0d")]
ToWeek = Annotated[int, BeforeValidator(_gestational_days(6)), _typed_as("string", "integer", example="13w6d")]
Phone = Annotated[str, BeforeValidator(parse_phone), _typed_as("string", "integer", example="+551130000000")]
Zone = Annotated[str, AfterValidator(_zone)]
Region = Annotated[str, AfterValidator(_region)]


def _url(text: str) -> str:
    try:
        parts = urlsplit(text)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not text.isprintable() or " " in parts.netloc:
        raise ValueError("write a whole address, such as https://crm.example.com/leads")
    if "@" in parts.netloc:
        raise ValueError("an address may not hold a user or a password; name the credential in secret_env")
    return text


def _secret_name(name: str) -> str:
    # The error does not quote the value: people paste the secret itself here.
    if not re.fullmatch(rf"{SECRET_PREFIX}[A-Z0-9_]{{1,80}}", name) or name == f"{SECRET_PREFIX}BINDINGS":
        raise ValueError(f"write the name of a variable, such as {SECRET_PREFIX}CRM, and never the secret itself")
    return name


def spelled(literal: Any, what: str) -> BeforeValidator:
    """Takes a Literal's values in any letter case."""
    return BeforeValidator(lambda text: choose(text, get_args(literal), what))


Url = Annotated[str, Field(max_length=2000), AfterValidator(_url)]
SecretName = Annotated[str, AfterValidator(_secret_name)]
