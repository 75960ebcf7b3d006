"""The built-in agenda: a calendar in our own database."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, Select, bindparam, insert, or_, select
from sqlalchemy.exc import SQLAlchemyError

from scheduling.agenda import _rows
from scheduling.agenda._reader import AgendaReader
from scheduling.agenda._rows import ROW
from scheduling.availability._calendar import (
    Appointment,
    Availability,
    Booked,
    Booking,
    BookingUnknown,
    Outcome,
    Patient,
    Refused,
    Status,
)
from scheduling.availability._visits import VisitRequest, Why
from scheduling.clinic._clinic import Clinic
from storage import Database, appointments, write_audit

logger = logging.getLogger(__name__)

_BUSY_FOR = _rows.BUSY.where(
    ROW.doctor.in_(bindparam("doctors", expanding=True)) | ROW.room.in_(bindparam("rooms", expanding=True))
)
# Built once, because every turn runs them.
_EXAMS = select(appointments).where(ROW.clinic_id == bindparam("clinic"), ROW.kind == "exam")
_OF_CONTACT = _EXAMS.where(ROW.contact_key == bindparam("key"))
_OF_CPF = _EXAMS.where(ROW.cpf == bindparam("key"))
_AHEAD = (
    or_(ROW.status == Status.BOOKED.value, ROW.status == Status.CONFIRMED.value),
    ROW.starts_at >= bindparam("lookback"),
    ROW.ends_at > bindparam("now"),
)
_UPCOMING_OF_CONTACT, _UPCOMING_OF_CPF = _OF_CONTACT.where(*_AHEAD), _OF_CPF.where(*_AHEAD)
_MAX_PATIENTS = 10


class Agenda:
    """One clinic's appointments. It implements `Calendar`."""

    def __init__(self, database: Database, clinic: Clinic) -> None:
        self._database = database
        self._clinic = clinic

    async def availability(self, request: VisitRequest, first: date, last: date) -> Availability:
        clinic = self._clinic
        doctors = [d.name for d in clinic.doctors if not set(d.procedures).isdisjoint(request.procedures)]
        rooms = [room for name in request.procedures for room in clinic.procedure(name).rooms]
        wanted = {
            "doctors": [id for doctor in doctors for id in clinic.ids.doctor.ids_of(doctor)],
            "rooms": list(
                {*rooms, *(id for unit in clinic.ids.rooms.values() for r in rooms for id in unit.ids_of(r))}
            ),
        }
        rows = await _rows.read(self._database, _BUSY_FOR, _rows.busy_range(clinic, first, last) | wanted)
        return Availability(busy=tuple(_rows.busy_of(clinic, rows)))

    async def book(self, booking: Booking) -> Outcome:
        try:
            return await self._database.write(self._book_and_record, booking)
        except SQLAlchemyError as error:
            if _rows.is_overlap(error):
                return Refused(Why.TAKEN)
            logger.error("A booking's outcome is unknown: %s", type(error).__name__)
            return BookingUnknown(type(error).__name__)

    async def find(self, booking: Booking) -> tuple[Appointment, ...]:
        return _made_by(booking, await self._read(self._candidates(booking)))

    async def upcoming(self, contact_key: str, now: datetime) -> list[Appointment]:
        return await self._upcoming(_UPCOMING_OF_CONTACT, contact_key, now)

    async def upcoming_by_cpf(self, cpf: str, now: datetime) -> list[Appointment]:
        return await self._upcoming(_UPCOMING_OF_CPF, cpf, now)

    async def patients(self, contact_key: str) -> list[Patient]:
        if not contact_key:
            return []
        latest: dict[str, Patient] = {}
        made = await self._read(_OF_CONTACT, clinic=self._clinic.id, key=contact_key)
        for appointment in sorted(made, key=lambda each: -each.id):
            if appointment.patient.cpf:  # without one, the agent could not book for her again
                latest.setdefault(appointment.patient.cpf, appointment.patient)
        return list(latest.values())[:_MAX_PATIENTS]

    async def on_day(self, day: date) -> list[Appointment]:
        return await AgendaReader(self._database, self._clinic).between(day, day, cancelled=True)

    async def confirm(self, appointment: Appointment) -> None:
        """Does nothing: the built-in agenda has no outside calendar to tell."""

    def _book_and_record(self, connection: Connection, booking: Booking) -> Outcome:
        outcome = self._book(connection, booking)
        if isinstance(outcome, Booked) and not outcome.repeated:
            self._record(connection, outcome.appointments)
        return outcome

    def _record(self, connection: Connection, exams: Sequence[Appointment]) -> None:
        """Writes the agent's booking to the audit log, beside the staff's own."""
        for exam in exams:
            assert exam.created_at
            subject, detail = f"appointment:{exam.id}", f"{exam.start:%d/%m/%Y %H:%M}, {exam.doctor}"
            write_audit(connection, self._clinic.id, "Assistente", "book", exam.created_at, subject, detail)

    def _book(self, connection: Connection, booking: Booking) -> Outcome:
        clinic = self._clinic
        _rows.lock(connection, clinic)
        earlier = _rows.appointments_of(clinic, connection.execute(self._candidates(booking)).all())
        if made := _made_by(booking, earlier):
            return Booked(made, repeated=True)
        if any(appointment.visit_id == booking.key for appointment in earlier):
            return Refused(Why.TAKEN)  # the staff cancelled it since, and a retry must not bring it back
        occupancy = _rows.occupancy(connection, clinic, booking.visit)
        try:
            if not (visit := occupancy.fit(booking.visit)):
                return Refused(Why.TAKEN)
            if not occupancy.within_quotas(visit):
                return Refused(Why.QUOTA)
        except KeyError:  # the exam or the doctor left the clinic file after the offer
            return Refused(Why.NOT_COVERED)
        if _rows.has_left_the_file(connection, clinic, visit):
            return Refused(Why.NOT_COVERED)
        values = _rows.values(clinic, replace(booking, visit=visit))
        rows = connection.execute(insert(appointments).returning(appointments), values).all()
        return Booked(tuple(_rows.appointments_of(clinic, rows)))

    async def _upcoming(self, query: Select[Any], value: str, now: datetime) -> list[Appointment]:
        if not value:  # the staff's own bookings may have no contact or CPF, and belong to nobody who asks
            return []
        return await self._read(query, clinic=self._clinic.id, key=value, now=now, lookback=now - _rows.LONGEST_ROW)

    async def _read(self, query: Select[Any], **parameters: Any) -> list[Appointment]:
        return _rows.appointments_of(self._clinic, await _rows.read(self._database, query, parameters))

    def _candidates(self, booking: Booking) -> Select[Any]:
        ours = select(ROW.id).where(ROW.clinic_id == self._clinic.id)
        same_key = ours.where(ROW.visit_id == booking.key)
        same_time = ours.where(ROW.starts_at.between(booking.visit.start, booking.visit.end))
        return select(appointments).where(ROW.id.in_(same_key.union(same_time)))


def _made_by(booking: Booking, candidates: Sequence[Appointment]) -> tuple[Appointment, ...]:
    standing = [each for each in candidates if each.status is not Status.CANCELLED]
    if keyed := tuple(each for each in standing if each.visit_id == booking.key):
        return keyed
    visit = booking.visit
    wanted = {(slot.procedure, slot.doctor, slot.start, visit.insurance) for slot in visit.slots}
    same = tuple(
        each
        for each in standing
        if booking.patient.cpf
        and (each.patient.cpf, each.contact_key) == (booking.patient.cpf, booking.contact_key)
        and (each.procedure, each.doctor, each.start, each.insurance) in wanted
    )
    return same if len(same) == len(wanted) else ()
