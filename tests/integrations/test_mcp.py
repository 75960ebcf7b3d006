"""Functions that are tools on an MCP server."""

import asyncio
import subprocess
import sys
from datetime import timedelta

import pytest
from pydantic import ValidationError

from integrations import Forbidden, Functions, InvalidInput, Outbound, preview
from otimus.deployment.checks._clinic import check_clinic
from otimus.settings import Settings
from otimus.testing.stage import open_stage
from tests.calendars.wire import SECRET, acts_then, answer, is_down, times_out
from tests.integrations.mcp_server import HOST, TOKEN, URL, method_of, open_lab
from tests.scheduling.setting import NOW, PHONE, clinic_with

TEXT = {"type": "string"}
ORDER = {"protocolo": "A-17"}


def schema(required=("protocolo",), **properties):
    return {"type": "object", "properties": dict.fromkeys(required, TEXT) | properties, "required": [*required]}


DELIVERY = {"name": "entregar", "url": URL, "mcp_tool": "pedir_entrega", "status": "active", "secret_env": SECRET}
ECHO = {"mcp_tool": "repetir", "read_only": True, "schema": schema(["texto"], vezes={"type": "integer"})}
NOTIFY = {"mcp_tool": "avisar", "schema": schema(["nome_contato"])}


def declared(**keys):
    clinic = clinic_with(functions=[DELIVERY | {"schema": schema()} | keys])
    return clinic, clinic.functions[0]


@pytest.fixture(params=[{"json_response": True}, {}, {"old": True}], ids=["json", "stream", "old"])
async def wire(request):
    async with open_lab(**request.param) as wire:
        yield wire


@pytest.fixture
def outbound(wire):
    return wire.outbound(secret=TOKEN, hosts=[HOST])


@pytest.fixture
def call(database, outbound):
    def call_(values=ORDER, conversation="a", through=outbound, **keys):
        return Functions(database, through, lambda: NOW).call(*declared(**keys), values, conversation)

    return call_


one_server = pytest.mark.parametrize("wire", [{}], indirect=True)


async def test_a_write_runs_once_in_its_conversation_and_only_the_call_carries_its_key(call, wire):
    first, again, elsewhere = await call(), await call(), await call(conversation="b")
    assert (first.outcome, first.body, again.body, again.reused) == ("succeeded", {"pedido": 1}, {"pedido": 1}, True)
    assert wire.orders == ["A-17", "A-17"]
    keyed = [each for each in wire.requests if "idempotency-key" in each.headers]
    assert (keyed, [each.headers["idempotency-key"] for each in keyed]) == (wire.writes, [first.key, elsewhere.key])


async def test_text_is_the_body_when_there_is_no_structure_and_an_echoed_secret_is_hidden(call):
    assert (await call({"texto": f"não {TOKEN}"}, **ECHO)).body == "não ********"


async def test_a_tool_that_breaks_after_acting_is_unknown_and_not_called_again(call, wire):
    outcomes = [(await call({"protocolo": "quebra"})).outcome for _ in range(2)]
    assert (outcomes, wire.orders) == (["unknown"] * 2, ["quebra"])


async def test_a_refusal_in_the_result_is_a_failure(call):
    assert (await call({"protocolo": "inexistente"})).outcome == "failed"
    assert (await call({"nome_contato": ""}, **NOTIFY)).outcome == "failed"


@one_server
async def test_an_event_calls_the_tool_once_the_server_is_back(wire, outbound):
    wire.fail(answer(503), times=2)
    async with open_stage(declared(**NOTIFY, on="transferred")[0], now=NOW, outbound=outbound) as stage:
        await stage.say(stage.wts.open_chat(PHONE, name="Conceição"), "quero falar com uma atendente")
        await stage.advance(timedelta(hours=1))
    assert wire.orders == ["Conceição"]


@pytest.mark.parametrize(
    "fault",
    [
        times_out,
        answer(500),
        answer(307, headers={"location": "/mcp"}),
        answer(202),
        answer(html="<p>ok</p>"),
        answer(json={"ok": True}),
        answer(text="", headers={"content-type": "text/event-stream"}),
        answer(json={"jsonrpc": "2.0", "id": None, "error": {"code": -32603, "message": "Internal error"}}),
    ],
)
async def test_a_write_whose_answer_is_lost_is_unknown_and_not_repeated(call, wire, fault):
    wire.fail_writes(acts_then(fault), times=1)
    assert ([(await call()).outcome, (await call()).outcome], wire.orders) == (["unknown"] * 2, ["A-17"])


@pytest.mark.parametrize("fault", [is_down, times_out, answer(503), answer(307, headers={"location": "/mcp"})])
async def test_a_failure_before_the_call_may_be_tried_again(call, wire, fault):
    wire.fail(fault)
    first = await call()
    wire.mend()
    assert (first.outcome, first.retryable) == ("failed", True)
    assert ((await call()).outcome, wire.orders) == ("succeeded", ["A-17"])


@pytest.mark.parametrize(
    "fault",
    [is_down, answer(403), answer(json={"jsonrpc": "2.0", "id": None, "error": {"code": -32602, "message": "Bad"}})],
)
async def test_a_call_that_the_tool_surely_never_got_has_failed(call, wire, fault):
    wire.fail_writes(fault, times=1)
    assert [(await call()).outcome, (await call()).outcome] == ["failed", "succeeded"]


async def hangs(request, forward):
    await asyncio.Event().wait()


@pytest.mark.parametrize("wire", [{"old": True}], indirect=True)
async def test_a_result_stands_though_the_session_cannot_be_ended(call, wire):
    wire.fail(times_out, only=lambda request: request.method == "DELETE")
    assert (await call()).outcome == "succeeded"
    assert [each.method for each in wire.requests if each.method != "POST"] == ["DELETE"]


@one_server
async def test_a_server_that_hangs_is_given_up(call, wire, outbound):
    outbound.deadline_seconds = 0.01
    wire.fail(hangs)
    assert (await call()).error == f"{HOST} did not answer in 0.01 seconds"


async def test_an_oversized_answer_is_refused(call):
    result = await call({"texto": "a", "vezes": 300_000}, **ECHO)
    assert (result.outcome, result.error, result.body) == ("failed", "the answer is larger than 256 KB", None)


@one_server
async def test_the_guards_hold_and_nothing_is_sent(call, wire, outbound):
    async def private(host):
        return ["10.0.0.7"]

    refused = {
        "not public": Outbound(outbound.policy, resolver=private, transport=wire),
        "OTIMUS_TOOL_HOSTS": wire.outbound(secret=TOKEN, hosts=["crm.example.com"]),
        "OTIMUS_TOOL_LIVE_CLINICS": wire.outbound(secret=TOKEN, hosts=[HOST], clinic="outra"),
    }
    for cause, through in refused.items():
        with pytest.raises(Forbidden, match=cause):
            await call(through=through)
    with pytest.raises(InvalidInput):
        await call({"protocolo": 17})
    assert wire.requests == []
    assert (await call()).outcome == "succeeded"


@one_server
def test_test_mode_shows_the_call_and_says_when_the_extra_is_missing(outbound, wire, monkeypatch):
    shown = preview(outbound, *declared(), ORDER)
    assert (shown.body["params"], shown.obstacles) == ({"name": "pedir_entrega", "arguments": ORDER}, [])
    monkeypatch.setitem(sys.modules, "mcp", None)
    assert "pip install '.[mcp]'" in preview(outbound, *declared(), ORDER).obstacles[0]
    assert wire.requests == []


def test_the_sdk_is_not_loaded_until_a_tool_is_called():
    subprocess.run([sys.executable, "-c", "import integrations, sys; sys.exit('mcp' in sys.modules)"], check=True)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [({"url": "npx lab-server"}, "whole address"), ({"command": "npx"}, "command"), ({"method": "GET"}, "no method")],
)
def test_only_a_server_at_an_http_address_can_be_declared(keys, cause):
    with pytest.raises(ValidationError, match=cause):
        declared(**keys)


def test_a_calendar_takes_no_mcp_tool():
    functions = [DELIVERY | {"name": "livres", "read_only": True}, DELIVERY]
    with pytest.raises(ValidationError, match="a calendar takes only HTTP functions"):
        clinic_with(functions=functions, calendar={"kind": "http", "free_times": "livres", "book": "entregar"})


async def checked(outbound, **keys):
    (found,) = [each async for each in check_clinic(Settings(), declared(**keys)[0], outbound) if each.part == "MCP"]
    return found


@pytest.mark.parametrize("keys", [{}, ECHO, {"schema": schema(via={"enum": ["motoboy"]})}])
async def test_check_finds_the_tool_and_does_not_call_it(outbound, wire, keys):
    assert (await checked(outbound, **keys)).verdict == "ok"
    assert "tools/list" in map(method_of, wire.requests)
    assert wire.writes == []


@one_server
@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"mcp_tool": "entrega"}, "has no tool entrega; it has pedir_entrega, repetir"),
        ({"schema": schema([])}, "the tool requires protocolo"),
        ({"schema": schema(cpf=TEXT)}, "the tool does not take cpf"),
        ({"schema": schema(via=TEXT)}, "takes via only as correio, motoboy"),
        ({"schema": schema(via={"enum": ["drone"]})}, "takes via only as correio, motoboy"),
        (ECHO | {"schema": schema(["texto", "vezes"])}, "takes vezes as integer or null"),
        ({"read_only": True}, "the tool changes things"),
        ({"secret_env": None}, "HTTP 401"),
        ({"url": f"https://{HOST}/sse"}, "HTTP 404"),
    ],
)
async def test_check_says_what_is_wrong(outbound, keys, cause):
    found = await checked(outbound, **keys)
    assert (found.verdict, cause in found.text) == ("failed", True), found.text
