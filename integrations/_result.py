"""What a function's server answered, and what that says of the call."""

import json
from typing import Literal, NamedTuple, Self

import httpx
from pydantic import BaseModel, JsonValue, TypeAdapter, ValidationError

HIDDEN = "********"
_JSON = TypeAdapter[JsonValue](JsonValue)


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


class Answer(NamedTuple):
    status: int
    text: str
    error: str | None = None
    may_have_acted: bool = False
    """Despite the error."""

    @classmethod
    def of(cls, response: httpx.Response) -> Self:
        status = response.status_code
        if response.is_success:
            return cls(status, response.text)
        error = f"HTTP {status}" + (": redirects are not followed" if response.is_redirect else "")
        # A server may fail, or redirect, after it has acted.
        return cls(status, response.text, error, may_have_acted=not response.is_client_error)

    def result(self, token: str | None, key: str | None) -> Result:
        status, body = self.status, _body(self.text, token)
        if self.may_have_acted:
            return in_doubt(key).model_copy(update={"status": status, "body": body, "error": self.error})
        if error := self.error or (reports_error(body) and "the answer reports an error"):
            return Result(outcome="failed", status=status, body=body, error=error, key=key, retryable=status == 429)
        return Result(outcome="succeeded", status=status, body=body, key=key)


def in_doubt(key: str | None) -> Result:
    """The result of a call that may have been carried out. Only a write has a key."""
    return Result(outcome="unknown", key=key) if key else Result(outcome="failed", retryable=True)


def reports_error(body: object) -> bool:
    """Whether the body says that it failed, as many systems do with a 200."""
    if isinstance(body, list) and len(body) == 1:  # n8n answers with a list of items
        body = body[0]
    if not isinstance(body, dict):
        return isinstance(body, str) and body.lstrip().startswith("FALHA_CONSULTA")
    denied = any(body.get(name) is False for name in ("success", "sucesso", "ok"))
    stated = any(body.get(name) for name in ("error", "errors", "erro")) or body.get("status") in ("error", "erro")
    return denied or stated or (isinstance(body.get("result"), str) and reports_error(body["result"]))


def _body(text: str, token: str | None) -> JsonValue:
    """JSON if it is, otherwise text. Some systems echo the request, and the secret with it."""
    for form in (token, json.dumps(token)[1:-1], token.replace("/", "\\/")) if token else ():
        text = text.replace(form, HIDDEN)
    try:
        return _JSON.validate_json(text.removeprefix("\ufeff"))
    except ValidationError:
        return text or None
