"""The rehearsal of docs/going-live.md, with real processes."""

import asyncio
import socket
import sqlite3
import sys
from asyncio.subprocess import PIPE, STDOUT
from contextlib import AsyncExitStack, asynccontextmanager, closing
from datetime import UTC, datetime

import httpx
import pytest

from otimus.demo.rehearsal import open_rehearsal
from otimus.settings import Settings, StartError
from tests.delivery.setting import FILE


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def edit(file, changes):
    text = file.read_text()
    for old, new in changes.items():
        text = text.replace(old, new)
    file.write_text(text)


@asynccontextmanager
async def running(*arguments):
    program = ("-c", "from otimus.cli.main import main; main()")
    process = await asyncio.create_subprocess_exec(
        sys.executable, *program, *arguments, stdin=PIPE, stdout=PIPE, stderr=STDOUT
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.terminate()
        await process.communicate()


async def shows(process, text):
    await asyncio.wait_for(process.stdout.readuntil(text.encode()), 120)


async def test_from_an_empty_folder_to_a_booking_and_a_confirmed_reminder(otimus, folder):
    otimus("init", "--sandbox")
    port, noon = str(free_port()), f"Etc/GMT{datetime.now(UTC).hour - 12:+}"  # reminders go only by day
    quick = "OTIMUS_DEBOUNCE_SECONDS=0\nOTIMUS_LEASE_SECONDS=2\nOPENAI_API_KEY="
    edit(folder / ".env", {":8100": f":{free_port()}", ":8000": f":{port}", "OPENAI_API_KEY=": quick})
    edit(folder / "clinics/clinica.yaml", {"America/Sao_Paulo": noon})
    async with AsyncExitStack() as stack:
        chat = await stack.enter_async_context(running("sandbox"))
        service = await stack.enter_async_context(running("serve", "--port", port))
        await shows(chat, "/quit")
        chat.stdin.write(b"oi\n/audio nowhere.ogg\n")
        await shows(chat, "Nothing is subscribed")
        await shows(chat, "nowhere.ogg cannot be read")
        await shows(service, "Started")
        assert "subscribed" in (await asyncio.to_thread(otimus, "connect")).output
        checked = await asyncio.to_thread(otimus, "check")
        assert checked.exit_code == 0 and "takes events" in checked.output

        lines = [
            "quero marcar ultrassom de mamas particular semana que vem",
            "1",
            "Ana Melo, 529.982.247-25, 20/05/1990",
        ]
        chat.stdin.write("\n".join([*lines, "sim", "/remind", "sim", "/quit\n"]).encode())
        await shows(chat, "Agendamento confirmado")
        await shows(chat, "You: /remind")
        await shows(chat, "Rua das Flores")
        assert await asyncio.wait_for(chat.wait(), 120) == 0
    with closing(sqlite3.connect(folder / "data/otimus.db")) as database:
        assert database.execute("SELECT status FROM appointments").fetchall() == [("confirmed",)]


async def test_a_voice_note_is_served_at_the_address_in_its_event(tmp_path):
    (note := tmp_path / "áudio 1.ogg").write_bytes(b"OggS recording")
    account = {"wts_token": "t", "wts_webhook_secret": "s", "wts_base_url": f"http://127.0.0.1:{free_port()}"}
    async with open_rehearsal(Settings(clinic=FILE, **account), "", print) as rehearsal, httpx.AsyncClient() as web:
        content = rehearsal.voice_note(rehearsal.wts.open_chat(), note)["content"]
        assert content["type"] == "AUDIO"
        assert (await web.get(content["details"]["file"]["publicUrl"])).content == b"OggS recording"


async def test_the_sandbox_refuses_settings_of_a_real_account():
    real = Settings(clinic=FILE, wts_token="t", wts_webhook_secret="s", wts_base_url="https://wts.invalid")
    with pytest.raises(StartError, match="init --sandbox"):
        async with open_rehearsal(real, "", print):
            pass
