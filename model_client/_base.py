"""LangChain's `ChatOpenAI`, with the corrections that both APIs need. Importing it takes about a second."""

import json
from abc import abstractmethod
from collections.abc import Sequence
from hashlib import sha256
from typing import ClassVar

from langchain_core.messages import AIMessage, BaseMessage, SystemMessage
from langchain_openai import ChatOpenAI

from model_client._dialect import Json, Request

_SHORTEST_REPEAT = 12


class ChatApi(ChatOpenAI):
    """`write` and `read` are the two halves of `ainvoke`, without its callbacks and the SDK's walk over each request.

    An answer must be checked between them: LangChain takes one that was cut off, and fails on a call's bad arguments.
    """

    path: ClassVar[str]

    def write(self, request: Request, messages: Sequence[BaseMessage], tools: list[Json]) -> Json:
        dialect, (system, *rest) = request.dialect, messages
        settings: Json = {"temperature": dialect.temperature}
        if dialect.marks_cache:
            settings["prompt_cache_key"] = sha256(system.text.encode()).hexdigest()[:32]
            if marker := request.unless_refused({"prompt_cache_breakpoint": {"mode": "explicit"}}):
                system = SystemMessage([{"type": "text", "text": system.text, **marker}])
        rest = [self._restore(request, one) if isinstance(one, AIMessage) else one for one in rest]
        effort: Json = {"reasoning_effort": dialect.effort} if dialect.effort else {}
        # These are added last, or LangChain would drop by the model's name what the server may take.
        body = self._get_request_payload([system, *rest], tools=tools, **effort) | request.unless_refused(settings)
        return body if "store" in dialect.omitted else body | {"store": False}

    def _restore(self, request: Request, message: AIMessage) -> AIMessage:
        """One of the assistant's messages, as LangChain must be given it."""
        return AIMessage(message.text, tool_calls=message.tool_calls)

    @abstractmethod
    def read(self, body: Json) -> AIMessage:
        """Raises `Failure` unless the answer is whole."""


def mend_call(function: Json) -> None:
    """Arguments that are no JSON object count as none, and the model is told what is missing."""
    arguments = function.get("arguments")
    try:
        parsed = json.loads(arguments) if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        parsed = None
    function["name"] = str(function.get("name") or "")
    function["arguments"] = json.dumps(parsed if isinstance(parsed, dict) else {})


def said_once(text: str) -> str:
    """A gateway in front of Responses joins the commentary to the final answer, which is often the same sentence."""
    whole = text.strip()
    half = whole[: len(whole) // 2].rstrip()
    is_doubled = len(half) >= _SHORTEST_REPEAT and whole.removeprefix(half).lstrip() == half
    return half if is_doubled else text
