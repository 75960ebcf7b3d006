"""The real service, with a WTS sandbox and a data folder that is thrown away."""

import json
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from otimus.clinics.editing import edit
from otimus.console.staff.accounts import Accounts, Role, User
from otimus.demo.seed import seed
from otimus.service.app import create_app
from otimus.service.server import listen, serving
from otimus.settings import Settings
from otimus.testing.sandbox import Event, Sandbox
from otimus.wiring import Program, wall_clock, wire
from scheduling import Clinic, read_source

_QUIET_SECONDS = 0.2  # the chat waits for each reply, so there is no burst to wait for


@dataclass(frozen=True)
class Demo:
    clinic: Clinic
    program: Program
    wts: Sandbox
    console_link: str


def model_and_tools(operator: Settings) -> dict[str, object]:
    """All that a rehearsal takes of the operator's settings: the model, and what a clinic file may reach."""
    return {name: value for name, value in operator if name == "tools" or name.startswith(("openai_", "model"))}


@asynccontextmanager
async def open_demo(operator: Settings, clinic: Clinic, file: Path, *, port: int, seeded: bool) -> AsyncIterator[Demo]:
    wts, secret = Sandbox([clinic], wall_clock), secrets.token_urlsafe()
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen("127.0.0.1", port))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="otimus-demo-")))
        copy = folder / file.name
        # The demo's phones are invented: a pilot would not list them, and an SMS would reach strangers.
        copy.write_text(edit(read_source(file), {("pilot",): None, ("sms",): None}), encoding="utf-8")
        own = {
            "clinic": copy,
            "data_dir": folder,
            "wts_token": wts.token,
            "wts_webhook_secret": secret,
            "console_url": url,
            "debounce_seconds": _QUIET_SECONDS,
        }
        settings = Settings.model_validate(model_and_tools(operator) | own)
        link = await seed(settings) if seeded else None
        program = await stack.enter_async_context(wire(settings, wts_transport=wts))
        [clinic] = [tenant.clinic for tenant in program.services.tenants.values()]
        link = link or await _sign_in_link(program, clinic)
        web = await stack.enter_async_context(httpx.AsyncClient(base_url=url, trust_env=False, timeout=60))

        async def post(event: Event) -> None:
            (await web.post(f"/webhooks/wts/{secret}", content=json.dumps(event))).raise_for_status()

        wts.webhook = post
        await stack.enter_async_context(serving(create_app(program), listener))
        stack.push_async_callback(wts.flush)
        await stack.enter_async_context(program.queue.working())
        yield Demo(clinic, program, wts, url + link)


async def _sign_in_link(program: Program, clinic: Clinic) -> str:
    accounts = Accounts(program.services.database)
    await accounts.add(User("demo", "Demonstração", clinic.id, Role.MANAGER), secrets.token_urlsafe())
    return f"/entrar/{await accounts.link_for('demo', wall_clock())}"
