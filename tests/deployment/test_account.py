"""`otimus check` and `otimus connect`, against the sandbox."""

import re

import httpx
import pytest
from fastapi import FastAPI

from otimus.deployment.checks import check
from otimus.deployment.subscription import EVENTS, connect
from otimus.settings import Settings, StartError
from otimus.testing.sandbox import Sandbox
from otimus.testing.scripted_model import Call, ScriptedModel
from otimus.testing.stage import open_stage
from otimus.wiring import wall_clock
from scheduling import load_clinic
from tests.calendars.wire import SECRET as TOOL_SECRET
from tests.calendars.wire import Wire
from tests.delivery.setting import FILE, NOW
from tests.privacy.setting import dump
from webhooks import webhook_router

ADDRESS, SECRET = "https://otimus.example.com", "s" * 32
REMINDERS = "reminders: {before: [{hours: 3}], template: {id: t1, parameters: {quando: when}}}\n"
SEARCH = Call("consultar_horarios", {"nome_medico": "", "nome_procedimento": "Ultrassom de mamas"})


def attentive_model(request):
    """Searches when asked, for the day that the patient named."""
    if request["messages"][-1]["role"] == "tool":
        return "Não há."
    day = re.search(r"no dia ([\d/]+)", str(request["messages"][1:]))
    return Call(SEARCH.name, SEARCH.arguments | {"data_interesse": day[1] if day else ""})


class Deployment:
    def __init__(self, folder):
        self.file = folder / "ipe.yaml"
        self.file.write_text(FILE.read_text() + REMINDERS)
        self.wts = Sandbox([load_clinic(self.file)], wall_clock)
        self.web = httpx.MockTransport(lambda request: httpx.Response(200, json={}))
        self.model = ScriptedModel(otherwise=attentive_model)
        self.outbound = None
        self._values = {"clinic": self.file, "data_dir": folder / "data", "wts_base_url": "https://wts.invalid"}
        self._values |= {"wts_token": self.wts.token, "wts_webhook_secret": SECRET}

    def edit(self, old, new):
        self.file.write_text(self.file.read_text().replace(old, new))

    async def connect(self, address=ADDRESS, **values):
        return " ".join([news async for news in connect(Settings(**self._values | values), address, self.wts)])

    async def check(self, verdict="failed", **values):
        fakes = {"wts_transport": self.wts, "web_transport": self.web, "model_transport": self.model}
        found = [each async for each in check(Settings(**self._values | values), outbound=self.outbound, **fakes)]
        assert all(each.mend for each in found if each.verdict != "ok") and SECRET not in str(found)
        return {each.part: f"{each.text} {each.mend}" for each in found if each.verdict == verdict}

    @property
    def subscriptions(self):
        return list(self.wts.setup.subscriptions.values())


MODEL = {"openai_api_key": "key", "openai_base_url": "http://model.invalid/v1", "model_retries": 0}


@pytest.fixture
async def live(tmp_path, no_test_picture):
    deployment = Deployment(tmp_path)
    await deployment.connect()
    return deployment


async def test_a_sound_deployment_passes_and_no_patient_is_written_to(live):
    assert await live.check(**MODEL) == {}
    passed = await live.check("ok", **MODEL)
    assert {"clinic file", "WTS token", "channel", "departments", "templates", "webhook", "calendar", "model"} < {
        *passed
    }
    assert set(live.wts.calls) == {"channels"} and not live.wts.chats
    assert len(live.model.requests[0]["tools"]) == 3 and live.model.requests[1]["messages"][-1]["role"] == "tool"


@pytest.mark.parametrize(
    ("old", "new", "part", "advice"),
    [
        ("minutes: 30", "minutos: 30", "clinic file", "minutes"),
        ("+551130001111", "+551130009999", "channel", "one of: +551130001111"),
        ("recepcao", "recepcao, departments: {invoice: contas}", "departments", "no contas Under `transfer`"),
        ("id: t1", "id: t2", "templates", "Approved now: t1 (lembrete)"),
        ("quando: when", "data: when", "templates", "exactly these: quando"),
        ("reminders:", "notifications: [{email: a@example.com, on: booked}]\nreminders:", "events", "OTIMUS_SMTP_URL"),
    ],
)
async def test_a_fault_in_the_clinic_file_is_named_alone(live, old, new, part, advice):
    live.edit(old, new)
    failed = await live.check()
    assert list(failed) == [part] and advice in failed[part]


async def test_a_template_that_needs_a_file_is_refused(live, monkeypatch):
    listed = live.wts.setup._templates
    monkeypatch.setattr(live.wts.setup, "_templates", lambda on: [each | {"fileType": "IMAGE"} for each in listed(on)])
    assert "needs a file (image)" in (await live.check())["templates"]


@pytest.mark.parametrize(
    ("values", "part", "advice"),
    [
        ({"wts_token": "wrong"}, "WTS token", "Copy WTS_TOKEN again"),
        ({"wts_token": None}, "WTS token", "Set WTS_TOKEN"),
        ({"wts_webhook_secret": "n" * 32}, "webhook", "otimus connect"),
        ({"data_dir": FILE}, "database", "OTIMUS_DATA_DIR"),
        ({"smtp_url": "mail.example.com"}, "settings", "OTIMUS_SMTP_URL"),
        ({"database_url": "postgresql://u:hunter2@127.0.0.1:{}/db"}, "database", "OTIMUS_DATABASE_URL"),
        ({"redis_url": "redis://:hunter2@127.0.0.1:{}"}, "Redis", "REDIS_URL"),
    ],
)
async def test_a_fault_in_the_settings_is_named_alone(live, dead_port, values, part, advice):
    failed = await live.check(**{name: value and str(value).format(dead_port) for name, value in values.items()})
    assert list(failed) == [part] and advice in failed[part] and "hunter2" not in failed[part]


async def test_postgresql_and_redis_pass(live, postgres_url, redis_url):
    assert await live.check(database_url=postgres_url, redis_url=redis_url) == {}


@pytest.mark.parametrize(
    ("script", "advice"),
    [(["Claro!"], "calls tools"), ([401], "OPENAI_API_KEY"), ([SEARCH, 400], "OTIMUS_MODEL_STRICT")],
)
async def test_a_model_that_cannot_serve_fails(live, script, advice):
    live.model.script.extend(script)
    assert advice in (await live.check(**MODEL))["model"]


async def test_an_outside_calendar_is_really_read(live):
    doctors = "{Dra. Lia Torres: 'https://agenda.example.com/lia/'}"
    calendar = f"{{kind: caldav, username: ipe, secret_env: {TOOL_SECRET}, doctors: {doctors}}}"
    live.edit("reminders:", f"calendar: {calendar}\nreminders:")
    system = Wire(httpx.MockTransport(lambda request: httpx.Response(401)))
    live.outbound = system.outbound(secret="token", hosts=["agenda.example.com"], clinic="ipe")
    assert "401" in (await live.check())["calendar"] and system.requests


async def test_the_subscribed_address_is_tried_with_an_event_that_stores_nothing(live):
    async with open_stage(load_clinic(live.file), now=NOW) as stage:
        for secret, failing in ((SECRET, []), ("an-older-one", ["webhook"])):
            app = FastAPI()
            app.include_router(webhook_router(stage.program.services, {"main": secret}, stage.program.queue.wake))
            live.web = httpx.ASGITransport(app)
            assert list(await live.check()) == failing
        assert await dump(stage) == {}


async def test_connecting_again_changes_nothing(live):
    [first] = before = [dict(each) for each in live.subscriptions]
    assert (first["url"], first["events"]) == (f"{ADDRESS}/webhooks/wts/{SECRET}", list(EVENTS))
    assert await live.connect(f"{ADDRESS.upper()}/") == f"main: {ADDRESS} is subscribed already."
    assert live.subscriptions == before


async def test_connecting_follows_a_new_address_or_secret_and_mends_the_rest(live):
    live.subscriptions[0].update(enabled=False, events=["MESSAGE_RECEIVED"])
    assert list(await live.check()) == ["webhook"]
    await live.connect("https://novo.example.com")
    await live.connect("https://novo.example.com", wts_webhook_secret="new")
    assert len(live.subscriptions) == 1
    assert live.wts.setup.listeners("SESSION_COMPLETE") == ["https://novo.example.com/webhooks/wts/new"]


async def test_connecting_switches_a_double_off_and_leaves_others_alone(live):
    others = ["https://crm.example.com/wts", "https://teste.example.com/webhooks/wts/their-secret"]
    ours = live.subscriptions[0]
    live.wts.setup.subscriptions |= {str(n): ours | {"url": url} for n, url in enumerate([*others, ours["url"]])}
    news = await live.connect()
    assert live.wts.setup.listeners("MESSAGE_RECEIVED") == [ours["url"], *others]
    assert "https://teste.example.com is subscribed too" in news and "their-secret" not in news and SECRET not in news


@pytest.mark.parametrize(
    "address",
    [
        "",
        "otimus.example.com",
        "http://otimus.example.com",
        "https://localhost",
        f"{ADDRESS}/webhooks/wts/x",
        f"{ADDRESS}?a=b",
    ],
)
async def test_an_address_that_wts_should_not_call_is_refused(live, address):
    with pytest.raises(StartError, match="https://"):
        await live.connect(address)
    assert [each["url"] for each in live.subscriptions] == [f"{ADDRESS}/webhooks/wts/{SECRET}"]
