"""Health and metrics, which a worker serves too."""

import asyncio

from fastapi import APIRouter, Depends, HTTPException, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from conversation import measure_backlog
from otimus._api import admin_only
from otimus._wiring import Program
from storage import pauses

_PATIENCE_SECONDS = 3


def monitoring_router(program: Program) -> APIRouter:
    router, services = APIRouter(tags=["monitoring"]), program.services

    @router.get("/healthz")
    async def health() -> dict[str, str]:
        """Fails when the database does. Without Redis or the model, patients are still answered."""
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await services.database.read(lambda connection: connection.execute(select(pauses).limit(1)).all())
        except (SQLAlchemyError, TimeoutError):
            raise HTTPException(503, "the database does not answer") from None
        return {"status": "ok"}

    @router.get("/metrics", dependencies=[Depends(admin_only(program))])
    async def metrics() -> Response:
        await services.database.read(measure_backlog, services)
        return Response(generate_latest(services.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return router
