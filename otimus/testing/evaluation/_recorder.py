"""Watching a stage from outside: the chat, the agenda and the waitlist."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from conversation.waitlist import list_entries
from otimus.testing.evaluation._conversation import Exchange, PatientTurn
from otimus.testing.evaluation._events import prepare
from otimus.testing.evaluation._task import Event
from otimus.testing.sandbox import SandboxChat
from otimus.testing.stage import Stage
from scheduling import Appointment, Clinic

_PHOTO: dict[str, Any] = {"type": "IMAGE", "details": {"file": {"name": "foto.jpg", "mimeType": "image/jpeg"}}}


class Recorder:
    """Makes an exchange of all that has happened since the last one."""

    def __init__(self, stage: Stage, clinic: Clinic, chat: SandboxChat, agenda: list[Appointment]) -> None:
        self._stage, self._clinic, self._chat = stage, clinic, chat
        self._agenda = {exam.id: exam for exam in agenda}
        self._lines = self._turns = 0
        self.traces: list[list[dict[str, Any]]] = []

    async def she_writes(self, move: PatientTurn) -> Exchange:
        if move.photo:
            await self._stage.say(self._chat, " ".join(move.messages) or None, **_PHOTO)
        else:
            await self._stage.say(self._chat, *move.messages)
        return await self._exchange(move)

    async def it_happens(self, event: Event, start: datetime) -> Exchange:
        """The staff touch only visits with no phone, so whatever happens to hers is the agent's doing."""
        await prepare(self._stage, self._clinic, event, start)
        was, now = self._agenda, {exam.id: exam for exam in await self._stage.appointments()}
        booked = tuple(exam for id, exam in now.items() if id not in was and not exam.phone)
        cancelled = tuple(exam for id, exam in was.items() if id not in now and not exam.phone)
        self._agenda = {exam.id: exam for exam in (*was.values(), *booked) if exam not in cancelled}
        await self._stage.advance(timedelta(minutes=1))
        exchange = await self._exchange(PatientTurn(()))
        return replace(exchange, event=event.what, staff_booked=booked, staff_cancelled=cancelled)

    async def _exchange(self, move: PatientTurn) -> Exchange:
        stage, was, lines = self._stage, self._agenda, self._chat.lines[self._lines :]
        now, turns = {exam.id: exam for exam in await stage.appointments()}, await stage.turns(self._chat)
        waitlist = await stage.database.read(list_entries, self._clinic, stage.clock())
        self.traces.append([step for turn in turns[self._turns :] for step in turn.trace])
        self._agenda, self._lines, self._turns = now, len(self._chat.lines), len(turns)
        return Exchange(
            move,
            replies=tuple(line.text for line in lines if line.who == "clinic"),
            booked=tuple(exam for id, exam in now.items() if id not in was),
            departments=tuple(line.text for line in lines if line.who == "transfer"),
            notes=tuple(line.text for line in lines if line.who == "note"),
            cancelled=tuple(exam for id, exam in was.items() if id not in now),
            moved=tuple((was[id], exam) for id, exam in now.items() if was.get(id, exam) != exam),
            waiting=bool(waitlist),
        )
