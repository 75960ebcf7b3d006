"""From the address of a photo or a PDF to the exams that it orders. The file and its text are held only meanwhile."""

import asyncio
import logging

from conversation.channels.protocol import Channel, ChannelError
from language.orders import Order, read_order
from ocr import MOST_BYTES, Unreadable, scan
from scheduling import Clinic

logger = logging.getLogger(__name__)

_AT_ONCE = 2


class OrderReader:
    def __init__(self, seconds: float = 60) -> None:
        """`seconds` is how long a file may take, with its wait behind the others."""
        self._seconds = seconds
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._reading: dict[tuple[str, str], asyncio.Task[Order]] = {}

    async def read(self, channel: Channel, address: str, clinic: Clinic) -> Order:
        """Empty when it cannot be read. A turn that replaces another joins the reading that the first began."""
        key = (clinic.id, address)
        if key not in self._reading:
            self._reading[key] = asyncio.create_task(self._read(channel, address, clinic))
            self._reading[key].add_done_callback(lambda _: self._reading.pop(key))
        return await asyncio.shield(self._reading[key])

    async def aclose(self) -> None:
        for task in self._reading.values():
            task.cancel()
        await asyncio.gather(*self._reading.values(), return_exceptions=True)

    async def _read(self, channel: Channel, address: str, clinic: Clinic) -> Order:
        try:
            async with asyncio.timeout(self._seconds), self._slots:
                if (content := await channel.download(address, MOST_BYTES)) is None:
                    raise Unreadable(f"it is larger than {MOST_BYTES // 2**20} MiB")
                return await asyncio.to_thread(read_order, clinic, await scan(content))
        except (ChannelError, Unreadable, OSError) as error:
            why = "it took too long" if isinstance(error, TimeoutError) else error
            logger.warning("A photo or file was not read: %s", why)
            return Order()
