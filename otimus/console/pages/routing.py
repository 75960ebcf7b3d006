"""What every page's answer has in common: its protective headers, and how an error looks."""

import logging
from collections.abc import Callable, Coroutine
from typing import Any
from urllib.parse import urlencode, urlsplit

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse, RedirectResponse
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from otimus.console.api.routing import LARGEST_BODY, refuse_large_body
from otimus.console.pages.rendering import fragment, is_htmx
from otimus.console.staff.agenda import ReadOnly
from scheduling import CalendarError, InvalidField, NotFound

logger = logging.getLogger(__name__)

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_STATUS = {
    NotFound: 404,
    ReadOnly: 409,
    InvalidField: 422,
    RequestValidationError: 422,
    ValidationError: 422,
    CalendarError: 503,
}
_FAULT = ("Algo deu errado", "Confira se a alteração foi feita antes de tentar de novo.")
_ERRORS = {
    400: ("Esta página expirou", "Recarregue a página e tente de novo."),
    403: ("Acesso restrito", "Esta parte é só para a gerência da clínica."),
    404: ("Não encontramos isso", "O registro pode ter sido apagado, ou o endereço está errado."),
    409: ("Agenda somente para leitura", "Faça a alteração no sistema de agenda da clínica."),
    413: ("Texto longo demais", "Encurte o que você escreveu e tente de novo."),
    422: ("Não entendemos o pedido", "Confira as datas. Um período vai do início ao fim e tem até 366 dias."),
    503: ("A agenda não respondeu", "Tente de novo em instantes."),
}


class PageRoute(APIRoute):
    largest_body = LARGEST_BODY

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            try:
                refuse_large_body(request, self.largest_body)
                response = await handle(request)
            except HTTPException as error:
                response = _to_sign_in(request) if error.status_code == 401 else _error(request, error.status_code)
            except Exception as error:
                if type(error) not in _STATUS:
                    logger.exception("A page of the console failed")
                response = _error(request, _STATUS.get(type(error), 500))
            response.headers.update(_HEADERS)
            return response

        return guarded


def page_routes(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=prefix, route_class=PageRoute)


def go_to(request: Request, address: str) -> Response:
    return Response(headers={"HX-Redirect": address}) if is_htmx(request) else RedirectResponse(address, 303)


def _to_sign_in(request: Request) -> Response:
    if is_htmx(request):
        return go_to(request, "/?" + urlencode({"seguir": urlsplit(request.headers.get("HX-Current-URL", "")).path}))
    return go_to(request, "/?" + urlencode({"seguir": request.url.path}) if request.method == "GET" else "/")


def _error(request: Request, status: int) -> Response:
    title, advice = _ERRORS.get(status, _FAULT)
    if is_htmx(request):
        return PlainTextResponse(f"{title}. {advice}", status)
    return fragment(request, "error.html", status, title=title, advice=advice)
