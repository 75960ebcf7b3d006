"""A database that can be read and not written."""

import json
from base64 import b64encode
from datetime import timedelta

import httpx
import pytest

from conversation.jobs import do_periodic_work
from otimus.testing.stage import open_stage
from tests.calendars.wire import SECRET, Wire
from tests.delivery.setting import NOW, clinic_with
from tests.web import web_client

ALERTS = {"webhook": "https://crm.example.com/eventos", "secret_env": SECRET, "on": ["alert"]}


@pytest.fixture
def operator():
    return Wire(httpx.MockTransport(lambda request: httpx.Response(200)))


@pytest.fixture
async def stage(operator):
    secret = f"whsec_{b64encode(b'0' * 24).decode()}"
    outbound = operator.outbound(secret=secret, hosts=["crm.example.com"], clinic="ipe")
    async with open_stage(clinic_with(notifications=[ALERTS]), now=NOW, outbound=outbound) as stage:
        yield stage


async def set_pragma(stage, pragma):
    await stage.database.write(lambda sql: sql.connection.cursor().execute(f"PRAGMA {pragma}"))


async def test_on_a_full_disk_health_fails_with_the_webhook_and_the_operator_hears_once(stage, operator):
    assert (await web_client(stage).get("/healthz")).status_code == 200
    await set_pragma(stage, "max_page_count=1")
    statuses = [(await stage.post(stage.wts.open_chat().patient_writes("a " * 2000))).status_code for _ in range(30)]
    assert statuses[-1] == (await web_client(stage).get("/healthz")).status_code == 503
    [alert] = [json.loads(request.content)["data"] for request in operator.requests]
    assert alert["alerta"] == "database"
    await set_pragma(stage, "max_page_count=100000")
    assert (await web_client(stage).get("/healthz")).status_code == 200


async def test_a_worker_finds_it_out_with_nobody_writing_and_says_so_again_each_hour(stage, operator):
    await set_pragma(stage, "query_only=ON")
    for minutes in (0, 1, 60):
        stage.clock.now += timedelta(minutes=minutes)
        await do_periodic_work(stage.program.services)
    assert len(operator.requests) == 2 and (await web_client(stage).get("/healthz")).status_code == 503
