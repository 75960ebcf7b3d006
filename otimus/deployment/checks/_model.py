"""Whether the model can serve: with a real turn's prompt, tools and settings, and no patient's data."""

from contextlib import aclosing
from datetime import date, timedelta
from time import monotonic
from typing import TYPE_CHECKING

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

import prompts
from agent import TOOLS, consultar_horarios
from language.facts import write_date, write_time, write_weekday
from model_client import Model, ModelError
from otimus.deployment.checks._finding import CheckResult, CheckResults
from otimus.providers import open_model
from otimus.settings import EXAMPLE_CLINIC, Settings
from otimus.wiring import wall_clock
from scheduling import Clinic, load_clinic

if TYPE_CHECKING:
    import httpx2

_RESULT = "SEM_HORARIOS: a agenda está cheia."
_CHATTER = "Ainda estou vendo aqui em casa quem pode me levar, e daqui a pouco eu volto a falar com vocês. " * 16
_CHATTER_TURNS = 10
"""Together they are about as long as the longest history that a turn is given."""
_MOST_CHARACTERS_A_TOKEN = 5


async def check_model(
    settings: Settings, clinics: list[Clinic], transport: "httpx2.AsyncBaseTransport | None"
) -> CheckResults:
    model = open_model(settings, wall_clock, transport)
    if model is None:
        yield CheckResult(
            "warning", "model", "none, so rule-based guided mode answers", "To use one, set OPENAI_API_KEY."
        )
        return
    clinic = max(clinics or [load_clinic(EXAMPLE_CLINIC)], key=lambda each: len(prompts.system_prompt(each)))
    async with aclosing(model):
        try:
            yield await _try(model, clinic)
        except ModelError as error:
            yield CheckResult("failed", "model", error.problem, error.remedy)
            return
        if day := await model.shutdown_date():
            mend = "Set OTIMUS_MODEL to a current model before then, and try it with `otimus eval`."
            yield CheckResult("warning", "model", f"{model.name} shuts down on {day}", mend)


async def _try(model: Model, clinic: Clinic) -> CheckResult:
    started = monotonic()
    request = _request(clinic, "em qualquer data")
    answer = await _ask(model, clinic, request)
    searches = [call for call in answer.tool_calls if call["name"] == consultar_horarios.name]
    if not any(call["args"].get("nome_procedimento") for call in searches):
        mend = (
            "Set OTIMUS_MODEL to one that calls tools, and try it with `otimus eval`. "
            "A server of your own may be cutting the prompt: on Ollama, set OLLAMA_CONTEXT_LENGTH=16384."
        )
        return CheckResult("failed", "model", f"{model.name} answered, but did not search when told to", mend)
    results = (ToolMessage(_RESULT, tool_call_id=call["id"]) for call in answer.tool_calls)
    await _ask(model, clinic, request, answer.model_copy(update={"content": ""}), *results)
    seconds = monotonic() - started
    text = f"{model.name} called a tool and took its result in {seconds:.1f} s, and read a long conversation whole"
    return await _find_lost_context(model, clinic, _tokens(answer)) or CheckResult("ok", "model", text)


async def _find_lost_context(model: Model, clinic: Clinic, short_tokens: int) -> CheckResult | None:
    """Some servers, Ollama among them, silently drop the start of what does not fit their context."""
    day = wall_clock().astimezone(clinic.zone).date() + timedelta(days=17)
    history: list[BaseMessage] = []
    for words in ("Olá!", f"Só posso ir no dia {write_date(day)}.", *[_CHATTER] * _CHATTER_TURNS):
        history += [HumanMessage(words), AIMessage("Certo, fico no aguardo.")]
    answer = await _ask(model, clinic, *history, _request(clinic, "só no dia em que eu disse que posso ir"))
    if _names(answer, day):
        return None
    least_growth = len(_CHATTER) * _CHATTER_TURNS / _MOST_CHARACTERS_A_TOKEN
    mend = "Give the model a context of 16,384 tokens or more; on Ollama, set OLLAMA_CONTEXT_LENGTH."
    if 0 < _tokens(answer) < short_tokens + least_growth:
        return CheckResult("failed", "model", f"{model.name} read only {_tokens(answer)} tokens of a long prompt", mend)
    text = f"{model.name} called a tool, but forgot the start of a long conversation"
    return CheckResult("warning", "model", text, f"{mend} Try it with `otimus eval`.")


async def _ask(model: Model, clinic: Clinic, *messages: BaseMessage) -> AIMessage:
    return await model.ask([SystemMessage(prompts.system_prompt(clinic)), *messages], TOOLS, "check")


def _request(clinic: Clinic, when: str) -> HumanMessage:
    """For an exam that needs no further question, if the clinic has one."""
    exam = min(clinic.procedures, key=lambda each: (each.staff_only, each.gestational_window is not None))
    insurance = min(clinic.insurances, key=lambda each: not each.private)
    now = wall_clock().astimezone(clinic.zone)
    note = prompts.system_note([f"Agora: {write_weekday(now.weekday())}, {write_date(now.date())}, {write_time(now)}."])
    return HumanMessage(
        f"{note}\nVeja agora os horários de {exam.name}, {insurance.name}, com qualquer médico, {when}."
    )


def _names(answer: AIMessage, day: date) -> bool:
    said = f"{answer.text} {[call['args'] for call in answer.tool_calls]}"
    return day.isoformat() in said or f"{day:%d/%m}" in said


def _tokens(answer: AIMessage) -> int:
    return answer.usage_metadata["input_tokens"] if answer.usage_metadata else 0
