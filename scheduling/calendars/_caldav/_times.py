"""The dates and times in an event's lines, and their time zones."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import lru_cache
from typing import cast

import icalendar

_TIME = re.compile(r"\d{8}(T\d{6}Z?)?")
_TZID = re.compile(r';TZID=("[^"]*"|[^;]*)', re.IGNORECASE)

ANY_ZONE = timedelta(hours=14)
"""No time zone is further from UTC."""


class TimeReader:
    """Reads the lines of one calendar object. A time in an unknown zone is read as UTC, and sets `margin`."""

    def __init__(self, timezones: dict[str, list[str]]) -> None:
        self._timezones = timezones
        self.margin = timedelta(0)
        """How far off any time that was read may be."""

    def time(self, line: str, value: str | None = None) -> date:
        """The line's value, or one item of it, as a date or a datetime. The value's form decides, and not VALUE=."""
        moment = parse_time(value_of(line) if value is None else value)
        named = _TZID.search(line.rpartition(":")[0])
        if not named or not isinstance(moment, datetime):
            return moment
        name = named[1].strip('" ').replace("\\", "")
        zone = _zone(name, tuple(self._timezones.get(name, ())))
        # With both a Z and a zone, some programs believe the one and some the other.
        if zone is None or (moment.tzinfo and moment.replace(tzinfo=zone) != moment):
            self.margin = ANY_ZONE
            zone = UTC
        return moment.replace(tzinfo=zone)


def value_of(line: str) -> str:
    """Of a line about time. Only a parameter may hold a colon, as Outlook's `TZID=(UTC-03:00) Brasilia` does."""
    return "".join(line.rpartition(":")[2].replace("\\", "").split()).upper()


def parse_time(value: str) -> date:
    if not _TIME.fullmatch(value):
        raise ValueError("not a date or a time")
    return datetime.fromisoformat(value) if "T" in value else date.fromisoformat(value)


def parse_duration(value: str) -> timedelta:
    return cast(timedelta, icalendar.vDuration.from_ical(value))  # type: ignore[no-untyped-call]


@lru_cache(maxsize=64)
def _zone(name: str, definition: tuple[str, ...]) -> tzinfo | None:
    """A known name outranks its definition, which often still has Brazil's summer time."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, OSError):
        if known := icalendar.timezone.tzp.timezone(name):
            return known
        if definition:
            # icalendar remembers a definition by its name for the whole process, and Outlook gives one name to many.
            # It does not remember one that is named UTC.
            lines = [line for line in definition if not line.upper().startswith(("TZID", "X-"))]
            text = "\r\n".join(["BEGIN:VTIMEZONE", "TZID:UTC", *lines, "END:VTIMEZONE"])
            if isinstance(component := icalendar.Component.from_ical(text), icalendar.Timezone):
                return cast(tzinfo, component.to_tz(lookup_tzid=False))
    return None
