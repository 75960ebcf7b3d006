"""Whether the model calls a tool and takes its result, with the schemas and settings of a real turn."""

from contextlib import aclosing
from time import monotonic
from typing import TYPE_CHECKING

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage

from agent import TOOLS, consultar_horarios
from otimus._going_live.checks._finding import Finding
from otimus._provider import open_model
from otimus._settings import Settings
from otimus._wiring import wall_clock
from reception import Model, ModelError

if TYPE_CHECKING:
    import httpx2

_REQUEST = "Consulte agora os horários de Ultrassom de mamas, PARTICULAR, com qualquer médico e em qualquer data."
_RESULT = "SEM_HORARIOS: a agenda está cheia."
_REMEDIES = {
    "HTTP 400": "Try OTIMUS_MODEL_STRICT=false, no OTIMUS_MODEL_TEMPERATURE, or OTIMUS_MODEL_REASONING_EFFORT=none.",
    "HTTP 401": "Copy OPENAI_API_KEY again.",
    "HTTP 403": "Let this key use OTIMUS_MODEL, or choose another model.",
    "HTTP 404": "See that the provider has OTIMUS_MODEL, and that OPENAI_BASE_URL is whole: most end in /v1.",
    "HTTP 429": "See to the account's credit and rate limit.",
}
_UNREACHABLE = "See that this machine reaches OPENAI_BASE_URL. A slow model needs more OTIMUS_MODEL_TIMEOUT_SECONDS."


async def check_model(settings: Settings, transport: "httpx2.AsyncBaseTransport | None") -> Finding:
    model = open_model(settings, wall_clock, transport)
    if model is None:
        return Finding("warning", "model", "none, so rule-based guided mode answers", "To use one, set OPENAI_API_KEY.")
    async with aclosing(model):
        try:
            return await _call_a_tool(model)
        except ModelError as error:
            return Finding("failed", "model", f"{model.name} failed ({error})", _REMEDIES.get(str(error), _UNREACHABLE))


async def _call_a_tool(model: Model) -> Finding:
    started = monotonic()
    messages: list[BaseMessage] = [HumanMessage(_REQUEST)]
    call = next(iter((await model.ask(messages, TOOLS)).tool_calls), None)
    if not (call and call["name"] == consultar_horarios.name and "mamas" in str(call["args"]).lower()):
        mend = "Set OTIMUS_MODEL to one that calls tools, and try it with `otimus eval`."
        return Finding("failed", "model", f"{model.name} answered, but did not search when told to", mend)
    messages += [AIMessage("", tool_calls=[call]), ToolMessage(_RESULT, tool_call_id=call["id"])]
    await model.ask(messages, TOOLS)
    return Finding("ok", "model", f"{model.name} called a tool and took its result, in {monotonic() - started:.1f} s")
