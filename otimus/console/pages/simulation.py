"""The real agent and the clinic's real file, on a stage with its own database, WTS sandbox and clock."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime

from conversation import conversation_id
from otimus.console.staff import Office
from otimus.console.staff.transcript import Line, read_transcript
from otimus.settings import MAIN_ACCOUNT
from otimus.testing.sandbox import Chat
from otimus.testing.stage import Stage, open_stage
from scheduling import Agenda, Availability, CalendarSettings, Clinic, Request
from storage import Database

_MOST_OPEN = 8


class _Overlay(Agenda):
    """Writes to the stage's agenda, and keeps off the times that are taken in the real one."""

    def __init__(self, database: Database, clinic: Clinic, real: Agenda) -> None:
        super().__init__(database, clinic)
        self._real = real

    async def availability(self, request: Request, first: date, last: date) -> Availability:
        own = await super().availability(request, first, last)
        real = await self._real.availability(request, first, last)
        return Availability(own.busy + real.busy)


@dataclass
class Rehearsal:
    stage: Stage
    chat: Chat
    clinic: Clinic

    @property
    def now(self) -> datetime:
        return self.stage.clock.now.astimezone(self.clinic.zone)

    async def lines(self) -> list[Line]:
        return (await self.stage.database.read(read_transcript, conversation_id(MAIN_ACCOUNT, self.chat.id))).items


class _Seat:
    """A task holds the stage open between requests, so that it also closes when the program stops."""

    def __init__(self, office: Office, now: datetime) -> None:
        self.clinic = office.clinic
        self.busy = asyncio.Lock()
        self.opened: asyncio.Future[Rehearsal] = asyncio.Future()
        self._left = asyncio.Event()
        self._keeper = asyncio.create_task(self._keep(office, now))

    async def leave(self) -> None:
        async with self.busy:
            self._left.set()
            await self._keeper

    async def _keep(self, office: Office, now: datetime) -> None:
        inert = {"calendar": CalendarSettings(), "functions": (), "notifications": (), "pilot": None}
        clinic = office.clinic.model_copy(update=inert)
        try:
            async with open_stage(clinic, now=now, model=office.program.settings) as stage:
                tenants = stage.program.services.tenants
                calendar = _Overlay(stage.database, clinic, Agenda(office.database, office.clinic))
                tenants[clinic.id] = replace(tenants[clinic.id], calendar=calendar)
                self.opened.set_result(Rehearsal(stage, stage.wts.open_chat(name="Paciente de teste"), clinic))
                await self._left.wait()
        except Exception as error:
            self.opened.set_exception(error)


class Rehearsals:
    """One for each person, in this process's memory. The one unused for longest makes room."""

    def __init__(self) -> None:
        self._seats: dict[str, _Seat] = {}

    async def current(self, office: Office) -> Rehearsal | None:
        seat = self._seats.get(office.actor)
        return await seat.opened if seat and seat.clinic is office.clinic else None

    @asynccontextmanager
    async def use(self, office: Office, *, restart_at: datetime | None = None) -> AsyncIterator[Rehearsal]:
        """It also starts over when the clinic's file has been read again."""
        old = self._seats.pop(office.actor, None)
        kept = old if old and old.clinic is office.clinic and not restart_at else None
        seat = self._seats[office.actor] = kept or _Seat(office, restart_at or office.now)
        leaving = [self._seats.pop(actor) for actor in list(self._seats)[:-_MOST_OPEN]]
        async with seat.busy:
            await asyncio.gather(*(each.leave() for each in [old, *leaving] if each and each is not seat))
            try:
                rehearsal = await seat.opened
            except Exception:
                self._seats.pop(office.actor, None)
                raise
            yield rehearsal
