"""Google Calendar, API v3, as a service account with which each doctor's calendar is shared."""

import html
from collections.abc import Awaitable, Callable, Collection
from datetime import date as Date
from datetime import datetime, time
from typing import Any, Literal
from urllib.parse import quote

import httpx
from pydantic import AwareDatetime, BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from scheduling.availability._calendar import CalendarError
from scheduling.calendars._events import BusyPeriod, CalendarEvent, EventCalendar
from scheduling.calendars._google._login import GoogleLogin
from scheduling.calendars._link import Link, Throttled, status_of, succeeded
from scheduling.calendars._remote import Overflow, Rejected, Uncertain, reading
from scheduling.clinic._calendar_settings import GoogleSettings
from scheduling.clinic._clinic import Clinic

_API = "https://www.googleapis.com/calendar/v3"
_MAX_PAGES = 20


class _Model(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class _Span(_Model):
    start: AwareDatetime
    end: AwareDatetime


class _Problem(_Model):
    reason: str = "unknown"


class _BusyTimes(_Model):
    busy: list[_Span] | None = None
    errors: list[_Problem] = []


class _FreeBusy(_Model):
    calendars: dict[str, _BusyTimes]


class _When(_Model):
    date_time: AwareDatetime | None = None
    date: Date | None = None


class _Guest(_Model):
    self: bool = False
    response_status: str = ""


class _Event(_Model):
    id: str
    status: str = "confirmed"
    transparency: str = "opaque"
    start: _When = _When()
    end: _When = _When()
    attendees: list[_Guest] = []

    @property
    def takes_time(self) -> bool:
        """As free/busy counts it."""
        declined = any(guest.self and guest.response_status == "declined" for guest in self.attendees)
        return self.status != "cancelled" and self.transparency != "transparent" and not declined


class _Page(_Model):
    kind: Literal["calendar#events"]
    items: list[_Event] = []
    next_page_token: str = ""


class Google(EventCalendar):
    def __init__(self, clinic: Clinic, settings: GoogleSettings, link: Link, clock: Callable[[], datetime]) -> None:
        super().__init__(clinic, settings.doctors)
        self._link = link
        self._login = GoogleLogin(link, settings.secret_env, clock)

    async def _busy(self, calendar: str, period: BusyPeriod) -> list[BusyPeriod]:
        query = _limits(period) | {"items": [{"id": calendar}]}
        response = succeeded(await self._send(self._link.read, "POST", "/freeBusy", json=query))
        with reading("Google's free/busy answer"):
            (answer,) = _FreeBusy.model_validate_json(response.content).calendars.values()
        # A calendar that failed comes inside a successful answer, with nothing busy.
        if answer.errors or answer.busy is None:
            reason = answer.errors[0].reason[:40] if answer.errors else "no answer"
            raise CalendarError(f"Google cannot read {calendar} ({reason}); is it shared with the service account?")
        return [BusyPeriod(span.start, span.end) for span in answer.busy]

    async def _others(self, calendar: str, period: BusyPeriod, but: Collection[str]) -> list[BusyPeriod]:
        # Free/busy would merge a rival with our own event.
        query, others = _limits(period) | {"singleEvents": "true", "maxResults": "50"}, []
        for _ in range(_MAX_PAGES):
            response = succeeded(await self._send(self._link.read, "GET", _events(calendar), params=query))
            with reading("Google's events"):
                page = _Page.model_validate_json(response.content)
                overlapping = [each for each in page.items if each.id not in but and each.takes_time]
                others += [BusyPeriod(self._moment(each.start), self._moment(each.end)) for each in overlapping]
            if not page.next_page_token:
                return others
            query["pageToken"] = page.next_page_token
        raise Overflow(f"Google's events go on for more than {_MAX_PAGES} pages")

    async def _insert(self, calendar: str, event: CalendarEvent) -> bool:
        start, end = ({"dateTime": moment.isoformat(), "timeZone": self._clinic.timezone} for moment in event.period)
        details = html.escape(event.details, quote=False)  # Google shows the description as HTML
        body = {"id": event.id, "start": start, "end": end, "summary": event.title, "description": details}
        response = await self._send(self._link.write, "POST", _events(calendar), json=body)
        if response.status_code == 409:
            return False
        if not response.is_success:
            raise Rejected(status_of(response))
        if event.id not in response.text:
            raise Uncertain("Google's answer does not name the event")
        return True

    async def _start(self, calendar: str, event_id: str) -> datetime | None:
        response = await self._send(self._link.read, "GET", f"{_events(calendar)}/{event_id}")
        if response.status_code in (404, 410):
            return None
        with reading("Google's event"):
            event = _Event.model_validate_json(succeeded(response).content)
        if event.status != "cancelled" and event.start.date_time is None:
            raise CalendarError("the appointment was turned into an all-day event")
        return None if event.status == "cancelled" else event.start.date_time

    async def _delete(self, calendar: str, event_id: str) -> None:
        response = await self._send(self._link.write, "DELETE", f"{_events(calendar)}/{event_id}")
        if not response.is_success and response.status_code not in (404, 410):
            raise Rejected(status_of(response))

    async def _send(
        self,
        send: Callable[[httpx.Request, Throttled], Awaitable[httpx.Response]],
        method: str,
        path: str,
        **parts: Any,
    ) -> httpx.Response:
        token = ""
        for _ in range(2):  # a token can be revoked before it expires
            token = await self._login.token(_API, refused=token)
            request = httpx.Request(method, _API + path, headers={"Authorization": f"Bearer {token}"}, **parts)
            if (response := await send(request, _is_throttled)).status_code != 401:
                break
        return response

    def _moment(self, when: _When) -> datetime:
        if when.date:
            return datetime.combine(when.date, time.min, self._clinic.zone)
        if when.date_time is None:
            raise CalendarError("one of Google's events has no time")
        return when.date_time


def _events(calendar: str) -> str:
    return f"/calendars/{quote(calendar, safe='')}/events"


def _limits(period: BusyPeriod) -> dict[str, Any]:
    return {"timeMin": period.start.isoformat(), "timeMax": period.end.isoformat()}


def _is_throttled(response: httpx.Response) -> bool:
    """Google says so with a 403 too, as `rateLimitExceeded` or `userRateLimitExceeded`."""
    return response.status_code == 429 or (response.status_code == 403 and "ratelimitexceeded" in response.text.lower())
