"""Cal.com's API v2: its key, its envelope, and a version header that differs by route (as of December 2026)."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Literal

import httpx
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from scheduling.calendars._link import Link, succeeded
from scheduling.calendars._remote import reading
from scheduling.clinic._calendar_settings import CalComSettings

SLOTS, BOOKINGS, BOOKING_LIST, EVENT_TYPES = "2024-09-04", "2026-02-25", "2026-05-01", "2024-06-14"


class CalComObject(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class _Attendee(CalComObject):
    absent: bool = False


class CalComBooking(CalComObject):
    uid: str = Field(pattern=r"^[\w-]+$")
    status: Literal["accepted", "pending", "cancelled", "rejected"]
    start: AwareDatetime
    rescheduled_to_uid: str | None = None
    attendees: tuple[_Attendee, ...] = ()

    @property
    def stands(self) -> bool:
        return self.status in ("accepted", "pending")


class CalComApi:
    def __init__(self, settings: CalComSettings, link: Link) -> None:
        self._settings = settings
        self._link = link

    async def get(self, path: str, version: str, **query: Any) -> httpx.Response:
        return await self._link.read(self._request("GET", path, version, params=query))

    async def post(self, path: str, body: dict[str, Any]) -> httpx.Response:
        """A 2xx or 4xx answer. Otherwise raises `Rejected` or `Uncertain`."""
        return await self._link.write(self._request("POST", path, BOOKINGS, json=body))

    def _request(self, method: str, path: str, version: str, **parts: Any) -> httpx.Request:
        url = self._settings.url.rstrip("/") + path
        key = self._link.token(self._settings.secret_env, url)
        return httpx.Request(
            method, url, headers={"authorization": f"Bearer {key}", "cal-api-version": version}, **parts
        )


def data_of(response: httpx.Response) -> Any:
    """What a successful answer holds. Raises `CalendarError`."""
    with reading("Cal.com's answer"):
        envelope = succeeded(response).json()
        if envelope["status"] != "success":
            raise ValueError
        return envelope["data"]


def refusal_of(response: httpx.Response) -> str:
    """Its words, which may name a patient. Most refusals have them under `error`, and some at the top."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        body = response.json()
        return " ".join(body.get("error", body)["message"].split())[:200]
    return ""


def in_utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
