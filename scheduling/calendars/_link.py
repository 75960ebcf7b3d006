"""A calendar's way out, where the failures of a request become those of a look-up or of a write."""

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
        """A 2xx or a 4xx. After anything else the server may have acted."""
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
    """For the making of a request that the policy or a function's schema may refuse."""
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
