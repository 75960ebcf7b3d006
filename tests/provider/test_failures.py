"""Who loses the model when a call fails, for how long, and when the operator is told."""

import asyncio
from datetime import timedelta

import httpx2
import pytest
from langchain_core.messages import HumanMessage, SystemMessage

from model_client import ModelError
from otimus.testing.scripted_model import Call
from tests.provider.stand_ins import ChatGateway, Gemini, Ollama, OpenAI
from tests.provider.stand_ins.base import Refusal, receptionist
from tests.provider.talk import REQUEST, ask, model_at


def error(status, message="", headers=None, **fields):
    return httpx2.Response(status, json={"error": {"message": message, **fields}}, headers=headers)


def answers(**body):
    return httpx2.Response(200, json=body)


@pytest.fixture
def waits(monkeypatch):
    """The waits before retries, which are noted and not made."""
    noted = []

    class Asyncio:
        @staticmethod
        async def sleep(seconds):
            noted.append(seconds)

    monkeypatch.setattr("model_client._client.asyncio", Asyncio)
    return noted


OF_ONE_REQUEST = {
    "no choices": answers(choices=[]),
    "a number as content": answers(choices=[{"message": {"content": 7}}]),
    "a call with no function": answers(choices=[{"message": {"tool_calls": [{"id": "a"}]}}]),
    "half a character": httpx2.Response(200, content=rb'{"choices": [{"message": {"content": "oi \ud83d"}}]}'),
    "an error with status 200": answers(error={"message": "upstream error"}),
    "not JSON": httpx2.Response(200, text="<html>"),
    "refused": error(400, "Invalid 'messages[3].content'."),
    "too long": error(400, code="context_length_exceeded"),
    "too large for the tier": error(429, "Request too large for gpt-6-luna on tokens per min"),
    "moderated": error(403, "Your input was flagged"),
    "her words quoted back": error(422, "Field required", input="invalid api key, insufficient_quota"),
    "a server's error": error(500, "error parsing tool call"),
    "a slow answer": httpx2.ReadTimeout(""),
    "a dropped connection": httpx2.ReadError(""),
}


@pytest.mark.parametrize("name", OF_ONE_REQUEST)
async def test_what_may_be_one_requests_fault_costs_nobody_else_the_model(serve, name):
    provider = Ollama()
    stage = await serve(provider)
    provider.script.append(OF_ONE_REQUEST[name])
    author, failure = await ask(stage)
    assert author == "guided" and failure["error"] and "advice" not in failure
    assert await ask(stage) == ("model", {})


@pytest.mark.parametrize("kind", [OpenAI, Gemini])
@pytest.mark.parametrize("arguments", ["[1]", '"a"', "7", "null", "[" * 100_000], ids=lambda text: text[:4])
async def test_arguments_that_are_no_object_cost_nobody_else_the_model(serve, kind, arguments):
    provider = kind()
    stage = await serve(provider)
    provider.script.extend([Call("consultar_horarios", arguments)] * 6)
    assert [await ask(stage) for _ in range(2)] == [("guided", {}), ("model", {})]


async def test_a_server_error_in_a_second_conversation_is_an_outage(serve):
    provider = Ollama()
    stage = await serve(provider)
    provider.script.extend([error(500)] * 3)
    first = stage.wts.open_chat()
    for chat in first, first, None, None:
        await ask(stage, chat)
    assert len(provider.accepted) == 2
    await stage.advance(timedelta(seconds=30))
    for _ in range(2):
        await ask(stage)
    assert len(provider.accepted) == 3, "one probe"
    await stage.advance(timedelta(seconds=30))
    assert await ask(stage) == ("model", {})


async def test_a_call_that_never_ends_is_given_up():
    provider = Ollama(model_timeout_seconds=0.01, model_retries=0)
    provider.post = lambda *_: asyncio.Event().wait()
    model = model_at(provider)
    with pytest.raises(ModelError, match="Timeout"):
        await model.ask([SystemMessage("regras"), HumanMessage("oi")], [], "one")
    assert (model.is_available("one"), model.is_available("another")) == (False, True)


@pytest.mark.parametrize(
    "response",
    [
        error(429, headers={"Retry-After": "55"}),
        error(503, headers={"Retry-After": "55"}),
        error(429, headers={"retry-after-ms": "55000"}),
        error(429, headers={"Retry-After": "Mon, 01 Mar 2027 12:01:03 GMT"}),
        error(
            429,
            "You exceeded your current quota, check your plan and billing details.",
            details=[{"retryDelay": "55s"}],
        ),
    ],
    ids=["seconds", "unavailable", "milliseconds", "date", "gemini"],
)
async def test_a_long_retry_after_gets_guided_mode_at_once_and_is_respected(serve, waits, response):
    provider = Ollama(model_retries=3)
    stage = await serve(provider)
    provider.script.append(response)
    author, failure = await ask(stage)
    assert (author, waits, "advice" in failure) == ("guided", [], False)
    await stage.advance(timedelta(seconds=35))
    assert (await ask(stage))[0] == "guided" and len(provider.accepted) == 1
    await stage.advance(timedelta(seconds=10))
    assert await ask(stage) == ("model", {})


async def test_short_waits_are_made_as_often_as_the_setting_says(serve, waits):
    provider = Ollama(model_retries=2)
    stage = await serve(provider)
    provider.script.extend([error(429, headers={"Retry-After": "1"}), error(500, headers={"Retry-After": "soon"})])
    assert await ask(stage) == ("model", {})
    assert waits[0] == 1 and 0 < waits[1] <= 1
    provider.script.extend([httpx2.ConnectError("")] * 4)
    assert [(await ask(stage))[0] for _ in range(2)] == ["guided"] * 2 and len(provider.script) == 1


@pytest.mark.parametrize(
    ("provider", "step", "advice"),
    [
        (OpenAI(model="gpt-4o"), None, "shut it down. Set OTIMUS_MODEL"),
        (OpenAI(openai_api_key="sk-wrong"), None, "Copy OPENAI_API_KEY"),
        (Gemini(openai_api_key="sk-wrong"), None, "Copy OPENAI_API_KEY"),
        (OpenAI(model_reasoning_effort="minimal"), None, "OTIMUS_MODEL_REASONING_EFFORT"),
        (ChatGateway(model="gpt-6-astra"), None, "OTIMUS_MODEL_API"),
        (OpenAI(), error(429, REQUEST, type="insufficient_quota"), "Add credit"),
        (OpenAI(), error(429, code="project_spend_limit_exceeded"), "Add credit"),
        (Ollama(), error(402, "Insufficient Balance"), "Add credit"),
        (Ollama(), error(403, "Country, region, or territory not supported"), "may not use it"),
        (Ollama(), error(400, "Invalid model: qwen3"), "Set OTIMUS_MODEL"),
        (Ollama(), error(400, "gemma3 does not support tools"), "does not support"),
    ],
)
async def test_what_only_the_operator_can_mend_is_advised_at_once(serve, waits, caplog, provider, step, advice):
    stage = await serve(provider, model_retries=1)
    provider.script.extend(filter(None, [step]))
    author, failure = await ask(stage)
    assert author == "guided" and advice in failure["advice"] and waits == []
    assert not any(secret in f"{failure} {caplog.text}" for secret in ("sk-wrong", provider.key, "mamas"))


@pytest.mark.parametrize(
    ("step", "is_advised"),
    [
        (error(400), True),
        (httpx2.Response(200, text="<html>"), True),
        (httpx2.ConnectError(""), True),
        (error(429), True),
        (error(503), False),
        (error(400, code="content_filter"), False),
    ],
)
async def test_the_third_failure_in_a_row_is_advised_if_the_operator_can_act(serve, step, is_advised):
    provider = Ollama()
    stage = await serve(provider)
    advised = []
    for script in [step], [], [step], [step], [step]:
        provider.script.extend(script)
        advised.append("advice" in (await ask(stage))[1])
        await stage.advance(timedelta(seconds=30))
    assert advised == [False] * 4 + [is_advised]


async def test_a_provider_that_refuses_every_tool_result_is_advised(serve):
    provider = Ollama()
    stage = await serve(provider)
    provider.script.extend([receptionist([{"role": "user", "content": REQUEST}]), Refusal("Bad request")] * 3)
    assert ["advice" in (await ask(stage))[1] for _ in range(3)] == [False, False, True]
