"""The running service: web, worker or both."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from fastapi import FastAPI

from language.intent import read_emergency
from otimus._app import create_app
from otimus._logs import configure_logs
from otimus._monitoring import monitoring_router
from otimus._server import listen, serving, until_stopped
from otimus._settings import Settings, StartError
from otimus._wiring import Program, read_clinics, wire
from scheduling import FileError

logger = logging.getLogger(__name__)

_LOOK_SECONDS = 3


async def run_service(settings: Settings, host: str, port: int | None, *, web: bool, worker: bool) -> None:
    if not (web and worker) and settings.redis_url is None:
        raise StartError("Separate web and worker processes need REDIS_URL. Plain `otimus serve` runs without it.")
    configure_logs(settings.log_level)
    async with AsyncExitStack() as stack:
        program = await stack.enter_async_context(wire(settings))
        listener = None if port is None else listen(host, port)
        await stack.enter_async_context(program.queue.working() if worker else program.queue.waking())
        await stack.enter_async_context(watching_clinics(program))
        if listener:
            await stack.enter_async_context(serving(create_app(program) if web else _worker_app(program), listener))
        read_emergency("oi")  # compiles its patterns now, and not inside the first webhook
        gc.freeze()  # or each full collection walks all that was imported, and holds the webhook up
        gc.set_threshold(10_000)  # a turn makes thousands of short-lived objects
        answering = program.model.name if program.model else "guided mode (rule-based)"
        logger.info("Started", extra={"clinics": list(program.services.tenants), "model": answering, "port": port})
        await until_stopped()
    logger.info("Stopped")


def _worker_app(program: Program) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.include_router(monitoring_router(program))
    return app


class ClinicWatch:
    """Takes up changed clinic files. It compares stamps, because mounted volumes do not send file events."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._served = self._seen = self._stamps()

    def look(self) -> None:
        """Waits until two looks agree: half of a file that is being saved can be a valid file."""
        before, self._seen = self._seen, self._stamps()
        if self._seen != before or self._seen == self._served:
            return
        self._served = self._seen
        try:
            self._program.serve_clinics(read_clinics(self._program.settings))
        except (FileError, StartError) as error:
            logger.error("The changed clinic file is refused, and the old one stays: %s", error)
            self._program.services.metrics.alerts.labels("", "clinic_file").inc()
        else:
            logger.info("The changed clinic file is in use")

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        place = self._program.settings.clinic
        try:
            files = [] if place is None else place.iterdir() if place.is_dir() else [place]
            return {file: (file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.is_file()}
        except OSError:
            return {}


@asynccontextmanager
async def watching_clinics(program: Program) -> AsyncIterator[None]:
    async def keep_looking(watch: ClinicWatch) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            await asyncio.to_thread(watch.look)

    task = asyncio.create_task(keep_looking(ClinicWatch(program)))
    try:
        yield
    finally:
        task.cancel()
