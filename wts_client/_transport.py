"""Carries httpx's requests over aiohttp, whose connections cost a fraction of the CPU, above all in a crowd."""

from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from yarl import URL

_IDLE_SECONDS = 4
"""Less than servers keep an idle connection. A send on one that is just closing has an unknown outcome."""


class AiohttpTransport(httpx.AsyncBaseTransport):
    """It has no time limit of its own, and never repeats a request."""

    def __init__(self, base_url: str) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=httpx.create_ssl_context(), keepalive_timeout=_IDLE_SECONDS),
            timeout=aiohttp.ClientTimeout(),
            middlewares=[_with_httpx_errors],
            proxy=_proxy_for(URL(base_url)),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,  # httpx does, by the same header
            headers={"Accept-Encoding": "gzip"},
        )

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        url, headers = URL(str(request.url), encoded=True), request.headers.multi_items()
        response = await self._session.request(
            request.method, url, headers=headers, data=request.content or None, allow_redirects=False
        )
        return httpx.Response(response.status, headers=response.raw_headers, content=await response.read())

    async def aclose(self) -> None:
        await self._session.close()


def _proxy_for(url: URL) -> str | None:
    """Read once. aiohttp's own `trust_env` reads it on a thread for every request."""
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(url.host_port_subcomponent or ""):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


async def _with_httpx_errors(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
    """As a middleware, because aiohttp would repeat a PUT whose connection broke if it saw its own error."""
    try:
        response = await send(request)
        await response.read()
    except aiohttp.ClientConnectorError as error:
        raise httpx.ConnectError(type(error).__name__) from None
    except (aiohttp.ClientError, OSError, ValueError) as error:
        raise httpx.ReadError(type(error).__name__) from None
    return response
