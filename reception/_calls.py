"""Tool calls: made by code, tidied when a model made them, and run in order."""

import re
import uuid
from collections.abc import Mapping, Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool

from reception._cpfs import mask
from reception._facts import Facts
from reception._results import Code
from reception._staff_note import SUBJECTS
from reception._turn import Turn
from scheduling import Reason

_MAX_CALLS, _MAX_ARGUMENTS, _ARGUMENT_LENGTH = 4, 12, 400
_OPTIONAL = {"data_interesse"}


def call(name: str, /, **arguments: str) -> AIMessage:
    return AIMessage("", tool_calls=[ToolCall(name=name, args=arguments, id=_new_id())])


def call_transfer(reason: Reason, detail: str = "") -> AIMessage:
    return call("transferir_atendimento", motivo=f"{SUBJECTS[reason]}: {detail}".rstrip(": "))


def tidy_calls(facts: Facts, answer: AIMessage) -> AIMessage:
    """The model's calls as any provider will take them back: no text, unique ids, valid JSON and no CPF.

    They keep their order, which ties each to the provider's own fields.
    """
    made = [(one["name"], one["args"], one["id"]) for one in answer.tool_calls]
    calls: dict[str, ToolCall] = {}
    for name, arguments, id_ in made[:_MAX_CALLS]:
        id_ = id_ if id_ and id_ not in calls else _new_id()
        name = name if re.fullmatch(r"[a-z_]{1,64}", name) else "desconhecida"
        calls[id_] = ToolCall(name=name, args=_tidy_arguments(facts, arguments), id=id_)
    return AIMessage("", tool_calls=list(calls.values()), additional_kwargs=answer.additional_kwargs)


async def run_calls(turn: Turn, tools: Sequence[BaseTool], message: BaseMessage) -> list[BaseMessage]:
    """Every call gets a result, and the first that ends the turn stops the rest."""
    assert isinstance(message, AIMessage)
    results: list[BaseMessage] = []
    for made in message.tool_calls:
        tool = next((tool for tool in tools if tool.name == made["name"]), None)
        mistake = "não executada: a sua vez já terminou." if turn.settled else _mistake(tool, made, tools)
        result = f"{Code.INVALID} {mistake}" if mistake or not tool else await tool.ainvoke(made["args"])
        turn.trace.append({"step": "tool", "name": made["name"], "arguments": made["args"], "result": result})
        results.append(ToolMessage(result, tool_call_id=made["id"], status="error" if mistake else "success"))
    return results


def _mistake(tool: BaseTool | None, made: ToolCall, tools: Sequence[BaseTool]) -> str:
    if tool is None:
        return f"essa ferramenta não existe. Use {', '.join(tool.name for tool in tools)}."
    missing = [name for name in tool.args if name not in made["args"] and name not in _OPTIONAL]
    return f"os argumentos têm de ser um JSON válido. Faltam: {', '.join(missing)}." if missing else ""


def _tidy_arguments(facts: Facts, arguments: Mapping[str, Any]) -> dict[str, str]:
    def tidy(value: Any) -> str:
        text = " + ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
        text = "".join(char for char in text[:_ARGUMENT_LENGTH] if char.isprintable())
        return mask(facts, text) if sum(map(str.isdigit, text)) > 8 else text

    named = [(name, value) for name, value in arguments.items() if re.fullmatch(r"[a-z_]{1,30}", name)]
    return {name: tidy(value) for name, value in named[:_MAX_ARGUMENTS]}


def _new_id() -> str:
    return uuid.uuid4().hex[:9]  # the only length that Mistral takes
