"""Reading what the clinic wrote. Kept apart from `language`, so that a blind spot there is not also one here."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal

MONTHS = (
    "janeiro", "fevereiro", "março", "abril", "maio", "junho",
    "julho", "agosto", "setembro", "outubro", "novembro", "dezembro",
)  # fmt: skip
WEEKDAYS = ("segunda", "terça", "quarta", "quinta", "sexta", "sábado", "domingo")
BY_ARRIVAL = "ordem de chegada"
_AMOUNT = r"\d+(?:\.\d{3})*(?:,\d\d)?"


def unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def plain(text: str) -> str:
    """In lower case, without accents or WhatsApp's formatting marks."""
    return re.sub(r"[*_~]", "", unaccented(text).lower())


def sentences(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?<!\bdr\.)(?<!\bdra\.)(?<=[.!?])\s+|\n", plain(text)) if part.strip()]


def named(names: Iterable[str], text: str) -> set[str]:
    """The names that stand in `text`, other than as a part of a longer one."""
    found, rest = set(), plain(text)
    for name in sorted(names, key=len, reverse=True):
        rest, count = re.subn(rf"(?<!\w){re.escape(plain(name))}(?!\w)", "|", rest)
        if count:
            found.add(name)
    return found


def amounts(text: str) -> list[Decimal]:
    """The sums of money, in order."""
    found = re.findall(rf"r\$ ?({_AMOUNT})|(?<![\d.,])({_AMOUNT}) reais", plain(text))
    return [Decimal("".join(groups).replace(".", "").replace(",", ".")) for groups in found]


@dataclass(frozen=True)
class NamedTime:
    """A day and a time that a message names."""

    at: datetime
    line: str
    number: int | None
    """Its place, when the list is numbered."""


_MONTHS = [plain(month) for month in MONTHS]
_WEEKDAYS = [plain(weekday) for weekday in WEEKDAYS]
_DAY = re.compile(rf"\b(\d\d?)(?:/(\d\d?)(?:/(\d{{4}}))?| de ({'|'.join(_MONTHS)}))\b")
_NEAR_DAY = re.compile(rf"\b(hoje|amanha|{'|'.join(_WEEKDAYS)})\b(?! (?:a|opcao) )")
_TIME = re.compile(r"(?<![\d/])([01]?\d|2[0-3])(?::([0-5]\d)h?|h([0-5]\d)?)(?!\w)")
_OPENING_HOURS = re.compile(r"\bdas (\d[\d:h]*) (?:as|ate) \d[\d:h]*")
_NUMBERED = re.compile(r"\W*(\d\d?)(?:[.)\u20e3\ufe0f]| [-–—])")


def starts(text: str, now: datetime) -> list[NamedTime]:
    """Each time goes with the day before it, on its line or above, or else with the day after it on its line.

    A period by order of arrival counts as its start.
    """
    found: dict[datetime, NamedTime] = {}
    day = None
    for line in plain(text).splitlines():
        line = _OPENING_HOURS.sub(r"\1" if BY_ARRIVAL in line else "", line)
        days, times = list(_days(line, now.date())), list(_TIME.finditer(line))
        numbered = _NUMBERED.match(line) if len(times) == 1 else None
        day = days[0][1] if days else day
        for clock in times:
            day = next((each for place, each in reversed(days) if place < clock.start()), day)
            if day:
                at = datetime.combine(day, time(int(clock[1]), int(clock[2] or clock[3] or 0)), now.tzinfo)
                found.setdefault(at, NamedTime(at, line, int(numbered[1]) if numbered else None))
    return list(found.values())


def _days(line: str, today: date) -> Iterator[tuple[int, date]]:
    year_ahead = (today + timedelta(ahead) for ahead in range(367))
    if not (written := list(_DAY.finditer(line))):
        for word in _NEAR_DAY.finditer(line):
            ahead = {"hoje": 0, "amanha": 1}.get(word[1])
            yield (
                word.start(),
                today + timedelta((_WEEKDAYS.index(word[1]) - today.weekday()) % 7 if ahead is None else ahead),
            )
        return
    coming = {(day.day, day.month): day for day in reversed(list(year_ahead))}
    for match in written:
        day = coming.get((int(match[1]), int(match[2]) if match[2] else _MONTHS.index(match[4]) + 1))
        if day and int(match[3] or day.year) == day.year:  # another year is a birth date
            yield match.start(), day
