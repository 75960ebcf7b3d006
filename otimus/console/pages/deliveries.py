"""The page Envios: whom a message has not reached, so that someone can phone her."""

from fastapi import Request, Response

from otimus.console.pages.access import Staff
from otimus.console.pages.forms import changed
from otimus.console.pages.rendering import page
from otimus.console.pages.routing import page_routes
from otimus.console.staff import deliveries
from otimus.console.staff.paging import PageNumber

routes = page_routes("/envios")


@routes.get("")
async def show(
    request: Request,
    staff: Staff,
    parados: PageNumber = 1,
    falharam: PageNumber = 1,
    repetidos: PageNumber = 1,
    descartados: PageNumber = 1,
    sms: PageNumber = 1,
) -> Response:
    return await page(
        request,
        "deliveries.html",
        address=f"/envios?{request.url.query}",
        stuck=await deliveries.stuck(staff, parados),
        failed=await deliveries.failed(staff, falharam),
        retried=await deliveries.retried(staff, repetidos),
        dropped=await deliveries.dropped(staff, descartados, but="sms"),
        sms=await deliveries.sms(staff, sms),
    )


@routes.post("")
async def retry_all(staff: Staff) -> Response:
    await deliveries.retry_all(staff)
    return changed(Response(status_code=204))


@routes.post("/{delivery:int}")
async def retry(staff: Staff, delivery: int) -> Response:
    await deliveries.retry(staff, delivery)
    return changed(Response(status_code=204))
