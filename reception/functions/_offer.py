"""What the model sees of a function: its name, description and schema, and its answer for one turn."""

from typing import Any

from langchain_core.messages import BaseMessage, ToolMessage

from reception.state import Code, Turn
from scheduling import Function

FROM_THE_CALL = ("telefone", "clinica")
"""The fields that code fills, and that the model neither sees nor sets."""


def offered(turn: Turn) -> list[dict[str, Any]]:
    """As OpenAI function definitions. None in a chat."""
    return [
        {"name": each.name, "description": each.description, "parameters": _parameters(each)} for each in turn.functions
    ]


def without_answers(messages: list[BaseMessage]) -> list[BaseMessage]:
    """For the history. A later turn has its tools back, so it must not read what another system wrote."""
    told = {"content": f"{Code.ANSWER} a função teve sucesso. O que ela respondeu foi dito à paciente."}
    return [
        each.model_copy(update=told) if isinstance(each, ToolMessage) and each.text.startswith(Code.ANSWER) else each
        for each in messages
    ]


def _parameters(function: Function) -> dict[str, Any]:
    """Providers take no rule at the top but these. The input is still checked against the whole schema."""
    schema = function.parameters
    properties = {name: part for name, part in schema.get("properties", {}).items() if name not in FROM_THE_CALL}
    required = [name for name in schema.get("required", ()) if name in properties]
    definitions = {key: part for key, part in schema.items() if key in ("$defs", "definitions")}
    return {"type": "object", "properties": properties, "required": required, **definitions}
