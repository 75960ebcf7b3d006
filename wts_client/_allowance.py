"""An account's rate limits, shared between workers through Redis."""

import asyncio
import logging
import uuid
from bisect import bisect_right
from collections.abc import Callable, Mapping
from datetime import datetime

from redis import RedisError
from redis.asyncio import Redis

logger = logging.getLogger(__name__)

_REDIS_WAIT_SECONDS = 1
_REDIS_REST_SECONDS = 10


class Allowance:
    """`limits` maps a period in seconds to the calls allowed in it. Without Redis, this process counts alone."""

    def __init__(
        self, account: str, limits: Mapping[int, int], clock: Callable[[], datetime], redis: Redis | None = None
    ) -> None:
        self._key = f"otimus:wts-calls:{account}"
        self._limits = limits
        self._longest = max(limits)
        self._clock = clock
        self._redis = redis
        self._redis_rests_until = 0.0
        self._own_calls: list[float] = []

    async def take(self, share: float = 1) -> bool:
        """Counts one call, unless that would use more than `share` of any limit."""
        now = self._clock().timestamp()
        calls = self._own_calls
        del calls[: bisect_right(calls, now - self._longest)]
        if not self._fits([len(calls) - bisect_right(calls, now - period) + 1 for period in self._limits], share):
            return False
        if self._redis and now >= self._redis_rests_until:
            try:
                async with asyncio.timeout(_REDIS_WAIT_SECONDS):
                    if not await self._take_shared(self._redis, now, share):
                        return False
            except (RedisError, TimeoutError):
                logger.warning("Redis is away, so this process counts its WTS calls alone")
                self._redis_rests_until = now + _REDIS_REST_SECONDS
        calls.append(now)
        return True

    async def _take_shared(self, redis: Redis, now: float, share: float) -> bool:
        call = uuid.uuid4().hex
        async with redis.pipeline() as pipeline:
            pipeline.zremrangebyscore(self._key, "-inf", now - self._longest)
            pipeline.zadd(self._key, {call: now})
            pipeline.expire(self._key, self._longest)
            for period in self._limits:
                pipeline.zcount(self._key, f"({now - period}", "+inf")
            counts = (await pipeline.execute())[-len(self._limits) :]
        if not (fits := self._fits(counts, share)):
            await redis.zrem(self._key, call)
        return fits

    def _fits(self, counts: list[int], share: float) -> bool:
        return all(count <= limit * share for count, limit in zip(counts, self._limits.values(), strict=True))
