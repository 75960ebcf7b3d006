"""The patient's end of the demo: it posts to the webhook and collects what comes of it."""

import asyncio
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, Table, exists, or_, select

from conversation import conversation_id
from conversation.outbox import Delivery
from otimus.demo.service import Demo
from otimus.settings import MAIN_ACCOUNT
from otimus.testing.sandbox import Event, SandboxChat, SandboxMessage
from scheduling import AgendaReader, Appointment
from storage import conversations, outbox, transfers, turns

_LOOK_SECONDS = 0.05
_AHEAD = timedelta(days=730)


@dataclass(frozen=True)
class News:
    """What has happened since the last look."""

    lines: list[SandboxMessage]
    turns: list[Row[Any]]
    reasons: list[str]
    booked: list[Appointment]


class Phone:
    def __init__(self, demo: Demo) -> None:
        self._demo = demo
        self._services = demo.program.services
        self._booked: set[int] = set()
        self.start(another_patient=True)

    def start(self, *, another_patient: bool) -> None:
        # An outside calendar outlives the demo, and would know a fixed number from the run before.
        number = f"+551190000{secrets.randbelow(10_000):04}" if another_patient else self.chat.phone
        self.chat: SandboxChat = self._demo.wts.open_chat(number)
        self._id = conversation_id(MAIN_ACCOUNT, self.chat.id)
        self._lines = self._turns = self._transfers = 0

    async def post(self, event: Event) -> None:
        """Returns when the service has done all that the event calls for."""
        assert self._demo.wts.webhook
        await self._demo.wts.webhook(event)
        while await self._services.database.read(self._is_busy, self._services.clock()):  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_SECONDS)

    async def news(self) -> News:
        lines = self.chat.lines[self._lines :]
        answered, passed = await self._rows(turns, self._turns), await self._rows(transfers, self._transfers)
        booked = [e for e in await self.agenda() if e.phone == self.chat.phone and e.id not in self._booked]
        self._lines += len(lines)
        self._turns += len(answered)
        self._transfers += len(passed)
        self._booked.update(exam.id for exam in booked)
        return News(lines, answered, [row.reason for row in passed], booked)

    async def agenda(self) -> list[Appointment]:
        today = self._services.clock().astimezone(self._demo.clinic.zone).date()
        return await AgendaReader(self._services.database, self._demo.clinic).between(today, today + _AHEAD)

    async def _rows(self, table: Table, seen: int) -> list[Row[Any]]:
        query = select(table).where(table.c.conversation_id == self._id).order_by(table.c.id).offset(seen)
        return await self._services.database.read(lambda connection: list(connection.execute(query)))

    def _is_busy(self, connection: Connection, now: datetime) -> bool:
        """A delivery that waits for a retry does not hold the chat up."""
        unanswered = exists().where(conversations.c.id == self._id, conversations.c.due_at.is_not(None))
        under_way = (outbox.c.status == Delivery.SENDING) | (outbox.c.due_at <= now)
        unsent = exists().where(outbox.c.conversation_id == self._id, under_way)
        return bool(connection.scalar(select(or_(unanswered, unsent))))
