"""While the provider is down nobody waits for it, and one conversation's trouble costs the others nothing."""

from collections.abc import Callable
from datetime import datetime, timedelta

from model_client._failure import Cause, Failure

_REST = timedelta(seconds=30)
"""How long a provider that failed is left alone before one turn tries it again."""
_LONGEST_RETRY_AFTER = 600
_OF_EVERYONE = frozenset(
    {Cause.KEY, Cause.ACCESS, Cause.MISSING, Cause.QUOTA, Cause.RATE_LIMIT, Cause.OVERLOADED, Cause.UNREACHABLE}
)
_OF_EITHER = frozenset({Cause.SERVER, Cause.TIMEOUT})
"""An outage causes these, and so does one request that the server cannot handle. A second conversation tells which."""


class Breaker:
    def __init__(self, clock: Callable[[], datetime]) -> None:
        self._clock = clock
        self._open_until: datetime | None = None
        self._suspect: tuple[str, datetime] | None = None
        """The only conversation that has failed since the last answer, and until when it goes without the model."""

    def allows(self, conversation: str) -> bool:
        now = self._clock()
        if self._suspect and self._suspect[0] == conversation and now < self._suspect[1]:
            return False
        return self._open_until is None or now >= self._open_until

    def start_call(self, longest: timedelta) -> None:
        """After a rest this call is the probe, and the other turns stay in guided mode until it is back."""
        if self._open_until is not None:
            self._open_until = self._clock() + _REST + longest

    def close(self) -> None:
        self._open_until = self._suspect = None

    def record(self, failure: Failure, conversation: str) -> None:
        rest = _REST
        if failure.retry_after is not None:
            rest = timedelta(seconds=min(failure.retry_after, _LONGEST_RETRY_AFTER))
        until = self._clock() + rest
        is_alone = self._open_until is None and (self._suspect is None or self._suspect[0] == conversation)
        if failure.cause in _OF_EITHER and is_alone:
            self._suspect = conversation, until
        elif failure.cause in _OF_EITHER | _OF_EVERYONE:
            self._open_until = until
        else:
            self.close()  # the provider is up: it refused this request, or answered it badly
