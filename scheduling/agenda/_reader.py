"""What the staff look up in the agenda."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, and_, false, select

from scheduling.agenda import _rows
from scheduling.agenda._rows import ROW
from scheduling.availability._calendar import Appointment, Status
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import WHOLE_DAY
from spelling import search_terms
from storage import Database, appointment_words, appointments, few_with, with_terms

_LARGEST_ID = 2**63 - 1
_LAST_PAGE = 100_000
_LONGEST_QUERY = 120
_MOST_SESSIONS = 60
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
    created_at: datetime
    displaced: tuple[int, ...] = ()
    """The ids of the exams that were in it when it was made."""

    def covers(self, exam: Appointment) -> bool:
        has_room = bool(self.room) and (self.unit, self.room) == (exam.unit, exam.room)
        return (self.doctor == exam.doctor or has_room) and self.start < exam.end and exam.start < self.end


@dataclass(frozen=True)
class Hold:
    """An exam's time that is on offer to someone on the waitlist."""

    visit_id: str
    procedure: str
    doctor: str
    start: datetime
    end: datetime
    unit: str
    room: str
    by_arrival: bool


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

    async def several(self, ids: Collection[int]) -> list[Appointment]:
        return await self._read(_rows.few_exams(self._clinic, ROW.id.in_(ids))) if ids else []

    async def series(self, series_id: str) -> list[Appointment]:
        """The exams of all its sessions, cancelled ones too."""
        return await self._read(_rows.exams(self._clinic).where(in_series(series_id))) if series_id else []

    async def between(
        self, first: date, last: date, *, doctor: str = "", unit: str = "", room: str = "", cancelled: bool = False
    ) -> list[Appointment]:
        """Those that start on these days, both included, in order."""
        query = _rows.exams(self._clinic).where(self._days(first, last), *self._of_doctor(doctor))
        found = await self._read(query if cancelled else query.where(ROW.status != Status.CANCELLED.value))
        return [each for each in found if unit in ("", each.unit) and room in ("", each.room)]

    async def blocks(self, first: date, last: date, *, doctor: str = "", unit: str = "", room: str = "") -> list[Block]:
        # The agent's own blocks are writes on their way to an outside calendar.
        query = self._of_kind("block").where(ROW.source == "staff", self._days(first, last), *self._of_doctor(doctor))
        found = [block_of(self._clinic, row) for row in await _rows.read(self._database, query)]
        return [each for each in found if unit in ("", each.unit) and room in ("", each.room)]

    async def block_parts(self, block_id: int) -> list[Block]:
        """Every day of the block that has this part."""
        its_key = select(ROW.visit_id).where(has_id(block_id)).scalar_subquery()
        rows = await _rows.read(self._database, self._of_kind("block").where(ROW.visit_id == its_key).order_by(None))
        if not (parts := sorted((block_of(self._clinic, row) for row in rows), key=lambda part: part.start)):
            raise NotFound(block_id)
        return parts

    async def holds(self, first: date, last: date) -> list[Hold]:
        holds, zone = [], self._clinic.zone
        for row in await _rows.read(self._database, self._of_kind("hold").where(self._days(first, last))):
            names, times = self._clinic.ids.names(row), (row.starts_at.astimezone(zone), row.ends_at.astimezone(zone))
            unit = "" if row.remote else names.unit
            holds.append(Hold(row.visit_id, names.procedure, names.doctor, *times, unit, names.room, row.by_arrival))
        return holds

    async def search(self, text: str, *, page: int = 1, size: int = 25) -> AppointmentPage:
        """By how words of the name, a CPF or a phone begin, or a phone ends. The latest appointment comes first."""
        skipped = (min(max(page, 1), _LAST_PAGE) - 1) * size
        clinic, terms = self._clinic, search_terms(text[:_LONGEST_QUERY])

        def read(connection: Connection) -> Sequence[Row[Any]]:
            matches = with_terms(connection, appointment_words, ROW.id, terms)
            is_rare = any(few_with(connection, appointment_words, term) is not None for term in terms)
            query = _rows.few_exams(clinic, matches) if is_rare else _rows.exams(clinic).where(matches)
            latest = query.order_by(ROW.starts_at.desc(), ROW.id.desc())
            return connection.execute(latest.offset(skipped).limit(size + 1)).all()

        found = _rows.appointments_of(self._clinic, await _rows.read_with(self._database, read))
        return AppointmentPage(found[::-1][:size], more=len(found) > size)

    def _of_kind(self, kind: str) -> Select[Any]:
        ours = select(appointments).where(ROW.clinic_id == self._clinic.id, ROW.kind == kind)
        return ours.order_by(ROW.starts_at, ROW.id)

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


def in_series(series_id: str) -> ColumnElement[bool]:
    """The condition for a series' rows. It lists the ids that `Booking.sessions` gives, which have an index."""
    sessions = [series_id, *(f"{series_id}:{number}" for number in range(2, _MOST_SESSIONS + 1))]
    return ROW.visit_id.in_(sessions) if series_id else false()


def block_of(clinic: Clinic, row: Row[Any]) -> Block:
    start, end = row.starts_at.astimezone(clinic.zone), row.ends_at.astimezone(clinic.zone)
    names = clinic.ids.names(row)
    return Block(
        row.id, start, end, names.doctor, names.unit, names.room, row.note, row.created_at, tuple(row.displaced or ())
    )
