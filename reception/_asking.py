"""Asks the model, and checks what it wrote. When it fails, guided mode has the rest of the turn."""

from collections.abc import Sequence
from time import monotonic

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_core.tools import BaseTool

import prompts
from language.intent import Intent
from reception._calls import tidy_calls
from reception._cpfs import mask, without_placeholders
from reception._following import follow
from reception._model import Model, ModelError
from reception._search import MAX_SEARCHES
from reception._situation import evidence, situation
from reception._turn import Turn
from reception.checks import Objection, check_reply, to_whatsapp

MAX_MODEL_CALLS = 6
_DEADLINE = 2
"""No call starts after so many times the longest wait for one."""
_TRACED_LENGTH = 2100


async def ask_model(
    turn: Turn, model: Model, tools: Sequence[BaseTool], messages: list[BaseMessage]
) -> AIMessage | None:
    """Returns the model's calls. A reply that passes the checks settles the turn instead."""
    work = turn.work
    if work.model_calls >= MAX_MODEL_CALLS or monotonic() - work.started > _DEADLINE * model.patience:
        _distrust(turn)
        return None
    work.model_calls += 1
    prompt = SystemMessage(prompts.system_prompt(turn.clinic, situation(turn)))
    retry = [HumanMessage(work.objection)] if work.objection and work.objected_at == len(messages) else []
    try:
        answer = await model.ask([prompt, *messages, *retry], tools)
    except ModelError as error:
        turn.trace.append({"step": "model_failed", "error": str(error)})
        turn.guided = True
        return None
    usage = answer.usage_metadata
    tokens = {
        "input_tokens": usage["input_tokens"] if usage else 0,
        "output_tokens": usage["output_tokens"] if usage else 0,
    }
    turn.trace.append({"step": "model", "text": mask(turn.facts, answer.text[:_TRACED_LENGTH]), **tokens})
    if answer.tool_calls or answer.invalid_tool_calls:
        return tidy_calls(turn.facts, answer)
    _judge(turn, answer.text, messages)
    return None


def _judge(turn: Turn, written: str, messages: list[BaseMessage]) -> None:
    reply = without_placeholders(turn.facts, written).strip()
    objection = check_reply(reply, evidence(turn, messages)) or _check_errand(turn, reply)
    if objection is None:
        follow(turn, to_whatsapp(reply))
        return
    reason, text = (mask(turn.facts, each[:_TRACED_LENGTH]) for each in (objection.reason, written))
    turn.trace.append({"step": "blocked", "check": objection.check, "reason": reason, "text": text})
    if turn.work.objection:
        _distrust(turn)
    turn.work.objection = f"(Aviso do sistema, que a paciente não vê: a sua resposta não foi enviada. {reason})"
    turn.work.objected_at = len(messages)


def _check_errand(turn: Turn, reply: str) -> Objection | None:
    """A reply that neither transfers nor asks anything would leave her believing that the staff know."""
    heard = turn.work.heard
    is_errand = heard.intents & {Intent.CANCEL, Intent.RESCHEDULE, Intent.RUNNING_LATE} and not heard.asks
    if is_errand and turn.work.appointments and not turn.facts.draft.wanted and "?" not in reply:
        return Objection("errand_ignored", "Só a equipe resolve o que ela pediu: chame transferir_atendimento.")
    return None


def _distrust(turn: Turn) -> None:
    """Guided mode starts again from the patient's own words, unless the turn has no search left for it."""
    work, turn.guided = turn.work, True
    if work.noted and work.searches < MAX_SEARCHES:
        turn.facts.draft, work.result = work.noted, None
