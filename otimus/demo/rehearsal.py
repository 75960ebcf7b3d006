"""The sandbox as a server of its own, which the real `otimus serve` takes for WTS."""

import mimetypes
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

import httpx
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from conversation.notices import is_daytime, queue_notice
from otimus.clinics.files import clinic_place
from otimus.deployment.account import is_rehearsal
from otimus.deployment.known_clinics import look_up_clinics, read_known
from otimus.service.server import listen, serving
from otimus.settings import MAIN_ACCOUNT, Settings, StartError
from otimus.testing.sandbox import Event, Sandbox, SandboxChat, sandbox_app
from otimus.wiring import open_database, wall_clock
from scheduling import Agenda, Clinic, visits_of
from spelling import contact_key
from wts_client import CALL_SECONDS


@dataclass
class Rehearsal:
    settings: Settings
    clinic: Clinic
    wts: Sandbox
    address: str
    web: httpx.AsyncClient
    warn: Callable[[str], None]
    files: dict[str, bytes] = field(default_factory=dict)

    async def deliver(self, event: Event) -> bool:
        """Posts the event to every subscriber, and returns whether any took it."""
        urls = self.wts.setup.listeners(event["eventType"])
        if not urls:
            self.warn("Nothing is subscribed. Run `otimus connect`, also after each start of the sandbox.")
        return any([await self._post(url, event) for url in urls])

    def voice_note(self, chat: SandboxChat, file: Path) -> Event:
        self.files[name := f"{uuid.uuid4()}{file.suffix}"] = file.read_bytes()
        details = {"publicUrl": f"{self.address}/files/{name}", "mimeType": mimetypes.guess_type(name)[0]}
        return chat.patient_writes(None, type="AUDIO", details={"file": details})

    async def remind(self, phone: str) -> bool:
        """Queues the reminder of her next visit ahead of its time. The service sends it, by its usual rules."""
        clinic, now = self.clinic, wall_clock()
        if not (clinic.reminders and is_daytime(clinic, clinic.reminders, now)):
            self.warn("No reminder can go now: the clinic file has none, or it is night on the clinic's clock.")
            return False
        async with open_database(self.settings) as database:
            known = await read_known(database, clinic_place(self.settings))  # the file may have been edited since
            clinic = next((each for each in known.clinics if each.id == clinic.id), clinic)
            visits = visits_of(await Agenda(database, clinic).upcoming(contact_key(phone), now))
            if not visits:
                self.warn("This phone has no visit to be reminded of.")
                return False
            await database.write(queue_notice, clinic, visits[0], "reminder", uuid.uuid4().hex, now)
        return True

    async def serve_file(self, request: Request) -> Response:
        content = self.files.get(request.path_params["name"])
        return Response(content, 404 if content is None else 200)

    async def _post(self, url: str, event: Event) -> bool:
        try:
            response = await self.web.post(url, json=event)
        except (httpx.HTTPError, httpx.InvalidURL):
            self.warn("The subscribed address does not answer. Start `otimus serve`, and write again.")
            return False
        if not response.is_success:
            self.warn(f"The subscribed address answered HTTP {response.status_code}. Run `otimus check`.")
        return response.is_success


@asynccontextmanager
async def open_rehearsal(settings: Settings, name: str, warn: Callable[[str], None]) -> AsyncIterator[Rehearsal]:
    account = settings.accounts.get(MAIN_ACCOUNT)
    if account is None or not is_rehearsal(account):
        raise StartError("WTS_BASE_URL must be http://127.0.0.1:PORT. Run `otimus init --sandbox` in an empty folder.")
    known = await look_up_clinics(settings)
    clinic = known.choose(name) if name else known.clinics[0]
    wts, address = Sandbox(known.clinics, wall_clock), str(account.base_url).rstrip("/")
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen("127.0.0.1", account.base_url.port or 80))
        web = await stack.enter_async_context(httpx.AsyncClient(trust_env=False, timeout=CALL_SECONDS))
        rehearsal = Rehearsal(settings, clinic, wts, address, web, warn)
        wts.webhook = rehearsal.deliver
        app = Starlette(routes=[Route("/files/{name}", rehearsal.serve_file), Mount("", sandbox_app(wts))])
        await stack.enter_async_context(serving(app, listener))
        stack.push_async_callback(wts.flush)
        yield rehearsal
