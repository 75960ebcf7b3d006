"""The staff's console: pages in Portuguese over `otimus.console.staff`."""

from functools import partial

from fastapi import Depends, FastAPI

from otimus.console.api.routing import providing
from otimus.console.pages import (
    agenda,
    appointments,
    assets,
    blocks,
    conversations,
    dashboard,
    patients,
    signin,
    simulator,
)
from otimus.wiring import Program


def add_console(app: FastAPI, program: Program) -> None:
    """FastAPI prepares a route at its first request, but all at once if routers are nested with no prefix."""
    include = partial(app.include_router, dependencies=[Depends(providing(program))], include_in_schema=False)
    for module in (assets, signin, agenda, blocks, appointments, conversations, dashboard, patients):
        include(module.routes)
    include(simulator.simulator_router())
