"""What the two APIs have in common: a request ready to send, and the message that an answer becomes."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from langchain_core.messages import AIMessage, ToolCall
from langchain_core.messages.ai import UsageMetadata

from reception.provider._dialect import Dialect

Json = dict[str, Any]
ORIGINAL = "original"
"""The key, in `additional_kwargs`, of the answer as the provider wrote it. It lasts for the turn and is not stored."""
_SHORTEST_REPEAT = 12


@dataclass
class Request:
    """Builds a body, and notes which of its fields could be left out if the server refused them."""

    dialect: Dialect

    def __post_init__(self) -> None:
        self.optional: list[str] = []

    def unless_refused(self, fields: Json) -> Json:
        kept = {name: value for name, value in fields.items() if value is not None and name not in self.dialect.omitted}
        self.optional += kept
        return kept

    def system_content(self, text: str, part_type: str) -> str | list[Json]:
        marker = (
            self.unless_refused({"prompt_cache_breakpoint": {"mode": "explicit"}}) if self.dialect.marks_cache else {}
        )
        return [{"type": part_type, "text": text, **marker}] if marker else text

    def settings(self, system: str) -> Json:
        cache_key = sha256(system.encode()).hexdigest()[:32] if self.dialect.marks_cache else None
        optional = self.unless_refused({"temperature": self.dialect.temperature, "prompt_cache_key": cache_key})
        return {"model": self.dialect.model, **optional}


def write_arguments(call: ToolCall) -> str:
    return json.dumps(call["args"], ensure_ascii=False)


def read_call(name: object, arguments: object, id_: object) -> ToolCall:
    """Arguments that are no JSON object count as none, and the model is told what is missing."""
    try:
        parsed = json.loads(arguments) if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        parsed = None
    return ToolCall(name=str(name or ""), args=parsed if isinstance(parsed, dict) else {}, id=str(id_ or ""))


def to_message(text: str, calls: list[ToolCall], original: Json, tokens_in: int, tokens_out: int) -> AIMessage:
    usage = UsageMetadata(input_tokens=tokens_in, output_tokens=tokens_out, total_tokens=tokens_in + tokens_out)
    return AIMessage(_said_once(text), tool_calls=calls, additional_kwargs={ORIGINAL: original}, usage_metadata=usage)


def _said_once(text: str) -> str:
    """A gateway in front of Responses joins the commentary to the final answer, which is often the same sentence."""
    whole = text.strip()
    half = whole[: len(whole) // 2].rstrip()
    is_doubled = len(half) >= _SHORTEST_REPEAT and whole.removeprefix(half).lstrip() == half
    return half if is_doubled else text
