"""What the staff look up in the agenda."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, and_, false, or_, select

from scheduling.agenda import _rows
from scheduling.agenda._rows import ROW
from scheduling.availability._calendar import Appointment, Status
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import WHOLE_DAY
from scheduling.clinic._values import parse_phone
from spelling import contact_key, fold_name
from storage import Database, appointments

_LARGEST_ID = 2**63 - 1
_LAST_PAGE = 100_000
_LONGEST_QUERY = 120
_EARLIEST, _LATEST = date(2, 1, 1), date(9998, 12, 31)  # midnights beyond these cannot be written in UTC


class NotFound(LookupError):
    """This clinic has no such appointment or block."""


@dataclass(frozen=True)
class Block:
    """Time that the staff keep free, for a doctor, a room or both. One of several days has a part for each day."""

    id: int
    start: datetime
    end: datetime
    doctor: str
    unit: str
    room: str
    note: str


@dataclass(frozen=True)
class AppointmentPage:
    appointments: list[Appointment]
    more: bool


class AgendaReader:
    """Looks up one clinic's appointments and blocks. Raises `CalendarError` when the database fails."""

    def __init__(self, database: Database, clinic: Clinic) -> None:
        self._database = database
        self._clinic = clinic

    async def get(self, appointment_id: int) -> Appointment | None:
        return next(iter(await self._read(_rows.exams(self._clinic).where(has_id(appointment_id)))), None)

    async def visit(self, visit_id: str) -> list[Appointment]:
        """The exams that were booked together, cancelled ones too."""
        return await self._read(_rows.exams(self._clinic).where(ROW.visit_id == visit_id))

    async def between(
        self, first: date, last: date, *, doctor: str = "", unit: str = "", room: str = "", cancelled: bool = False
    ) -> list[Appointment]:
        """Those that start on these days, both included, in order."""
        query = _rows.exams(self._clinic).where(self._days(first, last), *self._of_doctor(doctor))
        found = await self._read(query if cancelled else query.where(ROW.status != Status.CANCELLED.value))
        return [each for each in found if unit in ("", each.unit) and room in ("", each.room)]

    async def blocks(self, first: date, last: date, *, doctor: str = "", unit: str = "", room: str = "") -> list[Block]:
        query = select(appointments).where(ROW.clinic_id == self._clinic.id, ROW.kind == "block")
        query = query.where(self._days(first, last), *self._of_doctor(doctor)).order_by(ROW.starts_at, ROW.id)
        found = [block_of(self._clinic, row) for row in await _rows.read(self._database, query)]
        return [each for each in found if unit in ("", each.unit) and room in ("", each.room)]

    async def search(self, text: str, *, page: int = 1, size: int = 25) -> AppointmentPage:
        """By words of the name, or by a CPF or phone or a part of one. The latest appointment comes first."""
        query = _rows.exams(self._clinic).where(_matches(text[:_LONGEST_QUERY]))
        skipped = (min(max(page, 1), _LAST_PAGE) - 1) * size
        found = await self._read(query.order_by(ROW.starts_at.desc(), ROW.id.desc()).offset(skipped).limit(size + 1))
        return AppointmentPage(found[::-1][:size], more=len(found) > size)

    def _days(self, first: date, last: date) -> ColumnElement[bool]:
        start = self._clinic.moment(max(first, _EARLIEST), 0)
        return and_(ROW.starts_at >= start, ROW.starts_at < self._clinic.moment(min(last, _LATEST), WHOLE_DAY.end))

    def _of_doctor(self, name: str) -> list[ColumnElement[bool]]:
        return [ROW.doctor.in_(self._clinic.ids.doctor.ids_of(name))] if name else []

    async def _read(self, query: Select[Any]) -> list[Appointment]:
        return _rows.appointments_of(self._clinic, await _rows.read(self._database, query))


def has_id(row_id: int) -> ColumnElement[bool]:
    """The condition for one row. An id too large for the database driver matches nothing."""
    return ROW.id == row_id if 0 < row_id <= _LARGEST_ID else false()


def block_of(clinic: Clinic, row: Row[Any]) -> Block:
    start, end = row.starts_at.astimezone(clinic.zone), row.ends_at.astimezone(clinic.zone)
    names = clinic.ids.names(row)
    return Block(row.id, start, end, names.doctor, names.unit, names.room, row.note)


def _matches(text: str) -> ColumnElement[bool]:
    folded = fold_name(text)
    conditions = [ROW.search_name.contains(word) for word in folded.split() if not word.isdigit()]
    if digits := "".join(re.findall(r"\b[0-9]+\b", folded)):
        try:
            phone = contact_key(parse_phone(digits))
        except ValueError:
            phone = digits
        conditions.append(or_(ROW.cpf.contains(digits), ROW.contact_key.contains(digits), ROW.contact_key == phone))
    return and_(*conditions) if conditions else false()
