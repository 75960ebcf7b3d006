"""Our own record of what was booked in an outside calendar.

A booking is first *held* here, as a block with an empty `external_id`. The hold keeps our other conversations off its
doctor and room, outlives a crash, and says that a write may have gone. It becomes an exam once the calendar has it.

A move is held too, as a block that names in `replaces` the exam that will take its place. That one has no
`external_id`, so the database lets it overlap the exam's old time.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Executable, Update, delete, insert, select, update
from sqlalchemy.exc import SQLAlchemyError

from scheduling.agenda import _rows
from scheduling.agenda._agenda import Agenda
from scheduling.agenda._changes import check_change, exams_by_id, write_change
from scheduling.agenda._holds import release_holds
from scheduling.agenda._rows import ROW
from scheduling.availability._calendar import (
    Appointment,
    Approval,
    Booked,
    Booking,
    CalendarError,
    Change,
    Changed,
    Outcome,
    Refused,
    Status,
)
from scheduling.availability._visits import Why
from scheduling.calendars._remote import RemoteAppointment, key_of, units_at
from storage import appointments, write_audit

T = TypeVar("T")

_WAITING = {"kind": "block", "note": "Aguardando a resposta da agenda externa"}
_HELD = _WAITING | {"external_id": ""}
_PLACE = ("starts_at", "ends_at", "busy_until", "doctor", "unit", "room", "remote", "by_arrival", "seat", "capacity")
_TERMS = ("insurance", "plan", "price_cents", "price_from", "twins", "follow_up", "overridden", "overridden_by")
BEING_MOVED = "the appointment is being moved, and the calendar has not confirmed where it is"
_OUTSIDE = "(agenda externa)"
"""Whom the audit log names for a change that was made there."""
_WHEN = "%d/%m/%Y %H:%M"
_STANDING = (Status.BOOKED.value, Status.CONFIRMED.value)
_IS_PENDING = (ROW.approval == Approval.PENDING.value, ROW.status.in_(_STANDING))


class Move(NamedTuple):
    """An exam on its way to another time. `new` is the hold, which has the change's key as `series_id`."""

    old: Appointment
    new: Appointment

    @property
    def is_decided(self) -> bool:
        """Whether every new time was hers, so that the old ones may have been given up."""
        return self.new.status is Status.CONFIRMED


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
                settled = {"kind": "exam", "note": "", "external_id": exam.external_id, "approval": exam.approval.value}
                settling = _change(exam, **settled).where(ROW.kind == "block")
                if connection.execute(settling).rowcount:
                    self._record(connection, [exam])

        await self._write(write)
        return tuple(replace(exam, note="") for exam in exams)

    async def release(self, exams: Sequence[Appointment]) -> None:
        holds = delete(appointments).where(ROW.id.in_([exam.id for exam in exams]), ROW.kind == "block")
        await self._write(lambda connection: self._execute(connection, [holds]))

    async def cancel(self, exam: Appointment, now: datetime) -> None:
        """Follow a cancellation that the staff made outside. For a request, that is its rejection."""

        def write(connection: Connection) -> None:
            self._lock_unless_moving(connection, exam)
            rejecting = _change(exam, approval=Approval.REJECTED.value, approval_untold=True)
            was_a_request = connection.execute(rejecting.where(*_IS_PENDING)).rowcount
            cancelling = _change(exam, status=Status.CANCELLED.value).where(ROW.status != Status.CANCELLED.value)
            if connection.execute(cancelling).rowcount:
                self._audit(connection, exam, "reject" if was_a_request else "cancel", now)

        await self._write(write)

    async def set_approval(self, exam: Appointment, approval: Approval, now: datetime) -> Appointment:
        """Follow the host's approval of a request, or a change outside that needs approving again."""
        is_accepted = approval is Approval.ACCEPTED
        setting = _change(exam, approval=approval.value, approval_untold=is_accepted)

        def write(connection: Connection) -> None:
            self._lock_unless_moving(connection, exam)
            if connection.execute(setting.where(ROW.approval == exam.approval.value)).rowcount and is_accepted:
                self._audit(connection, exam, "approve", now)

        await self._write(write)
        return replace(exam, approval=approval)

    async def move(self, exam: Appointment, entry: RemoteAppointment, now: datetime) -> Appointment:
        """Follow a change that the staff made outside. Which room they chose is not known."""
        start = entry.start.astimezone(self._clinic.zone)
        end = start + (exam.end - exam.start)
        unit = "" if exam.remote else next(iter(units_at(self._clinic, entry.doctor, start)), exam.unit)
        moved = replace(exam, doctor=entry.doctor, start=start, end=end, unit=unit, room="", moved_at=now)
        ids = self._clinic.ids
        place = {"doctor": ids.doctor.id_of(moved.doctor), **ids.place(unit, ""), "starts_at": start, "ends_at": end}
        place |= {"seat": 1, "capacity": 1, "by_arrival": False}
        detail = f"{exam.start:{_WHEN}} → {start:{_WHEN}}, {moved.doctor}"

        def write(connection: Connection) -> None:
            self._lock_unless_moving(connection, exam)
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

    async def mark(self, exam: Appointment, status: Status) -> None:
        """Follow what the staff noted outside of an exam that is over."""
        marking = _change(exam, status=status.value).where(ROW.status == exam.status.value)
        await self._write(lambda connection: self._execute(connection, [marking]))

    async def exams(self, ids: Sequence[int]) -> list[Appointment]:
        return await self._read(_rows.exams(self._clinic).where(ROW.id.in_(ids))) if ids else []

    async def settle_cancellation(self, exams: Sequence[Appointment], now: datetime) -> None:
        """Record what the patient cancelled."""

        def write(connection: Connection) -> None:
            _rows.lock(connection, self._clinic)
            rows = exams_by_id(connection, self._clinic, [exam.id for exam in exams]).values()
            write_change(connection, self._clinic, [e.id for e in rows if e.status is not Status.CANCELLED], {}, now)
            # A look-up during her cancellation may have taken it for the host's rejection.
            connection.execute(
                update(appointments).where(ROW.id.in_([e.id for e in rows])).values(approval_untold=False)
            )

        await self._write(write)

    async def moves(self) -> list[Move]:
        """The clinic's unfinished moves."""
        try:
            return await self._database.read(self._moves)
        except SQLAlchemyError as error:
            raise CalendarError(f"the agenda cannot be read: {type(error).__name__}") from None

    async def check_move(self, change: Change) -> Changed | Refused | None:
        """The outcome, if the move was made already or the agenda's rules are against it."""
        checked = await self._write(lambda connection: check_change(connection, self._clinic, change))
        return None if isinstance(checked, dict) else checked

    async def hold_move(self, change: Change) -> Changed | Refused | list[Move]:
        def write(connection: Connection) -> Changed | Refused | list[Move]:
            _rows.lock(connection, self._clinic)
            ids = {exam.id for exam in change.appointments}
            if any(move.old.id in ids for move in self._moves(connection)):
                return Refused(Why.CHANGED)
            if not isinstance(columns := check_change(connection, self._clinic, change), dict):
                return columns
            release_holds(connection, self._clinic.id, change.held)
            shared = _WAITING | {"clinic_id": self._clinic.id, "source": "agent", "series_id": change.key}
            rows = [
                shared | new | {"visit_id": f"{change.key}:{id}", "replaces": id, "created_at": change.at}
                for id, new in columns.items()
            ]
            connection.execute(insert(appointments), rows)
            return [move for move in self._moves(connection) if move.old.id in ids]

        return await self._write(write)

    async def decide(self, moves: Sequence[Move]) -> None:
        """Record that the new times are hers. From here on the move is finished, not undone."""

        def write(connection: Connection) -> None:
            _rows.lock(connection, self._clinic)
            for move in moves:
                if not connection.execute(_change(move.new, status=Status.CONFIRMED.value)).rowcount:
                    raise CalendarError("the move was ended meanwhile")

        await self._write(write)

    async def settle_moves(self, moves: Sequence[Move], written: Sequence[Appointment], now: datetime) -> None:
        """End these moves. Only the exams whose new times are in `written` go there."""

        def write(connection: Connection) -> None:
            _rows.lock(connection, self._clinic)
            ending = delete(appointments).where(ROW.id.in_([move.new.id for move in moves])).returning(appointments)
            holds = {row.id: row for row in connection.execute(ending)}
            requests = {move.old.id: move.old.is_pending for move in moves}
            columns = {
                hold.replaces: {name: getattr(hold, name) for name in (*_PLACE, *_TERMS)}
                | {"external_id": new.external_id, "external_key": key_of(self._clinic, new)}
                | _approval_after_move(requests[hold.replaces], new)
                for new in written
                if (hold := holds.get(new.id))
            }
            if columns:
                write_change(connection, self._clinic, list(columns), columns, now)

        await self._write(write)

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

    def _moves(self, connection: Connection) -> list[Move]:
        query = select(appointments).where(ROW.clinic_id == self._clinic.id, ROW.replaces > 0)
        if not (rows := connection.execute(query).all()):
            return []
        replaced = {row.id: row.replaces for row in rows}
        exams = exams_by_id(connection, self._clinic, list(replaced.values()))
        return [
            Move(old, replace(new, patient=old.patient, phone=old.phone, external_id=""))
            for new in _rows.appointments_of(self._clinic, rows)
            if (old := exams.get(replaced[new.id]))
        ]

    def _audit(self, connection: Connection, exam: Appointment, action: str, now: datetime) -> None:
        detail = f"{exam.start:{_WHEN}}, {exam.doctor}"
        write_audit(connection, self._clinic.id, _OUTSIDE, action, now, f"appointment:{exam.id}", detail)

    def _lock_unless_moving(self, connection: Connection, exam: Appointment) -> None:
        """What a look-up took for the staff's doing may be our own move, begun since the exam was read."""
        _rows.lock(connection, self._clinic)
        moved = (ROW.id == exam.id) & (ROW.external_key != exam.external_key)
        if connection.scalar(select(ROW.id).where(ROW.clinic_id == self._clinic.id, moved | (ROW.replaces == exam.id))):
            raise CalendarError(BEING_MOVED)

    async def _write(self, write: Callable[[Connection], T]) -> T:
        try:
            return await self._database.write(write)
        except SQLAlchemyError as error:
            raise CalendarError(f"the agenda cannot be written: {type(error).__name__}") from None

    def _execute(self, connection: Connection, statements: Sequence[Executable]) -> None:
        _rows.lock(connection, self._clinic)
        for statement in statements:
            connection.execute(statement)


def _approval_after_move(was_pending: bool, new: Appointment) -> dict[str, Any]:
    """A request that moves to a time that needs no approval counts as accepted."""
    if new.is_pending:
        return {"approval": Approval.PENDING.value, "approval_untold": False}
    return {"approval": Approval.ACCEPTED.value, "approval_untold": True} if was_pending else {}


def _change(exam: Appointment, **columns: Any) -> Update:
    return update(appointments).where(ROW.id == exam.id).values(columns)
