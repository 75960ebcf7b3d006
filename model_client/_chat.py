"""Chat Completions, which nearly every provider serves. LangChain drops the fields that each adds to it."""

from collections.abc import Sequence

from langchain_core.messages import AIMessage, BaseMessage

from model_client._base import ChatApi, mend_call, said_once
from model_client._dialect import Json, Request
from model_client._failure import Cause, Failure
from model_client._roles import ORIGINAL

_FINISHED = {"", "stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence", "tool_use"}
"""Servers have many words for an answer that was cut short, so only these count as whole."""
_NO_SIGNATURE = {"google": {"thought_signature": "skip_thought_signature_validator"}}
"""Google's documented value for a call that Gemini did not make."""
_OF_MESSAGES = {"role", "content", "refusal", "tool_calls", "annotations", "audio", "function_call"}
_STANDARD = _OF_MESSAGES | {"id", "index", "type", "function"}


class ChatCompletions(ChatApi):
    path = "chat/completions"
    use_responses_api: bool | None = False

    def write(self, request: Request, messages: Sequence[BaseMessage], tools: list[Json]) -> Json:
        body = super().write(request, messages, tools)
        for message, written in zip(messages, body["messages"], strict=True):
            original, calls = message.additional_kwargs.get(ORIGINAL, {}), written.get("tool_calls", [])
            for part, fields in zip([written, *calls], original.get("fields", ()), strict=False):
                part |= request.unless_refused(fields)
            if request.dialect.pads_reasoning and isinstance(message, AIMessage):
                written.setdefault("reasoning_content", " ")
            if request.dialect.signs_calls and calls:
                calls[0].setdefault("extra_content", _NO_SIGNATURE)
        return body

    def read(self, body: Json) -> AIMessage:
        choice = body["choices"][0]
        message, reason = choice.setdefault("message", {}), (choice.get("finish_reason") or "").lower()
        if message.get("refusal") or reason.startswith("content_filter"):
            raise Failure(Cause.FILTERED, "filtered")
        if reason not in _FINISHED:
            raise Failure(Cause.CUT_OFF, "cut off")
        message["role"], calls = "assistant", message.get("tool_calls") or []
        for call in calls:
            call["id"] = str(call.get("id") or "")
            mend_call(call["function"])
        answer = self._create_chat_result(body).generations[0].message
        assert isinstance(answer, AIMessage)
        fields = [{k: v for k, v in part.items() if v and k not in _STANDARD} for part in (message, *calls)]
        answer.content, answer.additional_kwargs = said_once(str(answer.text)), {ORIGINAL: {"fields": fields}}
        return answer
