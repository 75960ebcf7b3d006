"""What the staff do to the built-in agenda.

A rule gives `Refused`. Unusable input raises `InvalidField`, and an id that is not this clinic's `NotFound`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, insert, update

from scheduling.agenda import _inputs, _rows
from scheduling.agenda._reader import NotFound, has_id
from scheduling.agenda._rows import ROW
from scheduling.agenda._staff_rules import Exam, InvalidField, broken_rule, covered, lay_out, within_hours
from scheduling.availability._calendar import Appointment, Booked, Booking, Patient, Refused, Status
from scheduling.availability._visits import Visit, VisitRequest, Why, Window
from scheduling.clinic._clinic import Clinic
from spelling import contact_key
from storage import Database, appointments

OVERRIDABLE = frozenset(Why) - {Why.TAKEN, Why.NOT_COVERED}
"""The refusals that `override_by` lifts."""

_STANDING = (Status.BOOKED, Status.CONFIRMED)

OnChange = Callable[[Connection, Sequence[Appointment], Sequence[Appointment]], None]
"""Given the exams as they were and as they are, inside the transaction that changes them. Raising undoes it."""


@dataclass(frozen=True)
class _Wish:
    request: VisitRequest
    exams: Sequence[Exam]
    start: datetime
    unit: str
    now: datetime
    window: Window | None
    override_by: str


class StaffAgenda:
    """Books, moves, cancels and marks appointments for the staff.

    `override_by` names the person who knowingly breaks a rule about time. It is stored only if a rule was broken.
    """

    def __init__(self, database: Database, clinic: Clinic, on_change: OnChange = lambda *_: None) -> None:
        self._database = database
        self._clinic = clinic
        self._on_change = on_change

    async def book(
        self,
        request: VisitRequest,
        start: datetime,
        patient: Patient,
        now: datetime,
        *,
        key: str,
        phone: str = "",
        unit: str = "",
        minutes: int | None = None,
        note: str = "",
        window: Window | None = None,
        override_by: str = "",
    ) -> Booked | Refused:
        """Book the request's exams with its doctor. The same `key` books once; `minutes` replaces each length."""
        clinic = self._clinic
        patient, phone = _inputs.patient(patient, now.astimezone(clinic.zone).date()), _inputs.phone(phone)
        request = _inputs.request(clinic, replace(request, birth_date=patient.birth_date))
        note, key = _inputs.text("note", note, 1000), _inputs.text("key", key, 100)
        if not key:
            raise InvalidField("key", "required")
        exams = _inputs.exams(clinic, request, minutes)
        start = _inputs.moment(clinic, "start", start)
        wish = _Wish(request, exams, start, _inputs.unit(clinic, unit), now, window, override_by)

        def write(connection: Connection) -> Booked | Refused:
            _rows.lock(connection, clinic)
            if earlier := self._exams(connection, ROW.visit_id == key):
                made = earlier[0].patient, earlier[0].start, tuple(each.procedure for each in earlier)
                if made != (patient, start, request.procedures) or earlier[0].status is Status.CANCELLED:
                    raise InvalidField("key", "already used for another booking")
                return Booked(tuple(earlier), repeated=True)
            if isinstance(placed := self._place(connection, wish), Refused):
                return placed
            visit, override = placed
            booking = Booking(key, visit, patient, contact_key(phone), phone, now, source="staff")
            connection.execute(
                insert(appointments), [row | override | {"note": note} for row in _rows.values(clinic, booking)]
            )
            booked = self._exams(connection, ROW.visit_id == key)
            self._on_change(connection, [], booked)
            return Booked(tuple(booked))

        return await self._database.write(write)

    async def move(
        self,
        appointment_id: int,
        start: datetime,
        now: datetime,
        *,
        doctor: str = "",
        unit: str = "",
        whole_visit: bool = False,
        window: Window | None = None,
        override_by: str = "",
    ) -> Booked | Refused:
        """Moves an exam, or a whole visit, to `start`. Ids, lengths and prices stay; a confirmation is cleared."""
        clinic = self._clinic
        start, unit = _inputs.moment(clinic, "start", start), _inputs.unit(clinic, unit)

        def write(connection: Connection) -> Booked | Refused:
            moving = self._chosen(connection, appointment_id, whole_visit)
            first, ids = moving[0], [each.id for each in moving]
            if over := [each.status for each in moving if each.status not in _STANDING]:
                raise InvalidField("status", f"an appointment that is {over[0]} cannot be moved")
            names = tuple(each.procedure for each in moving)
            request = _inputs.request(
                clinic, VisitRequest(names, first.insurance, first.plan, "", first.patient.birth_date)
            )
            exams = [
                _inputs.exam(clinic, name, doctor or each.doctor, (each.end - each.start) // timedelta(minutes=1))
                for name, each in zip(request.procedures, moving, strict=True)
            ]
            wish = _Wish(request, exams, start, unit, now, window, override_by)
            if isinstance(placed := self._place(connection, wish, ids, usual_unit=first.unit), Refused):
                return placed
            visit, override = placed
            _set(connection, ids, status=Status.CANCELLED.value)  # or one exam would run into the next one's old time
            for row_id, slot in zip(ids, visit.slots, strict=True):
                _set(
                    connection,
                    [row_id],
                    status=Status.BOOKED.value,
                    moved_at=now,
                    **_rows.place(clinic, visit, slot),
                    **override,
                )
            moved = self._exams(connection, ROW.id.in_(ids))
            self._on_change(connection, moving, moved)
            return Booked(tuple(moved))

        return await self._database.write(write)

    async def cancel(self, appointment_id: int, *, whole_visit: bool = False) -> list[Appointment]:
        """Free the time for good. Returns what this call cancelled, so nothing when repeated."""
        return await self.mark(appointment_id, Status.CANCELLED, whole_visit=whole_visit)

    async def mark(self, appointment_id: int, status: Status, *, whole_visit: bool = False) -> list[Appointment]:
        """Sets the status, and returns the exams that changed. A cancellation is final: its time may be taken."""

        def write(connection: Connection) -> list[Appointment]:
            changing = [each for each in self._chosen(connection, appointment_id, whole_visit) if each.status != status]
            if any(each.status is Status.CANCELLED for each in changing):
                raise InvalidField("status", "a cancelled appointment stays cancelled; book it again")
            _set(connection, [each.id for each in changing], status=status.value)
            if changed := [replace(each, status=status) for each in changing]:
                self._on_change(connection, changing, changed)
            return changed

        return await self._database.write(write)

    def _chosen(self, connection: Connection, appointment_id: int, whole_visit: bool) -> list[Appointment]:
        """The appointment and, for a whole visit, the exams booked with it that stand or bear the same mark."""
        _rows.lock(connection, self._clinic)
        if not (found := self._exams(connection, has_id(appointment_id))):
            raise NotFound(appointment_id)
        if not whole_visit or found[0].status is Status.CANCELLED:
            return found
        together = self._exams(connection, ROW.visit_id == found[0].visit_id)
        return [each for each in together if each.status in (*_STANDING, found[0].status)]

    def _place(
        self, connection: Connection, wish: _Wish, moving: Sequence[int] = (), usual_unit: str = ""
    ) -> tuple[Visit, dict[str, str]] | Refused:
        """The visit with its unit and rooms, and the columns that record an override."""
        clinic = self._clinic
        if not all(covered(clinic, wish.request, exam, wish.start) for exam in wish.exams):
            return Refused(Why.NOT_COVERED)
        possible = lay_out(clinic, wish.request, wish.exams, wish.start, wish.unit)
        staffed = [visit for visit in possible if within_hours(clinic, visit)]
        likely = staffed[:1] or [visit for visit in possible if visit.unit == usual_unit] or possible
        broken = broken_rule(clinic, likely[0], wish.now, wish.window)
        if broken and len(likely) > 1:  # outside her hours, nothing says where the doctor will be
            if wish.override_by:
                raise InvalidField("unit", "required outside the doctor's hours")
            return Refused(broken)
        occupancy = _rows.occupancy(connection, clinic, likely[0], but=moving)
        if not (visit := occupancy.fit(likely[0])):
            return Refused(Why.TAKEN)
        if _rows.has_left_the_file(connection, clinic, visit):
            return Refused(Why.NOT_COVERED)
        broken = broken or (None if occupancy.within_quotas(visit) else Why.QUOTA)
        if broken and not wish.override_by:
            return Refused(broken)
        return visit, {"overridden": str(broken or ""), "overridden_by": wish.override_by if broken else ""}

    def _exams(self, connection: Connection, condition: ColumnElement[bool]) -> list[Appointment]:
        return _rows.appointments_of(self._clinic, connection.execute(_rows.exams(self._clinic).where(condition)).all())


def _set(connection: Connection, ids: Sequence[int], **values: object) -> None:
    connection.execute(update(appointments).where(ROW.id.in_(ids)).values(values))
