"""The staff's console: pages in Portuguese over `otimus._office`."""

from fastapi import APIRouter, Depends

from otimus._api.routing import providing
from otimus._console import agenda, appointments, assets, blocks, conversations, dashboard, patients, signin, simulator
from otimus._wiring import Program


def console_router(program: Program) -> APIRouter:
    router = APIRouter(dependencies=[Depends(providing(program))], include_in_schema=False)
    for module in (assets, signin, agenda, blocks, appointments, conversations, dashboard, patients):
        router.include_router(module.routes)
    router.include_router(simulator.simulator_router())
    return router
