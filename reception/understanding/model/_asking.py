"""Asks the model, and checks what it wrote."""

import re
from collections.abc import Sequence
from time import monotonic

from langchain_core.messages import AIMessage, BaseMessage

from language.intent import Intent
from model_client import Model, ModelError, Tool
from reception.checks import Objection, check_reply, to_whatsapp
from reception.state import Turn, mask, without_placeholders
from reception.state.commands import Abandon, Ask, Chat, Command, HandOver, NotUnderstood, Tell
from reception.understanding.model._calls import tidy_calls
from reception.understanding.model._situation import evidence, prompt
from reception.understanding.model._tools import kept_of_local
from reception.wording import answer as answer_from_the_file
from scheduling import Reason

_MAX_MODEL_CALLS = 4
_DEADLINE = 2
"""No call starts after so many times the longest wait for one."""
_ONE_REQUEST = 4
"""Words."""
_TRACED_LENGTH = 2100
_CLOSING_QUESTION = re.compile(r"(?<=[.!])(?<!Dr\.)(?<!Dra\.)\s+[^.!?]*\?\W*$")
_ANSWERED_BY_THE_CALL = {"false_booking", "false_follow_up", "unoffered_time", "unsearched_denial", "invented_date"}
"""What these checks stop is talk of the agenda, such as "vou ver os horários", and no answer to a question."""


async def ask_model(
    turn: Turn, model: Model, tools: Sequence[Tool], messages: list[BaseMessage]
) -> AIMessage | list[Command] | None:
    """Its tool calls, or the commands that send its reply. None when it has failed, and guided mode must answer."""
    while True:
        answer = await _ask(turn, model, tools, messages)
        if answer is None:
            return None
        if answer.tool_calls:
            turn.work.beside_the_calls = answer.text
            return tidy_calls(turn.dialogue, answer, {each.name for each in turn.functions})
        reply = without_placeholders(turn.dialogue, answer.text).strip()
        objection = (
            check_reply(reply, evidence(turn, messages)) or _check_parroting(turn, reply) or _check_errand(turn, reply)
        )
        if objection is None:
            steps_back = [each for each in turn.work.local if isinstance(each, Abandon) or each == Chat("wait")]
            return [
                *kept_of_local(turn),
                *([] if "?" in reply else steps_back),
                Tell(to_whatsapp(reply), by_model=True, is_the_reply=True),
            ]
        _record(turn, objection, answer.text)
        if turn.work.objection:
            return None
        turn.work.objection = (
            f"(Aviso do sistema, que a paciente não vê: a sua resposta não foi enviada. {objection.reason})"
        )
        turn.work.objected_at = len(messages)


def answer_beside(turn: Turn, written: str) -> list[Command]:
    """A search or a read-back ends the turn, so a question that came with it is answered first.

    That is by the model, if it wrote a true answer in or beside its call, and otherwise from the clinic file.
    When neither can answer, she is told so.
    """
    by_code = [each for each in turn.work.local if isinstance(each, Ask | Tell)]
    if len(turn.work.transcript.split()) <= _ONE_REQUEST:  # the model took "e a minha?" for a request
        by_code = [each for each in by_code if not (isinstance(each, Ask) and each.topic is Intent.OWN_APPOINTMENT)]
    if "?" not in turn.work.transcript:  # what code cannot answer may have been no question
        by_code = [each for each in by_code if isinstance(each, Tell) or answer_from_the_file(turn, each)]
    if not written.strip() and (by_code or "?" in turn.work.transcript):
        written = turn.work.beside_the_calls
    reply = without_placeholders(turn.dialogue, written).strip()
    reply = _CLOSING_QUESTION.sub("", reply)  # the flow asks the turn's one question
    if not reply or "?" in reply:
        return [*by_code]
    objection = check_reply(reply, evidence(turn, []))
    if objection is None:
        return [Tell(to_whatsapp(reply), by_model=True)]
    _record(turn, objection, written)
    has_asked = objection.check not in _ANSWERED_BY_THE_CALL or NotUnderstood(is_a_question=True) in turn.work.local
    if by_code or not has_asked:
        return [*by_code]
    return [Tell(f"{turn.text('cannot_answer')} {turn.text('staff_on_request')}")]


async def _ask(turn: Turn, model: Model, tools: Sequence[Tool], messages: list[BaseMessage]) -> AIMessage | None:
    work = turn.work
    if work.model_calls >= _MAX_MODEL_CALLS or monotonic() - work.started > _DEADLINE * model.patience:
        return None
    work.model_calls += 1
    try:
        async with turn.waiting():
            answer = await model.ask(prompt(turn, messages), tools, turn.contact.session_id)
    except ModelError as error:
        advice = {"advice": error.advice} if error.advice else {}
        turn.trace.append({"step": "model_failed", "error": str(error), **advice})
        return None
    usage = answer.usage_metadata
    tokens = {
        "input_tokens": usage["input_tokens"] if usage else 0,
        "output_tokens": usage["output_tokens"] if usage else 0,
    }
    turn.trace.append({"step": "model", "text": mask(turn.dialogue, answer.text[:_TRACED_LENGTH]), **tokens})
    return answer


def _record(turn: Turn, objection: Objection, written: str) -> None:
    reason, text = (mask(turn.dialogue, each[:_TRACED_LENGTH]) for each in (objection.reason, written))
    turn.trace.append({"step": "blocked", "check": objection.check, "reason": reason, "text": text})


def _check_parroting(turn: Turn, reply: str) -> Objection | None:
    """A weak model answers the reason for a retry by repeating it."""
    sentences = [each.strip(" ()") for each in turn.work.objection.split(".") if len(each.split()) > 4]
    if any(sentence in reply for sentence in sentences):
        return Objection("internals", "Não repita o aviso do sistema. Escreva para a paciente.")
    return None


def _check_errand(turn: Turn, reply: str) -> Objection | None:
    """A visit that she wants cancelled or moved must not stay as it is behind a kind word."""
    errand = next((each for each in turn.work.local if isinstance(each, HandOver)), None)
    is_a_change = errand and errand.about and errand.reason in (Reason.CANCEL, Reason.RESCHEDULE)
    if (
        errand
        and is_a_change
        and "?" not in reply + turn.work.transcript
        and turn.dialogue.transferred is not errand.reason
    ):
        return Objection("errand_ignored", "Para cancelar ou remarcar, chame transferir_atendimento.")
    return None
