"""The page Simulador."""

from datetime import datetime, time, timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from otimus.console.pages.access import Staff
from otimus.console.pages.rendering import fragment, page
from otimus.console.pages.routing import page_routes
from otimus.console.pages.simulation import Rehearsal, Rehearsals
from otimus.console.staff.inputs import Day

_routes = page_routes("/simulador")

_LIVED_THROUGH = timedelta(days=2)
"""Of a longer wait, only the end is played out with its reminders. The rest is skipped."""


def simulator_router() -> APIRouter:
    rehearsals = Rehearsals()

    async def provide(request: Request) -> None:
        request.state.rehearsals = rehearsals

    router = APIRouter(dependencies=[Depends(provide)])
    router.include_router(_routes)
    return router


@_routes.get("")
async def show(request: Request, office: Staff) -> Response:
    rehearsal = await request.state.rehearsals.current(office)
    lines, clock = (await rehearsal.lines(), rehearsal.now) if rehearsal else ([], office.now)
    model = office.program.settings.model if office.program.model else ""
    return await page(request, "simulator.html", lines=lines, clock=clock, model=model)


@_routes.post("/mensagem")
async def say(request: Request, office: Staff, text: Annotated[str, Form()] = "") -> Response:
    async with request.state.rehearsals.use(office) as rehearsal:
        if text.strip():
            await rehearsal.stage.say(rehearsal.chat, text)
        return await _scene(request, rehearsal)


@_routes.post("/relogio")
async def set_clock(
    request: Request, office: Staff, day: Annotated[Day, Form()], hour: Annotated[time, Form()]
) -> Response:
    """Time passes for the conversation. To go back, it has to start over."""
    wanted = datetime.combine(day, hour, office.clinic.zone)
    current = await request.state.rehearsals.current(office)
    goes_on = current and wanted >= current.now.replace(second=0, microsecond=0)
    async with request.state.rehearsals.use(office, restart_at=None if goes_on else wanted) as rehearsal:
        rehearsal.stage.clock.now = max(rehearsal.now, wanted - _LIVED_THROUGH)
        await rehearsal.stage.advance(wanted - rehearsal.now)
        return await _scene(request, rehearsal)


@_routes.post("/recomecar")
async def restart(request: Request, office: Staff) -> Response:
    async with request.state.rehearsals.use(office, restart_at=office.now) as rehearsal:
        return await _scene(request, rehearsal)


async def _scene(request: Request, rehearsal: Rehearsal) -> Response:
    return fragment(request, "simulator/scene.html", lines=await rehearsal.lines(), clock=rehearsal.now)
