"""The clinic's functions, as a call sees them."""

from collections.abc import Mapping
from typing import Any, Literal, Protocol

from pydantic import BaseModel

from integrations import Result
from scheduling import Function


class Use(BaseModel):
    """One use of a function on this call."""

    name: str
    writes: bool
    outcome: Literal["succeeded", "failed", "unknown"]
    answer: str = ""
    """What a success answered, as the model read it."""


class CallFunctions(Protocol):
    """What runs them. Only a call's turn has one."""

    def key(self, function: Function, values: Mapping[str, Any]) -> str | None:
        """The idempotency key that this write has on this call. None for a read."""

    async def run(self, function: Function, values: Mapping[str, Any]) -> Result:
        """Fails without sending anything unless the call is live and the function is still allowed."""

    async def result_of(self, key: str) -> Result:
        """What came of the write with this key. It sends nothing."""
