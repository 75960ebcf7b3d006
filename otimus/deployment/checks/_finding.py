"""What a check reports."""

from collections.abc import AsyncIterator
from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "failed"]
    part: str
    text: str
    mend: str = ""


Findings = AsyncIterator[Finding]
