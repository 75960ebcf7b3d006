"""The manager's pages: Painel and the audit log."""

from datetime import timedelta

from fastapi import Request, Response

from otimus.console.pages.access import Manager
from otimus.console.pages.forms import Typed
from otimus.console.pages.rendering import page
from otimus.console.pages.routing import page_routes
from otimus.console.staff import controls, deliveries
from otimus.console.staff.figures import read_figures
from otimus.console.staff.inputs import Day, period
from otimus.console.staff.paging import PageNumber

routes = page_routes()

_LONGEST = timedelta(365)


@routes.get("/painel")
async def show(request: Request, staff: Manager, de: Day | None = None, ate: Day | None = None) -> Response:
    """Its form sends itself as each date changes, so the two may be in either order, or too far apart."""
    last = ate or staff.today
    first, last = sorted((de or last - timedelta(6), last))
    days = period(max(first, last - _LONGEST), last)
    figures = await staff.database.read(read_figures, staff.clinic, days, staff.now)
    values = {"period": days, "was_cut": days.first != first, "failed": await deliveries.failed(staff)}
    return await page(request, "dashboard.html", figures=figures, **values)


@routes.post("/painel/assistente")
async def switch(staff: Manager, form: Typed) -> Response:
    await (controls.pause if form["paused"] else controls.resume)(staff)
    return Response(status_code=204, headers={"HX-Refresh": "true"})


@routes.get("/registro")
async def audit_log(request: Request, staff: Manager, pagina: PageNumber = 1) -> Response:
    return await page(request, "audit.html", found=await staff.log(pagina))
