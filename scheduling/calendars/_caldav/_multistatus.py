"""The answer to a REPORT: a list of resources, each with its status and properties (RFC 4918, section 13)."""

import re
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree import ElementTree

import httpx

from scheduling.availability._calendar import CalendarError
from scheduling.calendars._link import succeeded
from scheduling.calendars._remote import Overflow, reading

_NOT_A_CALENDAR = "the address does not answer as a CalDAV calendar"
_SUSPECT_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#(x[0-9a-fA-F]{1,8}|[0-9]{1,8});")


def calendar_objects(response: httpx.Response, calendar: str) -> dict[str, str]:
    """The iCalendar text of each object, by its path. It is empty where the server listed the object without it."""
    with reading("the calendar's events"):
        return _objects(succeeded(response).content, calendar)


def _objects(multistatus: bytes, calendar: str) -> dict[str, str]:
    root = ElementTree.fromstring(_SUSPECT_CHARACTER.sub(_if_legal, multistatus.decode("utf-8-sig", "replace")))
    if root.tag != "{DAV:}multistatus":
        raise CalendarError(_NOT_A_CALENDAR)
    objects: dict[str, str] = {}
    for item in root.iterfind("{DAV:}response"):
        path = urlsplit(urljoin(calendar, item.findtext("{DAV:}href", "").strip())).path
        status = item.findtext("{DAV:}status", "HTTP/1.1 200").split()[1]
        data = "".join(each.text or "" for each in item.iter("{urn:ietf:params:xml:ns:caldav}calendar-data")).strip()
        if status == "507":  # how a server says that it cut the list short (RFC 6578, 3.6)
            raise Overflow("the server sent only part of the events")
        if _segments(path) == _segments(urlsplit(calendar).path) and "BEGIN:VEVENT" not in data:
            # iCloud lists the calendar itself.
            if status != "200":
                raise CalendarError(f"the server lists the calendar with status {int(status)}")
        elif path.endswith("/") and not data:  # a folder of calendars
            raise CalendarError(_NOT_A_CALENDAR)
        elif status not in ("404", "410"):  # deleted while the server answered
            objects[path] = f"{objects.get(path, '')}\n{data}".strip()  # an object may be listed twice
    return objects


def is_inside(path: str, calendar: str) -> bool:
    *folder, name = _segments(path)
    return folder == _segments(urlsplit(calendar).path) and name not in (".", "..")


def _segments(path: str) -> list[str]:
    return unquote(path).rstrip("/").split("/")


def _if_legal(match: re.Match[str]) -> str:
    """Servers copy an event's text as it is, and one character that XML forbids would spoil the whole answer."""
    if not match[1]:
        return ""
    code = int(match[1][1:], 16) if match[1].startswith("x") else int(match[1])
    is_legal = code in (9, 10, 13) or 0x20 <= code < 0xD800 or 0xE000 <= code < 0xFFFE or 0x10000 <= code < 0x110000
    return match[0] if is_legal else ""
