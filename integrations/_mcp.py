"""Tools on MCP servers. The official SDK speaks the protocol, and each of its requests is sent by `Outbound`.

The SDK is given only that way out, so it can neither start a program nor open a connection of its own.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import TypeVar

import httpx
import httpx2
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client
from mcp.types import INVALID_PARAMS, METHOD_NOT_FOUND, CallToolResult, TextContent, Tool

from integrations._errors import Forbidden, NoAnswer, NotSent, OutboundError
from integrations._outbound import Outbound
from integrations._result import Answer

T = TypeVar("T")


class Session(httpx2.AsyncBaseTransport):
    """One use of the server that `request` is for. It keeps what the SDK's errors omit: whether the tool was called."""

    def __init__(self, outbound: Outbound, clinic_id: str, request: httpx.Request) -> None:
        self._outbound = outbound
        self._clinic_id = clinic_id
        self._request = request
        self._called = False
        self._answer = Answer(0, "")
        self._lost: OutboundError | None = None

    async def call_tool(self) -> Answer:
        """Makes the call that `build_request` wrote. Raises `OutboundError`."""
        result = await self._run(lambda client: client.call_tool(**json.loads(self._request.content)["params"]))
        if isinstance(result, Answer):
            return result
        # MCP reports a tool that broke halfway just as it does one that refused.
        error = "the tool reports an error" if result.is_error else None
        return Answer(self._answer.status, _text(result), error, may_have_acted=result.is_error)

    async def list_tools(self) -> dict[str, Tool]:
        """Raises `OutboundError`."""
        tools = await self._run(_list_tools)
        if isinstance(tools, Answer):
            raise NotSent(tools.error)
        return tools

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        """Sends one request of the SDK's."""
        if request.method == "GET":  # a stream for the server's own messages, which would never end
            return httpx2.Response(405)
        content = await request.aread()
        method = json.loads(content or "{}").get("method", "")
        headers = httpx.Headers(request.headers.raw)
        del headers["accept-encoding"]
        # On any other request, the key would make a gateway answer the call with that request's answer.
        for name in ("Authorization", "Idempotency-Key") if method == "tools/call" else ("Authorization",):
            if name in self._request.headers:
                headers[name] = self._request.headers[name]
        sent = httpx.Request(request.method, self._request.url, headers=headers, content=content)
        is_asking = method and not method.startswith("notifications/")
        response = await (self._ask(sent, method) if is_asking else self._outbound.send(self._clinic_id, sent))
        response.headers.pop("location", None)  # or the SDK would follow it
        return httpx2.Response(response.status_code, headers=response.headers.raw, content=response.content)

    async def _ask(self, request: httpx.Request, method: str) -> httpx.Response:
        self._called |= method == "tools/call"
        self._answer = Answer(0, "")
        try:
            response = await self._outbound.send(self._clinic_id, request)
        except OutboundError as error:
            self._lost = error
            raise
        self._answer = Answer.of(response)
        return response

    async def _run(self, use: Callable[[Client], Awaitable[T]]) -> T | Answer:
        """What `use` returns, or else the answer that stopped it. The whole session has the time of one request."""
        outcome: T | Answer | None = None
        try:
            async with (
                asyncio.timeout(self._outbound.deadline_seconds),
                httpx2.AsyncClient(transport=self, trust_env=False) as http,
                Client(
                    streamable_http_client(str(self._request.url), http_client=http),
                    input_required_max_rounds=0,  # each round would call the tool again
                    validate_tool_results=False,  # it would run the server's regular expressions
                ) as client,
            ):
                outcome = await use(client)
        except Exception as error:  # the SDK raises many kinds, some in groups
            if outcome is None:  # otherwise only ending the session failed
                outcome = self._failure(error)
        return outcome

    def _failure(self, error: Exception) -> Answer:
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        host, answer, lost = self._request.url.host, self._answer, self._lost
        if isinstance(error, TimeoutError):
            lost = NoAnswer(f"{host} did not answer in {self._outbound.deadline_seconds:g} seconds")
        if lost:
            raise lost if self._called or isinstance(lost, Forbidden) else NotSent(str(lost)) from None
        if not answer.error:
            is_refusal = isinstance(error, MCPError) and error.code in (INVALID_PARAMS, METHOD_NOT_FOUND)
            cause = f"{host} refused the request" if is_refusal else f"{host} gave no MCP result"
            answer = answer._replace(error=cause, may_have_acted=not is_refusal)
        if answer.may_have_acted and not self._called:
            raise NotSent(answer.error) from None
        return answer


async def _list_tools(client: Client) -> dict[str, Tool]:
    tools: dict[str, Tool] = {}
    cursor = None
    while True:
        page = await client.list_tools(cursor=cursor)
        tools |= {tool.name: tool for tool in page.tools}
        if not (cursor := page.next_cursor):
            return tools


def _text(result: CallToolResult) -> str:
    """Its structured content as JSON, or else its text. Images and files are left out."""
    content = result.structured_content
    if isinstance(content, dict) and content.keys() == {"result"}:  # how servers wrap what is not an object
        content = content["result"]
    if content is not None:
        return content if isinstance(content, str) else json.dumps(content)
    return "\n".join(part.text for part in result.content if isinstance(part, TextContent))
