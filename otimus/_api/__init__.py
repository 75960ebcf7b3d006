"""The routes under /api, for the operator and the clinic's other systems."""

from collections.abc import Awaitable, Callable
from hmac import compare_digest
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from otimus._wiring import Program

_BEARER = HTTPBearer(auto_error=False, description="OTIMUS_ADMIN_TOKEN")


def admin_only(program: Program) -> Callable[..., Awaitable[None]]:
    """For `Depends`. With no token set, it refuses everyone."""

    async def check(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> None:
        token = program.settings.admin_token
        if not (token and given and compare_digest(token.get_secret_value().encode(), given.credentials.encode())):
            raise HTTPException(401, "this route needs the admin token", {"WWW-Authenticate": "Bearer"})

    return check
