"""How a call to WTS can fail, told apart by what the caller may do next.

WtsError
├── WtsBusy      surely not carried out; try again later
│   └── WtsThrottled   never sent, to stay inside the account's rate limits
├── WtsRefused   surely not carried out, and would be refused again
└── WtsUnknown   perhaps carried out; find out before repeating
"""

import httpx


class WtsError(Exception):
    pass


class WtsBusy(WtsError):
    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class WtsThrottled(WtsBusy):
    pass


class WtsRefused(WtsError):
    pass


class WtsUnknown(WtsError):
    pass


def from_transport(error: httpx.HTTPError) -> WtsError:
    never_sent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout)
    return (WtsBusy if never_sent else WtsUnknown)(type(error).__name__)


def from_response(response: httpx.Response) -> WtsError:
    """Names the status and WTS's error key. The body's text is left out, as it can quote a phone number."""
    status = response.status_code
    key = next((key for key in ("FORM_ERROR", "ENTITY_NOT_FOUND", "ERROR_UNAUTHORIZED") if key in response.text), "")
    message = f"HTTP {status} {key}".strip()
    if status in {401, 403, 408, 429, 503}:  # a token can be mended while the message waits
        retry_after = response.headers.get("Retry-After", "")
        return WtsBusy(message, float(retry_after) if retry_after.isdecimal() else 0)
    if status < 500 or key:  # "not found" also comes as HTTP 500
        return WtsRefused(message)
    return WtsUnknown(message)
