"""Public holidays, and the days on which most clinics close by custom."""

from datetime import date
from functools import cache

import holidays

from scheduling._clinic import Clinic
from scheduling._sections import Custom

_NAMES = {
    Custom.CARNIVAL_MONDAY: "Carnaval",
    Custom.CARNIVAL_TUESDAY: "Carnaval",
    Custom.CORPUS_CHRISTI: "Corpus Christi",
}


def public_holiday(clinic: Clinic, day: date) -> str:
    """Its Portuguese name, if the day is one."""
    name = _public(clinic.closed.public_holidays, day.year).get(day, "")
    custom = _customary(day.year).get(day)
    # Some states' lists have Carnival or Corpus Christi too.
    return "" if custom and custom in clinic.closed.open_on and name == _NAMES[custom] else name


def customary_holiday(clinic: Clinic, day: date) -> str:
    """The Portuguese name of Carnival or Corpus Christi, unless the file has the clinic work on that day."""
    closed, custom = clinic.closed, _customary(day.year).get(day)
    if custom is None or custom in closed.open_on or closed.public_holidays == "none":
        return ""
    closes_for_some_hours = any(period.times and day in (period.first, period.last) for period in closed.dates)
    return "" if closes_for_some_hours else _NAMES[custom]


@cache
def _public(region: str, year: int) -> dict[date, str]:
    if region == "none":
        return {}
    state = None if region == "national" else region
    return dict(holidays.country_holidays("BR", subdiv=state, years=year, language="pt_BR"))


@cache
def _customary(year: int) -> dict[date, Custom]:
    optional = holidays.country_holidays("BR", years=year, categories=(holidays.OPTIONAL,), language="pt_BR")
    days = sorted(day for name in set(_NAMES.values()) for day in optional.get_named(name, lookup="exact"))
    return dict(zip(days, Custom, strict=False))  # the library knows no year after 2100
