"""Testing and running the functions of clinic files."""

import asyncio
import json
from collections.abc import Callable, Mapping
from datetime import datetime
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Protocol

import httpx
from pydantic import BaseModel, JsonValue

from integrations._errors import Forbidden, NoAnswer, NotSent
from integrations._outbound import Outbound
from integrations._request import FunctionSpec, build_request, idempotency_key, validate
from integrations._result import HIDDEN, Answer, Result, in_doubt
from integrations._schema_differences import differences
from storage import Database
from storage._function_calls import claim_call, recorded_call, release_call, settle_call

if TYPE_CHECKING:
    from integrations._mcp import Session

MANUAL = "manual"
"""The conversation of a call that names none."""


class Caller(Protocol):
    """The clinic for which a function is called."""

    @property
    def id(self) -> str: ...


class Preview(BaseModel):
    """What a live call would send, with the secret hidden."""

    method: str
    url: str
    headers: dict[str, str]
    body: JsonValue
    obstacles: list[str]
    """Why a live call would be refused; its addresses are not checked, as that takes the network."""


def live_token(outbound: Outbound, clinic: Caller, function: FunctionSpec) -> str | None:
    """The function's secret, if it has one. Raises `Forbidden` unless the function may be called."""
    if function.status != "active":
        raise Forbidden(f"the function {function.name} is a draft; set 'status: active'")
    if function.mcp_tool and find_spec("mcp") is None:
        raise Forbidden(f"the function {function.name} needs otimus installed with its extra: pip install '.[mcp]'")
    outbound.policy.check(clinic.id, httpx.URL(function.url))
    return function.secret_env and outbound.policy.token(clinic.id, function.secret_env, function.url)


def preview(
    outbound: Outbound,
    clinic: Caller,
    function: FunctionSpec,
    values: Mapping[str, Any],
    conversation_id: str = MANUAL,
) -> Preview:
    """Test mode. It opens no connection and stores nothing. Raises `InvalidInput`."""
    validate(function, values)
    key = write_key(clinic, function, values, conversation_id)
    request = build_request(function, values, token=function.secret_env and HIDDEN, key=key)
    try:
        live_token(outbound, clinic, function)
        obstacles = []
    except Forbidden as refusal:
        obstacles = [str(refusal)]
    return Preview(
        method=request.method,
        url=str(request.url),
        headers={name.decode(): value.decode() for name, value in request.headers.raw},
        body=json.loads(request.content or "null"),
        obstacles=obstacles,
    )


class Functions:
    """Live calls, with a record of each write."""

    def __init__(self, database: Database, outbound: Outbound, clock: Callable[[], datetime]) -> None:
        self._database = database
        self._outbound = outbound
        self._clock = clock

    async def call(
        self, clinic: Caller, function: FunctionSpec, values: Mapping[str, Any], conversation_id: str = MANUAL
    ) -> Result:
        """Raises `InvalidInput` or `Forbidden`, and then nothing was sent."""
        validate(function, values)
        token = live_token(self._outbound, clinic, function)
        key = write_key(clinic, function, values, conversation_id)
        request = build_request(function, values, token=token, key=key)
        if key is None:
            return await self._send(clinic, function, request, token, None)

        # Recorded as unknown before it goes, so that neither a crash nor a simultaneous call can send it twice.
        unsettled = Result(outcome="unknown", key=key, error="an identical write was sent and has no answer")
        row = {"clinic_id": clinic.id, "function": function.name, "conversation_id": conversation_id}
        if earlier := await self._database.write(claim_call, key, unsettled.model_dump(), now=self._clock(), **row):
            return Result.model_validate(earlier | {"reused": True})
        try:
            result = await self._send(clinic, function, request, token, key)
        except Forbidden:
            await self._database.write(release_call, key)
            raise
        if result.outcome == "failed":
            await self._database.write(release_call, key)
        else:
            await self._database.write(settle_call, key, result.model_dump(mode="json"))
        return result

    async def result_of(self, key: str) -> Result:
        """What came of a write. One that has no record failed, or was never sent."""
        stored = await self._database.read(recorded_call, key)
        return Result.model_validate(stored) if stored else Result(outcome="failed", key=key, error="it was not made")

    async def _send(
        self, clinic: Caller, function: FunctionSpec, request: httpx.Request, token: str | None, key: str | None
    ) -> Result:
        try:
            if function.mcp_tool:
                session = await _mcp_session(self._outbound, clinic, request)
                answer = await session.call_tool()
            else:
                answer = Answer.of(await self._outbound.send(clinic.id, request))
        except Forbidden:
            raise
        except NotSent as error:
            return Result(outcome="failed", error=str(error), key=key, retryable=True)
        except NoAnswer as error:
            return in_doubt(key).model_copy(update={"error": str(error)})
        return answer.result(token, key)


async def check_tool(outbound: Outbound, clinic: Caller, function: FunctionSpec) -> list[str]:
    """How a function differs from its tool on the MCP server. It calls no tool. Raises `OutboundError`."""
    token = live_token(outbound, clinic, function)
    session = await _mcp_session(outbound, clinic, build_request(function, {}, token=token, key=None))
    tools = await session.list_tools()
    if (tool := tools.get(function.mcp_tool or "")) is None:
        return [f"the server has no tool {function.mcp_tool}; it has {', '.join(tools)[:300] or 'none'}"]
    problems = list(differences(function.parameters, tool.input_schema))
    if function.read_only and tool.annotations and tool.annotations.read_only_hint is False:
        problems.append("the function is read_only, but the server says that the tool changes things")
    return problems


async def _mcp_session(outbound: Outbound, clinic: Caller, request: httpx.Request) -> "Session":
    await asyncio.to_thread(import_module, "integrations._mcp")  # the SDK takes a second to load
    from integrations._mcp import Session

    return Session(outbound, clinic.id, request)


def write_key(clinic: Caller, function: FunctionSpec, values: Mapping[str, Any], conversation_id: str) -> str | None:
    """A write's Idempotency-Key. None for a read."""
    if function.read_only:
        return None
    action = function.mcp_tool or function.method
    return idempotency_key(clinic.id, function.name, action, function.url, conversation_id, values)
