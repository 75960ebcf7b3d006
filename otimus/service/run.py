"""The running service: web, worker or both."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from fastapi import FastAPI

from otimus.service.app import create_app
from otimus.service.logs import configure_logs
from otimus.service.monitoring import monitoring_router
from otimus.service.server import listen, serving, until_stopped
from otimus.settings import Settings, StartError
from otimus.wiring import Program, wire
from reception import warm_up

logger = logging.getLogger(__name__)

_LOOK_SECONDS = 3


async def run_service(settings: Settings, host: str, port: int | None, *, web: bool, worker: bool) -> None:
    if not (web and worker) and settings.redis_url is None:
        raise StartError("Separate web and worker processes need REDIS_URL. Plain `otimus serve` runs without it.")
    configure_logs(settings.log_level)
    async with AsyncExitStack() as stack:
        program = await stack.enter_async_context(wire(settings))
        for tenant in program.services.tenants.values():
            warm_up(tenant.clinic)
        listener = None if port is None else listen(host, port)
        await stack.enter_async_context(program.queue.working() if worker else program.queue.waking())
        await stack.enter_async_context(_watching_clinics(program))
        if listener:
            await stack.enter_async_context(serving(create_app(program) if web else _worker_app(program), listener))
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


@asynccontextmanager
async def _watching_clinics(program: Program) -> AsyncIterator[None]:
    async def keep_looking() -> None:
        while program.watch:
            await asyncio.sleep(_LOOK_SECONDS)
            try:
                if jobs := await program.watch.look():
                    await program.queue.wake(jobs)
            except Exception:
                logger.exception("The clinic files could not be taken up, and are tried again")

    task = asyncio.create_task(keep_looking())
    try:
        yield
    finally:
        task.cancel()
