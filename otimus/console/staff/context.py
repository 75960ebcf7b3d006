"""Who is acting, and at which clinic. Every query takes its clinic from here, which keeps clinics apart."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import Connection, Select, select

from conversation import Job, Tenant
from otimus.console.staff.paging import Page, read_page
from otimus.wiring import Program
from scheduling import AgendaReader, Clinic
from storage import Database, audit, write_audit


class Action(StrEnum):
    """What the audit log records."""

    BOOK = auto()
    MOVE = auto()
    CANCEL = auto()
    APPROVE = auto()
    REJECT = auto()
    MARK = auto()
    BLOCK = auto()
    UNBLOCK = auto()
    CORRECT = auto()
    TELL_ABSENCE = auto()
    PHONED = auto()
    EXPORT = auto()
    PRINT = auto()
    TAKE = auto()
    HAND_BACK = auto()
    CLOSE_TRANSFER = auto()
    JOIN_WAITLIST = auto()
    LEAVE_WAITLIST = auto()
    DOWNLOAD = auto()
    PAUSE = auto()
    RESUME = auto()
    RETRY = auto()
    EXPORT_PATIENT = auto()
    ERASE_PATIENT = auto()
    ADD_USER = auto()
    SET_PASSWORD = auto()
    REMOVE_USER = auto()
    PUBLISH = auto()
    EDIT_DRAFT = auto()
    DISCARD_DRAFT = auto()


@dataclass(frozen=True)
class LogEntry:
    at: datetime
    actor: str
    action: str
    subject: str
    detail: str


@dataclass(frozen=True)
class StaffContext:
    program: Program
    tenant: Tenant
    actor: str
    """Whom the audit log and an override name."""

    @property
    def clinic(self) -> Clinic:
        return self.tenant.clinic

    @property
    def database(self) -> Database:
        return self.program.services.database

    @property
    def agenda_reader(self) -> AgendaReader:
        return AgendaReader(self.database, self.clinic)

    @property
    def now(self) -> datetime:
        return self.program.services.clock().astimezone(self.clinic.zone)

    @property
    def today(self) -> date:
        return self.now.date()

    async def rows(self, query: Select[Any]) -> list[Any]:
        return await self.database.read(lambda connection: list(connection.execute(query)))

    async def page(self, query: Select[Any], number: int) -> Page[Any]:
        return await self.database.read(read_page, query, number)

    def audit(self, connection: Connection, action: Action, subject: str = "", detail: str = "") -> None:
        """Writes the audit log in the caller's transaction. `subject` and `detail` name no patient."""
        write_audit(connection, self.clinic.id, self.actor, action, self.now, subject, detail)

    async def record(
        self,
        action: Action,
        subject: str = "",
        detail: str = "",
        work: Callable[[Connection], list[Job] | None] | None = None,
    ) -> None:
        """Writes the audit log, and does `work` in the same transaction."""

        def write(connection: Connection) -> list[Job] | None:
            self.audit(connection, action, subject, detail)
            return work(connection) if work else None

        if jobs := await self.database.write(write):
            await self.program.queue.wake(jobs)

    async def log(self, number: int = 1, *, subject: str = "") -> Page[LogEntry]:
        """The latest entry comes first."""
        query = select(*audit.c["at", "actor", "action", "subject", "detail"]).order_by(audit.c.id.desc())
        about = [audit.c.subject == subject] if subject else []
        page = await self.page(query.where(audit.c.clinic_id == self.clinic.id, *about), number)
        return Page([LogEntry(*row) for row in page.items], number, page.more)
