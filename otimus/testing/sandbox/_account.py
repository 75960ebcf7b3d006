"""The REST side of the sandbox: an httpx transport that answers as WTS does."""

import asyncio
import json
import re
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal

import httpx

from otimus.testing.sandbox._chat import Event, SandboxChat, SandboxMessage, channel_id, contact_id
from otimus.testing.sandbox._setup import AccountSetup
from scheduling import Clinic
from spelling import contact_key
from wts_client import FILE_ORIGINS

_WINDOW = timedelta(hours=24)
_IN_SESSION = re.compile(r"/chat/v[12]/session/([^/]+)(.*)")
_CONTACT = "/core/v1/contact/phonenumber/"
_ACTIONS = {
    ("POST", "/message"): "send",
    ("GET", "/message"): "messages",
    ("POST", "/note"): "note",
    ("GET", "/note"): "notes",
    ("PUT", "/transfer"): "transfer",
    ("GET", ""): "session",
    ("POST", "/chat/v1/send/typing"): "typing",
    ("POST", "/chat/v1/send/text"): "text",
    ("POST", "/chat/v1/send/template"): "template",
    ("GET", "/chat/v1/channel"): "channels",
    ("GET", "/chat/v2/session"): "sessions",
    ("GET", _CONTACT): "contact",
}


@dataclass(frozen=True)
class InjectedFault:
    status: int | None = None
    """None is a time-out."""
    accepted: bool = False
    """The call takes effect all the same."""


@dataclass
class Quirks:
    echo: Literal["after", "before", "never"] = "after"
    """When a send's event comes, compared with the send's own answer."""
    echo_fields: dict[str, Any] = field(default_factory=dict)
    """Such as another id, a userId, or the wrong direction."""
    fails_later: bool = False
    """Sends are accepted, and then reported as failed. Free text outside the 24-hour window always is."""


class Sandbox(httpx.AsyncBaseTransport):
    token = "sandbox-token"

    def __init__(self, clinics: Iterable[Clinic], clock: Callable[[], datetime]) -> None:
        self.clinics = list(clinics)
        self.setup = AccountSetup(self.clinics)
        self.clock = clock
        self.chats: dict[str, SandboxChat] = {}
        self.quirks = Quirks()
        self.faults: dict[str, deque[InjectedFault | None]] = defaultdict(deque)
        """For the next calls of an action: send, text, template, note, transfer, session, messages, notes..."""
        self.calls: list[str] = []
        self.files: dict[str, bytes] = {}
        """What the file host holds, by address."""
        self.webhook: Callable[[Event], Awaitable[object]] | None = None
        self._posting: set[asyncio.Task[None]] = set()

    def open_chat(self, phone: str | None = None, *, name: str = "", channel: str | None = None) -> SandboxChat:
        """A new session. With no phone given, the contact is new too."""
        phone = phone or f"+55119{len(self.chats) + 1:08}"
        chat = SandboxChat(self.clock, channel or self.clinics[0].channel, phone, name)
        self.chats[chat.id] = chat
        return chat

    def upload(self, content: bytes, kind: str = "IMAGE") -> dict[str, Any]:
        """Puts a file on the file host, and returns the fields of a message that carries it."""
        address = f"{FILE_ORIGINS[0]}/sandbox/{len(self.files)}"
        self.files[address] = content
        return {"type": kind, "details": {"file": {"publicUrl": address}}}

    async def flush(self) -> None:
        """Waits for the events that are on their way."""
        while self._posting:
            await self._posting.pop()

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        if (file := self.files.get(str(request.url))) is not None:
            return httpx.Response(200, stream=httpx.ByteStream(file))
        in_session = _IN_SESSION.fullmatch(request.url.path)
        route = _CONTACT if request.url.path.startswith(_CONTACT) else request.url.path
        action = _ACTIONS.get((request.method, in_session[2] if in_session else route))
        # On the real platform a wrong route also looks like a wrong token.
        denied = _error(401, "ERROR_UNAUTHORIZED", "Acesso negado")
        if request.headers.get("Authorization") != f"Bearer {self.token}":
            return denied
        body = json.loads(await request.aread() or b"{}")
        if action is None:
            answer = self.setup.answer(request, body)
            return denied if answer is None else httpx.Response(200, json=answer)
        self.calls.append(action)
        fault = self.faults[action].popleft() if self.faults[action] else None
        if fault is None or fault.accepted:
            session_id = in_session[1] if in_session else body.get("sessionId")
            response = self._look_up(action, request.url) or await self._answer(action, session_id, body)
        if fault is None:
            return response
        if fault.status is None:
            raise httpx.ReadTimeout("timed out", request=request)
        return httpx.Response(fault.status, html="<h1>Service error</h1>")

    def _look_up(self, action: str, url: httpx.URL) -> httpx.Response | None:
        """None for an action that is not about the whole account."""
        if action == "channels":
            listed = [{"id": channel_id(each.channel), "number": each.channel} for each in self.clinics]
            return httpx.Response(200, json=listed)
        if action == "contact":
            wanted = contact_id(f"+{url.path.removeprefix(_CONTACT)}")
            known = any(contact_id(chat.phone) == wanted for chat in self.chats.values())
            return httpx.Response(200, json={"id": wanted}) if known else _error(500, "FORM_ERROR", "Não encontrado")
        if action == "sessions":
            hers = [chat.session() for chat in self.chats.values() if contact_id(chat.phone) == url.params["ContactId"]]
            return httpx.Response(200, json={"items": hers[::-1], "hasMorePages": False})
        return None

    async def _answer(self, action: str, session_id: str | None, body: dict[str, Any]) -> httpx.Response:
        if action == "text":
            return await self._send(self._chat_for(body), body["text"])
        if action == "template":
            chat = self._chat_for(body)
            text = f"[{body['templateId']}] " + " | ".join(body.get("parameters", {}).values())
            return await self._send(chat, text, templateId=body["templateId"])
        if session_id not in self.chats:
            return _error(500, "ENTITY_NOT_FOUND", "Atendimento não encontrado")
        chat = self.chats[session_id]
        match action:
            case "send":
                return await self._send(chat, body["text"])
            case "note":
                return httpx.Response(200, json=chat.record("note", body["text"]))
            case "messages" | "notes":
                items = [each for each in reversed(chat.messages) if (each["type"] == "NOTE") == (action == "notes")]
                return httpx.Response(200, json={"items": items[:100], "hasMorePages": len(items) > 100})
            case "transfer":
                if body["newDepartmentId"] not in self.setup.departments:
                    return _error(400, "FORM_ERROR", "Equipe inválida")
                chat.lines.append(SandboxMessage("transfer", body["newDepartmentId"]))
                chat.is_hidden, chat.ended_at = False, None
        return httpx.Response(200, json=chat.session())

    def _chat_for(self, send: dict[str, Any]) -> SandboxChat:
        for chat in reversed(self.chats.values()):
            if (contact_key(chat.phone), chat.channel) == (contact_key(send["to"]), send["from"]):
                return chat
        chat = self.open_chat(send["to"], channel=send["from"])
        chat.is_hidden = send.get("options", {}).get("hiddenSession", False)
        return chat

    async def _send(self, chat: SandboxChat, text: str, **fields: Any) -> httpx.Response:
        message = chat.record("clinic", text, **fields)
        receipt = {"id": message["id"], "sessionId": chat.id, "status": "QUEUED"}
        events = [chat.event("MESSAGE_SENT", message | self.quirks.echo_fields)]
        in_window = chat.last_inbound_at is not None and self.clock() - chat.last_inbound_at < _WINDOW
        if self.quirks.fails_later or not (in_window or "templateId" in fields):
            chat.lines.pop()
            message["status"] = "FAILED"
            message["failedReason"] = "Message undeliverable" if self.quirks.fails_later else "Re-engagement message"
            events.append(chat.event("MESSAGE_UPDATED", message))
        if self.quirks.echo == "before":
            await self._post(events)
        elif self.quirks.echo == "after":
            task = asyncio.create_task(self._post(events))
            self._posting.add(task)
            task.add_done_callback(self._posting.discard)
        return httpx.Response(200, json=receipt)

    async def _post(self, events: list[Event]) -> None:
        for event in events:
            if self.webhook:
                await self.webhook(event)


def _error(status: int, key: str, text: str) -> httpx.Response:
    return httpx.Response(status, json={"httpStatusCode": status, "error": True, "key": key, "text": text})
