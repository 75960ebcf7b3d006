"""Turning a function and its input into a request."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, Protocol

import httpx

from integrations._input_schema import Schema, input_problem

MAX_INPUT_CHARACTERS = 16_000


class FunctionSpec(Protocol):
    """What a call needs to know of a function. `scheduling.Function` reads one from a clinic file."""

    @property
    def name(self) -> str: ...
    @property
    def status(self) -> str: ...
    @property
    def url(self) -> str: ...
    @property
    def method(self) -> str: ...
    @property
    def mcp_tool(self) -> str | None: ...
    @property
    def secret_env(self) -> str | None: ...
    @property
    def read_only(self) -> bool: ...
    @property
    def parameters(self) -> Schema: ...


class InvalidInput(ValueError):
    """The input does not fit the function. Nothing was sent."""


def _json(value: object, *, sort: bool = False) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"), sort_keys=sort)


def validate(function: FunctionSpec, values: Mapping[str, Any]) -> None:
    try:
        text = _json(values)
        text.encode()  # refuses half of a surrogate pair
        if len(text) > MAX_INPUT_CHARACTERS:
            problem: str | None = f"the input is longer than {MAX_INPUT_CHARACTERS} characters"
        else:
            problem = input_problem(function.parameters, values)
    except (TypeError, ValueError, RecursionError) as error:
        problem = f"the input cannot be written as JSON: {type(error).__name__}"
    if problem:
        raise InvalidInput(problem)


def idempotency_key(*parts: object) -> str:
    """The same for the same parts, in whatever order a mapping has its keys."""
    return sha256(_json(parts, sort=True).encode()).hexdigest()[:32]


def build_request(
    function: FunctionSpec, values: Mapping[str, Any], *, token: str | None, key: str | None
) -> httpx.Request:
    headers = {"Accept": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    if key:
        headers["Idempotency-Key"] = key
    if function.mcp_tool:  # the SDK adds what the server's version of the protocol asks for
        values = {"jsonrpc": "2.0", "method": "tools/call", "params": {"name": function.mcp_tool, "arguments": values}}
    if function.method != "GET":
        headers["Content-Type"] = "application/json"
        return httpx.Request(function.method, function.url, headers=headers, content=_json(values))
    url = httpx.URL(function.url)
    if fixed := sorted(values.keys() & url.params.keys()):
        raise InvalidInput(f"the input may not replace what the address sets: {', '.join(fixed)}")
    query = tuple(
        (name, item if isinstance(item, str) else _json(item))
        for name, value in values.items()
        for item in (value if isinstance(value, list) else [value])
        if item is not None
    )
    try:
        return httpx.Request("GET", url.copy_merge_params(query) if query else url, headers=headers)
    except httpx.InvalidURL:
        raise InvalidInput("the input is too long for a query string") from None
