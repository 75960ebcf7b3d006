"""Changing one's own password."""

from typing import Annotated

from fastapi import Form, Request, Response

from otimus.console.pages.access import Staff, set_cookie
from otimus.console.pages.rendering import page
from otimus.console.pages.routing import go_to, page_routes
from otimus.console.staff import Action
from otimus.console.staff.accounts import THROTTLE_WINDOW, AccountError, Accounts, Throttled

routes = page_routes("/senha")

Password = Annotated[str, Form()]


@routes.get("")
async def show(request: Request, _: Staff, trocada: bool = False) -> Response:
    return await page(request, "password.html", changed=trocada, problem="")


@routes.post("")
async def change(
    request: Request, staff: Staff, current: Password = "", new: Password = "", again: Password = ""
) -> Response:
    if new != again:
        return await _refuse(request, "A nova senha e a repetição estão diferentes.")
    accounts = Accounts(staff.database, lambda sql, user: staff.audit(sql, Action.SET_PASSWORD, detail=user.login))
    address = request.client.host if request.client else ""
    try:
        token = await accounts.change_password(staff.actor, current, new, address, staff.now)
    except Throttled:
        return await _refuse(request, f"Muitas tentativas. Espere {THROTTLE_WINDOW.seconds // 60} minutos.")
    except AccountError:
        return await _refuse(request, "A nova senha precisa ter de 10 a 200 caracteres.")
    if token is None:
        return await _refuse(request, "A senha atual está incorreta.")
    response = go_to(request, "/senha?trocada=1")
    set_cookie(request, response, token)
    return response


async def _refuse(request: Request, problem: str) -> Response:
    response = await page(request, "password.html", changed=False, problem=problem)
    response.status_code = 422
    return response
