"""Weekly hours as a sentence."""

from collections.abc import Iterable
from typing import Protocol

from scheduling import Span

_DAYS = ("segunda", "terça", "quarta", "quinta", "sexta", "sábado", "domingo")


class Weekly(Protocol):
    @property
    def days(self) -> tuple[int, ...]: ...
    @property
    def times(self) -> tuple[Span, ...]: ...


def write_hours(entries: Iterable[Weekly]) -> str:
    """As in "segunda a sexta, das 08:00 às 12:00; sábado, das 08:00 às 11:00"."""
    spans = sorted((day, span) for entry in entries for day in entry.days for span in entry.times)
    by_day: dict[int, list[Span]] = {}
    for day, span in spans:
        joined = by_day.setdefault(day, [])
        if joined and span.start <= joined[-1].end:
            joined[-1] = Span(joined[-1].start, max(joined[-1].end, span.end))
        else:
            joined.append(span)
    by_times: dict[str, list[int]] = {}
    for day, joined in by_day.items():
        times = " e ".join(f"das {str(span).replace('-', ' às ')}" for span in joined)
        by_times.setdefault(times, []).append(day)
    return "; ".join(f"{_write_days(days)}, {times}" for times, days in by_times.items())


def _write_days(days: list[int]) -> str:
    if len(days) == len(_DAYS):
        return "todos os dias"
    if len(days) > 2 and days[-1] - days[0] == len(days) - 1:
        return f"de {_DAYS[days[0]]} a {_DAYS[days[-1]]}"
    *others, last = (_DAYS[day] for day in days)
    return f"{', '.join(others)} e {last}" if others else last
