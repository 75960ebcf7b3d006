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
    office: Manager,
    de: Day | None = None,
    ate: Day | None = None,
    pagina: PageNumber = 1,
    descartados: PageNumber = 1,
) -> Response:
    last = ate or office.today
    days = period(de or last - timedelta(6), last)
    figures = await office.database.read(read_figures, office.clinic, days, office.now)
    failures, unsent = await controls.failures(office, pagina), await dropped.latest(office, descartados)
    return await page(request, "dashboard.html", period=days, figures=figures, failures=failures, dropped=unsent)


@routes.post("/painel/assistente")
async def switch(office: Manager, form: Typed) -> Response:
    await (controls.pause if form["paused"] else controls.resume)(office)
    return Response(status_code=204, headers={"HX-Refresh": "true"})


@routes.post("/painel/envios/{delivery:int}")
async def retry(office: Manager, delivery: int) -> Response:
    await controls.retry(office, delivery)
    return Response(status_code=204, headers={"HX-Trigger": "changed"})


@routes.get("/registro")
async def audit_log(request: Request, office: Manager, pagina: PageNumber = 1) -> Response:
    return await page(request, "audit.html", found=await office.log(pagina))
