"""The wire to an OpenAI-compatible provider: its two APIs, what each server refuses, and why a call failed."""

from reception.provider._breaker import Breaker
from reception.provider._client import Client
from reception.provider._dialect import OPENAI_URL, Dialect, is_openai
from reception.provider._failure import Cause, Failure, Streak
from reception.provider._shutdown import read_shutdown_date

__all__ = [
    "OPENAI_URL",
    "Breaker",
    "Cause",
    "Client",
    "Dialect",
    "Failure",
    "Streak",
    "is_openai",
    "read_shutdown_date",
]
