"""The routes that the phone worker calls. Each answers with what to say, and what to do afterwards."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import asdict
from hmac import compare_digest
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, BeforeValidator, Field, StrictBool, ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.background import BackgroundTask

from conversation import Job, Services, calls
from conversation.outbox import Answer
from conversation.voice import vocabulary
from spelling import e164, phone_from_trunk, storable
from webhooks._body import read_json

logger = logging.getLogger(__name__)

Body = TypeVar("Body", bound=BaseModel)


_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:@+=-]{1,200}$")]
_Number = Annotated[str, Field(max_length=100)]


class _Start(BaseModel):
    id: _Id
    dialled: _Number
    caller: _Number | None = None


class _Utterance(BaseModel):
    id: _Id
    text: Annotated[str, Field(max_length=calls.UTTERANCE_CHARACTERS), BeforeValidator(storable)]
    heard: StrictBool


class _Silence(BaseModel):
    id: _Id | None = None


class _Transfer(BaseModel):
    succeeded: StrictBool


async def _read(request: Request, model: type[Body]) -> Body:
    """The error names the field and never quotes it, since a worker may log it."""
    try:
        return model.model_validate(await read_json(request))
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, each['loc'])) or 'body'}: {each['msg']}" for each in error.errors())
        raise HTTPException(422, "; ".join(faults)) from None


async def _errors_as_statuses() -> AsyncIterator[None]:
    try:
        yield
    except calls.UnknownNumber as error:
        logger.warning("A call was refused: %s", error)
        raise HTTPException(404, str(error)) from None
    except calls.UnknownCall:
        raise HTTPException(404, "there is no such call") from None
    except calls.StillAnswering:
        raise HTTPException(503, "the answer is not ready; send the same utterance again") from None
    except SQLAlchemyError as error:
        logger.error("A call could not be stored: %s", type(error).__name__)
        raise HTTPException(503, "it could not be stored; send it again") from None


def calls_router(services: Services, token: str, wake: Callable[[list[Job]], Awaitable[object]]) -> APIRouter:
    async def authenticate(request: Request) -> None:
        if not compare_digest(request.headers.get("authorization", "").encode(), f"Bearer {token}".encode()):
            raise HTTPException(401, "this route needs OTIMUS_CALLS_TOKEN", {"WWW-Authenticate": "Bearer"})

    def respond(answer: Answer, jobs: Sequence[Job] = (), **more: str) -> Response:
        return JSONResponse(asdict(answer) | more, background=BackgroundTask(wake, list(jobs)) if jobs else None)

    guards = [Depends(authenticate), Depends(_errors_as_statuses)]
    router, store = APIRouter(dependencies=guards, include_in_schema=False), services.database.receive

    @router.post("/calls")
    async def start(request: Request) -> Response:
        call = await _read(request, _Start)
        await services.catch_up()
        tenant = calls.tenant_dialled(services, phone_from_trunk(call.dialled) or e164(call.dialled))
        answer, jobs = await store(calls.start_call, services, tenant, call.id, phone_from_trunk(call.caller or ""))
        return respond(answer, jobs, vocabulary=vocabulary(tenant.clinic))

    @router.post("/calls/{id}/utterances")
    async def hear(id: str, request: Request) -> Response:
        said = await _read(request, _Utterance)
        return respond(*await calls.hear(services, id, calls.Utterance(said.id, said.text.strip(), said.heard)))

    @router.post("/calls/{id}/silence")
    async def hear_silence(id: str, request: Request) -> Response:
        silence = await _read(request, _Silence)
        return respond(await store(calls.hear_silence, services, id, silence.id or ""))

    @router.post("/calls/{id}/transfer")
    async def settle_transfer(id: str, request: Request) -> Response:
        transfer = await _read(request, _Transfer)
        return respond(await store(calls.settle_transfer, services, id, succeeded=transfer.succeeded))

    @router.post("/calls/{id}/end")
    async def end(id: str) -> Response:
        return respond(await store(calls.end_call, services, id))

    return router
