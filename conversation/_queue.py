"""Runs jobs at their time, on Docket. SQL remembers what is due, so losing the queue only costs time."""

import asyncio
import logging
import uuid
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Literal

from docket import Docket, Worker
from redis import RedisError
from sqlalchemy.exc import SQLAlchemyError

from conversation._chores import CHORES_EVERY, do_chores
from conversation._jobs import pending_jobs, run_job
from conversation._services import Job, Services

logger = logging.getLogger(__name__)

_REDIS_WAIT_SECONDS = 1
_REDIS_REST = timedelta(seconds=5)
_GRACE_SECONDS = 8
"""How long running jobs get to finish at a stop. Container runtimes kill after ten."""


class Queue:
    def __init__(self, services: Services, redis_url: str | None, concurrency: int) -> None:
        self._services = services
        self._concurrency = concurrency
        url = redis_url or f"memory://{uuid.uuid4().hex}"
        self._docket = Docket("otimus", url, execution_ttl=timedelta(0), heartbeat_interval=timedelta(seconds=30))
        self._docket.register(self._handle, names=["job"])
        self._slots = asyncio.Semaphore(concurrency)
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._open = self._working = False
        self._away_until = services.clock()

    async def wake(self, jobs: Iterable[Job]) -> bool:
        """Schedules the jobs, or gives up at once and leaves them to the sweep."""
        if self._redis_is_away or not self._open:
            return False
        # The due time is part of the key, so that no job replaces another or is dropped while an earlier one runs.
        calls = [
            self._docket.call("job", when=job.due, key=f"{job.kind}:{job.row}:{job.due.timestamp()}")(job.kind, job.row)
            for job in jobs
        ]
        try:
            if calls:
                async with asyncio.timeout(_REDIS_WAIT_SECONDS):
                    await self._docket.add_many(calls)
        except (RedisError, OSError) as error:
            logger.warning("The queue is away (%s), so workers take their jobs from SQL", type(error).__name__)
            self._away_until = self._services.clock() + _REDIS_REST
            return False
        return True

    @asynccontextmanager
    async def waking(self) -> AsyncIterator[None]:
        """Schedules jobs meanwhile. Outside it, they wait in SQL for a worker's sweep."""
        async with self._docket:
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
            loops = [asyncio.create_task(loop()) for loop in (self._consume, self._sweep, self._do_chores)]
            try:
                yield
            finally:
                self._working = False
                if running := list(self._running.values()):
                    await asyncio.wait(running, timeout=_GRACE_SECONDS)
                for task in running + loops:
                    task.cancel()
                await asyncio.wait(running + loops, timeout=_REDIS_WAIT_SECONDS)

    @property
    def _redis_is_away(self) -> bool:
        return self._services.clock() < self._away_until

    async def _consume(self) -> None:
        while self._working:
            try:
                async with Worker(
                    self._docket,
                    name=uuid.uuid4().hex,
                    concurrency=self._concurrency,
                    redelivery_timeout=self._services.lease,
                    reconnection_delay=timedelta(seconds=1),
                    minimum_check_interval=timedelta(seconds=1),
                    scheduling_resolution=timedelta(milliseconds=100),
                    schedule_automatic_tasks=False,
                ) as worker:
                    await worker.run_forever()
            except Exception as error:
                logger.warning("The queue's worker stopped (%s) and starts again", type(error).__name__)
                await asyncio.sleep(1)

    async def _sweep(self) -> None:
        """A plain loop: as a Docket task it would vanish when Redis is flushed."""
        services = self._services
        while True:
            pause = timedelta(seconds=1) if self._redis_is_away else services.lease
            try:
                jobs = await services.database.read(pending_jobs, services.clock() + pause)
            except SQLAlchemyError as error:
                logger.error("The database cannot be read: %s", type(error).__name__)
                jobs, pause = [], timedelta(seconds=1)
            queued = await self.wake(jobs)
            for job in jobs:
                # One that is a whole lease late may be held by a dead worker, or be in a Redis that only takes writes.
                if job.due <= services.clock() - (services.lease if queued else timedelta(0)):
                    self._start(job)
            await asyncio.sleep(pause.total_seconds() if queued else 1)

    async def _do_chores(self) -> None:
        while True:
            try:
                await self.wake(await do_chores(self._services))
            except Exception:
                logger.exception("The periodic work failed, and is tried again in a minute")
            await asyncio.sleep(CHORES_EVERY.total_seconds())

    async def _handle(self, kind: Literal["turn", "delivery"], row: str) -> None:
        if task := self._start(Job(kind, row, self._services.clock())):
            await asyncio.wait([task])

    def _start(self, job: Job) -> asyncio.Task[None] | None:
        if self._working and job not in self._running:
            task = self._running[job] = asyncio.create_task(self._run_in_slot(job))
            task.add_done_callback(lambda _: self._running.pop(job))
        return self._running.get(job)

    async def _run_in_slot(self, job: Job) -> None:
        async with self._slots:
            if self._working:
                await self._run(job)

    async def _run(self, job: Job) -> None:
        """What follows at once, such as sending the reply, runs here and skips the queue."""
        try:
            following = await run_job(self._services, job)
        except Exception:
            logger.exception("A %s failed, and is left to the sweep", job.kind)
            return
        now = self._services.clock()
        at_once = [each for each in following if each.due <= now and (self._working or each.kind == "delivery")]
        await self.wake(each for each in following if each not in at_once)
        if len(at_once) == 1:
            await self._run(at_once[0])
        elif at_once:
            await asyncio.gather(*map(self._run, at_once))
