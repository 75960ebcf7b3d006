import asyncio
import io
import json
import logging
from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from typer.testing import CliRunner

from otimus.cli.main import cli
from otimus.service.logs import configure_logs
from otimus.testing.sandbox import InjectedFault
from otimus.testing.stage import ADMIN_TOKEN, SECRET, open_stage
from storage import metadata
from tests.delivery.setting import ANA, NOW, PERSON, clinic_with, reach_read_back
from tests.web import web_client

ADMIN = {"Authorization": f"Bearer {ADMIN_TOKEN}"}


@pytest.fixture
async def stage():
    async with open_stage(clinic_with(), now=NOW) as stage:
        yield stage


@pytest.fixture
def log():
    stream, root = io.StringIO(), logging.getLogger()
    before = root.handlers[:]
    configure_logs("debug", logging.StreamHandler(stream))
    yield stream
    root.handlers[:] = before


async def test_the_migrations_make_the_tables_that_the_code_declares(database):
    differences = await database.read(lambda sql: compare_metadata(MigrationContext.configure(sql), metadata))
    assert differences == []


async def test_metrics_need_the_token_and_count_what_happened(stage):
    await stage.say(stage.wts.open_chat(), PERSON)
    await stage.post(stage.wts.open_chat().patient_writes("oi"))
    stage.clock.now += timedelta(seconds=63)
    assert (await web_client(stage).get("/metrics")).status_code == 401
    metrics = (await web_client(stage).get("/metrics", headers=ADMIN)).text
    assert 'otimus_transfers_total{clinic="ipe",reason="person"} 1.0' in metrics
    assert 'otimus_queue_age_seconds{queue="turns"} 60.0' in metrics


async def test_with_no_admin_token_everyone_is_refused():
    async with open_stage(clinic_with(), now=NOW, admin_token=None) as stage:
        for token in "", "None", ADMIN_TOKEN:
            response = await web_client(stage).get(
                "/api/appointments?date=2027-03-01", headers={"Authorization": f"Bearer {token}"}
            )
            assert response.status_code == 401


async def test_logs_and_metrics_hold_nothing_of_the_patient(stage, log, monkeypatch):
    chat = stage.wts.open_chat(name="Aninha")
    await reach_read_back(stage, chat)
    await stage.say(chat, "sim")

    async def broken(turn, _):
        raise ValueError(turn.said[0].text)

    monkeypatch.setattr(stage.program.services.agent, "answer", broken)
    stage.wts.faults["send"].append(InjectedFault(400))
    await stage.say(chat, f"{ANA.name} {ANA.cpf}")
    lines = [json.loads(line) for line in log.getvalue().splitlines()]
    assert any(line.get("error", "").endswith("ValueError") and line["conversation"] for line in lines)
    written = log.getvalue() + (await web_client(stage).get("/metrics", headers=ADMIN)).text
    private = [ANA.cpf, "Ribeiro", "Aninha", chat.phone[3:], chat.id, "mamas", SECRET, stage.wts.token]
    assert [each for each in private if each in written] == []


async def test_failed_deliveries_are_listed_and_retried_by_command(stage):
    chat = stage.wts.open_chat()
    stage.wts.faults["send"].append(InjectedFault(400))
    await stage.say(chat, "oi")

    async def run(*arguments):
        variables = {"OTIMUS_DATA_DIR": str(stage.program.settings.data_dir)}
        return await asyncio.to_thread(CliRunner().invoke, cli, ["outbox", *arguments], env=variables)

    assert "message\tHTTP 400" in (await run("list")).output
    assert "no failed delivery has the id 999" in (await run("retry", "999")).output
    assert "Queued again: 1" in (await run("retry", "--all")).output
    assert "No delivery has failed" in (await run("list")).output
