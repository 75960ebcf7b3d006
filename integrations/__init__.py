"""Calls to a clinic's own systems: HTTP and MCP functions, and the guards on every outbound request."""

from integrations._errors import Forbidden, NoAnswer, NotSent, OutboundError, TooLarge
from integrations._functions import MANUAL, Functions, Preview, check_tool, live_token, preview, write_key
from integrations._input_schema import Schema, check_schema
from integrations._outbound import Outbound, is_429
from integrations._policy import Origin, Policy
from integrations._request import InvalidInput, build_request, idempotency_key, validate
from integrations._result import Result, reports_error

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
    "check_tool",
    "idempotency_key",
    "is_429",
    "live_token",
    "preview",
    "reports_error",
    "validate",
    "write_key",
]
