"""The whole product in one process, with a set clock, a WTS sandbox and a database of its own.

    async with open_stage(clinic, now=monday, model=ScriptedModel()) as stage:  # no model: guided mode
        chat = stage.wts.open_chat()
        replies = await stage.say(chat, "oi, queria marcar um ultrassom")

Events go through the real webhook. Jobs are taken from SQL, and the clock jumps to each, so nothing waits.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import httpx
from fastapi import FastAPI
from sqlalchemy import Row, select

from conversation import conversation_id
from conversation.jobs import do_periodic_work, pending_jobs, run_job
from integrations import Outbound
from otimus.settings import MAIN_ACCOUNT, Settings
from otimus.testing.caller import Caller
from otimus.testing.sandbox import Sandbox, SandboxChat
from otimus.wiring import Program, open_database, wire
from scheduling import AgendaReader, Appointment, Clinic
from storage import transfers, turns
from webhooks import calls_router, webhook_router

if TYPE_CHECKING:
    import httpx2

SECRET = "stage-webhook-secret"
ADMIN_TOKEN = "stage-admin-token"
CALLS_TOKEN = "stage-calls-token"
_TYPING_TIME = timedelta(seconds=5)
_PERIODIC_WORK_EVERY = timedelta(minutes=30)
_SOON = timedelta(seconds=30)
_migrated_files: dict[str, bytes] = {}


class SetClock:
    def __init__(self, now: datetime) -> None:
        self.now = now

    def __call__(self) -> datetime:
        return self.now


class Stage:
    def __init__(self, program: Program, clock: SetClock, wts: Sandbox) -> None:
        self.program = program
        self.clock = clock
        self.wts = wts
        self.database = program.services.database
        app = FastAPI()
        app.include_router(webhook_router(program.services, program.settings.webhook_secrets, program.queue.wake))
        app.include_router(calls_router(program.services, CALLS_TOKEN, program.queue.wake))
        place: dict[str, Any] = {"transport": httpx.ASGITransport(app), "base_url": "http://stage.invalid"}
        self._webhook = httpx.AsyncClient(**place)
        self.worker = httpx.AsyncClient(**place, headers={"Authorization": f"Bearer {CALLS_TOKEN}"})
        """Reaches the routes of a call, as the phone worker does."""
        wts.webhook = self.post

    async def post(self, event: Any) -> httpx.Response:
        """Delivers an event and runs nothing."""
        return await self._webhook.post(f"/webhooks/wts/{SECRET}", content=json.dumps(event))

    async def say(self, chat: SandboxChat, *texts: str | None, **fields: Any) -> list[str]:
        """The patient writes, in one burst. Returns what she then receives."""
        heard = len(chat.received)
        self.clock.now += _TYPING_TIME
        for text in texts:
            (await self.post(chat.patient_writes(text, **fields))).raise_for_status()
        await self.settle()
        return chat.received[heard:]

    async def call(self, caller: str | None, dialled: str = "") -> Caller:
        """The patient dials the first clinic's number. None hides her own."""
        calls = next(iter(self.program.services.tenants.values())).clinic.calls
        return await Caller(self.worker).dial(dialled or (calls.numbers[0] if calls else ""), caller)

    async def settle(self, within: timedelta = _SOON) -> None:
        """Runs the jobs that fall due this soon, and leaves the clock at the last."""
        services, until = self.program.services, self.clock.now + within
        await self.wts.flush()
        while jobs := await self.database.read(pending_jobs, until):
            self.clock.now = max(self.clock.now, jobs[0].due)
            await asyncio.gather(*(run_job(services, job) for job in jobs if job.due <= self.clock.now))
            await self.wts.flush()

    async def advance(self, time: timedelta) -> None:
        """Lets time pass, with all that falls due in it."""
        until = self.clock.now + time
        while self.clock.now < until:
            step = min(until, self.clock.now + _PERIODIC_WORK_EVERY)
            await self.settle(step - self.clock.now)
            self.clock.now = max(self.clock.now, step)
            await do_periodic_work(self.program.services)
        await self.settle(timedelta(0))

    async def appointments(self, clinic_id: str | None = None) -> list[Appointment]:
        """All that stand, in order. The clinic needs naming only when there are several."""
        tenants = self.program.services.tenants
        clinic = tenants[clinic_id or next(iter(tenants))].clinic
        return await AgendaReader(self.database, clinic).between(datetime.min.date(), datetime.max.date())  # noqa: DTZ901

    async def turns(self, chat: SandboxChat) -> list[Row[Any]]:
        """Each with its `author` and `trace`."""
        return await self._rows(turns, chat)

    async def transfers(self, chat: SandboxChat) -> list[Row[Any]]:
        """Each with its `reason` and `note`."""
        return await self._rows(transfers, chat)

    async def _rows(self, table: Any, chat: SandboxChat) -> list[Row[Any]]:
        query = select(table).where(table.c.conversation_id == conversation_id(MAIN_ACCOUNT, chat.id))
        return await self.database.read(lambda connection: list(connection.execute(query.order_by(table.c.id))))


@asynccontextmanager
async def open_stage(
    *clinics: Clinic,
    now: datetime,
    model: "httpx2.AsyncBaseTransport | Settings | None" = None,
    outbound: Outbound | None = None,
    **settings: Any,
) -> AsyncIterator[Stage]:
    """`model` is a scripted one, or the settings that name a real one. `settings` are fields of `Settings`.

    Unless `outbound` allows it, no outside calendar, function or webhook can be reached.
    """
    clock = SetClock(now)
    wts = Sandbox(clinics, clock)
    own: dict[str, Any] = {"wts_token": wts.token, "wts_webhook_secret": SECRET, "admin_token": ADMIN_TOKEN}
    if isinstance(model, Settings):
        own |= {name: value for name, value in model if name.startswith(("openai_", "model")) and value is not None}
        model = None
    elif model:
        own |= {"openai_api_key": "none", "openai_base_url": "http://model.invalid/v1", "model_retries": 0}
    with TemporaryDirectory(prefix="otimus-") as folder:
        chosen = Settings.model_validate({"data_dir": folder} | own | settings)
        if chosen.data_dir == Path(folder) and not chosen.database_url:
            await _create_database(chosen)
        async with wire(
            chosen,
            clinics={clinic.id: clinic for clinic in clinics},
            clock=clock,
            wts_transport=wts,
            model_transport=model,
            outbound=outbound,
        ) as program:
            yield Stage(program, clock, wts)


async def _create_database(settings: Settings) -> None:
    """Migrates the first database and copies it for later stages, since migrating is slow."""
    if not _migrated_files:
        async with open_database(settings):
            pass
        _migrated_files.update({file.name: file.read_bytes() for file in settings.data_dir.iterdir()})
    for name, content in _migrated_files.items():
        (settings.data_dir / name).write_bytes(content)
