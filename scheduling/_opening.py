"""When the clinic is closed, and when its staff answer."""

from datetime import date, datetime, timedelta

from scheduling._clinic import Clinic
from scheduling._diary import WHOLE_DAY, spans_off, spans_on, without
from scheduling._holidays import customary_holiday, public_holiday
from scheduling._visits import Obstacle, Why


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


def staff_present(clinic: Clinic, now: datetime) -> bool:
    """Always true without `transfer.hours`."""
    return not clinic.transfer.hours or _next_presence(clinic, now) == now


def staff_return(clinic: Clinic, now: datetime) -> datetime | None:
    """When the staff next answer; None while they are present, or if that is over a year away."""
    moment = _next_presence(clinic, now) if clinic.transfer.hours else None
    return None if moment == now else moment


def _next_presence(clinic: Clinic, now: datetime) -> datetime | None:
    now = now.astimezone(clinic.zone)
    for day in (now.date() + timedelta(ahead) for ahead in range(367)):
        if closure(clinic, day) or customary_holiday(clinic, day):
            continue
        for span in without(spans_on(clinic.transfer.hours, day), spans_off(clinic.closed.dates, day)):
            if now < clinic.moment(day, span.end):
                return max(now, clinic.moment(day, span.start))
    return None
