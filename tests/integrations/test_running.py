"""`otimus tools` and the route that runs a function."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from typer.testing import CliRunner

from otimus.cli.main import cli
from otimus.settings import StartError
from otimus.testing.stage import ADMIN_TOKEN, open_stage
from scheduling import Function
from tests.calendars.wire import SECRET, Wire, answer, times_out
from tests.integrations.test_functions import MARIA, SCHEMA, declared
from tests.scheduling.setting import FILE, NOW
from tests.web import web_client

ROUTE = "/api/tools/clinic.criar_lead/execute"
LIVE = {"mode": "live", "input": MARIA}


@pytest.fixture
def wire():
    return Wire(httpx.MockTransport(lambda request: httpx.Response(201, json={"id": 7})))


@pytest.fixture
async def web(wire):
    outbound = wire.outbound(secret="segredo", hosts=["crm.example.com"])
    async with open_stage(declared()[0], now=NOW, outbound=outbound) as stage:
        web_client(stage).headers["Authorization"] = f"Bearer {ADMIN_TOKEN}"
        yield web_client(stage)


async def test_the_route_shows_a_request_and_then_sends_that_same_one(web, wire):
    shown = await web.post(ROUTE, json=LIVE | {"mode": "test"})
    assert (shown.json()["obstacles"], wire.requests) == ([], [])
    assert "segredo" not in shown.text
    sent = await web.post(ROUTE, json=LIVE)
    assert (sent.status_code, sent.json()["body"]) == (200, {"id": 7})
    assert wire.requests[0].headers["idempotency-key"] == shown.json()["headers"]["Idempotency-Key"]


async def test_the_route_refuses_without_sending(web, wire):
    refused = [
        await web.post(ROUTE, json=LIVE, headers={"Authorization": "Bearer outro"}),
        await web.post("/api/tools/clinic.outra/execute", json=LIVE),
        await web.post(ROUTE, json={"input": MARIA}),
        await web.post(ROUTE, json=LIVE | {"input": {}}),
        await web.post(ROUTE, json=LIVE | {"input": {"nome": "a" * 100_000}}),
    ]
    assert [each.status_code for each in refused] == [401, 404, 422, 422, 413]
    assert wire.requests == []


@pytest.mark.parametrize(("fault", "outcome"), [(answer(json={"error": "x"}), "failed"), (times_out, "unknown")])
async def test_the_route_answers_an_error_as_an_error(web, wire, fault, outcome):
    wire.fail(fault)
    response = await web.post(ROUTE, json=LIVE)
    assert (response.status_code, response.json()["outcome"]) == (502, outcome)


async def test_the_route_needs_the_operators_leave():
    async with open_stage(declared()[0], now=NOW) as stage:
        response = await web_client(stage).post(ROUTE, json=LIVE, headers={"Authorization": f"Bearer {ADMIN_TOKEN}"})
    assert response.status_code == 403
    assert "OTIMUS_TOOL_LIVE_CLINICS" in response.text


class _Crm(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.leads.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(201 if self.headers["Authorization"] == "Bearer segredo" else 401)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def leads(tmp_path, monkeypatch):
    """What a real server has received. The environment lets the clinic `aurora` call it."""
    with HTTPServer(("127.0.0.1", 0), _Crm) as server:
        server.leads, origin = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        function = {"name": "criar_lead", "status": "active", "url": origin, "secret_env": SECRET, "schema": SCHEMA}
        (tmp_path / "aurora.yaml").write_bytes(FILE.read_bytes() + f"functions: {json.dumps([function])}".encode())
        variables = {
            "OTIMUS_CLINIC": "aurora.yaml",
            "OTIMUS_TOOL_LIVE_CLINICS": "aurora",
            "OTIMUS_TOOL_ORIGINS": origin,
            "OTIMUS_TOOL_SECRET_BINDINGS": json.dumps({SECRET: {"clinic": "aurora", "hosts": ["127.0.0.1"]}}),
            SECRET: "segredo",
        }
        monkeypatch.setattr(os, "environ", variables)
        monkeypatch.chdir(tmp_path)
        yield server.leads
        server.shutdown()


def run(*arguments):
    return CliRunner().invoke(cli, ["tools", "run", "aurora.criar_lead", *arguments], catch_exceptions=False)


def test_the_command_sends_only_when_told_and_only_once(leads, tmp_path):
    (tmp_path / "lead.json").write_text(json.dumps(MARIA), encoding="utf-8-sig")
    assert json.loads(run("--input", "@lead.json").stdout)["body"] == MARIA
    assert leads == []
    results = [json.loads(run("--input", given, "--live").stdout) for given in ("@lead.json", json.dumps(MARIA))]
    assert [(each["outcome"], each["reused"]) for each in results] == [("succeeded", False), ("succeeded", True)]
    assert leads == [MARIA]


def test_the_command_fails_when_the_call_does(leads):
    os.environ[SECRET] = "outro"
    result = run("--input", json.dumps(MARIA), "--live")
    assert (result.exit_code, json.loads(result.stdout)["error"]) == (1, "HTTP 401")


def test_the_command_names_what_is_wrong_with_its_input(leads):
    for given, cause in {"{nome}": "not valid JSON", "[]": "a JSON object", "@absent.json": "cannot read"}.items():
        assert cause in run("--input", given).stderr
    with pytest.raises(StartError, match="'nome' is a required"):
        run("--live")


def test_the_export_is_the_three_tools_as_strict_functions():
    nested, flat = (
        json.loads(CliRunner().invoke(cli, ["tools", "export", *flags]).stdout) for flags in ([], ["--flat"])
    )
    assert flat == [{"type": "function", **each["function"]} for each in nested]
    functions = [Function.model_validate({"url": "https://crm.example.com", "schema": each}) for each in nested]
    assert [each.name for each in functions] == ["transferir_atendimento", "consultar_horarios", "agendar_consulta"]
    assert all(each.strict and each.description for each in functions)
    assert functions[1].parameters["properties"]["data_interesse"] == {"type": "string"}
