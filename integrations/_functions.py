"""Testing and running the functions of clinic files."""

import json
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, Literal, Protocol

import httpx
from pydantic import BaseModel, JsonValue, TypeAdapter, ValidationError

from integrations._errors import Forbidden, NoAnswer, NotSent
from integrations._outbound import Outbound
from integrations._request import FunctionSpec, build_request, idempotency_key, validate
from storage import Database
from storage._function_calls import claim_call, release_call, settle_call

MANUAL = "manual"
"""The conversation of a call that names none."""
_HIDDEN = "********"
_JSON = TypeAdapter[JsonValue](JsonValue)


class Caller(Protocol):
    """The clinic for which a function is called."""

    @property
    def id(self) -> str: ...


class Preview(BaseModel):
    """What a live call would send, with the secret hidden."""

    method: str
    url: str
    headers: dict[str, str]
    body: JsonValue
    obstacles: list[str]
    """Why a live call would be refused; its addresses are not checked, as that takes the network."""


class Result(BaseModel):
    """How a live call ended."""

    outcome: Literal["succeeded", "failed", "unknown"]
    """Only a write can be unknown. It is not sent again: the staff must check."""
    status: int | None = None
    body: JsonValue = None
    error: str | None = None
    key: str | None = None
    """A write's Idempotency-Key."""
    reused: bool = False
    """An identical write went before, and nothing was sent now."""
    retryable: bool = False
    """It failed without effect, and may work later."""


def live_token(outbound: Outbound, clinic: Caller, function: FunctionSpec) -> str | None:
    """The function's secret, if it has one. Raises `Forbidden` unless the function may be called."""
    if function.status != "active":
        raise Forbidden(f"the function {function.name} is a draft; set 'status: active'")
    outbound.policy.check(clinic.id, httpx.URL(function.url))
    return function.secret_env and outbound.policy.token(clinic.id, function.secret_env, function.url)


def preview(
    outbound: Outbound,
    clinic: Caller,
    function: FunctionSpec,
    values: Mapping[str, Any],
    conversation_id: str = MANUAL,
) -> Preview:
    """Test mode. It opens no connection and stores nothing. Raises `InvalidInput`."""
    validate(function, values)
    key = _key(clinic, function, values, conversation_id)
    request = build_request(function, values, token=function.secret_env and _HIDDEN, key=key)
    try:
        live_token(outbound, clinic, function)
        obstacles = []
    except Forbidden as refusal:
        obstacles = [str(refusal)]
    return Preview(
        method=request.method,
        url=str(request.url),
        headers={name.decode(): value.decode() for name, value in request.headers.raw},
        body=json.loads(request.content or "null"),
        obstacles=obstacles,
    )


class Functions:
    """Live calls, with a record of each write."""

    def __init__(self, database: Database, outbound: Outbound, clock: Callable[[], datetime]) -> None:
        self._database = database
        self._outbound = outbound
        self._clock = clock

    async def call(
        self, clinic: Caller, function: FunctionSpec, values: Mapping[str, Any], conversation_id: str = MANUAL
    ) -> Result:
        """Raises `InvalidInput` or `Forbidden`, and then nothing was sent."""
        validate(function, values)
        token = live_token(self._outbound, clinic, function)
        key = _key(clinic, function, values, conversation_id)
        request = build_request(function, values, token=token, key=key)
        if key is None:
            return await self._send(clinic, request, token, None)

        # Recorded as unknown before it goes, so that neither a crash nor a simultaneous call can send it twice.
        unsettled = Result(outcome="unknown", key=key, error="an identical write was sent and has no answer")
        row = {"clinic_id": clinic.id, "function": function.name, "conversation_id": conversation_id}
        if earlier := await self._database.write(claim_call, key, unsettled.model_dump(), now=self._clock(), **row):
            return Result.model_validate(earlier | {"reused": True})
        try:
            result = await self._send(clinic, request, token, key)
        except Forbidden:
            await self._database.write(release_call, key)
            raise
        if result.outcome == "failed":
            await self._database.write(release_call, key)
        else:
            await self._database.write(settle_call, key, result.model_dump(mode="json"))
        return result

    async def _send(self, clinic: Caller, request: httpx.Request, token: str | None, key: str | None) -> Result:
        in_doubt = Result(outcome="unknown", key=key) if key else Result(outcome="failed", retryable=True)
        try:
            response = await self._outbound.send(clinic.id, request)
        except Forbidden:
            raise
        except NotSent as error:
            return Result(outcome="failed", error=str(error), key=key, retryable=True)
        except NoAnswer as error:
            return in_doubt.model_copy(update={"error": str(error)})

        status, body = response.status_code, _body(response, token)
        if response.is_success and not reports_error(body):
            return Result(outcome="succeeded", status=status, body=body, key=key)
        if response.is_success or response.is_client_error:
            cause = "the answer reports an error" if response.is_success else f"HTTP {status}"
            return Result(outcome="failed", status=status, body=body, error=cause, key=key, retryable=status == 429)
        # A server may fail, or redirect, after it has acted.
        cause = f"HTTP {status}" + (": redirects are not followed" if response.is_redirect else "")
        return in_doubt.model_copy(update={"status": status, "body": body, "error": cause})


def reports_error(body: object) -> bool:
    """Whether the body says that it failed, as many systems do with a 200."""
    if isinstance(body, list) and len(body) == 1:  # n8n answers with a list of items
        body = body[0]
    if not isinstance(body, dict):
        return isinstance(body, str) and body.lstrip().startswith("FALHA_CONSULTA")
    denied = any(body.get(name) is False for name in ("success", "sucesso", "ok"))
    stated = any(body.get(name) for name in ("error", "errors", "erro")) or body.get("status") in ("error", "erro")
    return denied or stated or (isinstance(body.get("result"), str) and reports_error(body["result"]))


def _key(clinic: Caller, function: FunctionSpec, values: Mapping[str, Any], conversation_id: str) -> str | None:
    if function.read_only:
        return None
    return idempotency_key(clinic.id, function.name, function.method, function.url, conversation_id, values)


def _body(response: httpx.Response, token: str | None) -> JsonValue:
    """JSON if it is, otherwise text. Some systems echo the request, and the secret with it."""
    text = response.text
    for form in (token, json.dumps(token)[1:-1], token.replace("/", "\\/")) if token else ():
        text = text.replace(form, _HIDDEN)
    try:
        return _JSON.validate_json(text.removeprefix("\ufeff"))
    except ValidationError:
        return text or None
