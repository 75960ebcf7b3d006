"""Reading and writing iCalendar objects. Whatever cannot be placed in time is an error, never free time."""

from collections import defaultdict
from collections.abc import Collection
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import icalendar

from scheduling.availability._calendar import CalendarError
from scheduling.calendars._caldav._content_lines import Properties, split_object, texts
from scheduling.calendars._caldav._series import Series, takes_time
from scheduling.calendars._events import BusyPeriod, CalendarEvent
from scheduling.calendars._remote import reading


def busy(text: str, period: BusyPeriod, zone: ZoneInfo, *, but: Collection[str] = ()) -> list[BusyPeriod]:
    """One object's occurrences that take time within a period, leaving out the events whose UID is in `but`."""
    with reading("an event"):
        events, timezones = split_object(text)
        by_uid: dict[str, list[Properties]] = defaultdict(list)
        for event in events:
            by_uid["".join(texts(event, "UID"))].append(event)
        for uid in but:
            by_uid.pop(uid, None)
        series = [Series(each, timezones, zone) for each in by_uid.values() if any(map(takes_time, each))]
        return [occurrence for each in series for occurrence in each.periods(period)]


def start_of(text: str, zone: ZoneInfo) -> datetime | None:
    """When one of our own events starts now, unless it is cancelled."""
    with reading("the event"):
        events, timezones = split_object(text)
        if [status.upper() for status in texts(events[0], "STATUS")] == ["CANCELLED"]:
            return None
        if (start := Series(events, timezones, zone).exact_start()) is None:
            raise CalendarError("the appointment was turned into an all-day event, or put in an unknown time zone")
        return start


def write(event: CalendarEvent, now: datetime) -> bytes:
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
