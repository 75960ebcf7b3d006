"""Trying and running the functions of clinic files."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Response
from pydantic import BaseModel, ConfigDict, Field

from integrations import MANUAL, Forbidden, InvalidInput, Preview, Result, preview
from otimus.clinics.naming import with_clinic_id
from otimus.console.api.routing import Problem, admin_only, staff_routes
from otimus.wiring import Program
from scheduling import UnknownFunction, find_function

_ERRORS: dict[int | str, dict[str, Any]] = {
    403: {"model": Problem, "description": "A guard refused it, and nothing was sent"},
    502: {"model": Result, "description": "It failed, or its outcome is unknown"},
}


class Execution(BaseModel):
    model_config = ConfigDict(extra="forbid")

    mode: Literal["test", "live"]
    input: dict[str, Any] = Field(default_factory=dict)
    conversation: Annotated[str, Field(pattern=r"^[\w.:-]{1,100}$")] = MANUAL
    """Any label. An identical write under the same one is not sent again."""


def tools_router(program: Program) -> APIRouter:
    router = staff_routes("tools")

    @router.post("/api/tools/{id}/execute", dependencies=[Depends(admin_only(program))], responses=_ERRORS)
    async def execute(id: str, execution: Execution, response: Response) -> Preview | Result:
        """`id` is `<clinic>.<name>`. Test mode opens no connection."""
        clinics = {name: tenant.clinic for name, tenant in program.services.tenants.items()}
        try:
            clinic, function = find_function(clinics, with_clinic_id(clinics.values(), id))
            if execution.mode == "test":
                return preview(program.outbound, clinic, function, execution.input, execution.conversation)
            result = await program.functions.call(clinic, function, execution.input, execution.conversation)
        except UnknownFunction as error:
            raise HTTPException(404, str(error)) from None
        except InvalidInput as error:
            raise HTTPException(422, [{"loc": ["body", "input"], "msg": str(error), "type": "value_error"}]) from None
        except Forbidden as error:
            raise HTTPException(403, str(error)) from None
        response.status_code = 200 if result.outcome == "succeeded" else 502
        return result

    return router
