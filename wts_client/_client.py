"""The WTS REST calls that the receptionist makes."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, RootModel, ValidationError

from wts_client._allowance import Allowance
from wts_client._errors import WtsError, WtsThrottled, WtsUnknown, from_response, from_transport
from wts_client._models import Channel, Message, Payload, Session

M = TypeVar("M", bound=BaseModel)

CALL_SECONDS = 10
"""No call takes longer than this, its wait for a connection included."""

_CONNECTIONS = 16
# Near the rate limits, typing goes first, then look-ups. Replies, notes and transfers get all that is left.
_TYPING_SHARE = 0.5
_LOOK_UP_SHARE = 0.9


class _Receipt(Payload):
    id: str = ""
    status: str = ""


class _Page(Payload):
    items: list[Message]


class WtsClient:
    def __init__(
        self, base_url: str, token: str, allowance: Allowance, transport: httpx.AsyncBaseTransport | None = None
    ) -> None:
        self._allowance = allowance
        self._channels: dict[str, str] = {}
        # httpx's pool rescans every waiting request on each change, so a crowd waits here instead.
        self._connections = asyncio.Semaphore(_CONNECTIONS)
        self._http = httpx.AsyncClient(
            base_url=base_url, headers={"Authorization": f"Bearer {token}"}, transport=transport, timeout=None
        )

    async def aclose(self) -> None:
        await self._http.aclose()

    async def send(self, session_id: str, text: str) -> tuple[str, str]:
        """Returns the message's id and status. Success means queued, not delivered."""
        return await self._send(f"/chat/v1/session/{session_id}/message", {"text": text})

    async def send_to(self, channel: str, phone: str, text: str) -> tuple[str, str]:
        """Whether or not the contact has an open session."""
        return await self._send("/chat/v1/send/text", {"from": channel, "to": phone, "text": text})

    async def send_template(
        self, channel: str, phone: str, template_id: str, parameters: Mapping[str, str]
    ) -> tuple[str, str]:
        body = {"from": channel, "to": phone, "templateId": template_id, "parameters": parameters}
        return await self._send("/chat/v1/send/template", body)

    async def show_typing(self, session_id: str) -> None:
        with suppress(WtsError):
            await self._call("POST", "/chat/v1/send/typing", json={"sessionId": session_id}, share=_TYPING_SHARE)

    async def transfer(self, session_id: str, department_id: str) -> None:
        body = {"type": "DEPARTMENT", "newDepartmentId": department_id, "options": {"stopBotInExecution": True}}
        await self._call("PUT", f"/chat/v1/session/{session_id}/transfer", json=body)

    async def add_note(self, session_id: str, text: str) -> str:
        """Returns the note's id."""
        return parse(_Receipt, await self._call("POST", f"/chat/v1/session/{session_id}/note", json={"text": text})).id

    async def session(self, session_id: str) -> Session:
        path, query = f"/chat/v2/session/{session_id}", {"includeDetails": "ContactDetails"}
        return parse(Session, await self._call("GET", path, params=query, share=_LOOK_UP_SHARE))

    async def latest_messages(self, session_id: str) -> list[Message]:
        return await self._latest(f"/chat/v1/session/{session_id}/message")

    async def latest_notes(self, session_id: str) -> list[Message]:
        return await self._latest(f"/chat/v1/session/{session_id}/note")

    async def channel_number(self, channel_id: str) -> str:
        """Empty when the account lists no such channel."""
        if channel_id not in self._channels:
            listed = parse(RootModel[list[Channel]], await self._call("GET", "/chat/v1/channel"))
            self._channels = {channel.id: channel.number for channel in listed.root}
        return self._channels.get(channel_id, "")

    async def _send(self, path: str, body: Mapping[str, Any]) -> tuple[str, str]:
        receipt = parse(_Receipt, await self._call("POST", path, json=body))
        return receipt.id, receipt.status

    async def _latest(self, path: str) -> list[Message]:
        query = {"OrderBy": "createdAt", "OrderDirection": "DESCENDING", "PageSize": "100"}
        return parse(_Page, await self._call("GET", path, params=query)).items

    async def _call(
        self, method: str, path: str, *, json: Any = None, params: Mapping[str, str] | None = None, share: float = 1
    ) -> httpx.Response:
        sent = False
        try:
            async with asyncio.timeout(CALL_SECONDS), self._connections:
                if not await self._allowance.take(share):
                    raise WtsThrottled("the account's rate limit is used up")
                sent = True
                response = await self._http.request(method, path, json=json, params=params)
        except TimeoutError:
            raise (WtsUnknown("no answer in time") if sent else WtsThrottled("no free connection")) from None
        except httpx.HTTPError as error:
            raise from_transport(error) from None
        if not response.is_success:
            raise from_response(response)
        return response


def parse(model: type[M], response: httpx.Response) -> M:
    try:
        return model.model_validate_json(response.content)
    except ValidationError:
        raise WtsUnknown("an answer that could not be read") from None
