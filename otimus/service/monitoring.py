"""Health and metrics, which a worker serves too."""

from fastapi import APIRouter, Depends, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.background import BackgroundTask

from conversation.jobs import alert_cannot_store, can_store
from conversation.operations import measure_backlog
from otimus.console.api.routing import admin_only
from otimus.wiring import Program


def monitoring_router(program: Program) -> APIRouter:
    router, services = APIRouter(tags=["monitoring"]), program.services

    @router.get("/healthz")
    async def health() -> Response:
        """Fails when a message could not be stored. Without Redis or the model, patients are still answered."""
        if await can_store(services):
            return JSONResponse({"status": "ok"})
        alerting = BackgroundTask(alert_cannot_store, services)
        return JSONResponse({"detail": "the database cannot be written"}, 503, background=alerting)

    @router.get("/metrics", dependencies=[Depends(admin_only(program))])
    async def metrics() -> Response:
        await services.database.read(measure_backlog, services)
        return Response(generate_latest(services.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return router
