"""The WTS REST calls that the receptionist makes."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, RootModel, ValidationError

from wts_client._allowance import Allowance
from wts_client._errors import WtsError, WtsNotFound, WtsThrottled, WtsUnknown, from_response, from_transport
from wts_client._models import ChannelInfo, Id, Message, Payload, Receipt, Session

M = TypeVar("M", bound=BaseModel)

CALL_SECONDS = 10
"""No call takes longer than this, its wait for a connection included."""

_CONNECTIONS = 16
# Near the rate limits, typing goes first, then notices, then look-ups. Replies, notes and transfers get the rest.
_TYPING_SHARE = 0.5
_NOTICE_SHARE = 0.8
_LOOK_UP_SHARE = 0.9
_NEWEST_FIRST = {"OrderBy": "createdAt", "OrderDirection": "DESCENDING"}
_EVERY_STATUS = ["STARTED", "PENDING", "IN_PROGRESS", "COMPLETED", "HIDDEN"]


class _Contact(Payload):
    id: Id


class _Sessions(Payload):
    items: list[Session]


class _Messages(Payload):
    items: list[Message]


class WtsClient:
    def __init__(
        self, base_url: str, token: str, allowance: Allowance, transport: httpx.AsyncBaseTransport | None = None
    ) -> None:
        self._allowance = allowance
        self._channels: dict[str, str] = {}
        # A crowd waits here and not in the pool, so that a call that times out waiting is known not to have gone.
        self._connections = asyncio.Semaphore(_CONNECTIONS)
        self._base_url = base_url.rstrip("/")
        self._headers = httpx.Headers({"Authorization": f"Bearer {token}", "Accept": "*/*"})
        self._transport = transport or _network(base_url)

    async def aclose(self) -> None:
        await self._transport.aclose()

    async def send(self, session_id: str, text: str) -> Receipt:
        return parse(Receipt, await self._call("POST", f"/chat/v1/session/{session_id}/message", json={"text": text}))

    async def send_to(self, channel: str, phone: str, text: str) -> Receipt:
        """Whether or not the contact has an open session."""
        return await self._send_notice("text", {"from": channel, "to": phone, "text": text})

    async def send_template(self, channel: str, phone: str, template_id: str, parameters: Mapping[str, str]) -> Receipt:
        body = {"from": channel, "to": phone, "templateId": template_id, "parameters": parameters}
        return await self._send_notice("template", body)

    async def show_typing(self, session_id: str) -> None:
        with suppress(WtsError):
            await self._call("POST", "/chat/v1/send/typing", json={"sessionId": session_id}, share=_TYPING_SHARE)

    async def transfer(self, session_id: str, department_id: str) -> None:
        body = {"type": "DEPARTMENT", "newDepartmentId": department_id, "options": {"stopBotInExecution": True}}
        await self._call("PUT", f"/chat/v1/session/{session_id}/transfer", json=body)

    async def add_note(self, session_id: str, text: str) -> str:
        """Returns the note's id."""
        return parse(Receipt, await self._call("POST", f"/chat/v1/session/{session_id}/note", json={"text": text})).id

    async def session(self, session_id: str) -> Session:
        path, query = f"/chat/v2/session/{session_id}", {"includeDetails": "ContactDetails"}
        return parse(Session, await self._call("GET", path, params=query, share=_LOOK_UP_SHARE))

    async def latest_sessions(self, phone: str) -> list[Session]:
        """On any of the account's channels. None for a phone that WTS has never heard from or written to."""
        try:
            answer = await self._call("GET", f"/core/v1/contact/phonenumber/{quote(phone.lstrip('+'), safe='')}")
        except WtsNotFound:
            return []
        query = _NEWEST_FIRST | {"ContactId": parse(_Contact, answer).id, "Status": _EVERY_STATUS, "PageSize": "10"}
        return parse(_Sessions, await self._call("GET", "/chat/v2/session", params=query)).items

    async def latest_messages(self, session_id: str) -> list[Message]:
        return await self._latest(f"/chat/v1/session/{session_id}/message")

    async def latest_notes(self, session_id: str) -> list[Message]:
        return await self._latest(f"/chat/v1/session/{session_id}/note")

    async def channel_number(self, channel_id: str) -> str:
        """Empty when the account lists no such channel."""
        if channel_id not in self._channels:
            listed = parse(RootModel[list[ChannelInfo]], await self._call("GET", "/chat/v1/channel"))
            self._channels = {channel.id: channel.number for channel in listed.root}
        return self._channels.get(channel_id, "")

    async def _send_notice(self, kind: str, body: dict[str, Any]) -> Receipt:
        """A session that it opens stays out of the staff's inbox until the patient answers."""
        hidden = body | {"options": {"hiddenSession": True}}
        return parse(Receipt, await self._call("POST", f"/chat/v1/send/{kind}", json=hidden, share=_NOTICE_SHARE))

    async def _latest(self, path: str) -> list[Message]:
        return parse(_Messages, await self._call("GET", path, params=_NEWEST_FIRST | {"PageSize": "100"})).items

    async def _call(
        self, method: str, path: str, *, json: Any = None, params: Mapping[str, Any] | None = None, share: float = 1
    ) -> httpx.Response:
        request = httpx.Request(method, self._base_url + path, headers=self._headers, json=json, params=params)
        sent = False
        try:
            async with asyncio.timeout(CALL_SECONDS), self._connections:
                if not await self._allowance.take(share):
                    raise WtsThrottled("the account's rate limit is used up")
                sent = True
                response = await self._transport.handle_async_request(request)
                await response.aread()
        except TimeoutError:
            raise (WtsUnknown("no answer in time") if sent else WtsThrottled("no free connection")) from None
        except httpx.HTTPError as error:
            raise from_transport(error) from None
        if not response.is_success:
            raise from_response(response)
        return response


def _network(base_url: str) -> httpx.AsyncBaseTransport:
    from wts_client._transport import AiohttpTransport  # slow to load, and most commands never call WTS

    return AiohttpTransport(base_url)


def parse(model: type[M], response: httpx.Response) -> M:
    try:
        return model.model_validate_json(response.content)
    except ValidationError:
        raise WtsUnknown("an answer that could not be read") from None
