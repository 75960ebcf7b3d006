"""When the clinic is closed, holidays included, and when its staff answer."""

from datetime import date, datetime, timedelta
from functools import cache

import holidays

from scheduling.availability._visits import Obstacle, Why
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import WHOLE_DAY, spans_off, spans_on, without
from scheduling.clinic._sections import Custom

_NAMES = {
    Custom.CARNIVAL_MONDAY: "Carnaval",
    Custom.CARNIVAL_TUESDAY: "Carnaval",
    Custom.CORPUS_CHRISTI: "Corpus Christi",
}


def closure(clinic: Clinic, day: date) -> Obstacle | None:
    """Why the whole clinic is closed all that day, if it is."""
    if name := public_holiday(clinic, day):
        return Obstacle(Why.HOLIDAY, name)
    if WHOLE_DAY in spans_off(clinic.closed.dates, day):
        return Obstacle(Why.CLOSED)
    if name := customary_holiday(clinic, day):
        someone_works = any(extra.date == day for doctor in clinic.doctors for extra in doctor.extra_days)
        return None if someone_works else Obstacle(Why.HOLIDAY, name)
    return None


def closed_days(clinic: Clinic, first: date, last: date) -> list[tuple[date, str]]:
    """The days of whole closure, both ends included, each with its holiday's name or "". Weekly rest is not one."""
    days = (first + timedelta(ahead) for ahead in range((last - first).days + 1))
    return [(day, closed.holiday) for day in days if (closed := closure(clinic, day))]


def staff_present(clinic: Clinic, now: datetime) -> bool:
    """Always true without `transfer.hours`."""
    return not clinic.transfer.hours or _next_presence(clinic, now) == now


def staff_return(clinic: Clinic, now: datetime) -> datetime | None:
    """When the staff next answer; None while they are present, or if that is over a year away."""
    moment = _next_presence(clinic, now) if clinic.transfer.hours else None
    return None if moment == now else moment


def transfer_number(clinic: Clinic, now: datetime) -> str | None:
    """Where a phone call can be transferred now. None when the staff must call back instead."""
    return clinic.calls.transfer_to if clinic.calls and staff_present(clinic, now) else None


def _next_presence(clinic: Clinic, now: datetime) -> datetime | None:
    now = now.astimezone(clinic.zone)
    for day in (now.date() + timedelta(ahead) for ahead in range(367)):
        if closure(clinic, day) or customary_holiday(clinic, day):
            continue
        for span in without(spans_on(clinic.transfer.hours, day), spans_off(clinic.closed.dates, day)):
            if now < clinic.moment(day, span.end):
                return max(now, clinic.moment(day, span.start))
    return None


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
