"""Why a call failed. Providers disagree on statuses, so the error's own words count too."""

import json
import re
from collections import Counter
from collections.abc import Hashable
from enum import Enum
from typing import Any


class Cause(Enum):
    KEY = "the key is refused"
    ACCESS = "this key may not use it"
    MISSING = "the provider does not have it, or has shut it down"
    QUOTA = "the account has no credit or quota left"
    SETTINGS = "the provider does not support something in the request"
    REFUSED = "the request is refused"
    TOO_LONG = "the request is larger than it takes"
    FILTERED = "a content filter stopped it"
    CUT_OFF = "its answer is cut off"
    MALFORMED = "its answer cannot be read"
    RATE_LIMIT = "the account's rate limit is reached"
    OVERLOADED = "the provider is unavailable"
    UNREACHABLE = "the provider cannot be reached"
    SERVER = "the provider fails"
    TIMEOUT = "it does not answer in time"


_NEEDS_OPERATOR = frozenset({Cause.KEY, Cause.ACCESS, Cause.MISSING, Cause.QUOTA, Cause.SETTINGS})
_BEYOND_OPERATOR = frozenset({Cause.FILTERED, Cause.OVERLOADED})
_IN_A_ROW = 3

_WORDS = {
    Cause.QUOTA: r"insufficient.(quota|balance|credits)|credit.balance|spend(ing)?.(limit|cap)|billing_|usage_limit"
    r"|credits are depleted|requestsperday",
    Cause.FILTERED: r"content.?(filter|policy|management policy)|invalid_prompt|flagged|exists risk",
    Cause.TOO_LONG: r"context.(length|window|size)|request too large|prompt is too long",
    Cause.KEY: r"(invalid|incorrect|valid).api.key|api.key.(not valid|invalid|expired)",
    Cause.MISSING: r"model.(not.found|not.exist|decommissioned)|(invalid|unknown).model|not a valid model",
    Cause.SETTINGS: r"unsupported.(parameter|value)|unknown.(name|parameter)|unrecognized.request|extra_forbidden"
    r"|not support tools|tools with reasoning_effort",
}
_STATUSES = {
    401: Cause.KEY,
    402: Cause.QUOTA,
    403: Cause.ACCESS,
    404: Cause.MISSING,
    405: Cause.MISSING,
    408: Cause.TIMEOUT,
    409: Cause.SERVER,
    410: Cause.MISSING,
    413: Cause.TOO_LONG,
    429: Cause.RATE_LIMIT,
    503: Cause.OVERLOADED,
    529: Cause.OVERLOADED,
}


class Failure(Exception):
    """The message is a short label, such as "HTTP 404". Only `words` can hold what was sent: never log it."""

    def __init__(self, cause: Cause, label: str, *, status: int = 0, words: str = "") -> None:
        super().__init__(label)
        self.cause, self.status, self.words = cause, status, words
        self.retry_after: float | None = None
        """The seconds that the provider asked us to wait."""

    @classmethod
    def of_response(cls, status: int, body: str) -> "Failure":
        words = _own_words(body).lower()
        cause = _STATUSES.get(status, Cause.SERVER if status >= 500 else Cause.REFUSED)
        if status < 500:
            cause = next((named for named, pattern in _WORDS.items() if re.search(pattern, words)), cause)
        return cls(cause, f"HTTP {status}", status=status, words=words)


def _own_words(body: str) -> str:
    """An error without the parts that quote the request or the answer, where a patient could have written anything."""

    def without_quotes(fields: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if name not in ("input", "failed_generation")}

    try:
        return str(json.loads(body, object_hook=without_quotes))
    except ValueError:
        return body


class Streak:
    """Tells when the operator must act: at once for some causes, and for the rest when nothing gets through.

    Each `kind` of request is counted apart, since a provider may take one kind and always refuse another.
    """

    def __init__(self) -> None:
        self._failures: Counter[Hashable] = Counter()

    def end(self, kind: Hashable = None) -> None:
        del self._failures[kind]

    def add(self, cause: Cause, kind: Hashable = None) -> bool:
        """Counts a failure, and returns whether the operator must act."""
        if cause in _BEYOND_OPERATOR:
            return False
        self._failures[kind] += 1
        return cause in _NEEDS_OPERATOR or self._failures[kind] >= _IN_A_ROW
