"""Tool calls: tidied, and run in order."""

import re
import uuid
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool

from language.facts import replace_cpfs
from reception.state import Code, Dialogue, Turn, mask, placeholder

_MAX_CALLS, _MAX_ARGUMENTS, _ARGUMENT_LENGTH = 4, 12, 600


class BadCall(Exception):
    """Raised for a call that the model can mend by itself. The message tells it how."""


def tidy_calls(dialogue: Dialogue, answer: AIMessage, functions: Collection[str] = ()) -> AIMessage:
    """The model's calls as any provider will take them back: no text, unique ids, valid JSON and no CPF.

    They keep their order, which ties each to the provider's own fields. The arguments of `functions` keep their types.
    """
    made = [(one["name"], one["args"], one["id"]) for one in answer.tool_calls]
    calls: dict[str, ToolCall] = {}
    for name, arguments, id_ in made[:_MAX_CALLS]:
        id_ = id_ if id_ and id_ not in calls else _new_id()
        if name in functions:
            calls[id_] = ToolCall(name=name, args=_without_cpfs(dialogue, arguments), id=id_)
            continue
        name = name if re.fullmatch(r"[a-z_]{1,64}", name) else "desconhecida"
        calls[id_] = ToolCall(name=name, args=_tidy_arguments(dialogue, arguments), id=id_)
    return AIMessage("", tool_calls=list(calls.values()), additional_kwargs=answer.additional_kwargs)


async def run_calls(turn: Turn, tools: Sequence[BaseTool], message: BaseMessage) -> list[BaseMessage]:
    """Every call gets a result."""
    assert isinstance(message, AIMessage)
    results: list[BaseMessage] = []
    for made in message.tool_calls:
        tool = next((tool for tool in tools if tool.name == made["name"]), None)
        mistake = _mistake(tool, made, tools)
        step = {"step": "tool", "name": made["name"], "arguments": made["args"], "result": ""}
        turn.trace.append(step)  # before the steps that the call leads to
        result = f"{Code.INVALID} {mistake}" if mistake or not tool else await tool.ainvoke(made["args"])
        step["result"] = result
        results.append(ToolMessage(result, tool_call_id=made["id"], status="error" if mistake else "success"))
    return results


def _mistake(tool: BaseTool | None, made: ToolCall, tools: Sequence[BaseTool]) -> str:
    if tool is None:
        return f"essa ferramenta não existe. Use {', '.join(tool.name for tool in tools)}."
    missing = [name for name, field in tool.args.items() if name not in made["args"] and "default" not in field]
    return f"os argumentos têm de ser um JSON válido. Faltam: {', '.join(missing)}." if missing else ""


def _tidy_arguments(dialogue: Dialogue, arguments: Mapping[str, Any]) -> dict[str, str]:
    def tidy(value: Any) -> str:
        text = " + ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
        text = "".join(char for char in text[:_ARGUMENT_LENGTH] if char.isprintable())
        return mask(dialogue, text) if sum(map(str.isdigit, text)) > 8 else text

    named = [(name, value) for name, value in arguments.items() if re.fullmatch(r"[a-z_]{1,30}", name)]
    return {name: tidy(value) for name, value in named[:_MAX_ARGUMENTS]}


def _without_cpfs(dialogue: Dialogue, value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_cpfs(dialogue, each) for name, each in value.items()}
    if isinstance(value, list):
        return [_without_cpfs(dialogue, each) for each in value]
    masked = replace_cpfs(str(value), lambda cpf: placeholder(dialogue, cpf))
    return value if masked == str(value) else masked


def _new_id() -> str:
    return uuid.uuid4().hex[:9]  # the only length that Mistral takes
