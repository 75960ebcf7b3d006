"""Who is asking. A route that takes `Staff` or `Manager` is closed to everyone else, and to other sites' forms."""

import hashlib
from hmac import compare_digest
from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response

from otimus.console.staff import StaffContext
from otimus.console.staff.accounts import SESSION_LENGTH, Accounts, User
from otimus.wiring import Program

COOKIE = "otimus_session"


def program_of(request: Request) -> Program:
    program: Program = request.state.program
    return program


def accounts_of(request: Request) -> Accounts:
    return Accounts(program_of(request).services.database)


def csrf_token(cookie: str) -> str:
    """The token that our forms carry, derived from the cookie. Visitors get a cookie before they sign in."""
    return hashlib.sha256(f"csrf {cookie}".encode()).hexdigest()


async def is_from_our_page(request: Request) -> bool:
    cookie = request.cookies.get(COOKIE)
    given = request.headers.get("X-CSRF-Token") or str((await request.form()).get("csrf", ""))
    return bool(cookie) and compare_digest(given.encode(), csrf_token(cookie or "").encode())


def set_cookie(request: Request, response: Response, token: str) -> None:
    public = program_of(request).settings.console_url
    secure = "https" in (request.url.scheme, public and public.scheme)
    # Lax and not Strict, or the link in a WTS note would arrive signed out.
    response.set_cookie(
        COOKIE, token, int(SESSION_LENGTH.total_seconds()), secure=secure, httponly=True, samesite="lax"
    )


async def signed_in(request: Request) -> User | None:
    services = program_of(request).services
    cookie = request.cookies.get(COOKIE)
    user = await accounts_of(request).user_of(cookie, services.clock()) if cookie else None
    return user if user and user.clinic_id in services.tenants else None


async def _staff(request: Request, user: Annotated[User | None, Depends(signed_in)]) -> StaffContext:
    if user is None:
        raise HTTPException(401)
    program = program_of(request)
    await program.services.catch_up()
    staff = StaffContext(program, program.services.tenants[user.clinic_id], user.login)
    request.state.user, request.state.staff = user, staff
    if request.method != "GET" and not await is_from_our_page(request):
        raise HTTPException(400)
    return staff


Staff = Annotated[StaffContext, Depends(_staff)]


async def _manager(request: Request, staff: Staff) -> StaffContext:
    if not request.state.user.manages:
        raise HTTPException(403)
    return staff


Manager = Annotated[StaffContext, Depends(_manager)]
