"""Puts a conversation in the order that the strictest chat templates, Mistral's, ask for."""

from collections.abc import Sequence

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

ORIGINAL = "original"
"""The key, in `additional_kwargs`, of what the provider wants back. It lasts for the turn and is not stored."""


def alternate(messages: Sequence[BaseMessage]) -> list[BaseMessage]:
    """The user starts, the two sides take turns, and only the assistant follows a tool's result."""
    kept: list[BaseMessage] = []
    for message in _with_plain_ids(messages):
        if isinstance(message, HumanMessage):
            while kept and not _is_text(kept[-1]):
                kept.pop()  # calls that led to no reply
        elif not isinstance(message, SystemMessage) and all(isinstance(one, SystemMessage) for one in kept):
            continue
        if kept and kept[-1].type == message.type and _is_text(message):
            kept[-1] = type(message)(f"{kept[-1].text}\n\n{message.text}")
        else:
            kept.append(message)
    return kept


def _is_text(message: BaseMessage) -> bool:
    return not (isinstance(message, ToolMessage) or (isinstance(message, AIMessage) and message.tool_calls))


def _with_plain_ids(messages: Sequence[BaseMessage]) -> list[BaseMessage]:
    """Mistral takes only ids of nine letters and digits, and a stored call may come from code or another provider."""
    renamed: list[BaseMessage] = []
    ids: dict[str | None, str] = {}
    count = 0
    for message in messages:
        if isinstance(message, AIMessage):
            calls = [] if ORIGINAL in message.additional_kwargs else message.tool_calls
            ids = {call["id"]: f"call{number:05}" for number, call in enumerate(calls, count)}
            count += len(calls)
            if calls:
                message = AIMessage("", tool_calls=[{**call, "id": ids[call["id"]]} for call in calls])
        elif isinstance(message, ToolMessage) and message.tool_call_id in ids:
            message = ToolMessage(message.text, tool_call_id=ids[message.tool_call_id])
        renamed.append(message)
    return renamed
