"""Dates, times, money and lists as a Brazilian reads them."""

from collections.abc import Iterable
from datetime import date, datetime, time
from decimal import Decimal
from typing import Protocol

_WEEKDAYS = ("segunda-feira", "terça-feira", "quarta-feira", "quinta-feira", "sexta-feira", "sábado", "domingo")


def write_weekday(weekday: int) -> str:
    """Monday is 0: "segunda-feira"."""
    return _WEEKDAYS[weekday]


def write_day(day: date, today: date | None = None) -> str:
    """As in "quinta-feira, 12/03". Given today, a day in another year also shows its year."""
    written = write_date(day) if today and today.year != day.year else f"{day:%d/%m}"
    return f"{write_weekday(day.weekday())}, {written}"


def write_date(day: date) -> str:
    return f"{day:%d/%m/%Y}"


def write_time(at: time | datetime) -> str:
    return f"{at:%H:%M}"


def write_start(start: datetime, today: date | None = None) -> str:
    """As in "quinta-feira, 12/03, às 08:00"."""
    return f"{write_day(start, today)}, às {write_time(start)}"


class Timed(Protocol):
    """A visit or an appointment."""

    @property
    def start(self) -> datetime: ...
    @property
    def end(self) -> datetime: ...
    @property
    def by_arrival(self) -> bool: ...


def write_hour(visit: Timed) -> str:
    """As in "às 08:00", or "das 08:00 às 10:00, por ordem de chegada" when she has no time of her own."""
    if visit.by_arrival:
        return f"das {write_time(visit.start)} às {write_time(visit.end)}, por ordem de chegada"
    return f"às {write_time(visit.start)}"


def write_when(visit: Timed) -> str:
    """As in "quinta-feira, 12/03, às 08:00"."""
    return f"{write_day(visit.start)}, {write_hour(visit)}"


def write_money(amount: Decimal | float) -> str:
    """As in "R$ 1.350,00"."""
    return "R$ " + f"{amount:,.2f}".translate(str.maketrans(",.", ".,"))


def write_gestational_age(days: int) -> str:
    """As in "12 semanas e 3 dias"."""
    weeks, rest = divmod(days, 7)
    written = f"{weeks} semana" if weeks == 1 else f"{weeks} semanas"
    if not rest:
        return written
    return f"{written} e 1 dia" if rest == 1 else f"{written} e {rest} dias"


def write_list(items: Iterable[str], conjunction: str = "e") -> str:
    """As in "a, b e c"."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def write_cpf(cpf: str) -> str:
    return f"{cpf[:3]}.{cpf[3:6]}.{cpf[6:9]}-{cpf[9:]}"


def write_masked_cpf(cpf: str) -> str:
    """Only enough digits for its owner to recognise it. The mask is not "*", which WhatsApp reads as bold."""
    return f"•••.{cpf[3:6]}.{cpf[6:9]}-••"
