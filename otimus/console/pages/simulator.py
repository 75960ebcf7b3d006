"""The page Simulador."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from otimus.console.pages.access import Staff
from otimus.console.pages.rendering import fragment, page
from otimus.console.pages.routing import page_routes
from otimus.console.pages.simulation import Simulation, Simulations
from otimus.console.staff import StaffContext, drafts
from otimus.console.staff.inputs import Day
from scheduling.registry import as_next_version

_routes = page_routes("/simulador")

_LIVED_THROUGH = timedelta(days=2)
"""Of a longer wait, only the end is played out with its reminders. The rest is skipped."""


def simulator_router() -> APIRouter:
    simulations = Simulations()

    async def provide(request: Request) -> None:
        request.state.simulations = simulations

    router = APIRouter(dependencies=[Depends(provide)])
    router.include_router(_routes)
    return router


async def _simulated(request: Request, staff: Staff, rascunho: bool = False) -> StaffContext:
    """At the clinic's draft, if a manager asks for it and there is one."""
    may_choose = request.state.user.manages and staff.tenant.version
    draft = await drafts.read(staff) if may_choose else None
    clinic = draft.clinic if draft and draft.editors else None
    request.state.has_draft, request.state.on_draft = clinic is not None, clinic is not None and rascunho
    if not (draft and clinic and rascunho):
        return staff
    return replace(staff, tenant=replace(staff.tenant, clinic=as_next_version(draft.record, clinic)))


_Simulated = Annotated[StaffContext, Depends(_simulated)]


@_routes.get("")
async def show(request: Request, staff: _Simulated) -> Response:
    simulation = await request.state.simulations.current(staff)
    lines, clock = (await simulation.lines(), simulation.now) if simulation else ([], staff.now)
    model = staff.program.settings.model if staff.program.model else ""
    choice = {"has_draft": request.state.has_draft, "on_draft": request.state.on_draft}
    return await page(request, "simulator.html", clinic=staff.clinic, lines=lines, clock=clock, model=model, **choice)


@_routes.post("/mensagem")
async def say(request: Request, staff: _Simulated, text: Annotated[str, Form()] = "") -> Response:
    async with request.state.simulations.use(staff) as simulation:
        if text.strip():
            await simulation.stage.say(simulation.chat, text)
        return await _scene(request, simulation)


@_routes.post("/relogio")
async def set_clock(
    request: Request, staff: _Simulated, day: Annotated[Day, Form()], hour: Annotated[time, Form()]
) -> Response:
    """Time passes for the conversation. To go back, it has to start over."""
    wanted = datetime.combine(day, hour, staff.clinic.zone)
    current = await request.state.simulations.current(staff)
    goes_on = current and wanted >= current.now.replace(second=0, microsecond=0)
    async with request.state.simulations.use(staff, restart_at=None if goes_on else wanted) as simulation:
        simulation.stage.clock.now = max(simulation.now, wanted - _LIVED_THROUGH)
        await simulation.stage.advance(wanted - simulation.now)
        return await _scene(request, simulation)


@_routes.post("/recomecar")
async def restart(request: Request, staff: _Simulated) -> Response:
    async with request.state.simulations.use(staff, restart_at=staff.now) as simulation:
        return await _scene(request, simulation)


async def _scene(request: Request, simulation: Simulation) -> Response:
    lines = await simulation.lines()
    return fragment(request, "simulator/scene.html", clinic=simulation.clinic, lines=lines, clock=simulation.now)
