"""A change, its notice and its audit entry are committed together or not at all."""

import asyncio
from contextlib import suppress

import pytest
from sqlalchemy import Engine, event, select
from typer.testing import CliRunner

from otimus.cli.main import cli
from storage import metadata
from tests.console.setting import ANA, BREASTS, FILE, PASSWORD, PHONE, api, id_of, talk

BOOKING = {
    "procedures": [BREASTS, "Consulta"],
    "insurance": "PARTICULAR",
    "doctor": ANA,
    "patient_name": "Márcia Souza Prado",
    "phone": PHONE,
}
BLOCK = {"start": "2027-03-04T08:00", "end": "2027-03-05T12:00", "doctor": ANA}
TOLD = {"tell": True, "whole_visit": True}
# Each with the audit entries and the notices that it makes.
CHANGES = {
    "book": ("POST", "appointments", BOOKING | {"key": "2", "start": "2027-03-03T11:00", "tell": True}, 2, 1),
    "move": ("POST", "appointments/1/move", TOLD | {"start": "2027-03-03T10:00"}, 2, 1),
    "cancel": ("POST", "appointments/1/cancel", TOLD, 2, 1),
    "mark": ("POST", "appointments/1/mark", {"status": "confirmed"}, 1, 0),
    "correct": ("PATCH", "appointments/1", {"phone": "11 98765-0002", "tell": True}, 2, 1),
    "block": ("POST", "blocks", BLOCK | {"start": "2027-03-08T08:00", "end": "2027-03-08T09:00"}, 1, 0),
    "unblock": ("DELETE", "blocks/3?every_day=true", None, 1, 0),
    "pause": ("PUT", "agent", {"paused": True}, 1, 0),
    "take": ("POST", "conversations/{chat}/take", None, 1, 0),
}


class Crash(Exception):
    pass


async def stored(database):
    def read(connection):
        return {name: connection.execute(select(table)).all() for name, table in metadata.tables.items()}

    return await database.read(read)


async def crash_at_each_write(database, change):
    """Stops the change at its first write, then at its second, and so on until it gets through."""
    before, allowed = await stored(database), 0
    while True:
        writes = []

        def count(_connection, _cursor, statement, *_, writes=writes, allowed=allowed):
            if statement.startswith(("INSERT", "UPDATE", "DELETE")):
                writes.append(statement)
                if len(writes) > allowed:
                    raise Crash

        event.listen(Engine, "before_cursor_execute", count)
        try:
            with suppress(Crash):
                await change()
                break
        finally:
            event.remove(Engine, "before_cursor_execute", count)
        assert await stored(database) == before, f"something stays when this fails: {writes[-1]}"
        allowed += 1
    assert allowed >= 2
    after = await stored(database)
    return {name: after[name][len(rows) :] for name, rows in before.items()}


@pytest.mark.parametrize("action", CHANGES)
async def test_a_staff_change_that_fails_half_way_leaves_nothing(any_stage, action):
    client, (method, address, body, entries, notices) = api(any_stage), CHANGES[action]
    (
        await client.post("/api/appointments", json=BOOKING | {"key": "1", "start": "2027-03-03T09:00"})
    ).raise_for_status()
    (await client.post("/api/blocks", json=BLOCK)).raise_for_status()
    address = address.format(chat=id_of(await talk(any_stage, "oi")))

    async def change():
        (await client.request(method, f"/api/{address}", json=body)).raise_for_status()

    added = await crash_at_each_write(any_stage.database, change)
    assert [row.action for row in added["audit"]] == [action] * entries
    assert len(added["notices"]) == len(added["outbox"]) == notices


async def test_an_account_changes_with_its_audit_entry(database, database_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    url = None if database_url.startswith("sqlite") else database_url
    place = {"OTIMUS_CLINIC": str(FILE), "OTIMUS_DATA_DIR": str(tmp_path), "OTIMUS_DATABASE_URL": url}

    def user(*arguments):
        how = {"input": f"{PASSWORD}\n", "env": place, "catch_exceptions": False}
        return lambda: asyncio.to_thread(CliRunner().invoke, cli, ["user", *arguments], **how)

    await user("add", "gil")()
    for command, action in {"add": "add_user", "password": "set_password", "remove": "remove_user"}.items():
        [entry] = (await crash_at_each_write(database, user(command, "Rita")))["audit"]
        assert (entry.clinic_id, entry.actor, entry.action, entry.detail) == ("clinic", "terminal", action, "rita")
