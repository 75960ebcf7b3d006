"""What the demo shows: bubbles in a terminal, and plain lines anywhere else."""

import re
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from textwrap import indent
from typing import Any

from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from scheduling import Appointment, Clinic

_BOLD = re.compile(r"\*(\S[^*\n]*?)\*")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WIDEST = 88


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)

    def say(self, text: str = "", style: str = "") -> None:
        """Never wrapped, so that a link stays whole."""
        self._console.print(_CONTROL.sub("", text), style=style, soft_wrap=True)

    def warn_of_real_calls(self, clinic: Clinic) -> None:
        if clinic.calendar.outside:
            self.say(f"Bookings are really written to the clinic's {clinic.calendar.kind} calendar.", "yellow")
        is_used = (each.status == "active" and (each.on or each.is_for_calls) for each in clinic.functions)
        if any(is_used) or any(each.webhook for each in clinic.notifications):
            self.say("Its functions and webhooks are really called, where the OTIMUS_TOOL_ settings allow.", "yellow")

    def hint(self, text: str) -> None:
        self.say(text, "dim")

    def waiting(self, text: str) -> AbstractContextManager[Any]:
        return self._console.status(Text(text, "dim")) if self._console.is_terminal else nullcontext()

    def bubble(self, title: str, text: str, colour: str) -> None:
        if not self._console.is_terminal:
            self.say(f"{title}:\n{indent(text, '  ')}")
            return
        parts = _BOLD.split(_CONTROL.sub("", text))
        body = Text.assemble(*((part, "bold" if place % 2 else "") for place, part in enumerate(parts)))
        panel = Panel.fit(body, title=Text(title), title_align="left", border_style=colour)
        self._console.print(panel, width=min(self._console.width, _WIDEST))

    def details(self, steps: Iterable[tuple[str, str]]) -> None:
        for label, text in steps:
            self.say(f"  {label:<8}{indent(text, ' ' * 10).lstrip()}", "magenta")

    def agenda(self, exams: Sequence[Appointment], phone: str) -> None:
        if not exams:
            self.hint("The agenda is empty.")
            return
        table = Table("", "When", "Exam", "Doctor", "Patient", box=None, caption="* booked from this phone")
        for exam in exams:
            own = exam.phone == phone
            mark = "*" if own else ""
            cells = mark, f"{exam.start:%d/%m %H:%M}", exam.procedure, exam.doctor, exam.patient.name
            table.add_row(*map(Text, cells), style="bold green" if own else "")
        table.columns[1].no_wrap = True
        self._console.print(table, width=None if self._console.is_terminal else 160, crop=False)
