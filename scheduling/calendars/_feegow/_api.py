"""Feegow's API v1: its token, its envelope, and refusals that differ only in their text."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import date, datetime
from typing import Any

import httpx

from scheduling.availability._calendar import CalendarError
from scheduling.calendars._link import Link, status_of
from scheduling.calendars._remote import Rejected, Uncertain, reading
from scheduling.clinic._calendar_settings import FeegowSettings
from spelling import fold_name

_PAGE = 50
_MAX_PAGES = 10


class FeegowRefusal(CalendarError):
    """Any business refusal, "not found" included. Its text may name a patient, so it stays out of the message."""

    def __init__(self, path: str, text: str) -> None:
        super().__init__(f"Feegow refused {path}")
        self.text = " ".join(text.split())[:200]

    def says(self, *fragments: str) -> bool:
        return any(fragment in fold_name(self.text) for fragment in fragments)


class FeegowApi:
    def __init__(self, settings: FeegowSettings, link: Link) -> None:
        self._settings = settings
        self._link = link

    async def get(self, path: str, **query: object) -> Any:
        response = await self._link.read(self._request("GET", path, params=_given(query)))
        if not response.is_success and response.status_code != 409:
            raise CalendarError(status_of(response))
        return _content(path, response)

    async def post(self, path: str, **body: object) -> Any:
        """The answer's content. Raises `FeegowRefusal`, `Rejected` or `Uncertain`."""
        response = await self._link.write(self._request("POST", path, json=_given(body)))
        if not response.is_success and response.status_code != 409:
            raise Rejected(status_of(response))
        try:
            return _content(path, response)
        except FeegowRefusal:
            raise
        except CalendarError as error:
            raise Uncertain(str(error)) from None

    async def create(self, path: str, id_name: str, **body: object) -> int:
        """Post, and return the id that the answer gives under that name."""
        content = await self.post(path, **body)
        try:
            with reading(path):
                return int(content[id_name])
        except CalendarError as error:
            raise Uncertain(str(error)) from None

    def _request(self, method: str, path: str, **parts: Any) -> httpx.Request:
        url = self._settings.url.rstrip("/") + path
        token = self._link.token(self._settings.secret_env, url)
        return httpx.Request(method, url, headers={"x-access-token": token}, **parts)


async def all_pages(page: Callable[[int, int], Awaitable[Any]], key: str) -> list[dict[str, Any]]:
    """`page(skip, size)` is called until it brings nothing new, as some routes ignore paging."""
    rows: dict[int, dict[str, Any]] = {}
    for _ in range(_MAX_PAGES):
        content, known = await page(len(rows), _PAGE), len(rows)
        with reading("a list of Feegow's"):
            rows |= {int(row[key]): row for row in ([content] if key in (content or ()) else content or ())}
        if len(rows) - known < _PAGE:
            return list(rows.values())
    raise CalendarError(f"a list of Feegow's goes on for more than {_MAX_PAGES} pages")


def pairs(level: Any) -> Iterable[tuple[Any, Any]]:
    """PHP writes a mapping as a list when its keys are 0, 1..., and an empty one as `[]`."""
    return enumerate(level) if isinstance(level, list) else level.items()


def read_day(text: str) -> date:
    """Feegow writes DD-MM-YYYY in some places and YYYY-MM-DD in others."""
    return datetime.strptime(text[:10], "%Y-%m-%d" if text[4] == "-" else "%d-%m-%Y").date()  # noqa: DTZ007


def write_day(day: date) -> str:
    return f"{day:%d-%m-%Y}"


def _given(values: dict[str, object]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}  # 0 is a real id


def _content(path: str, response: httpx.Response) -> Any:
    with reading(f"Feegow's answer to {path}"):
        envelope = response.json()
        if envelope["success"] is False:
            raise FeegowRefusal(path, str(envelope.get("content") or envelope.get("message") or ""))
        if envelope["success"] is not True or not response.is_success:
            raise ValueError
        return envelope["content"]
