"""The client of the service's routes for one call."""

import asyncio
from dataclasses import asdict, dataclass, field
from typing import Literal
from urllib.parse import quote
from uuid import uuid4

import httpx
from pydantic import BaseModel, ValidationError

LONGEST_TEXT = 4000
"""The service refuses a longer utterance."""
_RETRY_DELAYS = (0, 0.2, 1, 2, 4, 8)
"""Seconds before each attempt. Together they outlast a restart of the service."""
_CAUSES = {
    401: "OTIMUS_CALLS_TOKEN is not the service's",
    404: "no clinic has the dialled number, the call is over, or the service has no OTIMUS_CALLS_TOKEN",
}


class ServiceError(Exception):
    """No answer came. The message holds nothing about the caller."""


class Answer(BaseModel):
    say: str
    then: Literal["listen", "hang_up", "transfer"]
    transfer_to: str | None = None
    interruptible: bool = True
    awaits_consent: bool = False
    vocabulary: str = ""
    """The clinic's words that a transcriber may mishear. Only the first answer has them."""


@dataclass(frozen=True)
class Utterance:
    text: str
    keyed: bool
    heard: bool
    """Whether this may agree to the last reply: she heard all of that first, and none of her words was lost."""
    id: str = field(default_factory=lambda: uuid4().hex)


class Service:
    def __init__(self, http: httpx.AsyncClient, call_id: str, dialled: str, caller: str | None) -> None:
        self._http = http
        self._call = {"id": call_id, "dialled": dialled, "caller": caller}
        self._path = f"calls/{quote(call_id, safe='')}"

    async def start(self) -> Answer:
        return await self._post("calls", self._call)

    async def answer(self, utterance: Utterance) -> Answer:
        return await self._post(f"{self._path}/utterances", asdict(utterance))

    async def report_silence(self) -> Answer:
        return await self._post(f"{self._path}/silence", {"id": uuid4().hex})

    async def report_transfer(self, succeeded: bool) -> Answer:
        return await self._post(f"{self._path}/transfer", {"succeeded": succeeded})

    async def end(self) -> None:
        await self._post(f"{self._path}/end", {})

    async def _post(self, path: str, body: object) -> Answer:
        for delay in _RETRY_DELAYS:
            await asyncio.sleep(delay)
            try:
                response = await self._http.post(path, json=body)
            except httpx.HTTPError as error:
                problem = f"could not be reached at OTIMUS_CALLS_SERVICE_URL ({type(error).__name__})"
                continue
            if response.is_success:
                return _read(response)
            problem = f"answered {response.status_code}: {_CAUSES.get(response.status_code, response.reason_phrase)}"
            if not response.is_server_error:
                break
        raise ServiceError(f"The service {problem}")


def _read(response: httpx.Response) -> Answer:
    try:
        return Answer.model_validate_json(response.content)
    except ValidationError:
        raise ServiceError("What answers at OTIMUS_CALLS_SERVICE_URL is not the service") from None
