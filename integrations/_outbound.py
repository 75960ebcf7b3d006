"""Every request to an address that a clinic file names is sent from here."""

import asyncio
import socket
import ssl
import zlib
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing, suppress
from functools import cached_property
from ipaddress import IPv6Address, IPv6Network, ip_address

import httpx

from integrations._errors import Forbidden, NoAnswer, NotSent, TooLarge
from integrations._policy import Origin, Policy

Resolver = Callable[[str], Awaitable[Sequence[str]]]

MAX_RESPONSE_BYTES = 256 * 1024
_GLOBAL_UNICAST = IPv6Network("2000::/3")
_PAUSES = (0.5, 1.5)
_LONGEST_PAUSE = 3  # a patient is waiting
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32


async def _resolve(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


def is_429(response: httpx.Response) -> bool:
    return response.status_code == 429


class Outbound:
    """Sends requests under the operator's policy. It follows no redirect, and uses no proxy or cookie."""

    def __init__(
        self,
        policy: Policy,
        *,
        resolver: Resolver = _resolve,
        transport: httpx.AsyncBaseTransport | None = None,
        deadline_seconds: float = 10,
        pause: Callable[[float], Awaitable[object]] = asyncio.sleep,
    ) -> None:
        self.policy = policy
        self._resolver = resolver
        self._transport = transport
        self.deadline_seconds = deadline_seconds
        self._pause = pause
        self._pools: dict[Origin, httpx.AsyncBaseTransport] = {}

    async def send(
        self, clinic_id: str, request: httpx.Request, *, throttled: Callable[[httpx.Response], bool] = is_429
    ) -> httpx.Response:
        """The answer, whatever its status, or an `OutboundError`.

        Only a request that a rate limit turned away is sent again, as nothing was done with it.
        """
        self.policy.check(clinic_id, request.url)
        response = await self._attempt(request)
        for usual in _PAUSES:
            asked = response.headers.get("retry-after", "")
            seconds = float(asked) if asked.isdecimal() else usual
            if not throttled(response) or seconds > _LONGEST_PAUSE:
                break
            await self._pause(seconds)
            response = await self._attempt(request)
        return response

    async def aclose(self) -> None:
        while self._pools:
            await self._pools.popitem()[1].aclose()

    async def _attempt(self, request: httpx.Request) -> httpx.Response:
        origin = Origin.of(request.url)
        deadline = asyncio.get_running_loop().time() + self.deadline_seconds
        try:
            async with asyncio.timeout_at(deadline):
                addresses = await self._addresses(origin)
        except (OSError, UnicodeError) as error:
            raise NotSent(f"cannot resolve {origin.host}") from error
        try:
            async with asyncio.timeout_at(deadline), aclosing(await self._open(origin, addresses, request)) as answer:
                content = await _read(answer)
        except (TimeoutError, httpx.TimeoutException) as error:
            raise NoAnswer(f"{origin.host} did not answer in {self.deadline_seconds:g} seconds") from error
        except (httpx.HTTPError, OSError, zlib.error) as error:
            raise NoAnswer(f"the answer of {origin.host} broke off: {type(error).__name__}") from None
        headers = [(name, value) for name, value in answer.headers.raw if name.lower() != b"content-encoding"]
        return httpx.Response(answer.status_code, headers=headers, content=content, request=request)

    async def _addresses(self, origin: Origin) -> Sequence[str]:
        try:
            addresses: Sequence[str] = [str(ip_address(origin.host))]
        except ValueError:
            addresses = await self._resolver(origin.host)
        if origin not in self.policy.origins and not all(map(_is_public, addresses)):
            raise Forbidden(f"{origin.host} resolves to an address that is not public")
        return addresses

    async def _open(self, origin: Origin, addresses: Sequence[str], request: httpx.Request) -> httpx.Response:
        """Connects to a checked address itself, so that a second DNS answer cannot lead elsewhere."""
        headers = httpx.Headers({"accept-encoding": "gzip", "user-agent": "otimus"})
        headers.update(request.headers)
        share = self.deadline_seconds / 3  # leaves time for another address, and tells "not sent" from "no answer"
        extensions = {"sni_hostname": origin.host, "timeout": {"connect": share, "pool": share}}
        cause = "it has no address"
        for address in addresses:
            url = request.url.copy_with(host=address)
            pinned = httpx.Request(request.method, url, headers=headers, content=request.content, extensions=extensions)
            try:
                return await self._pool(origin).handle_async_request(pinned)
            except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout) as error:
                cause = str(error) or type(error).__name__
        raise NotSent(f"cannot connect to {origin.host}: {cause}")

    def _pool(self, origin: Origin) -> httpx.AsyncBaseTransport:
        # One for each origin: hosts that share an address must not share a connection verified for one of them.
        if origin not in self._pools:
            self._pools[origin] = self._transport or httpx.AsyncHTTPTransport(verify=self._tls)
        return self._pools[origin]

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return httpx.create_ssl_context()


def _is_public(text: str) -> bool:
    with suppress(ValueError):
        address = ip_address(text)
        # Mapped, NAT64, 6to4 and Teredo addresses wrap an IPv4 one, which may be private.
        if isinstance(address, IPv6Address) and (address not in _GLOBAL_UNICAST or address.sixtofour or address.teredo):
            return False
        return address.is_global and not address.is_multicast
    return False


async def _read(response: httpx.Response) -> bytes:
    """The body, inflated here because httpx would inflate a whole chunk, however large it comes out."""
    assert isinstance(response.stream, httpx.AsyncByteStream)
    too_large = TooLarge(f"the answer is larger than {MAX_RESPONSE_BYTES // 1024} KB")
    content = bytearray()
    async for chunk in response.stream:
        content += chunk
        if len(content) > MAX_RESPONSE_BYTES:
            raise too_large
    if not content or response.headers.get("content-encoding", "identity").lower() == "identity":
        return bytes(content)
    inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
    inflated = inflater.decompress(content, MAX_RESPONSE_BYTES + 1)
    if len(inflated) > MAX_RESPONSE_BYTES:
        raise too_large
    if not inflater.eof or inflater.unused_data:
        raise zlib.error("not one whole stream")
    return inflated
