"""Calls to a clinic's own systems: HTTP functions, and the guards on every outbound request."""

from integrations._errors import Forbidden, NoAnswer, NotSent, OutboundError, TooLarge
from integrations._functions import MANUAL, Functions, Preview, Result, live_token, preview, reports_error
from integrations._input_schema import Schema, check_schema
from integrations._outbound import Outbound, is_429
from integrations._policy import Origin, Policy
from integrations._request import InvalidInput, build_request, idempotency_key, validate

__all__ = [
    "MANUAL",
    "Forbidden",
    "Functions",
    "InvalidInput",
    "NoAnswer",
    "NotSent",
    "Origin",
    "Outbound",
    "OutboundError",
    "Policy",
    "Preview",
    "Result",
    "Schema",
    "TooLarge",
    "build_request",
    "check_schema",
    "idempotency_key",
    "is_429",
    "live_token",
    "preview",
    "reports_error",
    "validate",
]
