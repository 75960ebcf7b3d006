"""A model that answers from a script, at the HTTP transport."""

import inspect
import json
import re
import uuid
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

import httpx2


class Call(NamedTuple):
    name: str
    arguments: Mapping[str, Any] | str
    """Text goes as it is, so that it can be broken JSON."""


Request = dict[str, Any]
Answer = str | Call | list[Call] | int
"""Text, tool calls, or the HTTP status of a failure."""
Step = Answer | Callable[[Request], Answer | Awaitable[Answer]]


class ScriptedModel(httpx2.AsyncBaseTransport):
    """Takes one step of `script` for each request, and `otherwise` when the script has run out."""

    def __init__(self, otherwise: Step = 503) -> None:
        self.script: deque[Step] = deque()
        self.otherwise = otherwise
        self.requests: list[Request] = []

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        if request.method == "GET":
            return httpx2.Response(404, json={"error": {"message": "this server keeps no record of its models"}})
        body = json.loads(await request.aread())
        self.requests.append(body)
        if not _calls_are_answered(body["messages"]):
            return httpx2.Response(400, json={"error": {"message": "tool calls and results do not match"}})
        step = self.script.popleft() if self.script else self.otherwise
        answer = step(body) if callable(step) else step
        if inspect.isawaitable(answer):
            answer = await answer
        if isinstance(answer, int):
            return httpx2.Response(answer, json={"error": {"message": "scripted failure"}})
        return httpx2.Response(200, json=completion(answer))


def without_notes(messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A request's messages with only what the patient and the tools said, for a script that reads them."""
    note = re.compile(r"\n?<sistema>\n.*?\n</sistema>\n?", re.DOTALL)
    return [message | {"content": note.sub("", message["content"] or "")} for message in messages]


def completion(answer: str | Call | list[Call]) -> dict[str, Any]:
    """The body of a Chat Completions response."""
    message: dict[str, Any] = {"role": "assistant", "content": answer if isinstance(answer, str) else None}
    if not isinstance(answer, str):
        message["tool_calls"] = [_tool_call(call) for call in ([answer] if isinstance(answer, Call) else answer)]
    choice = {"index": 0, "message": message, "finish_reason": "stop" if isinstance(answer, str) else "tool_calls"}
    return {"id": uuid.uuid4().hex, "object": "chat.completion", "created": 0, "model": "scripted", "choices": [choice]}


def _tool_call(call: Call) -> dict[str, Any]:
    arguments = call.arguments if isinstance(call.arguments, str) else json.dumps(call.arguments, ensure_ascii=False)
    function = {"name": call.name, "arguments": arguments}
    return {"id": f"call_{uuid.uuid4().hex[:16]}", "type": "function", "function": function}


def _calls_are_answered(messages: list[dict[str, Any]]) -> bool:
    """Providers refuse a history in which a call's results do not follow it directly."""
    owed: list[str] = []
    for message in messages:
        if message["role"] != "tool":
            if owed:
                return False
            owed = [call["id"] for call in message.get("tool_calls") or []]
        elif message["tool_call_id"] in owed:
            owed.remove(message["tool_call_id"])
        else:
            return False
    return not owed
