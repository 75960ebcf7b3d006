"""All that the console does, for the clinic's other systems."""

from fastapi import APIRouter, Depends

from otimus.console.api import appointments, blocks, conversations, oversight, patients, versions, waitlist
from otimus.console.api.routing import admin_only, providing
from otimus.wiring import Program


def staff_router(program: Program) -> APIRouter:
    router = APIRouter(dependencies=[Depends(admin_only(program)), Depends(providing(program))])
    for module in (appointments, blocks, conversations, oversight, patients, versions, waitlist):
        router.include_router(module.routes)
    return router
