"""Runs jobs at their time: through Redis where there is one, and on timers where there is none or it is away.

SQL remembers what is due, so losing either only costs time.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, nullcontext
from datetime import timedelta

from sqlalchemy.exc import SQLAlchemyError

from conversation._services import Job, Lane, Services
from conversation._slots import slot_in
from conversation.jobs._jobs import pending_jobs, run_job
from conversation.jobs._periodic import PERIODIC_WORK_EVERY, do_periodic_work

logger = logging.getLogger(__name__)

_SOON = timedelta(seconds=1)
_GRACE_SECONDS = 8
"""How long running jobs get to finish at a stop. Container runtimes kill after ten."""


class Queue:
    def __init__(self, services: Services, redis_url: str | None, concurrency: int) -> None:
        self._services = services
        self._shared = None
        if redis_url:
            from conversation.jobs._shared_queue import SharedQueue  # Docket takes half a second to load

            self._shared = SharedQueue(services, redis_url, concurrency, self._start)
        self._lanes: dict[Lane, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(concurrency))
        self._timed: set[Job] = set()
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._open = self._working = False

    async def wake(self, jobs: Iterable[Job]) -> None:
        """Schedules the jobs. A process that can do nothing for them leaves them to a worker's sweep."""
        jobs = list(jobs)
        if (self._shared and self._open and await self._shared.add(jobs)) or not self._working:
            return
        loop, now = asyncio.get_running_loop(), self._services.clock()
        for job in jobs:
            if job not in self._timed:
                self._timed.add(job)
                loop.call_later(max(0, (job.due - now).total_seconds()), self._start, job)

    @asynccontextmanager
    async def waking(self) -> AsyncIterator[None]:
        """Passes jobs to the workers meanwhile."""
        async with self._shared.docket if self._shared else nullcontext():
            self._open = True
            try:
                yield
            finally:
                self._open = False

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        """Runs jobs meanwhile. On the way out, running ones finish or let their conversations go."""
        async with self.waking():
            self._working = True
            loops = [asyncio.create_task(self._sweep()), asyncio.create_task(self._do_periodic_work())]
            if self._shared:
                loops.append(asyncio.create_task(self._shared.consume(lambda: self._working)))
            try:
                yield
            finally:
                self._working = False
                if running := list(self._running.values()):
                    await asyncio.wait(running, timeout=_GRACE_SECONDS)
                for task in running + loops:
                    task.cancel()
                await asyncio.wait(running + loops, timeout=1)

    async def _sweep(self) -> None:
        """A plain loop: as a Docket task it would vanish when Redis is flushed."""
        services = self._services
        while True:
            try:
                jobs = await services.database.read(pending_jobs, services.clock() + services.lease)
            except SQLAlchemyError as error:
                logger.error("The database cannot be read: %s", type(error).__name__)
                await asyncio.sleep(_SOON.total_seconds())
                continue
            await self.wake(jobs)
            for job in jobs:
                # One that is a whole lease late may be held by a dead worker, or be in a Redis that only takes writes.
                if job.due <= services.clock() - services.lease:
                    self._start(job)
            await asyncio.sleep((_SOON if self._shared and self._shared.is_away else services.lease).total_seconds())

    async def _do_periodic_work(self) -> None:
        while True:
            try:
                await self.wake(await do_periodic_work(self._services))
            except Exception:
                logger.exception("The periodic work failed, and is tried again in a minute")
            await asyncio.sleep(PERIODIC_WORK_EVERY.total_seconds())

    def _start(self, job: Job) -> None:
        self._timed.discard(job)
        if self._working and job not in self._running:
            task = self._running[job] = asyncio.create_task(self._run_in_slot(job))
            task.add_done_callback(lambda _: self._running.pop(job))

    async def _run_in_slot(self, job: Job) -> None:
        async with slot_in(self._lanes[job.lane]):
            if self._working:
                await self._run(job)

    async def _run(self, job: Job) -> None:
        """A reply, a note or a transfer that follows at once is sent from here, and skips the queue."""
        try:
            following = await run_job(self._services, job)
        except Exception:
            logger.exception("A %s failed, and is left to the sweep", job.kind)
            return
        now = self._services.clock()
        at_once = [each for each in following if each.due <= now and (each.kind, each.lane) == ("delivery", "chat")]
        await self.wake(each for each in following if each not in at_once)
        if len(at_once) == 1:
            await self._run(at_once[0])
        elif at_once:
            await asyncio.gather(*map(self._run, at_once))
