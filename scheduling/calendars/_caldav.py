"""A CalDAV server (RFC 4791), such as Radicale or Nextcloud."""

import asyncio
from base64 import b64encode
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from xml.etree import ElementTree

import httpx

from scheduling._calendar import CalendarError
from scheduling._calendar_settings import CalDavSettings
from scheduling._clinic import Clinic
from scheduling.calendars import _icalendar
from scheduling.calendars._events import Event, EventCalendar, Period
from scheduling.calendars._link import Link, status_of, succeeded
from scheduling.calendars._remote import Overflow, Rejected, Uncertain, reading

_QUERY = """<?xml version="1.0" encoding="utf-8"?>
<C:calendar-query xmlns:D="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav">
  <D:prop><C:calendar-data/></D:prop>
  <C:filter><C:comp-filter name="VCALENDAR"><C:comp-filter name="VEVENT">
    <C:time-range start="{0:%Y%m%dT%H%M%SZ}" end="{1:%Y%m%dT%H%M%SZ}"/>
  </C:comp-filter></C:comp-filter></C:filter>
</C:calendar-query>"""
# A server may place all-day and zoneless events in any zone, so it is asked for more than is needed.
_ZONES = timedelta(hours=14)


class CalDav(EventCalendar):
    def __init__(self, clinic: Clinic, settings: CalDavSettings, link: Link, clock: Callable[[], datetime]) -> None:
        super().__init__(clinic, {doctor: url.rstrip("/") + "/" for doctor, url in settings.doctors.items()})
        self._settings = settings
        self._link = link
        self._clock = clock

    async def _busy(self, calendar: str, period: Period) -> list[Period]:
        return await self._others(calendar, period, "")

    async def _others(self, calendar: str, period: Period, event_id: str) -> list[Period]:
        query = _QUERY.format((period.start - _ZONES).astimezone(UTC), (period.end + _ZONES).astimezone(UTC))
        headers = {"Depth": "1", "Content-Type": "application/xml; charset=utf-8"}
        response = succeeded(await self._link.read(self._request("REPORT", calendar, headers, query.encode())))
        with reading("the calendar's events"):
            objects = _calendar_objects(response.content)
            return await asyncio.to_thread(_icalendar.busy, objects, period, self._clinic.zone, but=event_id)

    async def _insert(self, calendar: str, event: Event) -> bool:
        headers = {"If-None-Match": "*", "Content-Type": "text/calendar; charset=utf-8"}
        request = self._request("PUT", f"{calendar}{event.id}.ics", headers, _icalendar.write(event, self._clock()))
        response = await self._link.write(request)
        if not response.is_success and response.status_code != 412:
            raise Rejected(status_of(response))
        if response.status_code not in (201, 412):  # a login page answers 200 to anything
            raise Uncertain(f"{status_of(response)}, and not 201 Created")
        return response.is_success

    async def _start(self, calendar: str, event_id: str) -> datetime | None:
        response = await self._link.read(self._request("GET", f"{calendar}{event_id}.ics"))
        if response.status_code in (404, 410):
            return None
        with reading("the event"):
            return _icalendar.start_of(succeeded(response).content, self._clinic.zone)

    async def _delete(self, calendar: str, event_id: str) -> None:
        response = await self._link.write(self._request("DELETE", f"{calendar}{event_id}.ics"))
        if not response.is_success and response.status_code not in (404, 410):
            raise Rejected(status_of(response))

    def _request(
        self, method: str, url: str, headers: dict[str, str] | None = None, body: bytes = b""
    ) -> httpx.Request:
        login = f"{self._settings.username}:{self._link.secret(self._settings.secret_env, url)}"
        authorization = {"Authorization": f"Basic {b64encode(login.encode()).decode()}"}
        return httpx.Request(method, url, headers=authorization | (headers or {}), content=body)


def _calendar_objects(multistatus: bytes) -> list[bytes]:
    root = ElementTree.fromstring(multistatus)
    if root.tag != "{DAV:}multistatus":
        raise CalendarError("the address does not answer as a CalDAV calendar")
    objects = []
    for item in root.iterfind("{DAV:}response"):
        if " 507" in item.findtext("{DAV:}status", ""):  # how a server says that it cut the list short (RFC 6578, 3.6)
            raise Overflow("the server sent only part of the events")
        if not (data := item.findtext(".//{urn:ietf:params:xml:ns:caldav}calendar-data")):
            raise CalendarError("the server withheld an event; check that the address is a calendar, and the rights")
        objects.append(data.encode())
    return objects
