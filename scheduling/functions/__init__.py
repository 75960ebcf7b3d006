"""Calls to a clinic's own systems: the guarded way out, and the functions that a clinic file declares."""

from scheduling._clinic import UnknownFunction, find_function
from scheduling.functions._errors import Forbidden, NoAnswer, NotSent, OutboundError, TooLarge
from scheduling.functions._functions import BY_HAND, Functions, Preview, Result, preview
from scheduling.functions._outbound import Outbound
from scheduling.functions._policy import Policy
from scheduling.functions._request import InvalidInput

__all__ = [
    "BY_HAND",
    "Forbidden",
    "Functions",
    "InvalidInput",
    "NoAnswer",
    "NotSent",
    "Outbound",
    "OutboundError",
    "Policy",
    "Preview",
    "Result",
    "TooLarge",
    "UnknownFunction",
    "find_function",
    "preview",
]
