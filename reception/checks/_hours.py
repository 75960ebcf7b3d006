"""When the clinic file says that people work, as opposed to when they are free."""

from collections.abc import Collection
from datetime import date

from language.claims import TimeMention, find_days, find_times
from reception.checks._catalogue import catalogue_of
from scheduling import Clinic, Span, closure

WHOLE_DAY = range(24 * 60)


def works(clinic: Clinic, doctors: Collection[str], day: date | None, minutes: range) -> bool:
    """Whether any of these doctors, or of all if none is named, has a shift then."""
    if day and closure(clinic, day):
        return False
    return has_a_shift(clinic, doctors, [day.weekday()] if day else [], minutes)


def wrong_weekday(clinic: Clinic, doctors: Collection[str], weekdays: Collection[int]) -> bool:
    worked = {weekday for weekday, _ in _hours(clinic, doctors)}
    if not doctors:
        worked |= {day.weekday for day in find_days(catalogue_of(clinic).text) if day.weekday is not None}
    return not worked.issuperset(weekdays)


def has_a_shift(clinic: Clinic, doctors: Collection[str], weekdays: Collection[int], minutes: range) -> bool:
    """On any of those weekdays, or of all if none is named."""
    return any(
        (not weekdays or weekday in weekdays) and span.start < minutes.stop and minutes.start < span.end
        for weekday, span in _shifts(clinic, doctors)
    )


def are_hours(clinic: Clinic, doctors: Collection[str], weekdays: Collection[int], time: TimeMention) -> bool:
    """Whether work starts and ends as told. A day may be summed up from its first opening to its last closing."""
    # For the clinic as a whole, "de segunda a sexta, das 8h às 18h" sums up the week.
    spans = [span for weekday, span in _hours(clinic, doctors) if not (doctors and weekdays) or weekday in weekdays]
    opens, closes = {span.start for span in spans}, {span.end for span in spans}
    if not doctors:
        for written in find_times(catalogue_of(clinic).text):
            opens.add(written.minute)
            closes.add(written.until or written.minute)
    if wrong_weekday(clinic, doctors, weekdays):
        return False
    if time.until:
        return time.minute in opens and time.until in closes
    return time.minute in {"after": opens, "before": closes}.get(time.kind, opens | closes)


def _shifts(clinic: Clinic, doctors: Collection[str]) -> list[tuple[int, Span]]:
    chosen = [doctor for doctor in clinic.doctors if not doctors or doctor.name in doctors]
    weekly = [(day, span) for doctor in chosen for shift in doctor.hours for day in shift.days for span in shift.times]
    extra = [(shift.date.weekday(), span) for doctor in chosen for shift in doctor.extra_days for span in shift.times]
    return weekly + extra


def _hours(clinic: Clinic, doctors: Collection[str]) -> list[tuple[int, Span]]:
    general = [] if doctors else [*clinic.transfer.hours, *(hours for unit in clinic.units for hours in unit.hours)]
    return _shifts(clinic, doctors) + [(day, span) for hours in general for day in hours.days for span in hours.times]
