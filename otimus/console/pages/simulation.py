"""The real agent and the clinic's real file, on a stage with its own database, WTS sandbox and clock."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime

from conversation import conversation_id
from otimus.console.staff import StaffContext
from otimus.console.staff.transcript import TranscriptLine, read_transcript
from otimus.settings import MAIN_ACCOUNT
from otimus.testing.sandbox import SandboxChat
from otimus.testing.stage import Stage, open_stage
from scheduling import Agenda, Availability, CalendarSettings, Clinic, VisitRequest
from storage import Database

_MOST_OPEN = 8


class _Overlay(Agenda):
    """Writes to the stage's agenda, and keeps off the times that are taken in the real one."""

    def __init__(self, database: Database, clinic: Clinic, real: Agenda) -> None:
        super().__init__(database, clinic)
        self._real = real

    async def availability(self, request: VisitRequest, first: date, last: date) -> Availability:
        own = await super().availability(request, first, last)
        real = await self._real.availability(request, first, last)
        return Availability(own.busy + real.busy)


@dataclass
class Simulation:
    stage: Stage
    chat: SandboxChat
    clinic: Clinic

    @property
    def now(self) -> datetime:
        return self.stage.clock.now.astimezone(self.clinic.zone)

    async def lines(self) -> list[TranscriptLine]:
        return (await self.stage.database.read(read_transcript, conversation_id(MAIN_ACCOUNT, self.chat.id))).items


class _Runner:
    """A task holds the stage open between requests, so that it also closes when the program stops."""

    def __init__(self, staff: StaffContext, now: datetime) -> None:
        self.clinic = staff.clinic
        self.busy = asyncio.Lock()
        self.opened: asyncio.Future[Simulation] = asyncio.Future()
        self._left = asyncio.Event()
        self._keeper = asyncio.create_task(self._keep(staff, now))

    async def leave(self) -> None:
        async with self.busy:
            self._left.set()
            await self._keeper

    async def _keep(self, staff: StaffContext, now: datetime) -> None:
        inert = {"calendar": CalendarSettings(), "functions": (), "notifications": (), "sms": None, "pilot": None}
        clinic = staff.clinic.model_copy(update=inert)
        try:
            async with open_stage(clinic, now=now, model=staff.program.settings) as stage:
                tenants = stage.program.services.tenants
                calendar = _Overlay(stage.database, clinic, Agenda(staff.database, staff.clinic))
                tenants[clinic.id] = replace(tenants[clinic.id], calendar=calendar)
                self.opened.set_result(Simulation(stage, stage.wts.open_chat(name="Paciente de teste"), clinic))
                await self._left.wait()
        except Exception as error:
            self.opened.set_exception(error)


class Simulations:
    """Each user's simulation, in this process's memory. When too many are open, the longest unused is closed."""

    def __init__(self) -> None:
        self._runners: dict[str, _Runner] = {}

    async def current(self, staff: StaffContext) -> Simulation | None:
        runner = self._runners.get(staff.actor)
        return await runner.opened if runner and runner.clinic == staff.clinic else None

    @asynccontextmanager
    async def use(self, staff: StaffContext, *, restart_at: datetime | None = None) -> AsyncIterator[Simulation]:
        """Yields the user's simulation. It starts over at `restart_at`, or when the clinic is another version."""
        old = self._runners.pop(staff.actor, None)
        kept = old if old and old.clinic == staff.clinic and not restart_at else None
        runner = self._runners[staff.actor] = kept or _Runner(staff, restart_at or staff.now)
        leaving = [self._runners.pop(actor) for actor in list(self._runners)[:-_MOST_OPEN]]
        async with runner.busy:
            await asyncio.gather(*(each.leave() for each in [old, *leaving] if each and each is not runner))
            try:
                simulation = await runner.opened
            except Exception:
                self._runners.pop(staff.actor, None)
                raise
            yield simulation
