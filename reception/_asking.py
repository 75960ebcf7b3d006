"""Asks the model, and checks what it wrote. When it fails, guided mode has the rest of the turn."""

from collections.abc import Sequence
from time import monotonic

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.tools import BaseTool

from reception._calls import tidy_calls
from reception._cpfs import mask, without_placeholders
from reception._errands import errand
from reception._faq import find_answer
from reception._following import follow
from reception._model import Model, ModelError
from reception._search import MAX_SEARCHES
from reception._situation import evidence, prompt
from reception._topics import answer_questions
from reception._turn import Turn
from reception.checks import Objection, check_reply, to_whatsapp
from scheduling import Reason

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
    try:
        async with turn.waiting():
            answer = await model.ask(prompt(turn, messages), tools, turn.contact.session_id)
    except ModelError as error:
        advice = {"advice": error.advice} if error.advice else {}
        turn.trace.append({"step": "model_failed", "error": str(error), **advice})
        turn.guided = True
        return None
    usage = answer.usage_metadata
    tokens = {
        "input_tokens": usage["input_tokens"] if usage else 0,
        "output_tokens": usage["output_tokens"] if usage else 0,
    }
    turn.trace.append({"step": "model", "text": mask(turn.facts, answer.text[:_TRACED_LENGTH]), **tokens})
    if answer.tool_calls:
        if any(made["name"] == "agendar_consulta" for made in answer.tool_calls):
            _answer_before_the_read_back(turn, answer.text, messages)
        return tidy_calls(turn.facts, answer)
    return _judge(turn, answer.text, messages)


def _answer_before_the_read_back(turn: Turn, written: str, messages: list[BaseMessage]) -> None:
    """The read-back ends the turn, so what she asked along with her data is answered first, by the model or by code."""
    work = turn.work
    if not work.heard.asks or work.answered_first:
        return
    work.answered_first, reply = True, without_placeholders(turn.facts, written).strip()
    if reply and "?" not in reply and check_reply(reply, evidence(turn, messages)) is None:
        work.preface.append(to_whatsapp(reply))
    elif work.heard.topics or find_answer(turn.clinic, work.heard.text):
        answer_questions(turn, understood=True)


def _judge(turn: Turn, written: str, messages: list[BaseMessage]) -> AIMessage | None:
    reply = without_placeholders(turn.facts, written).strip()
    objection = (
        check_reply(reply, evidence(turn, messages)) or _check_parroting(turn, reply) or _check_errand(turn, reply)
    )
    if objection is None:
        return follow(turn, to_whatsapp(reply))
    reason, text = (mask(turn.facts, each[:_TRACED_LENGTH]) for each in (objection.reason, written))
    turn.trace.append({"step": "blocked", "check": objection.check, "reason": reason, "text": text})
    if turn.work.objection:
        _distrust(turn)
    turn.work.objection = f"(Aviso do sistema, que a paciente não vê: a sua resposta não foi enviada. {reason})"
    turn.work.objected_at = len(messages)
    return None


def _check_parroting(turn: Turn, reply: str) -> Objection | None:
    """A weak model answers the reason for a retry by repeating it."""
    sentences = [each.strip(" ()") for each in turn.work.objection.split(".") if len(each.split()) > 4]
    if any(sentence in reply for sentence in sentences):
        return Objection("internals", "Não repita o aviso do sistema. Escreva para a paciente.")
    return None


def _check_errand(turn: Turn, reply: str) -> Objection | None:
    """What only the staff can do reaches them, unless the reply asks what they will need or offers a time."""
    facts, work, reason = turn.facts, turn.work, errand(turn)
    if facts.draft.no_cpf and work.heard.stated.identity.no_cpf and "?" not in reply:
        return Objection("errand_ignored", "Sem CPF, ajude-a a escolher o horário: o sistema a passa para a equipe.")
    if reason is Reason.FIT_IN:
        only_wonders = work.heard.asks and not (facts.draft.wanted or facts.draft.when)
        is_ignored = not (work.searches or only_wonders) and ("?" not in reply or bool(facts.draft.offers))
    elif reason is Reason.UNANSWERED:  # she said yes to being passed on
        is_ignored = True
    else:
        is_ignored = reason not in (None, Reason.ABUSE) and "?" not in reply and not work.heard.asks
    if is_ignored and facts.transferred is not reason:
        return Objection("errand_ignored", "Só a equipe resolve o que ela pediu: chame transferir_atendimento.")
    return None


def _distrust(turn: Turn) -> None:
    """Guided mode starts again from the patient's own words, unless the turn has no search left for it."""
    work, turn.guided = turn.work, True
    if work.noted and work.searches < MAX_SEARCHES:
        turn.facts.draft, work.result = work.noted, None
