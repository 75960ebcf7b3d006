"""A phone call in the terminal: the real service, with lines of text for speech and data that is thrown away."""

import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from fastapi import FastAPI
from sqlalchemy import Connection, select

from conversation.calls import UTTERANCE_CHARACTERS
from conversation.jobs import pending_jobs, run_job
from conversation.outbox import Answer
from otimus.clinics.editing import edit
from otimus.demo.screen import Screen
from otimus.demo.service import model_and_tools
from otimus.settings import Settings
from otimus.testing.caller import Caller
from otimus.testing.replay import describe_exam
from otimus.testing.sandbox import Sandbox
from otimus.wiring import Program, wall_clock, wire
from scheduling import Clinic, Status, appointments_of, read_source
from storage import appointments, outbox, transfers
from webhooks import calls_router

_PHONE = "+5511900000001"
_HELP = """\
/silence      say nothing
/over TEXT    say it before the last reply has ended
/again        hang up, and call again from the same phone
/hidden       hang up, and call again with the number hidden
/quit         hang up; so does Ctrl+D"""


class TextCall:
    """Takes each line as an utterance or a command. After a call has ended, the next line starts another."""

    def __init__(self, program: Program, web: httpx.AsyncClient, screen: Screen) -> None:
        self._program, self._web, self._screen = program, web, screen
        [self._clinic] = [tenant.clinic for tenant in program.services.tenants.values()]
        self._caller: Caller | None = None
        self._shown: dict[str, str] = {}

    async def welcome(self) -> None:
        clinic, model, screen = self._clinic, self._program.model, self._screen
        screen.say(f"{clinic.name}, on a phone call with text in place of speech", "bold")
        screen.say(f"Answering: {f'the model {model.name}' if model else 'guided mode, which is rule-based'}.")
        screen.warn_of_real_calls(clinic)
        screen.hint("You are the caller. /help lists the commands, and Ctrl+D hangs up.")
        await self._dial(_PHONE)

    async def take(self, line: str) -> None:
        command, _, rest = line.partition(" ") if line.startswith("/") else ("", "", line)
        if len(line) > UTTERANCE_CHARACTERS:
            self._screen.hint(f"An utterance has at most {UTTERANCE_CHARACTERS} characters.")
        elif command in ("/again", "/hidden"):
            await self.hang_up()
            await self._dial(_PHONE if command == "/again" else None)
        elif command in ("", "/over", "/silence"):
            caller = self._caller or await self._dial(_PHONE)
            asking = caller.stay_silent() if command == "/silence" else caller.say(rest, heard=not command)
            await self._show(await asking)
        else:
            self._screen.say(_HELP)

    async def hang_up(self) -> None:
        if self._caller:
            await self._caller.hang_up()
            self._caller = None

    async def _dial(self, phone: str | None) -> Caller:
        assert self._clinic.calls
        caller = self._caller = await Caller(self._web).dial(self._clinic.calls.numbers[0], phone)
        self._screen.say()
        await self._show(caller.answers[0])
        return caller

    async def _show(self, answer: Answer) -> None:
        screen, services = self._screen, self._program.services
        screen.say(f"{self._clinic.assistant.name or 'Assistant'}: {answer.say}", "green")
        if answer.then == "transfer" and self._caller:
            await self._caller.report_transfer(succeeded=True)
            screen.say(f"The call is transferred to {answer.transfer_to}.", "yellow")
        for job in await services.database.read(pending_jobs, services.clock()):
            await run_job(services, job)
        for key, line, style in await services.database.read(lambda connection: list(self._effects(connection))):
            if self._shown.get(key) != line:
                self._shown[key] = line
                screen.say(line, style)
        if answer.then != "listen":
            await self.hang_up()
            screen.hint("The call has ended. Another line starts a new one.")

    def _effects(self, connection: Connection) -> Iterator[tuple[str, str, str]]:
        """All that the calls have done so far: a key, a line and its style."""
        booked = select(appointments).where(appointments.c.conversation_id.is_not(None)).order_by(appointments.c.id)
        for exam in appointments_of(self._clinic, connection.execute(booked).all()):
            state = "Cancelled" if exam.status is Status.CANCELLED else "In the agenda"
            yield f"exam {exam.id}", f"{state}: {describe_exam(exam)}", "bold green"
        for request in connection.execute(select(transfers).where(transfers.c.closed_at.is_(None))):
            yield f"request {request.id}", f"The staff are asked to call back. Reason: {request.reason}", "yellow"
        for notice in connection.execute(select(outbox).where(outbox.c.kind == "notice")):
            yield f"notice {notice.id}", "A confirmation goes to her WhatsApp.", "yellow"


@asynccontextmanager
async def open_text_call(operator: Settings, clinic: Clinic, file: Path, screen: Screen) -> AsyncIterator[TextCall]:
    """The clinic needs no `calls`, and its pilot is left out, since that would not list the invented phone."""
    wts, token = Sandbox([clinic], wall_clock), secrets.token_urlsafe()
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="otimus-call-")))
        changes: dict[Any, Any] = {("pilot",): None}
        if clinic.calls is None:
            changes["calls",] = {"numbers": [clinic.channel]}
        (folder / file.name).write_text(edit(read_source(file), changes), encoding="utf-8")
        own = {"clinic": folder / file.name, "data_dir": folder, "wts_token": wts.token, "wts_webhook_secret": token}
        settings = Settings.model_validate(model_and_tools(operator) | own)
        program = await stack.enter_async_context(wire(settings, wts_transport=wts))
        app = FastAPI()
        app.include_router(calls_router(program.services, token, program.queue.wake))
        headers = {"Authorization": f"Bearer {token}"}
        web = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://call.invalid", headers=headers)
        yield TextCall(program, await stack.enter_async_context(web), screen)
