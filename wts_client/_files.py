"""Downloads what a patient sent. Its address comes from an unsigned webhook, so only WTS's file hosts are asked."""

import asyncio
from collections.abc import Iterable

import httpx

from wts_client._client import CALL_SECONDS
from wts_client._errors import WtsRefused, WtsUnknown, from_transport

FILE_ORIGINS = ("https://cdn.wts.chat", "https://cdn.flw.chat", "https://cdn.helena.run")


class FileTooLarge(WtsRefused):
    pass


class Files:
    def __init__(self, origins: Iterable[str], transport: httpx.AsyncBaseTransport | None = None) -> None:
        self._origins = {_origin(httpx.URL(each)) for each in origins}
        self._http = httpx.AsyncClient(transport=transport, timeout=None, headers={"Accept-Encoding": "identity"})

    async def aclose(self) -> None:
        await self._http.aclose()

    async def download(self, address: str, most_bytes: int) -> bytes:
        """No error quotes the address: it is signed."""
        try:
            if _origin(url := httpx.URL(address)) not in self._origins:
                raise WtsRefused("the file's host is not in OTIMUS_WTS_FILE_ORIGINS")
            async with asyncio.timeout(CALL_SECONDS), self._http.stream("GET", url) as response:
                if not response.is_success:
                    raise WtsRefused(f"HTTP {response.status_code}")
                content = bytearray()
                async for chunk in response.aiter_raw():
                    content += chunk
                    if len(content) > most_bytes:
                        raise FileTooLarge("the file is too large")
                return bytes(content)
        except httpx.InvalidURL:
            raise WtsRefused("the file's address cannot be read") from None
        except TimeoutError:
            raise WtsUnknown("the file did not come in time") from None
        except httpx.HTTPError as error:
            raise from_transport(error) from None


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port
