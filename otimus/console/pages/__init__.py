"""The staff's console: pages in Portuguese over `otimus.console.staff`."""

from functools import partial

from fastapi import Depends, FastAPI

from otimus.console.api.routing import providing
from otimus.console.pages import (
    account,
    agenda,
    appointments,
    assets,
    blocks,
    conversations,
    dashboard,
    deliveries,
    patients,
    signin,
    simulator,
    waitlist,
)
from otimus.wiring import Program


def add_console(app: FastAPI, program: Program) -> None:
    """FastAPI prepares a route at its first request, but all at once if routers are nested with no prefix."""
    include = partial(app.include_router, dependencies=[Depends(providing(program))], include_in_schema=False)
    for module in (
        assets,
        signin,
        agenda,
        blocks,
        appointments,
        conversations,
        dashboard,
        patients,
        account,
        deliveries,
        waitlist,
    ):
        include(module.routes)
    include(simulator.simulator_router())
