"""Signing requests with Basic, or with Digest (RFC 7616) where the server asks for it."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

import httpx

from integrations import Origin
from scheduling.calendars._link import Link
from scheduling.clinic._calendar_settings import CalDavSettings

Send = Callable[[httpx.Request], Awaitable[httpx.Response]]

# One header may hold the challenges of several schemes.
_DIGEST_CHALLENGE = re.compile(r'\bdigest +(?:[\w-]+=(?:"[^"]*"|[^ ,"]+)(?: *, *|$))+', re.IGNORECASE)


class Login:
    def __init__(self, settings: CalDavSettings, link: Link) -> None:
        self._settings = settings
        self._link = link
        self._digests: dict[Origin, httpx.DigestAuth] = {}

    async def send(self, send: Send, request: httpx.Request) -> httpx.Response:
        """After a 401 the server has done nothing, so even a write is sent once more, signed as the server asks."""
        origin = Origin.of(request.url)
        credentials = self._settings.username, self._link.secret(self._settings.secret_env, request.url)
        basic, earlier = httpx.BasicAuth(*credentials), self._digests.get(origin)
        response = await send(_signed(request, earlier or basic))
        if response.status_code != 401:
            return response
        if digest := _digest_for(response, *credentials):
            self._digests[origin] = digest
            return await send(_signed(request, digest))
        if earlier and "basic" in response.headers.get("www-authenticate", "").lower():
            self._digests.pop(origin, None)
            return await send(_signed(request, basic))
        return response


def _signed(request: httpx.Request, auth: httpx.Auth) -> httpx.Request:
    return next(auth.auth_flow(request))


def _digest_for(refusal: httpx.Response, username: str, password: str) -> httpx.DigestAuth | None:
    """One that answers the first challenge that httpx supports."""
    for challenge in _DIGEST_CHALLENGE.findall(refusal.headers.get("www-authenticate", "")):
        digest = httpx.DigestAuth(username, password)
        flow = digest.auth_flow(httpx.Request("OPTIONS", refusal.request.url))
        with suppress(LookupError, ValueError, NotImplementedError, httpx.ProtocolError):
            headers = [(b"www-authenticate", challenge.rstrip(", ").encode())]
            flow.send(httpx.Response(401, headers=headers, request=next(flow)))
            return digest
    return None
