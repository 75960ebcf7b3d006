"""The last step of a turn: what it leaves for the next one."""

import re
from dataclasses import replace

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from language.intent import Intent
from reception._cpfs import mask
from reception._facts import Question
from reception._turn import Turn

_PARTLY_SHOWN_CPF = re.compile(r"•+\.\d{3}\.\d{3}-•+")


def close(turn: Turn, messages: list[BaseMessage]) -> list[BaseMessage]:
    """The turn as the history keeps it: no malformed call, no provider's own field, and the reply that she got."""
    facts, work = turn.facts, turn.work
    sociable = work.heard.asks or work.heard.intents & {Intent.GREETING, Intent.THANKS}
    advanced = work.progressed or work.searches or turn.booked or turn.handover
    facts.idle = 0 if advanced else facts.idle + (not sociable)
    if facts.question is Question.DAY:
        facts.draft.when = replace(facts.draft.when, problem=None)
    draft = facts.draft
    if facts.question is Question.NEAREST and not any(draft.when.allows_time(one.start.time()) for one in draft.shown):
        draft.when = replace(draft.when, times=(), hours=())  # she has been told that these hours do not exist
    kept = _without_malformed_calls(messages)
    if not turn.reply:
        return kept
    facts.last_reply = _PARTLY_SHOWN_CPF.sub("informado", turn.reply)
    if turn.author == "model":
        facts.last_reply = mask(facts, facts.last_reply)
    return [*kept, AIMessage(facts.last_reply)]


def _without_malformed_calls(messages: list[BaseMessage]) -> list[BaseMessage]:
    kept: list[BaseMessage] = []
    for place, message in enumerate(messages):
        if isinstance(message, AIMessage):
            results = messages[place + 1 : place + 1 + len(message.tool_calls)]
            pairs = zip(message.tool_calls, results, strict=True)
            if ran := [(made, result) for made, result in pairs if getattr(result, "status", "") != "error"]:
                kept += [AIMessage("", tool_calls=[made for made, _ in ran]), *(result for _, result in ran)]
        elif not isinstance(message, ToolMessage):
            kept.append(message)
    return kept
