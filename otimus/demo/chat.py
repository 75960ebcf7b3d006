"""The chat: each line is a patient's message or a command."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from anyio.from_thread import BlockingPortal

from ocr import MOST_BYTES
from otimus.demo.phone import News, Phone
from otimus.demo.screen import Screen
from otimus.demo.service import Demo
from otimus.testing.replay import describe_exam, describe_trace
from otimus.testing.sandbox import Event
from scheduling import Reason

_AUTHORS = {"model": "model", "guided": "guided mode, rule-based", "code": "fixed text"}
_HELP = """\
/tools        show or hide the tool calls
/agenda       the days on which you have booked, or else the next one with appointments
/photo        send a photo in which nothing can be read
/file PATH    send a photo or a PDF of a medical order
/staff TEXT   write as an attendant, which silences the assistant
/again        start a new conversation from the same phone
/new          start as another patient
/quit         leave; so does Ctrl+D"""


class DemoChat:
    """Runs in the main thread, where Ctrl+C and line editing work. The service runs behind `portal`."""

    def __init__(self, demo: Demo, portal: BlockingPortal, screen: Screen, *, tools: bool) -> None:
        self._demo, self._portal, self._screen, self._tools = demo, portal, screen, tools
        self._phone = Phone(demo)
        self._last_trace: list[tuple[str, str]] = []

    def run(self) -> None:
        self._welcome()
        for line in takewhile(lambda line: line.lower() not in ("/quit", "/sair"), self._lines()):
            if line.startswith("/"):
                command, _, rest = line.partition(" ")
                self._obey(command.lower(), rest.strip())
            elif line:
                self._write(self._phone.chat.patient_writes(line))
            else:
                self._show(self._portal.call(self._phone.news))  # such as a change made in the console

    def _welcome(self) -> None:
        clinic, model, screen = self._demo.clinic, self._demo.program.model, self._screen
        screen.say(f"{clinic.name}, on a local WhatsApp sandbox", "bold")
        if model:
            screen.say(f"Answering: the model {model.name}, with rule-based guided mode whenever it is down.")
        else:
            screen.say("Answering: guided mode, which is rule-based. Set OPENAI_API_KEY to talk to a model.")
        screen.warn_of_real_calls(clinic)
        screen.say(f"Staff console: {self._demo.console_link}")
        wish = f"oi, quero marcar {clinic.procedures[0].name.lower()}"
        screen.hint(f'\nYou are the patient: try "{wish}". A test CPF: 529.982.247-25')
        screen.hint("/tools shows the tool calls, /agenda the agenda, /help the rest. Ctrl+D leaves.")

    def _lines(self) -> Iterator[str]:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  # gives input() its history and arrow keys
            with suppress(EOFError):
                while True:
                    self._screen.say()
                    yield input("You: ").strip()
            self._screen.say()
            return
        for line in map(str.strip, sys.stdin):
            if line:
                self._screen.say(f"\nYou: {line}")
            yield line

    def _obey(self, command: str, text: str) -> None:
        chat = self._phone.chat
        match command:
            case "/tools":
                self._tools = not self._tools
                self._screen.hint(f"Tool calls are {'shown' if self._tools else 'hidden'}.")
                self._screen.details(self._last_trace if self._tools else [])
            case "/agenda":
                self._show_agenda()
            case "/photo":
                self._write(chat.patient_writes(text or None, type="IMAGE"))
            case "/file" if text:
                self._send_file(Path(text.strip("'\"")).expanduser())
            case "/staff" if text:
                # Cut to whole seconds, a piped message could seem older than the transfer that it follows.
                self._portal.call(self._phone.post, chat.attendant_writes(text, timestamp=None))
                self._screen.hint("An attendant has the conversation now.")
            case "/again" | "/new":
                self._portal.call(self._phone.post, chat.completes())
                self._phone.start(another_patient=command == "/new")
                self._screen.hint(f"A new conversation, from {self._phone.chat.phone}.")
            case _:
                self._screen.say(_HELP)

    def _send_file(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                content = file.read(MOST_BYTES + 1)
        except OSError as error:
            self._screen.say(f"{path}: {error.strerror}", "yellow")
            return
        if not self._demo.program.services.order_reader:
            self._screen.hint("To have it read, install otimus with its extra: pip install '.[ocr]'")
        kind = "DOCUMENT" if path.suffix.lower() == ".pdf" else "IMAGE"
        self._write(self._phone.chat.patient_writes(None, **self._demo.wts.upload(content, kind)))

    def _write(self, event: Event) -> None:
        with self._screen.waiting("typing"):
            self._portal.call(self._phone.post, event)
        news = self._portal.call(self._phone.news)
        self._show(news)
        if not any(line.who == "clinic" for line in news.lines):
            self._screen.hint("No reply. After a transfer the assistant is silent: /again starts over.")

    def _show(self, news: News) -> None:
        clinic, screen = self._demo.clinic, self._screen
        if news.turns:
            self._last_trace = list(describe_trace(step for turn in news.turns for step in turn.trace))
            screen.details(self._last_trace if self._tools else [])
        author = _AUTHORS[news.turns[-1].author if news.turns else "code"]
        for line in news.lines:
            if line.who == "clinic":
                screen.bubble(f"{clinic.assistant.name or clinic.name} ({author})", line.text, "green")
        for exam in news.booked:
            screen.say(f"In the agenda: {describe_exam(exam)}", "bold green")
        for reason in news.reasons:
            department = clinic.transfer.department_for(Reason(reason))
            screen.say(f"Transfer to the staff. Reason: {reason}. Department: {department}", "yellow")
        for line in news.lines:
            if line.who == "note":
                screen.bubble("Note for the staff, which the patient does not see", line.text, "yellow")

    def _show_agenda(self) -> None:
        exams, phone = self._portal.call(self._phone.agenda), self._phone.chat.phone
        days = {exam.start.date() for exam in [each for each in exams if each.phone == phone] or exams[:1]}
        self._screen.agenda([exam for exam in exams if exam.start.date() in days], phone)
