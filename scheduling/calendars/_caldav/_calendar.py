"""The requests that read and write a CalDAV calendar."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from math import ceil

import httpx

from scheduling.availability._calendar import CalendarError
from scheduling.calendars._caldav import _icalendar
from scheduling.calendars._caldav._login import Login
from scheduling.calendars._caldav._multistatus import calendar_objects, is_inside
from scheduling.calendars._caldav._times import ANY_ZONE
from scheduling.calendars._events import BusyPeriod, CalendarEvent, EventCalendar
from scheduling.calendars._link import Link, status_of, succeeded
from scheduling.calendars._remote import Overflow, Rejected, Uncertain, together
from scheduling.clinic._calendar_settings import CalDavSettings
from scheduling.clinic._clinic import Clinic

logger = logging.getLogger(__name__)

_QUERY = """<?xml version="1.0" encoding="utf-8"?>
<C:calendar-query xmlns:D="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav">
  <D:prop><{prop}/></D:prop>
  <C:filter><C:comp-filter name="VCALENDAR"><C:comp-filter name="VEVENT">
    <C:time-range start="{start:%Y%m%dT%H%M%SZ}" end="{end:%Y%m%dT%H%M%SZ}"/>{condition}
  </C:comp-filter></C:comp-filter></C:filter>
</C:calendar-query>"""
_WITH_DATA, _NAMES_ONLY = "C:calendar-data", "D:getetag"
_ENDS_IN = '<C:prop-filter name="RRULE"><C:text-match>UNTIL={month}</C:text-match></C:prop-filter>'
_FILTER_REFUSED = (400, 403, 412, 422, 500, 501)
_DAY = timedelta(days=1)
_YEARLY_GAP = timedelta(days=372)
_MAX_FETCHED = 200


class CalDav(EventCalendar):
    def __init__(self, clinic: Clinic, settings: CalDavSettings, link: Link, clock: Callable[[], datetime]) -> None:
        super().__init__(clinic, {doctor: url.rstrip("/") + "/" for doctor, url in settings.doctors.items()})
        self._link = link
        self._login = Login(settings, link)
        self._clock = clock

    async def _busy(self, calendar: str, period: BusyPeriod) -> list[BusyPeriod]:
        return await self._others(calendar, period, ())

    async def _others(self, calendar: str, period: BusyPeriod, but: Collection[str]) -> list[BusyPeriod]:
        objects = await self._objects(calendar, period)
        objects = await self._ending_series(calendar, period) | objects
        periods, unreadable = await asyncio.to_thread(self._read, objects, period, but)
        return periods + await self._days_with(unreadable, calendar, period) if unreadable else periods

    async def _insert(self, calendar: str, event: CalendarEvent) -> bool:
        headers = {"If-None-Match": "*", "Content-Type": "text/calendar; charset=utf-8"}
        content = _icalendar.write(event, self._clock())
        request = httpx.Request("PUT", f"{calendar}{event.id}.ics", headers=headers, content=content)
        response = await self._login.send(self._link.write, request)
        if not response.is_success and response.status_code != 412:
            raise Rejected(status_of(response))
        if response.status_code not in (201, 412):  # a login page answers 200 to anything
            raise Uncertain(f"{status_of(response)}, and not 201 Created")
        return response.is_success

    async def _start(self, calendar: str, event_id: str) -> datetime | None:
        response = await self._get(f"{calendar}{event_id}.ics")
        if response.status_code in (404, 410):
            return None
        return _icalendar.start_of(_text(succeeded(response)), self._clinic.zone)

    async def _delete(self, calendar: str, event_id: str) -> None:
        response = await self._login.send(self._link.write, httpx.Request("DELETE", f"{calendar}{event_id}.ics"))
        if not response.is_success and response.status_code not in (404, 410):
            raise Rejected(status_of(response))

    async def _objects(self, calendar: str, period: BusyPeriod) -> dict[str, str]:
        """The text of each object in a period, by its path. It is empty for one that the server withholds."""
        try:
            objects = await self._report(calendar, period, _WITH_DATA)
        except Overflow:
            if period.end - period.start > 2 * _DAY:  # the caller asks again for fewer days
                raise
            objects = await self._report(calendar, period, _NAMES_ONLY)  # one event may hold a large attachment
        missing = [path for path, text in objects.items() if not text and is_inside(path, calendar)]
        if len(missing) > _MAX_FETCHED:
            raise Overflow(f"the server lists more than {_MAX_FETCHED} events without their content")
        fetched = dict(zip(missing, await together(self._fetch(calendar, path) for path in missing), strict=True))
        return {path: text for path, text in (objects | fetched).items() if text is not None}

    async def _ending_series(self, calendar: str, period: BusyPeriod) -> dict[str, str]:
        """The series whose UNTIL is in the months of a period, if the server can filter so.

        sabre/dav, inside Baïkal and Nextcloud, ends a series at the start of an UNTIL that is only a date. It does not
        list the series for a period that has only the last occurrence.
        """
        before = BusyPeriod(period.start - _YEARLY_GAP, period.start)
        days = (period.start + ahead * _DAY for ahead in range(-1, (period.end - period.start).days + 2))
        months = sorted({f"{day:%Y%m}" for day in days})
        found = await together(self._ending_in(calendar, before, month) for month in months)
        return {path: text for series in found for path, text in series.items()}

    async def _ending_in(self, calendar: str, before: BusyPeriod, month: str) -> dict[str, str]:
        with suppress(Overflow):  # it ignored the filter
            response = await self._query(calendar, before, _WITH_DATA, _ENDS_IN.format(month=month))
            if response.status_code not in _FILTER_REFUSED:
                return {path: text for path, text in calendar_objects(response, calendar).items() if "UNTIL=" in text}
        return {}

    async def _fetch(self, calendar: str, path: str) -> str | None:
        """None if the object was deleted, and empty if it is private or too large."""
        try:
            response = await self._get(calendar + path.rpartition("/")[2])
        except Overflow:
            return ""
        if response.status_code in (404, 410):
            return None
        return "" if response.status_code == 403 else _text(succeeded(response))

    def _read(
        self, objects: dict[str, str], period: BusyPeriod, but: Collection[str]
    ) -> tuple[list[BusyPeriod], set[str]]:
        """The periods that are taken, and the paths of the objects that cannot be read."""
        periods, unreadable = [], set()
        for path, text in objects.items():
            try:
                periods += _icalendar.busy(text, period, self._clinic.zone, but=but)
            except CalendarError:
                unreadable.add(path)
        return periods, unreadable

    async def _days_with(self, unreadable: set[str], calendar: str, period: BusyPeriod) -> list[BusyPeriod]:
        """The days for which the server lists any of these objects. All of such a day counts as taken."""
        starts = [period.start + ahead * _DAY for ahead in range(ceil((period.end - period.start) / _DAY))]
        days = [BusyPeriod(start, min(start + _DAY, period.end)) for start in starts]
        listed = await together(self._report(calendar, day, _NAMES_ONLY) for day in days)
        taken = [day for day, paths in zip(days, listed, strict=True) if unreadable & paths.keys()]
        if taken:
            dates, paths = ", ".join(f"{day.start:%Y-%m-%d}" for day in taken), sorted(unreadable)[:5]
            logger.warning("In %s, events that cannot be read close %s: %r", self._clinic.id, dates, paths)
        return taken

    async def _report(self, calendar: str, period: BusyPeriod, prop: str) -> dict[str, str]:
        return calendar_objects(await self._query(calendar, period, prop), calendar)

    async def _query(self, calendar: str, period: BusyPeriod, prop: str, condition: str = "") -> httpx.Response:
        # A server may place all-day and zoneless events in any zone, so it is asked for more than is needed.
        start, end = (period.start - ANY_ZONE).astimezone(UTC), (period.end + ANY_ZONE).astimezone(UTC)
        headers = {"Depth": "1", "Content-Type": "application/xml; charset=utf-8"}
        query = _QUERY.format(prop=prop, start=start, end=end, condition=condition)
        request = httpx.Request("REPORT", calendar, headers=headers, content=query)
        return await self._login.send(self._link.read, request)

    async def _get(self, url: str) -> httpx.Response:
        return await self._login.send(self._link.read, httpx.Request("GET", url))


def _text(response: httpx.Response) -> str:
    return response.content.decode(errors="replace")
