"""Expanding an event or a series into the periods that it takes.

`recurring_ical_events` does the expanding, but loses occurrences when a series mixes dates, zoneless times and zones.
So it is given a clean copy, with every time as a zoneless one on the clock of the series' start. Where a line has two
readings, the copy has the one that takes more time.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo

import icalendar
import recurring_ical_events

from scheduling.calendars._caldav._content_lines import Properties, texts
from scheduling.calendars._caldav._rules import clean_rules
from scheduling.calendars._caldav._times import TimeReader, parse_duration, value_of
from scheduling.calendars._events import BusyPeriod

_DAY = timedelta(days=1)


def takes_time(event: Properties) -> bool:
    status, transparency = ({text.upper() for text in texts(event, name)} for name in ("STATUS", "TRANSP"))
    return status != {"CANCELLED"} and transparency != {"TRANSPARENT"}


class Series:
    """The events that share a UID. What cannot be placed in time raises ValueError or LookupError."""

    def __init__(self, events: list[Properties], timezones: dict[str, list[str]], clinic_zone: tzinfo) -> None:
        self._events = sorted(events, key=lambda event: bool(event["RECURRENCE-ID"]))
        self._times = TimeReader(timezones)
        self._clinic_zone = clinic_zone
        self._start = self._start_of(self._events[0])
        self._zone = (isinstance(self._start, datetime) and self._start.tzinfo) or clinic_zone
        self._look_back = _DAY  # the library overlooks a long RDATE period that began before the range

    def exact_start(self) -> datetime | None:
        """None for a whole day, or in an unknown zone."""
        if not isinstance(self._start, datetime) or self._times.margin:
            return None
        return self._start.replace(tzinfo=self._zone).astimezone(self._clinic_zone)

    def periods(self, within: BusyPeriod) -> Iterator[BusyPeriod]:
        calendar, margin = self._clean_copy(), self._times.margin
        first, last = self._on_clock(within.start) - self._look_back, self._on_clock(within.end) + _DAY
        for event in recurring_ical_events.of(calendar).between(first, last):
            start, end = (
                each.replace(tzinfo=self._zone).astimezone(self._clinic_zone) for each in (event.start, event.end)
            )
            start, end = start - margin, end + margin
            if "TRANSP" not in event and start < end and start < within.end and within.start < end:
                yield BusyPeriod(start, end)

    def _clean_copy(self) -> icalendar.Calendar:
        calendar = icalendar.Calendar()
        recurrence_ids = [self._recurrence_id(event) for event in self._events]
        for index, (event, recurrence_id) in enumerate(zip(self._events, recurrence_ids, strict=True)):
            copy = icalendar.Event()
            # Of two versions of one occurrence, the library would keep only one.
            copy.add("uid", str(index) if recurrence_id in recurrence_ids[:index] else "series")
            start, end = self._span(event)
            copy.add("dtstart", start)
            copy.add("dtend", end)
            if not takes_time(event):
                copy.add("transp", "TRANSPARENT")
            if recurrence_id:
                onwards = "THISANDFUTURE" in event["RECURRENCE-ID"][0].upper()
                copy.add("recurrence-id", recurrence_id, {"RANGE": "THISANDFUTURE"} if onwards else {})
            else:
                self._add_recurrence(copy, event, changed=recurrence_ids)
            calendar.add_component(copy)
        return calendar

    def _span(self, event: Properties) -> tuple[datetime, datetime]:
        written = self._start_of(event)
        start, ends = self._on_clock(written), []
        for line in event["DTEND"]:
            with suppress(ValueError):
                end = self._times.time(line)
                ends.append(self._latest(end) if isinstance(written, datetime) else self._on_clock(end))
        for line in event["DURATION"]:  # Zimbra writes it beside DTEND
            with suppress(ValueError):
                ends.append(start + parse_duration(value_of(line)))
        if not ends and (event["DTEND"] or event["DURATION"]):
            raise ValueError("the end cannot be read")
        if not isinstance(written, datetime):  # some programs end a whole day on that day
            ends.append(start + _DAY)
        if not ends and event is not self._events[0]:
            first_start, first_end = self._span(self._events[0])
            ends.append(start + (first_end - first_start))
        if max(ends, default=start) < start:
            raise ValueError("it ends before it starts")
        return start, max(ends, default=start)

    def _start_of(self, event: Properties) -> date:
        (start,) = {self._times.time(line) for line in event["DTSTART"] or event["RECURRENCE-ID"]}
        return start

    def _recurrence_id(self, event: Properties) -> datetime | None:
        with suppress(ValueError, IndexError):  # an unreadable one replaces nothing
            return self._occurrence(self._times.time(event["RECURRENCE-ID"][0]))
        return None

    def _add_recurrence(self, copy: icalendar.Event, event: Properties, changed: list[datetime | None]) -> None:
        for line in filter(value_of, event["RRULE"]):
            for rule in clean_rules(value_of(line), self._until, all_day=not isinstance(self._start, datetime)):
                copy.add("rrule", rule)
        for line, value in _items(event["RDATE"]):
            begins, _, ends = value.partition("/")
            start = self._occurrence(self._times.time(line, begins))
            if ends:
                end = start + parse_duration(ends) if "P" in ends else self._latest(self._times.time(line, ends))
                self._look_back = max(self._look_back, end - start + _DAY)
            copy.add("rdate", [(start, end) if ends else start])
        for line, value in _items(event["EXDATE"]):
            with suppress(ValueError):  # an unreadable one frees nothing
                start = self._occurrence(self._times.time(line, value))
                if start not in changed:  # some programs also exclude an occurrence that they moved
                    copy.add("exdate", [start])

    def _until(self, written: date) -> datetime:
        if not isinstance(self._start, datetime):
            until = self._occurrence(written)
        elif not isinstance(written, datetime):
            until = self._latest(datetime.combine(written, time(23, 59, 59)))
        elif self._start.tzinfo:
            until = self._latest(written)
        else:  # in a zoneless series, a Z may have been added to a zoneless time
            until = max(self._on_clock(written), written.replace(tzinfo=None))
        return max(until + self._times.margin, self._on_clock(self._start))

    def _occurrence(self, value: date) -> datetime:
        """The start of the occurrence that a value names, although it may be a date for a time, or the reverse."""
        if not isinstance(value, datetime):
            return datetime.combine(value, self._start.time() if isinstance(self._start, datetime) else time.min)
        if value.tzinfo is None or (not isinstance(self._start, datetime) and value.time() == time.min):
            return value.replace(tzinfo=None)
        return self._on_clock(value)

    def _latest(self, end: date) -> datetime:
        """A date includes its day. A zoneless time is on the clinic's clock or the series', whichever is later."""
        if not isinstance(end, datetime):
            end = datetime.combine(end + _DAY, time.min)
        return self._on_clock(end) if end.tzinfo else max(end, self._on_clock(end))

    def _on_clock(self, value: date) -> datetime:
        """As the series' clock shows it. A whole day, or a time without a zone, is on the clinic's."""
        moment = value if isinstance(value, datetime) else datetime.combine(value, time.min)
        return moment.replace(tzinfo=moment.tzinfo or self._clinic_zone).astimezone(self._zone).replace(tzinfo=None)


def _items(lines: list[str]) -> list[tuple[str, str]]:
    return [(line, value) for line in lines for value in value_of(line).split(",") if value]
