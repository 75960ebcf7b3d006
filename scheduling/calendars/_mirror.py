"""Our own record of what was booked in an outside calendar.

A booking is first *held* here, as a block with an empty `external_id`. The hold keeps our other conversations off its
doctor and room, outlives a crash, and says that a write may have gone. It becomes an exam once the calendar has it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, Executable, Update, delete, select, update
from sqlalchemy.exc import SQLAlchemyError

from scheduling.agenda import _rows
from scheduling.agenda._agenda import Agenda
from scheduling.agenda._rows import ROW
from scheduling.availability._calendar import Appointment, Booked, Booking, CalendarError, Outcome, Refused, Status
from scheduling.availability._visits import Why
from scheduling.calendars._remote import RemoteAppointment, units_at
from storage import appointments, write_audit

_HELD = {"kind": "block", "external_id": "", "note": "Aguardando a resposta da agenda externa"}
_OUTSIDE = "(agenda externa)"
"""Whom the audit log names for a change that was made there."""
_WHEN = "%d/%m/%Y %H:%M"
_STANDING = (Status.BOOKED.value, Status.CONFIRMED.value)


def is_held(exam: Appointment) -> bool:
    return exam.external_id == ""


class Mirror(Agenda):
    """Our copy of an outside calendar's bookings. Its writes raise `CalendarError` when the database fails."""

    async def hold(self, booking: Booking) -> Outcome:
        """Applies the agenda's rules on doctors, rooms and quotas. `repeated` means that the rows were there."""
        try:
            return await self._database.write(self._hold, booking)
        except SQLAlchemyError as error:
            if _rows.is_overlap(error):
                return Refused(Why.TAKEN)
            raise CalendarError(f"the agenda cannot be written: {type(error).__name__}") from None

    async def settle(self, exams: Sequence[Appointment]) -> tuple[Appointment, ...]:
        """Turn holds into exams, each with the `external_id` that it now carries."""

        def write(connection: Connection) -> None:
            _rows.lock(connection, self._clinic)
            for exam in exams:
                settling = _change(exam, kind="exam", note="", external_id=exam.external_id).where(ROW.kind == "block")
                if connection.execute(settling).rowcount:
                    self._record(connection, [exam])

        await self._write(write)
        return tuple(replace(exam, note="") for exam in exams)

    async def release(self, exams: Sequence[Appointment]) -> None:
        holds = delete(appointments).where(ROW.id.in_([exam.id for exam in exams]), ROW.kind == "block")
        await self._write(lambda connection: self._execute(connection, [holds]))

    async def cancel(self, exam: Appointment, now: datetime) -> None:
        def write(connection: Connection) -> None:
            _rows.lock(connection, self._clinic)
            cancelling = _change(exam, status=Status.CANCELLED.value).where(ROW.status != Status.CANCELLED.value)
            if connection.execute(cancelling).rowcount:
                detail = f"{exam.start:{_WHEN}}, {exam.doctor}"
                write_audit(connection, self._clinic.id, _OUTSIDE, "cancel", now, f"appointment:{exam.id}", detail)

        await self._write(write)

    async def move(self, exam: Appointment, entry: RemoteAppointment, now: datetime) -> Appointment:
        """Follow a change that the staff made outside. Which room they chose is not known."""
        start = entry.start.astimezone(self._clinic.zone)
        end = start + (exam.end - exam.start)
        unit = next(iter(units_at(self._clinic, entry.doctor, start)), exam.unit)
        moved = replace(exam, doctor=entry.doctor, start=start, end=end, unit=unit, room="", moved_at=now)
        ids = self._clinic.ids
        place = {"doctor": ids.doctor.id_of(moved.doctor), **ids.place(unit, ""), "starts_at": start, "ends_at": end}
        detail = f"{exam.start:{_WHEN}} → {start:{_WHEN}}, {moved.doctor}"

        def write(connection: Connection) -> None:
            _rows.lock(connection, self._clinic)
            unmoved = ROW.starts_at == exam.start, ROW.doctor.in_(ids.doctor.ids_of(exam.doctor))
            if connection.execute(_change(exam, **place, busy_until=end, moved_at=now).where(*unmoved)).rowcount:
                write_audit(connection, self._clinic.id, _OUTSIDE, "move", now, f"appointment:{exam.id}", detail)

        try:
            await self._database.write(write)
        except SQLAlchemyError as error:
            # The staff may put two patients at one time, which this table cannot hold. She still hears the truth.
            if not _rows.is_overlap(error):
                raise CalendarError(f"the agenda cannot be written: {type(error).__name__}") from None
        return moved

    async def standing(self, first: date, last: date) -> list[Appointment]:
        """What the outside calendar should have on these days, holds included."""
        days = _rows.busy_range(self._clinic, first, last)
        mirrored = (ROW.clinic_id == self._clinic.id) & ROW.external_id.is_not(None)
        within = ROW.starts_at.between(days["start"], days["end"])
        return await self._read(select(appointments).where(mirrored, within, ROW.status.in_(_STANDING)))

    def _hold(self, connection: Connection, booking: Booking) -> Outcome:
        outcome = self._book(connection, booking)
        if not isinstance(outcome, Booked) or outcome.repeated:
            return outcome
        self._execute(connection, [_change(exam, **_HELD) for exam in outcome.appointments])
        return Booked(tuple(replace(exam, external_id="") for exam in outcome.appointments))

    async def _write(self, write: Callable[[Connection], None]) -> None:
        try:
            await self._database.write(write)
        except SQLAlchemyError as error:
            raise CalendarError(f"the agenda cannot be written: {type(error).__name__}") from None

    def _execute(self, connection: Connection, statements: Sequence[Executable]) -> None:
        _rows.lock(connection, self._clinic)
        for statement in statements:
            connection.execute(statement)


def _change(exam: Appointment, **columns: Any) -> Update:
    return update(appointments).where(ROW.id == exam.id).values(columns)
