"""The chat history that the model gets. It is cut by whole turns, so that a tool call keeps its result."""

import json
from typing import Any

from langchain_core.messages import BaseMessage, HumanMessage, convert_to_messages, convert_to_openai_messages
from sqlalchemy import Row

from reception import Dialogue, mask, mask_contacts

History = list[list[dict[str, Any]]]

_TURNS = 12
_CHARACTERS = 16_000


def to_messages(history: History) -> list[BaseMessage]:
    return convert_to_messages([message for turn in history for message in turn])


def with_turn(history: History, messages: list[BaseMessage]) -> History:
    if not messages:
        return history
    kept = [*history, convert_to_openai_messages(messages)][-_TURNS:]
    while len(kept) > 1 and len(json.dumps(kept, ensure_ascii=False)) > _CHARACTERS:
        del kept[0]
    return kept


def aside(dialogue: Dialogue, entries: list[Row[Any]]) -> list[BaseMessage]:
    """What happened without the agent, as one message."""
    lines = [mask_contacts(mask(dialogue, _line(entry)[:800]))[:600] for entry in entries[-10:]]
    return [HumanMessage("\n".join(lines))] if lines else []


def _line(entry: Row[Any]) -> str:
    if entry.sender == "system":
        return "(A equipe devolveu a conversa: você voltou a atender.)"
    who = "A equipe escreveu à paciente" if entry.sender == "attendant" else "A paciente escreveu à equipe"
    return f"({who}: {entry.text or 'um arquivo'})"
