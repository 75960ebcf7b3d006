"""Chat Completions, which nearly every provider serves."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, ToolMessage
from pydantic import BaseModel, ConfigDict, Field

from reception.provider._answer import ORIGINAL, Json, Request, read_call, to_message, write_arguments
from reception.provider._failure import Cause, Failure

PATH = "chat/completions"
_FINISHED = {"", "stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence", "tool_use"}
"""Servers have many words for an answer that was cut short, so only these count as whole."""
_NO_SIGNATURE = {"extra_content": {"google": {"thought_signature": "skip_thought_signature_validator"}}}
"""Google's documented value for a call that Gemini did not make."""
_NOT_SENT_BACK = {"role", "annotations", "audio", "function_call", "index", "type"}


def write(request: Request, messages: Sequence[BaseMessage], tools: list[Json]) -> Json:
    dialect = request.dialect
    body = request.settings(messages[0].text) | {"messages": [_write(request, one) for one in messages], "tools": tools}
    if "store" not in dialect.omitted:
        body["store"] = False
    if dialect.effort:
        body["reasoning_effort"] = dialect.effort
    return body


def _write(request: Request, message: BaseMessage) -> Json:
    if isinstance(message, SystemMessage):
        return {"role": "system", "content": request.system_content(message.text, "text")}
    if isinstance(message, ToolMessage):
        return {"role": "tool", "tool_call_id": message.tool_call_id, "content": message.text}
    if isinstance(message, AIMessage):
        return _write_assistant(request, message)
    return {"role": "user", "content": message.text}


def _write_assistant(request: Request, message: AIMessage) -> Json:
    """With the provider's own fields, such as reasoning and thought signatures, just as they came."""
    original = message.additional_kwargs.get(ORIGINAL, {})
    written = request.unless_refused(original.get("fields", {})) | {
        "role": "assistant",
        "content": message.text or None,
    }
    if request.dialect.pads_reasoning and not written.get("reasoning_content"):
        written["reasoning_content"] = " "
    calls = []
    for call, fields in zip_longest(message.tool_calls, original.get("calls", [])[: len(message.tool_calls)]):
        function = {"name": call["name"], "arguments": write_arguments(call)}
        calls.append(
            request.unless_refused(fields or {}) | {"id": call["id"], "type": "function", "function": function}
        )
    if calls and request.dialect.signs_calls:
        calls[0] = _NO_SIGNATURE | calls[0]
    return written | {"tool_calls": calls} if calls else written


class _Open(BaseModel):
    model_config = ConfigDict(extra="allow")

    @property
    def own_fields(self) -> Json:
        return {name: value for name, value in (self.model_extra or {}).items() if value and name not in _NOT_SENT_BACK}


class _Call(_Open):
    id: Any = None
    function: Json


class _Message(_Open):
    content: str | list[Json] | None = None
    refusal: str | None = None
    tool_calls: list[_Call] | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


def read(body: bytes) -> AIMessage:
    completion = _Completion.model_validate_json(body)
    message, reason = completion.choices[0].message, (completion.choices[0].finish_reason or "").lower()
    if message.refusal or reason.startswith("content_filter"):
        raise Failure(Cause.FILTERED, "filtered")
    if reason not in _FINISHED:
        raise Failure(Cause.CUT_OFF, "cut off")
    text = message.content or ""
    if isinstance(text, list):  # Mistral's reasoning models put their thinking in a part of its own
        text = "".join(str(part.get("text", "")) for part in text if part.get("type") == "text")
    made, usage = message.tool_calls or [], completion.usage or _Usage()
    calls = [read_call(call.function.get("name"), call.function.get("arguments"), call.id) for call in made]
    original = {"fields": message.own_fields, "calls": [call.own_fields for call in made]}
    return to_message(text, calls, original, usage.prompt_tokens or 0, usage.completion_tokens or 0)
