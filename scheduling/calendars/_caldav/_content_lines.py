"""Splitting iCalendar text into events and time zones (RFC 5545, section 3.1).

A strict parser refuses a whole object for one bad line, and calendar programs write many. Here a line's value is read
only when someone asks for it, so a broken address or description does no harm.
"""

import re
from collections import defaultdict
from typing import NamedTuple

_FOLD = re.compile(r"\n[ \t]")
# A line about time counts even without its colon, so that it is found unreadable and not lost.
_PROPERTY = re.compile(r"[A-Z][A-Z0-9-]* *(;.*)?:|(DTSTART|DTEND|DURATION|RRULE|RDATE);", re.IGNORECASE)
_BOUNDARY = re.compile(r"(BEGIN|END):(VCALENDAR|VEVENT|VALARM|VTIMEZONE)", re.IGNORECASE)

Properties = defaultdict[str, list[str]]
"""An event's whole lines, by their names in upper case."""


class CalendarObject(NamedTuple):
    events: list[Properties]
    """A single event, or a series and the occurrences that were changed."""
    timezones: dict[str, list[str]]
    """The lines of each VTIMEZONE, by its TZID."""


def split_object(text: str) -> CalendarObject:
    """Raises ValueError if the text is not iCalendar, or if part of an event may be missing."""
    found = CalendarObject([], {})
    open_components: list[tuple[str, list[str]]] = [("", [])]
    for line in _unfolded(text):
        if not (boundary := _BOUNDARY.fullmatch(line.strip())):
            open_components[-1][1].append(line)
        elif boundary[1].upper() == "BEGIN":
            open_components.append((boundary[2].upper(), []))
        else:
            name, lines = open_components.pop()
            if name != boundary[2].upper():
                raise ValueError("a component ends inside another")
            if name == "VEVENT":
                found.events.append(_by_name(lines))
            elif name == "VTIMEZONE":
                found.timezones.update(dict.fromkeys(texts(_by_name(lines), "TZID"), lines))
    if len(open_components) > 1 or not (found.events or "END:VCALENDAR" in text.upper()):
        raise ValueError("not a whole iCalendar object")
    return found


def texts(properties: Properties, name: str) -> list[str]:
    return [line.partition(":")[2].replace("\\", "").strip() for line in properties[name]]


def _unfolded(text: str) -> list[str]:
    lines: list[str] = []
    for line in _FOLD.sub("", re.sub(r"[\r\n]+", "\n", text.strip("\ufeff \t\r\n"))).split("\n"):
        if _PROPERTY.match(line) or not lines or _BOUNDARY.fullmatch(lines[-1].strip()):
            lines.append(line)
        else:  # a fold without its space, as in Apple's X-APPLE-STRUCTURED-LOCATION
            lines[-1] += line
    return lines


def _by_name(lines: list[str]) -> Properties:
    properties: Properties = defaultdict(list)
    for line in lines:
        properties[re.split("[;:]", line, maxsplit=1)[0].strip().upper()].append(line)
    return properties
