"""Reading and writing iCalendar objects. Whatever cannot be placed in time is an error, never free time."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from scheduling._calendar import CalendarError
from scheduling.calendars._events import Event, Period

_TIMING = {"DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID"}
_MARGIN = timedelta(days=1)


def busy(objects: Iterable[bytes], period: Period, zone: ZoneInfo, *, but: str = "") -> list[Period]:
    """The occurrences that take time within a period, leaving out the event whose UID is `but`."""
    periods = []
    for data in objects:
        # One object at a time: each brings its own time zones, and the exceptions to its own series.
        for event in recurring_ical_events.of(_parse(data)).between(period.start - _MARGIN, period.end + _MARGIN):
            if (
                _is(event, "STATUS", "CANCELLED")
                or _is(event, "TRANSP", "TRANSPARENT")
                or event.get("UID", None) == but
            ):
                continue
            start, end = _moment(event.start, zone), _moment(event.end, zone)
            if start == end and not isinstance(event.start, datetime):  # some programs end a whole day on that day
                end += timedelta(days=1)
            if start < end and start < period.end and period.start < end:
                periods.append(Period(start, end))
    return periods


def start_of(data: bytes, zone: ZoneInfo) -> datetime | None:
    """When one of our own events starts now, unless it is cancelled."""
    event = _parse(data).events[0]
    if _is(event, "STATUS", "CANCELLED"):
        return None
    if not isinstance(event.start, datetime):
        raise CalendarError("the appointment was turned into an all-day event")
    return _moment(event.start, zone)


def write(event: Event, now: datetime) -> bytes:
    entry = icalendar.Event()
    entry.add("uid", event.id)
    entry.add("dtstamp", now.astimezone(UTC))
    entry.add("dtstart", event.period.start.astimezone(UTC))
    entry.add("dtend", event.period.end.astimezone(UTC))
    entry.add("summary", event.title)
    entry.add("description", event.details)
    calendar = icalendar.Calendar(prodid="-//otimus//PT", version="2.0")
    calendar.add_component(entry)
    return bytes(calendar.to_ical())


def _parse(data: bytes) -> icalendar.Calendar:
    calendar = icalendar.Calendar.from_ical(data)
    if not isinstance(calendar, icalendar.Calendar):
        raise CalendarError("an event is not an iCalendar object")
    for event in calendar.events:
        # The library skips a line that it cannot read, and takes an unknown zone for none.
        if "DTSTART" not in event or any(not name or name.upper() in _TIMING for name, _ in event.errors):
            raise CalendarError("an event's time or repetition cannot be read")
        if "TZID" in event["DTSTART"].params and isinstance(event.start, datetime) and not event.start.tzinfo:
            raise CalendarError("an event is in an unknown time zone")
        if any(_is_dense(rule) for rule in _many(event.get("RRULE", []))):
            raise CalendarError("an event repeats by the minute or second")
    return calendar


def _is_dense(rule: Any) -> bool:
    """Such a rule would take minutes to expand."""
    moments = len(rule.get("BYMINUTE", [0])) * len(rule.get("BYSECOND", [0]))
    return bool({"MINUTELY", "SECONDLY"} & set(rule.get("FREQ", []))) or moments > 12


def _many(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _is(event: icalendar.Component, name: str, value: str) -> bool:
    return str(event.get(name, "")).upper() == value


def _moment(value: date, zone: ZoneInfo) -> datetime:
    """A whole day, or a time without a zone, is on the clinic's clock."""
    if not isinstance(value, datetime):
        return datetime.combine(value, time.min, zone)
    return value.astimezone(zone) if value.tzinfo else value.replace(tzinfo=zone)
