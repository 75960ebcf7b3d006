"""Spreads jobs over the workers of a deployment, on Docket."""

import asyncio
import logging
import uuid
from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Literal

import httpx
from docket import Docket, Worker
from redis import RedisError

from conversation._services import Job, Lane, Services

logger = logging.getLogger(__name__)

_WAIT_SECONDS = 1
_REST = timedelta(seconds=5)


class SharedQueue:
    def __init__(self, services: Services, redis_url: str, concurrency: int, start: Callable[[Job], None]) -> None:
        self._services = services
        self._start = start
        self._concurrency = concurrency
        # Each running job can hold a connection, and redis-py refuses more than a hundred unless told otherwise.
        url = str(httpx.URL(redis_url).copy_add_param("max_connections", 2 * concurrency + 100))
        self.docket = Docket("otimus", url, execution_ttl=timedelta(0), heartbeat_interval=timedelta(seconds=30))
        self.docket.register(self._handle, names=["job"])
        self._away_until = services.clock()

    @property
    def is_away(self) -> bool:
        return self._services.clock() < self._away_until

    async def add(self, jobs: Iterable[Job]) -> bool:
        """False, at once or after a second, when Redis is gone or frozen."""
        if self.is_away:
            return False
        # The due time is part of the key, so that no job replaces another or is dropped while an earlier one runs.
        calls = [
            self.docket.call("job", when=job.due, key=f"{job.kind}:{job.row}:{job.due.timestamp()}")(
                job.kind, job.row, job.lane
            )
            for job in jobs
        ]
        try:
            if calls:
                async with asyncio.timeout(_WAIT_SECONDS):
                    await self.docket.add_many(calls)
        except (RedisError, OSError) as error:
            if not self.is_away:
                logger.warning("Redis is away (%s), so workers take their jobs from SQL", type(error).__name__)
            self._away_until = self._services.clock() + _REST
            return False
        return True

    async def consume(self, wanted: Callable[[], bool]) -> None:
        while wanted():
            try:
                async with Worker(
                    self.docket,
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

    async def _handle(self, kind: Literal["turn", "delivery", "waitlist"], row: str, lane: Lane) -> None:
        """It does not wait, or slow jobs would keep an emergency in Redis. SQL remembers what dies with us."""
        self._start(Job(kind, row, self._services.clock(), lane))
