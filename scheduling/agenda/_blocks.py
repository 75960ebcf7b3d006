"""Time that the staff keep free, for a doctor, a room or both."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, Row, delete, insert, select

from scheduling.agenda import _inputs, _rows
from scheduling.agenda._reader import Block, NotFound, block_of, has_id
from scheduling.agenda._rows import ROW
from scheduling.agenda._staff_rules import InvalidField
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import WHOLE_DAY
from storage import Database, appointments

_LONGEST = timedelta(days=366)


OnChange = Callable[[Connection, Sequence[Block]], None]
"""Given the parts that were added or removed, inside the transaction that does it. Raising undoes it."""


class Blocks:
    def __init__(self, database: Database, clinic: Clinic, on_change: OnChange = lambda *_: None) -> None:
        self._database = database
        self._clinic = clinic
        self._on_change = on_change

    async def add(
        self,
        start: datetime,
        end: datetime,
        now: datetime,
        *,
        doctor: str = "",
        unit: str = "",
        room: str = "",
        note: str = "",
    ) -> list[Block]:
        """Blocks the time at once. Appointments that are in it stay, and each part lists them."""
        clinic = self._clinic
        start, end = _inputs.moment(clinic, "start", start), _inputs.moment(clinic, "end", end)
        if not start < end <= start + _LONGEST:
            raise InvalidField("end", "must come after the start, and within a year of it")
        if not doctor and not room:
            raise InvalidField("doctor", "choose a doctor or a room")
        unit, room = _inputs.room(clinic, room, unit) if room else (_inputs.unit(clinic, unit), "")
        doctor = doctor and _inputs.name("doctor", doctor, clinic.doctors)
        whole = Block(0, start, end, doctor, unit, room, _inputs.text("note", note, 1000), now)
        during = ROW.starts_at.between(start - _rows.LONGEST_ROW, end)
        shared = {
            "clinic_id": clinic.id,
            "visit_id": uuid4().hex,
            "kind": "block",
            "source": "staff",
            "doctor": clinic.ids.doctor.id_of(doctor),
            **(clinic.ids.place(unit, room) if unit or room else {}),
            "note": whole.note,
            "created_at": now,
        }
        parts: list[dict[str, Any]] = []
        while start < end:
            # The second limit is for the 25-hour day on which summer time ends.
            until = min(end, clinic.moment(start.date(), WHOLE_DAY.end), start.astimezone(UTC) + _rows.LONGEST_ROW)
            parts.append(shared | {"position": len(parts), "starts_at": start, "ends_at": until, "busy_until": until})
            start = until.astimezone(clinic.zone)

        def write(connection: Connection) -> list[Block]:
            _rows.lock(connection, clinic)
            rows = connection.execute(select(appointments).where(ROW.clinic_id == clinic.id, during)).all()
            if same := _same_block(clinic, rows, whole):
                return same
            exams = _rows.appointments_of(clinic, [row for row in rows if row.kind == "exam"])
            for part in parts:
                day = replace(whole, start=part["starts_at"], end=part["ends_at"])
                part["displaced"] = [exam.id for exam in exams if exam.is_open and day.covers(exam)]
            return self._changed(connection, connection.execute(insert(appointments).returning(appointments), parts))

        return await self._database.write(write)

    async def remove(self, block_id: int, *, every_day: bool = False) -> None:
        """Removes one day's part of a block, or all of it."""
        ours = (ROW.clinic_id == self._clinic.id) & (ROW.kind == "block")
        its_key = select(ROW.visit_id).where(ours, has_id(block_id)).scalar_subquery()
        statement = delete(appointments).where(ours, ROW.visit_id == its_key if every_day else has_id(block_id))

        def write(connection: Connection) -> list[Block]:
            return self._changed(connection, connection.execute(statement.returning(appointments)))

        if not await self._database.write(write):
            raise NotFound(block_id)

    def _changed(self, connection: Connection, rows: Iterable[Row[Any]]) -> list[Block]:
        if parts := [block_of(self._clinic, row) for row in sorted(rows, key=lambda row: row.position)]:
            self._on_change(connection, parts)
        return parts


def _same_block(clinic: Clinic, rows: Iterable[Row[Any]], whole: Block) -> list[Block]:
    """The parts of a block that already closes exactly this time, as when a form is sent twice."""
    blocks: dict[str, list[Block]] = {}
    for row in sorted((row for row in rows if row.kind == "block"), key=lambda row: row.position):
        blocks.setdefault(row.visit_id, []).append(block_of(clinic, row))
    for parts in blocks.values():
        is_unbroken = all(one.end == other.start for one, other in pairwise(parts))
        if (
            is_unbroken
            and replace(parts[0], id=0, end=parts[-1].end, created_at=whole.created_at, displaced=()) == whole
        ):
            return parts
    return []
