"""The Responses API, used without storage: each request carries all that the model must know."""

from collections.abc import Iterator, Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, ToolCall, ToolMessage
from pydantic import BaseModel, ConfigDict

from reception.provider._answer import ORIGINAL, Json, Request, read_call, to_message, write_arguments
from reception.provider._failure import Cause, Failure

PATH = "responses"


def write(request: Request, messages: Sequence[BaseMessage], tools: list[Json]) -> Json:
    body = request.settings(messages[0].text) | request.unless_refused({"include": ["reasoning.encrypted_content"]})
    body["input"] = [item for message in messages for item in _write(request, message)]
    # This API takes a schema as strict unless it is told otherwise.
    body["tools"] = [{"type": "function", "strict": False, **tool["function"]} for tool in tools]
    body["store"] = False
    if request.dialect.effort:
        body["reasoning"] = {"effort": request.dialect.effort}
    return body


def _write(request: Request, message: BaseMessage) -> Iterator[Json]:
    if isinstance(message, SystemMessage):
        yield {"role": "system", "content": request.system_content(message.text, "input_text")}
    elif isinstance(message, ToolMessage):
        yield {"type": "function_call_output", "call_id": message.tool_call_id, "output": message.text}
    elif not isinstance(message, AIMessage):
        yield {"role": "user", "content": message.text}
    elif output := message.additional_kwargs.get(ORIGINAL, {}).get("output"):
        yield from _replay(output, message.tool_calls)
    elif message.tool_calls:
        yield from map(_write_call, message.tool_calls)
    else:
        yield {"role": "assistant", "content": message.text, **request.unless_refused({"phase": "final_answer"})}


def _write_call(call: ToolCall) -> Json:
    return {"type": "function_call", "call_id": call["id"], "name": call["name"], "arguments": write_arguments(call)}


def _replay(output: list[Json], calls: list[ToolCall]) -> Iterator[Json]:
    """The model's own items, up to the last call that was run."""
    if any(
        item["type"] == "reasoning" and not (item.get("encrypted_content") or item.get("content")) for item in output
    ):
        # The server kept nothing, so it cannot find such reasoning by its id, nor the items tied to it.
        output = [{k: v for k, v in item.items() if k != "id"} for item in output if item["type"] != "reasoning"]
    waiting = list(calls)
    for item in output:
        if waiting:
            yield item | _write_call(waiting.pop(0)) if item["type"] == "function_call" else item


class _Part(BaseModel):
    model_config = ConfigDict(extra="allow")

    type: str
    text: str = ""


class _Item(BaseModel):
    model_config = ConfigDict(extra="allow")

    type: str
    status: str | None = None
    phase: str | None = None
    content: list[_Part] | None = None
    name: Any = None
    arguments: Any = None
    call_id: Any = None

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.content or () if part.type == "output_text")


class _Usage(BaseModel):
    input_tokens: int | None = None
    output_tokens: int | None = None


class _Response(BaseModel):
    status: str | None = None
    incomplete_details: Json | None = None
    output: list[_Item]
    usage: _Usage | None = None


def read(body: bytes) -> AIMessage:
    response = _Response.model_validate_json(body)
    items, usage = response.output, response.usage or _Usage()
    refuses = any(part.type == "refusal" for item in items for part in item.content or ())
    if refuses or (response.incomplete_details or {}).get("reason") == "content_filter":
        raise Failure(Cause.FILTERED, "filtered")
    if response.status == "failed":
        raise Failure(Cause.SERVER, "failed response")
    if {response.status, *(item.status for item in items)} - {"completed", None}:
        raise Failure(Cause.CUT_OFF, "cut off")
    calls = [read_call(item.name, item.arguments, item.call_id) for item in items if item.type == "function_call"]
    original = {"output": [item.model_dump(exclude_unset=True, exclude_none=True) for item in items]}
    return to_message(_text(items, bool(calls)), calls, original, usage.input_tokens or 0, usage.output_tokens or 0)


def _text(items: list[_Item], has_calls: bool) -> str:
    """One answer. Commentary is the model talking while it works, and counts only as the words beside a call."""
    messages = [item for item in items if item.type == "message" and item.text]
    if final := [item.text for item in messages if item.phase == "final_answer"]:
        return final[-1]
    return "\n\n".join(dict.fromkeys(item.text for item in messages if has_calls or item.phase != "commentary"))
