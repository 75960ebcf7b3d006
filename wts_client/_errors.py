"""How a call to WTS can fail, told apart by what the caller may do next.

WtsError
├── WtsBusy      surely not carried out; try again later
│   └── WtsThrottled   never sent, to stay inside the account's rate limits
├── WtsRefused   surely not carried out, and would be refused again
│   └── WtsNotFound   WTS knows no such thing
└── WtsUnknown   perhaps carried out; find out before repeating
"""

import httpx


class WtsError(Exception):
    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class WtsBusy(WtsError):
    pass


class WtsThrottled(WtsBusy):
    pass


class WtsRefused(WtsError):
    pass


class WtsNotFound(WtsRefused):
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
    asked = response.headers.get("Retry-After", "")
    retry_after = float(asked) if asked.isdecimal() else 0
    if status in {401, 403, 429}:  # a token can be mended while the message waits
        return WtsBusy(message, retry_after)
    if status == 404 or key == "ENTITY_NOT_FOUND" or (status, key) == (500, "FORM_ERROR"):
        return WtsNotFound(message)
    if key or (status < 500 and status != 408):
        return WtsRefused(message)
    return WtsUnknown(message, retry_after)  # a gateway can say 503 or 408 after passing the call on
