import asyncio
import json

import httpx
import pytest
from pydantic import ValidationError

from integrations import Forbidden, Functions, InvalidInput, preview
from scheduling import UnknownFunction, find_function
from tests.calendars.wire import SECRET, Wire, answer, is_down, times_out
from tests.scheduling.setting import NOW, clinic_with

TEXT = {"type": "string"}
SCHEMA = {"type": "object", "properties": {"nome": TEXT}, "required": ["nome"], "additionalProperties": False}
LEAD = {"name": "criar_lead", "url": "https://crm.example.com/leads", "status": "active", "secret_env": SECRET}
MARIA = {"nome": "Maria & filha=1"}


def declared(**keys):
    clinic = clinic_with(functions=[LEAD | {"schema": SCHEMA} | keys])
    return clinic, clinic.functions[0]


@pytest.fixture
def wire():
    return Wire(httpx.MockTransport(lambda request: httpx.Response(201, json={"id": 7})))


@pytest.fixture
def outbound(wire):
    return wire.outbound(secret="se/gredo", hosts=["crm.example.com"])


@pytest.fixture
def call(database, outbound):
    def call_(values=MARIA, conversation="a", **keys):
        return Functions(database, outbound, lambda: NOW).call(*declared(**keys), values, conversation)

    return call_


DEFINITION = {"name": "novo_lead", "description": "Cria um lead", "parameters": SCHEMA, "strict": True}


@pytest.mark.parametrize(
    "pasted",
    [DEFINITION, {"type": "function"} | DEFINITION, json.dumps({"type": "function", "function": DEFINITION}, indent=2)],
)
def test_an_openai_definition_may_be_pasted(pasted):
    _, function = declared(name=None, schema=pasted)
    assert (function.name, function.description, function.parameters) == ("novo_lead", "Cria um lead", SCHEMA)
    assert function.strict


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"name": "CriarLead"}, "snake_case"),
        ({"method": "TRACE"}, "method"),
        ({"url": "ftp://crm.example.com"}, "whole address"),
        ({"url": "https://ana:senha@crm.example.com"}, "password"),
        ({"secret_env": "WTS_TOKEN"}, "OTIMUS_TOOL_SECRET_"),
        ({"secret_env": "OTIMUS_TOOL_SECRET_BINDINGS"}, "name of a variable"),
        ({"strict": True, "schema": SCHEMA | {"required": []}}, "every property is required"),
        ({"strict": True, "schema": SCHEMA | {"additionalProperties": True}}, "additionalProperties"),
        ({"schema": SCHEMA | {"properties": {"nome": TEXT | {"pattern": "a+"}}}}, "regular expressions"),
        ({"schema": SCHEMA | {"properties": {"nome": {"$ref": "https://crm.example.com/a"}}}}, "external references"),
        ({"schema": SCHEMA | {"$defs": {"a": {"$ref": "#/$defs/a"}}}}, "refers to itself"),
        ({"schema": {"type": "texto"}}, "not a valid JSON Schema"),
        ({"schema": "{nome}"}, "not valid JSON"),
        ({"on": "booked"}, "the event booked has no nome"),
    ],
)
def test_a_bad_declaration_is_refused(keys, cause):
    with pytest.raises(ValidationError, match=cause):
        declared(**keys)


def test_names_are_unique_and_ids_have_the_clinic():
    with pytest.raises(ValidationError, match="already names another"):
        clinic_with(functions=[LEAD, LEAD])
    clinic, function = declared()
    assert find_function({clinic.id: clinic}, "clinic.criar_lead") == (clinic, function)
    with pytest.raises(UnknownFunction, match=r"clinic\.criar_lead"):
        find_function({clinic.id: clinic}, "criar_lead")


def test_test_mode_shows_the_request_and_sends_nothing(outbound, wire):
    shown = preview(outbound, *declared(status="draft"), MARIA)
    assert (shown.method, shown.url, shown.body) == ("POST", LEAD["url"], MARIA)
    assert shown.headers["Authorization"] == "Bearer ********"
    assert "is a draft" in shown.obstacles[0]
    assert wire.requests == []


async def test_a_draft_cannot_go_live(call, wire):
    with pytest.raises(Forbidden, match="draft"):
        await call(status="draft")
    assert wire.requests == []


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({}, "'nome' is a required"),
        ({"nome": 52998224725}, "input.nome: does not meet type: string$"),
        (MARIA | {"cpf": ""}, "'cpf' was unexpected"),
        ({"nome": "a" * 16_000}, "longer than 16000"),
        ({"nome": "\ud83d"}, "cannot be written as JSON"),
    ],
)
async def test_bad_input_is_refused_before_any_call(call, wire, values, cause):
    with pytest.raises(InvalidInput, match=cause):
        await call(values)
    assert wire.requests == []


async def test_get_sends_a_query_and_the_other_methods_json(call, wire):
    for method in ("GET", "POST", "PUT", "PATCH", "DELETE"):
        assert (await call(method=method)).body == {"id": 7}
    get, *others = wire.requests
    assert (dict(get.url.params), get.content, get.headers["authorization"]) == (MARIA, b"", "Bearer se/gredo")
    assert [json.loads(each.content) for each in others] == [MARIA] * 4


async def test_input_cannot_replace_a_parameter_of_the_address(call):
    with pytest.raises(InvalidInput, match="may not replace"):
        await call(method="GET", url=f"{LEAD['url']}?nome=fixo")


async def test_an_identical_write_is_reused_within_its_conversation(call, wire):
    first, again, elsewhere = await call(), await call(), await call(conversation="b")
    assert (again.outcome, again.body, again.reused) == ("succeeded", first.body, True)
    assert [each.headers["idempotency-key"] for each in wire.requests] == [first.key, elsewhere.key]
    assert first.key != elsewhere.key


async def test_simultaneous_identical_writes_send_one(call, wire):
    await asyncio.gather(*(call() for _ in range(5)))
    assert len(wire.requests) == 1


@pytest.mark.parametrize("fault", [times_out, answer(500), answer(302, headers={"location": "/ok"})])
async def test_an_unknown_write_is_not_repeated_but_a_read_is(call, wire, fault):
    wire.fail(fault, times=2)
    assert [(await call(read_only=True)).outcome, (await call()).outcome] == ["failed", "unknown"]
    assert [(await call(read_only=True)).outcome, (await call()).outcome] == ["succeeded", "unknown"]
    assert len(wire.requests) == 3


@pytest.mark.parametrize(
    "fault",
    [
        is_down,
        answer(401),
        answer(json={"success": False}),
        answer(json=[{"error": "x"}]),
        answer(text="FALHA_CONSULTA"),
    ],
)
async def test_an_error_is_never_a_success_and_may_be_tried_again_with_the_same_key(call, wire, fault):
    wire.fail(fault, times=1)
    first, second = await call(), await call()
    assert (first.outcome, second.outcome, first.key) == ("failed", "succeeded", second.key)


async def test_an_echoed_secret_is_hidden(call, wire):
    wire.fail(answer(text=r'{"got": "Bearer se/gredo", "php": "se\/gredo"}'))
    assert (await call()).body == {"got": "Bearer ********", "php": "********"}
