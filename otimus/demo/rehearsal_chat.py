"""The patient's end of a rehearsal. The service is another process, so messages are shown whenever they arrive."""

import asyncio
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

from anyio import move_on_after

from otimus.demo.rehearsal import Rehearsal
from otimus.demo.screen import Screen

_LOOK_SECONDS = 0.1
_REPLY_SECONDS = 90
_PHONE = "+5511900000001"
_HELP = """\
/audio FILE   send a recording as a voice note
/remind       have your next visit's reminder sent now
/staff TEXT   write as an attendant, which silences the assistant
/again        complete the conversation, as an attendant would, and start another
/quit         leave; so does Ctrl+D"""


class RehearsalChat:
    def __init__(self, rehearsal: Rehearsal, screen: Screen) -> None:
        self._rehearsal, self._screen = rehearsal, screen
        clinic = rehearsal.clinic
        phone = clinic.pilot.phones[0] if clinic.pilot and clinic.pilot.phones else _PHONE
        self._chat = rehearsal.wts.open_chat(phone, channel=clinic.channel)
        self._shown: Counter[str] = Counter()
        self._replied = asyncio.Event()

    def welcome(self) -> None:
        self._screen.say(f"A WTS sandbox for {self._rehearsal.clinic.name}, at {self._rehearsal.address}", "bold")
        self._screen.say("In another terminal, in this folder: otimus connect, otimus check, otimus serve.")
        self._screen.hint(f"Then write here as the patient {self._chat.phone}. A test CPF: 529.982.247-25\n{_HELP}")

    async def watch(self) -> None:
        while True:
            self._show_news()
            await asyncio.sleep(_LOOK_SECONDS)

    async def take(self, line: str) -> None:
        """Lines that are piped in wait for their reply, or they would all be one burst."""
        self._replied.clear()
        if await self._send(line) and not sys.stdin.isatty():
            with move_on_after(_REPLY_SECONDS):
                await self._replied.wait()

    async def _send(self, line: str) -> bool:
        """Says whether a reply is to be expected."""
        rehearsal, chat = self._rehearsal, self._chat
        command, _, rest = line.partition(" ")
        if not line.startswith("/"):
            return await rehearsal.deliver(chat.patient_writes(line))
        match command.lower(), rest.strip():
            case "/audio", name if name:
                with suppress(OSError, ValueError, RuntimeError):
                    return await rehearsal.deliver(rehearsal.voice_note(chat, _path(name)))
                self._screen.say(f"{name} cannot be read.", "yellow")
            case "/remind", "":
                if queued := await rehearsal.remind(chat.phone):
                    self._screen.hint(f"The service finds it within {rehearsal.settings.lease_seconds:.0f} seconds.")
                return queued
            case "/staff", text if text:
                await rehearsal.deliver(chat.attendant_writes(text))
            case "/again", "":
                await rehearsal.deliver(chat.completes())
                self._chat = rehearsal.wts.open_chat(chat.phone, channel=chat.channel)
                self._screen.hint("A new conversation.")
            case _:
                self._screen.say(_HELP)
        return False

    def _show_news(self) -> None:
        for chat in self._rehearsal.wts.chats.values():
            for line in chat.lines[self._shown[chat.id] :]:
                if line.who == "clinic":
                    self._screen.bubble(f"To {chat.phone}", line.text, "green")
                    self._replied.set()
                elif line.who == "note":
                    self._screen.bubble("Note for the staff, which the patient does not see", line.text, "yellow")
                elif line.who == "transfer":
                    self._screen.say(f"Transfer to the department {line.text}. /again starts over.", "yellow")
            self._shown[chat.id] = len(chat.lines)


def _path(typed: str) -> Path:
    """A file that is dragged into a terminal comes in quotes."""
    return Path(typed.strip("'\"")).expanduser()
