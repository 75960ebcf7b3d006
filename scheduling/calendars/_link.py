"""Sends a calendar's requests, and turns their failures into a look-up's or a write's errors."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import httpx

from integrations import Forbidden, InvalidInput, NotSent, Outbound, OutboundError, TooLarge, is_429
from scheduling.availability._calendar import CalendarError
from scheduling.calendars._remote import Overflow, Rejected, Uncertain

Throttled = Callable[[httpx.Response], bool]


class Link:
    def __init__(self, outbound: Outbound, clinic_id: str) -> None:
        self.outbound = outbound
        self._clinic_id = clinic_id

    def secret(self, name: str, url: httpx.URL | str) -> str:
        with refusals():
            return self.outbound.policy.secret(self._clinic_id, name, url)

    def token(self, name: str, url: httpx.URL | str) -> str:
        with refusals():
            return self.outbound.policy.token(self._clinic_id, name, url)

    async def read(self, request: httpx.Request, throttled: Throttled = is_429) -> httpx.Response:
        try:
            return await self.outbound.send(self._clinic_id, request, throttled=throttled)
        except TooLarge as error:
            raise Overflow(str(error)) from None
        except OutboundError as error:
            raise CalendarError(str(error)) from None

    async def write(self, request: httpx.Request, throttled: Throttled = is_429) -> httpx.Response:
        """Sends a write, and returns a 2xx or 4xx answer. Otherwise raises `Rejected` or `Uncertain`."""
        try:
            response = await self.outbound.send(self._clinic_id, request, throttled=throttled)
        except NotSent as error:
            raise Rejected(str(error)) from None
        except OutboundError as error:
            raise Uncertain(str(error)) from None
        if not (response.is_success or response.is_client_error):
            raise Uncertain(status_of(response))
        return response


@contextmanager
def refusals() -> Iterator[None]:
    """Wraps the building of a request, which the policy or a function's schema may refuse."""
    try:
        yield
    except (Forbidden, InvalidInput) as error:
        raise CalendarError(str(error)) from None


def status_of(response: httpx.Response) -> str:
    hints = {401: ": check the credential", 403: ": check the credential and its rights", 429: ": too many requests"}
    return f"{response.request.url.host} answered HTTP {response.status_code}{hints.get(response.status_code, '')}"


def succeeded(response: httpx.Response) -> httpx.Response:
    if not response.is_success:
        raise CalendarError(status_of(response))
    return response
