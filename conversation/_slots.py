"""How many jobs run at once. Each lane has slots of its own, so that a slow one holds up no other."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass
class _Slot:
    lane: asyncio.Semaphore
    held: bool = False

    async def take(self) -> None:
        self.held = await self.lane.acquire()

    def free(self) -> None:
        if self.held:
            self.lane.release()
        self.held = False


_slot: ContextVar[_Slot | None] = ContextVar("slot", default=None)


@asynccontextmanager
async def slot_in(lane: asyncio.Semaphore) -> AsyncIterator[None]:
    slot = _Slot(lane)
    await slot.take()
    token = _slot.set(slot)
    try:
        yield
    finally:
        _slot.reset(token)
        slot.free()


@asynccontextmanager
async def slot_freed() -> AsyncIterator[None]:
    """Lends this job's slot to others while it waits for the model or the transcriber."""
    if (slot := _slot.get()) is None:  # the job is run outside a queue
        yield
        return
    slot.free()
    try:
        yield
    except Exception:
        await slot.take()
        raise
    await slot.take()
