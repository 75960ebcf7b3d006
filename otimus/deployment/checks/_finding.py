"""What a check reports."""

from collections.abc import AsyncIterator
from typing import Literal, NamedTuple


class CheckResult(NamedTuple):
    verdict: Literal["ok", "warning", "failed"]
    part: str
    text: str
    mend: str = ""


CheckResults = AsyncIterator[CheckResult]
