"""The Responses API, used without storage: each request carries all that the model must know."""

import json
from collections.abc import Iterator, Sequence

from langchain_core.messages import AIMessage, BaseMessage, ToolCall
from langchain_openai.chat_models.base import _construct_lc_result_from_responses_api
from openai.types.responses import Response

from model_client._base import ChatApi, mend_call, said_once
from model_client._dialect import Json, Request
from model_client._failure import Cause, Failure
from model_client._roles import ORIGINAL


class Responses(ChatApi):
    """LangChain is not told that `store` is false, or it would strip the ids that tie a message to its reasoning."""

    path = "responses"
    use_responses_api: bool | None = True

    def write(self, request: Request, messages: Sequence[BaseMessage], tools: list[Json]) -> Json:
        body = super().write(request, messages, tools)
        for item in body["input"]:
            if item["type"] == "message" and "id" in item:
                item["status"] = "completed"  # required beside an id, and LangChain drops it
        return body | request.unless_refused({"include": ["reasoning.encrypted_content"]})

    def _restore(self, request: Request, message: AIMessage) -> AIMessage:
        if calls := message.tool_calls:
            blocks = message.additional_kwargs.get(ORIGINAL, {}).get("blocks", [])
            return AIMessage([*_replay(blocks, calls)], tool_calls=calls)
        return AIMessage([{"type": "text", "text": message.text, **request.unless_refused({"phase": "final_answer"})}])

    def read(self, body: Json) -> AIMessage:
        items = body["output"]
        refuses = any(part["type"] == "refusal" for item in items for part in item.get("content") or ())
        if refuses or (body.get("incomplete_details") or {}).get("reason") == "content_filter":
            raise Failure(Cause.FILTERED, "filtered")
        if body.get("status") == "failed":
            raise Failure(Cause.SERVER, "failed response")
        if {part.get("status") for part in (body, *items)} - {"completed", None}:
            raise Failure(Cause.CUT_OFF, "cut off")
        for call in (item for item in items if item["type"] == "function_call"):
            call["call_id"] = str(call.get("call_id") or "")
            mend_call(call)
        response = Response.construct(output=items, usage=body.get("usage"))  # the rest repeats the request
        answer = _construct_lc_result_from_responses_api(response).generations[0].message
        assert isinstance(answer, AIMessage)
        answer.additional_kwargs = {ORIGINAL: {"blocks": answer.content}}
        answer.content = said_once(_text(items, bool(answer.tool_calls)))
        return answer


def _replay(blocks: list[Json], calls: list[ToolCall]) -> Iterator[Json]:
    """The model's own blocks, up to the last call that was run, with each call as it was run."""
    if any(one["type"] == "reasoning" and not (one.get("encrypted_content") or one.get("content")) for one in blocks):
        # The server kept nothing, so it cannot find such reasoning by its id, nor the items tied to it.
        blocks = [{k: v for k, v in one.items() if k != "id"} for one in blocks if one["type"] != "reasoning"]
    waiting = list(calls)
    for block in blocks:
        if not waiting:
            return
        if block["type"] == "function_call":
            call = waiting.pop(0)
            arguments = json.dumps(call["args"], ensure_ascii=False)
            block = block | {"call_id": call["id"], "name": call["name"], "arguments": arguments}
        yield block


def _text(items: list[Json], has_calls: bool) -> str:
    """One answer, where LangChain joins them all. Commentary counts only as the words beside a call."""
    said = [
        (item.get("phase"), text)
        for item in items
        if (text := "".join(part["text"] for part in item.get("content") or () if part["type"] == "output_text"))
        and item["type"] == "message"
    ]
    if final := [text for phase, text in said if phase == "final_answer"]:
        return str(final[-1])
    return "\n\n".join(dict.fromkeys(text for phase, text in said if has_calls or phase != "commentary"))
