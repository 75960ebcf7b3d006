"""One route for both of WTS's styles: event webhooks, and a chatbot flow's webhook step."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from hmac import compare_digest
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.background import BackgroundTask

from conversation import Job, Services
from conversation.channels.wts import from_wts
from conversation.inbox import receive_completion, receive_message
from conversation.jobs import alert_cannot_store
from webhooks._body import read_json
from wts_client import ChatbotStep, Message, Session

logger = logging.getLogger(__name__)

_DIRECTIONS = {"MESSAGE_RECEIVED": "FROM_HUB", "MESSAGE_SENT": "TO_HUB"}
_BATCH = 100


def webhook_router(
    services: Services, secrets: Mapping[str, str], wake: Callable[[list[Job]], Awaitable[object]]
) -> APIRouter:
    """`secrets` maps each WTS account to the secret in its URL."""
    router = APIRouter()

    @router.post("/webhooks/wts/{secret}", include_in_schema=False)
    async def receive(request: Request) -> Response:
        given = request.path_params["secret"].encode()
        account = next((name for name, secret in secrets.items() if compare_digest(secret.encode(), given)), None)
        if account is None:
            raise HTTPException(404)
        payload = await read_json(request)
        events = payload if isinstance(payload, list) else [payload]
        if len(events) > _BATCH or not all(isinstance(event, dict) for event in events):
            raise HTTPException(400, f"expected a JSON object, or a list of at most {_BATCH}")
        try:
            jobs, faults = await _store_each(services, account, events)
        except SQLAlchemyError as error:
            logger.error("An event could not be stored: %s", type(error).__name__)
            alerting = BackgroundTask(alert_cannot_store, services)
            return JSONResponse({"detail": "the event could not be stored; send it again"}, 503, background=alerting)
        # It is on disk, so the answer does not wait for the queue.
        waking = BackgroundTask(wake, jobs) if jobs else None
        if faults:
            logger.warning("An event was refused: %s", causes := "; ".join(faults[:5]))
            return JSONResponse({"detail": causes}, 400, background=waking)
        return JSONResponse({}, background=waking)

    return router


async def _store_each(services: Services, account: str, events: list[Any]) -> tuple[list[Job], list[str]]:
    """Also returns what is wrong with those that cannot be read, which cost the others nothing."""
    jobs, faults = [], []
    for event in events:
        try:
            jobs += await _store(services, account, event)
        except ValidationError as error:
            faults += [f"{'.'.join(map(str, each['loc'])) or 'content'}: {each['msg']}" for each in error.errors()]
    return jobs, faults


async def _store(services: Services, account: str, event: dict[str, Any]) -> list[Job]:
    kind, content = event.get("eventType"), event.get("content")
    if kind in ("MESSAGE_RECEIVED", "MESSAGE_SENT", "MESSAGE_UPDATED"):
        message = Message.model_validate(content)
        if message.direction not in _DIRECTIONS.values():
            message.direction = _DIRECTIONS.get(kind, "")
        messages = [message]
    elif kind == "SESSION_COMPLETE":
        session = Session.model_validate(content)
        return await receive_completion(services, account, session.id, session.end_at or session.updated_at)
    elif kind is None and "sessionId" in event:
        messages = ChatbotStep.model_validate(event).messages()
    else:
        return []
    jobs = []
    for message in messages:
        if message.is_chat:
            jobs += await receive_message(services, account, from_wts(message), is_update=kind == "MESSAGE_UPDATED")
    return jobs
