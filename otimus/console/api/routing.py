"""What the routes share: the admin token, which clinic is meant, a limit on bodies, and how a refusal is answered."""

from collections.abc import Awaitable, Callable, Coroutine
from hmac import compare_digest
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

from conversation.privacy import NotErased
from otimus.clinics.naming import named
from otimus.console.staff import StaffContext
from otimus.console.staff.agenda import ReadOnly, Refusal
from otimus.console.staff.conversations import AlreadyTaken
from otimus.console.staff.transfers import EmergencyWaiting
from otimus.wiring import Program
from scheduling import CalendarError, InvalidField, NotFound, Why

LARGEST_BODY = 64 * 1024
_BEARER = HTTPBearer(auto_error=False, description="OTIMUS_ADMIN_TOKEN")


class Problem(BaseModel):
    detail: Any


class ConflictDetail(BaseModel):
    why: Why | Literal["read_only", "emergency_waiting", "already_taken", "upcoming", "busy", "open_request"]
    overridable: bool
    rules: list[Why] = Field([], description="Every rule that is broken, when there are several. `why` is the first.")


class Conflict(BaseModel):
    detail: ConflictDetail


CONFLICT: dict[int | str, dict[str, Any]] = {409: {"model": Conflict, "description": "A rule refused it"}}


def providing(program: Program) -> Callable[[Request], Awaitable[None]]:
    """A dependency that puts the program on the request, so that routes can be plain functions."""

    async def provide(request: Request) -> None:
        request.state.program = program

    return provide


def refuse_large_body(request: Request, limit: int = LARGEST_BODY) -> None:
    """Refuses a body over the limit. Call it first: FastAPI reads a body before it checks who sent it."""
    if "transfer-encoding" in request.headers:
        raise HTTPException(411, "send a Content-Length")
    if int(request.headers.get("content-length", 0)) > limit:
        raise HTTPException(413, f"a body has at most {limit} bytes")


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def translating(request: Request) -> Response:
            refuse_large_body(request)
            try:
                return await handle(request)
            except NotFound:
                raise HTTPException(404, "this clinic has no such record") from None
            except InvalidField as error:
                raise HTTPException(422, [{"loc": [error.field], "msg": str(error), "type": "value_error"}]) from None
            except Refusal as refusal:
                several = {"rules": refusal.rules} if len(refusal.rules) > 1 else {}
                raise HTTPException(409, {"why": refusal.why, "overridable": refusal.overridable} | several) from None
            except ReadOnly:
                raise HTTPException(409, {"why": "read_only", "overridable": False}) from None
            except EmergencyWaiting:
                raise HTTPException(409, {"why": "emergency_waiting", "overridable": False}) from None
            except AlreadyTaken:
                raise HTTPException(409, {"why": "already_taken", "overridable": True}) from None
            except NotErased as error:
                raise HTTPException(409, {"why": error.cause, "overridable": error.cause == "upcoming"}) from None
            except CalendarError:
                raise HTTPException(503, "the calendar cannot be read now") from None

        return translating


def staff_routes(tag: str) -> APIRouter:
    responses: dict[int | str, dict[str, Any]] = {401: {"model": Problem}, 404: {"model": Problem}}
    return APIRouter(tags=[tag], route_class=_Route, responses=responses)


async def _contexts(
    request: Request, clinic: Annotated[str, Query(description="The clinic file's name, when there are several.")] = ""
) -> list[StaffContext]:
    program: Program = request.state.program
    await program.services.catch_up()
    tenants = list(program.services.tenants.values())
    chosen = named([tenant.clinic for tenant in tenants], clinic)
    if clinic and not chosen:
        raise HTTPException(404, f"no such clinic; choose from {', '.join(each.clinic.stem for each in tenants)}")
    # No login has brackets, so nobody can pass for the token in the audit log.
    return [StaffContext(program, tenant, "(API)") for tenant in tenants if not clinic or tenant.clinic is chosen]


AtEveryClinic = Annotated[list[StaffContext], Depends(_contexts)]


async def _context(contexts: AtEveryClinic) -> StaffContext:
    meant = [staff for staff in contexts if not staff.tenant.missing] or contexts
    if len(meant) != 1:
        raise InvalidField("clinic", f"choose from {', '.join(staff.clinic.stem for staff in contexts)}")
    return meant[0]


AtClinic = Annotated[StaffContext, Depends(_context)]


def admin_only(program: Program) -> Callable[..., Awaitable[None]]:
    """A dependency that demands the admin token. With no token set, it refuses everyone."""

    async def check(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> None:
        token = program.settings.admin_token
        if not (token and given and compare_digest(token.get_secret_value().encode(), given.credentials.encode())):
            raise HTTPException(401, "this route needs the admin token", {"WWW-Authenticate": "Bearer"})

    return check
