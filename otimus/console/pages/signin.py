"""Signing in and out."""

import re
import secrets
from typing import Annotated

from fastapi import Form, Request, Response

from otimus.console.pages.access import (
    COOKIE,
    Staff,
    accounts_of,
    csrf_token,
    is_from_our_page,
    program_of,
    set_cookie,
    signed_in,
)
from otimus.console.pages.rendering import fragment
from otimus.console.pages.routing import go_to, page_routes
from otimus.console.staff.accounts import THROTTLE_WINDOW, Throttled

routes = page_routes()

_OWN_PAGE = re.compile(
    r"/(agenda|transferencias|conversas(/\w+)?|envios|espera|painel|clinica|simulador|registro)", re.ASCII
)
Typed = Annotated[str, Form()]


@routes.get("/")
async def home(request: Request, seguir: str = "") -> Response:
    return go_to(request, _onward(seguir)) if await signed_in(request) else _form(request, seguir)


@routes.post("/")
async def sign_in(request: Request, login: Typed = "", password: Typed = "", seguir: Typed = "") -> Response:
    if not await is_from_our_page(request):
        return _form(request, seguir, login, 400, "Esta página expirou. Digite a senha de novo.")
    address = request.client.host if request.client else ""
    try:
        token = await accounts_of(request).sign_in(login, password, address, program_of(request).services.clock())
    except Throttled:
        return _form(request, seguir, login, 429, f"Muitas tentativas. Espere {THROTTLE_WINDOW.seconds // 60} minutos.")
    return (
        _enter(request, token, _onward(seguir))
        if token
        else _form(request, seguir, login, 401, "Usuário ou senha incorretos.")
    )


@routes.get("/entrar/{token}")
async def follow_link(request: Request, token: str, semana: bool = False) -> Response:
    session = await accounts_of(request).follow_link(token, program_of(request).services.clock())
    landing = "/agenda?ver=semana" if semana else "/agenda"
    return _enter(request, session, landing) if session else _form(request, "", "", 401, "Este link não vale mais.")


@routes.post("/sair")
async def sign_out(request: Request, _: Staff) -> Response:
    await accounts_of(request).sign_out(request.cookies[COOKIE])
    response = go_to(request, "/")
    response.delete_cookie(COOKIE)
    return response


def _onward(asked: str) -> str:
    return asked if _OWN_PAGE.fullmatch(asked) else "/agenda"


def _enter(request: Request, token: str, onward: str) -> Response:
    response = go_to(request, onward)
    set_cookie(request, response, token)
    return response


def _form(request: Request, onward: str, login: str = "", status: int = 200, problem: str = "") -> Response:
    cookie = request.cookies.get(COOKIE) or secrets.token_urlsafe()
    values = {"csrf": csrf_token(cookie), "onward": _onward(onward), "login": login, "problem": problem}
    response = fragment(request, "signin.html", status, **values)
    if cookie != request.cookies.get(COOKIE):
        set_cookie(request, response, cookie)
    return response
