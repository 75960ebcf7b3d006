"""One use of a function. The model words a success, and code words everything else."""

import json
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool

from integrations import Result
from language.facts import replace_cpfs
from reception import flows
from reception.functions._caller import is_hers
from reception.functions._input import read_input
from reception.state import PHONE, Code, Question, Reply, Turn, Use, Write, placeholder
from reception.state.commands import HandOver, Tell
from reception.understanding import model
from scheduling import Function, Reason
from spelling import contact_key

_MAX_USES = 8
"""On one call, so that nobody can try one protocol number after another."""
_ANSWER_LENGTH = 2000
_ONLY_ANSWER = "não executada: nesta vez, só diga a ela o que a função respondeu."


async def run_calls(turn: Turn, tools: Sequence[BaseTool], message: BaseMessage) -> list[BaseMessage]:
    """Every call gets a result. A function runs alone, and gives way only to a transfer, which may be urgent.

    No call runs once a function has answered, so that nothing in an answer can make the model act.
    """
    assert isinstance(message, AIMessage)
    functions, calls = {each.name: each for each in turn.functions}, message.tool_calls
    if not (turn.work.use or any(made["name"] in functions for made in calls)):
        return await model.run_calls(turn, tools, message)
    first = next((made for made in calls if made["name"] == "transferir_atendimento"), None)
    first = first or next((made for made in calls if made["name"] in functions), None)
    results: list[BaseMessage] = []
    for made in calls:
        if turn.work.use or made is not first:
            _trace(turn, made)["result"] = refusal = f"{Code.INVALID} {_ONLY_ANSWER}"
            results.append(ToolMessage(refusal, tool_call_id=made["id"], status="error"))
        elif made["name"] in functions:
            results.append(await _use(turn, functions[made["name"]], made))
        else:
            results += await model.run_calls(turn, tools, AIMessage("", tool_calls=[made]))
    return results


async def tell_outcome(turn: Turn) -> None:
    """Settles the turn after a success that the model could not put into words."""
    if turn.work.use and turn.work.use.writes:
        await flows.decide(turn, [Tell(turn.text("function_done"), is_the_reply=True)])
        turn.author = "code"
    else:
        _offer_the_staff(turn, "function_read_failed")


async def finish(turn: Turn, write: Write) -> None:
    """Tells her what came of the write that a crashed process had begun. It is not sent again."""
    assert turn.call_functions
    made = ToolCall(name=write.data["name"], args=write.data["arguments"], id=None)
    await _record(turn, _trace(turn, made), await turn.call_functions.result_of(write.data["key"]), writes=True)
    if not turn.settled:
        await tell_outcome(turn)


async def _use(turn: Turn, function: Function, made: ToolCall) -> ToolMessage:
    step = _trace(turn, made)
    try:
        await _run(turn, function, step)
    except model.BadCall as mistake:
        step["result"] = f"{Code.INVALID} {mistake}"
    return ToolMessage(step["result"], tool_call_id=made["id"])


async def _run(turn: Turn, function: Function, step: dict[str, Any]) -> None:
    assert turn.call_functions
    uses = turn.dialogue.uses
    if any(each.name == function.name and each.outcome == "unknown" for each in uses):
        # In other words it would have another key, and could be done twice.
        step["result"] = f"{Code.UNKNOWN} não executada: o pedido anterior pode ter sido feito."
        turn.say(Reply(turn.text("function_still_unknown")))
        return
    if len(uses) >= _MAX_USES:
        step["result"] = f"{Code.FAILURE} não executada: já foram {_MAX_USES} nesta ligação."
        _offer_the_staff(turn, "function_read_failed" if function.read_only else "function_write_failed")
        return
    values = read_input(turn, function, step["arguments"])
    if not (function.any_caller or await is_hers(turn, values)):
        step["result"] = f"{Code.INVALID} não executada: ela não provou quem é."
        if turn.work.has_just_given_birth_date:
            _offer_the_staff(turn, "function_not_hers")
        else:
            turn.say(await flows.ask_for_a_birth_date(turn))
        return
    key = turn.call_functions.key(function, values)
    write = Write(action="function", data={"name": function.name, "arguments": step["arguments"], "key": key})
    if key and not await turn.write_ahead(write):
        turn.say(Reply())  # she has spoken again, and the turn is dropped
        return
    async with turn.waiting():
        result = await turn.call_functions.run(function, values)
    await _record(turn, step, result, writes=not function.read_only)


async def _record(turn: Turn, step: dict[str, Any], result: Result, *, writes: bool) -> None:
    answer = _answer(turn, result) if result.outcome == "succeeded" else ""
    turn.work.use = Use(name=step["name"], writes=writes, outcome=result.outcome, answer=answer)
    turn.dialogue.uses = (*turn.dialogue.uses, turn.work.use)
    if result.error:
        step["error"] = result.error  # for the staff alone, since it names the host
    if result.outcome == "succeeded":
        step["result"] = f"{Code.ANSWER} {'(já feito antes nesta ligação) ' if result.reused else ''}{answer}"
        turn.work.progressed = True
        turn.work.news = turn.text("function_done") if writes else ""
    elif result.outcome == "failed":
        step["result"] = f"{Code.FAILURE} nada foi feito."
        _offer_the_staff(turn, "function_write_failed" if writes else "function_read_failed")
    else:
        step["result"] = f"{Code.UNKNOWN} pode ter sido feito ou não. A equipe vai conferir."
        detail = f"A função {step['name']} não confirmou o pedido dela. Confiram se foi feito antes de repeti-lo."
        await flows.decide(turn, [HandOver(Reason.FAILURE, detail, why="why_function_unknown")])


def _answer(turn: Turn, result: Result) -> str:
    """On one line, cut short, and with no CPF and not her phone."""
    text = json.dumps(result.body, ensure_ascii=False)[: 2 * _ANSWER_LENGTH]
    text = PHONE.sub(lambda phone: "[TELEFONE]" if contact_key(phone[0]) == turn.contact.key else phone[0], text)
    text = replace_cpfs(text, lambda cpf: placeholder(turn.dialogue, cpf))
    return text if len(text) <= _ANSWER_LENGTH else f"{text[:_ANSWER_LENGTH].rpartition(' ')[0]} (o resto foi cortado)"


def _offer_the_staff(turn: Turn, text: str) -> None:
    turn.say(Reply(f"{turn.text(text)} {turn.text('offer_staff')}", Question.STAFF))


def _trace(turn: Turn, made: ToolCall) -> dict[str, Any]:
    turn.trace.append(step := {"step": "tool", "name": made["name"], "arguments": made["args"], "result": ""})
    return step
