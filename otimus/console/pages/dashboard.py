"""The manager's pages: Painel and the audit log."""

from datetime import timedelta

from fastapi import Request, Response

from otimus.console.pages.access import Manager
from otimus.console.pages.forms import Typed
from otimus.console.pages.rendering import page
from otimus.console.pages.routing import page_routes
from otimus.console.staff import controls, dropped
from otimus.console.staff.figures import read_figures
from otimus.console.staff.inputs import Day, period
from otimus.console.staff.paging import PageNumber

routes = page_routes()


@routes.get("/painel")
async def show(
    request: Request,
    staff: Manager,
    de: Day | None = None,
    ate: Day | None = None,
    pagina: PageNumber = 1,
    descartados: PageNumber = 1,
) -> Response:
    last = ate or staff.today
    days = period(de or last - timedelta(6), last)
    figures = await staff.database.read(read_figures, staff.clinic, days, staff.now)
    failures, unsent = await controls.failures(staff, pagina), await dropped.latest(staff, descartados)
    return await page(request, "dashboard.html", period=days, figures=figures, failures=failures, dropped=unsent)


@routes.post("/painel/assistente")
async def switch(staff: Manager, form: Typed) -> Response:
    await (controls.pause if form["paused"] else controls.resume)(staff)
    return Response(status_code=204, headers={"HX-Refresh": "true"})


@routes.post("/painel/envios/{delivery:int}")
async def retry(staff: Manager, delivery: int) -> Response:
    await controls.retry(staff, delivery)
    return Response(status_code=204, headers={"HX-Trigger": "changed"})


@routes.get("/registro")
async def audit_log(request: Request, staff: Manager, pagina: PageNumber = 1) -> Response:
    return await page(request, "audit.html", found=await staff.log(pagina))
