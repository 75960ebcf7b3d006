"""The built-in agenda: a calendar in our own database."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any, TypeVar

from sqlalchemy import Connection, Select, bindparam, insert, or_, select, union_all
from sqlalchemy.exc import SQLAlchemyError

from scheduling.agenda import _rows
from scheduling.agenda._admission import against_series, patient_objections, seated
from scheduling.agenda._changes import make_change
from scheduling.agenda._holds import release_holds
from scheduling.agenda._reader import AgendaReader
from scheduling.agenda._rows import ROW
from scheduling.availability._calendar import (
    Appointment,
    Availability,
    Booked,
    Booking,
    BookingUnknown,
    CalendarError,
    Change,
    ChangeOutcome,
    Outcome,
    Patient,
    Refused,
    Status,
)
from scheduling.availability._coverage import team_for
from scheduling.availability._visits import VisitRequest, Why
from scheduling.clinic._clinic import Clinic
from storage import Database, appointments, write_audit

logger = logging.getLogger(__name__)

Intent = TypeVar("Intent", Booking, Change)
T = TypeVar("T")

_BUSY = _rows.BUSY.where(ROW.id.not_in(bindparam("ignoring", expanding=True)))
_OF_DOCTORS = ROW.doctor.in_(bindparam("doctors", expanding=True))
# Each half has an index, so a search reads nothing of the rest of the clinic.
_BUSY_FOR = union_all(
    _BUSY.where(_OF_DOCTORS), _BUSY.where(ROW.room.in_(bindparam("rooms", expanding=True)), ~_OF_DOCTORS)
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
        doctors = {doctor.name for name in request.procedures for doctor in team_for(clinic, name)}
        rooms = [room for name in request.procedures for room in clinic.procedure(name).rooms]
        wanted = {
            "ignoring": list(request.ignoring),
            "doctors": [id for doctor in doctors for id in clinic.ids.doctor.ids_of(doctor)],
            "rooms": list(
                {*rooms, *(id for unit in clinic.ids.rooms.values() for r in rooms for id in unit.ids_of(r))}
            ),
        }
        rows = await _rows.read(self._database, _BUSY_FOR, _rows.busy_range(clinic, first, last) | wanted)
        return Availability(busy=tuple(_rows.busy_of(clinic, rows)))

    async def book(self, booking: Booking) -> Outcome:
        return await self._attempt(self._book_and_record, booking)

    async def change(self, change: Change) -> ChangeOutcome:
        return await self._attempt(self._change, change)

    async def find(self, booking: Booking) -> tuple[Appointment, ...]:
        return _made_by(booking, await self._read(self._candidates(booking)))

    async def upcoming(self, contact_key: str, now: datetime) -> list[Appointment]:
        return await self._upcoming(_UPCOMING_OF_CONTACT, contact_key, now)

    async def upcoming_by_cpf(self, cpf: str, now: datetime) -> list[Appointment]:
        return await self._upcoming(_UPCOMING_OF_CPF, cpf, now)

    async def history(self, patient: Patient) -> list[Appointment]:
        try:
            hers = await self._database.read(_rows.of_patient, self._clinic, patient)
        except SQLAlchemyError as error:
            raise CalendarError(f"the agenda cannot be read: {type(error).__name__}") from error
        return [each for each in hers if patient.birth_agrees(each.patient) and each.external_id != ""]

    async def patients(self, contact_key: str) -> list[Patient]:
        if not contact_key:
            return []
        latest: list[Patient] = []
        made = await self._read(_OF_CONTACT, clinic=self._clinic.id, key=contact_key)
        for appointment in sorted(made, key=lambda each: -each.id):
            # Without a CPF, the agent could not book for her again.
            if appointment.patient.cpf and not any(map(appointment.patient.is_same, latest)):
                latest.append(appointment.patient)
        return latest[:_MAX_PATIENTS]

    async def on_day(self, day: date) -> list[Appointment]:
        return await AgendaReader(self._database, self._clinic).between(day, day, cancelled=True)

    async def confirm(self, appointment: Appointment) -> None:
        """Does nothing: the built-in agenda has no outside calendar to tell."""

    async def _attempt(self, write: Callable[[Connection, Intent], T], intent: Intent) -> T | Refused | BookingUnknown:
        try:
            return await self._database.write(write, intent)
        except SQLAlchemyError as error:
            if _rows.is_overlap(error):
                return Refused(Why.TAKEN)
            logger.error("A %s's outcome is unknown: %s", type(intent).__name__.lower(), type(error).__name__)
            return BookingUnknown(type(error).__name__)

    def _change(self, connection: Connection, change: Change) -> ChangeOutcome:
        return make_change(connection, self._clinic, change)

    def _book_and_record(self, connection: Connection, booking: Booking) -> Outcome:
        outcome = self._book(connection, booking)
        if isinstance(outcome, Booked) and not outcome.repeated:
            self._record(connection, outcome.appointments)
        return outcome

    def _record(self, connection: Connection, exams: Sequence[Appointment]) -> None:
        """Writes the agent's booking to the audit log, beside the staff's own."""
        for exam in exams:
            assert exam.created_at
            subject, detail = f"appointment:{exam.id}", f"{exam.logged_time}, {exam.doctor}"
            write_audit(connection, self._clinic.id, "Assistente", "book", exam.created_at, subject, detail)

    def _book(self, connection: Connection, booking: Booking) -> Outcome:
        clinic = self._clinic
        _rows.lock(connection, clinic)
        earlier = _rows.appointments_of(clinic, connection.execute(self._candidates(booking)).all())
        if made := _made_by(booking, earlier):
            return Booked(made, repeated=True)
        if any(appointment.visit_id == booking.key for appointment in earlier):
            return Refused(Why.TAKEN)  # the staff cancelled it since, and a retry must not bring it back
        visits = []
        for visit in booking.sessions.values():
            if isinstance(fitted := seated(connection, clinic, visit, booking.held), Why):
                return Refused(fitted)
            if why := next(patient_objections(connection, clinic, booking.patient, fitted, booking.created_at), None):
                return Refused(why)
            visits.append(fitted)
        if booking.later and (why := against_series(clinic, visits)):
            return Refused(why)
        release_holds(connection, clinic.id, booking.held)
        values = _rows.values(clinic, replace(booking, visit=visits[0], later=tuple(visits[1:])))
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
        same_key = ours.where(ROW.visit_id.in_(booking.sessions))
        same_cpf = ours.where(ROW.cpf == booking.patient.cpf, ROW.cpf != "", ROW.starts_at >= booking.visit.start)
        return select(appointments).where(ROW.id.in_(same_key.union(same_cpf)))


def _made_by(booking: Booking, candidates: Sequence[Appointment]) -> tuple[Appointment, ...]:
    standing, sessions = [each for each in candidates if each.status is not Status.CANCELLED], booking.sessions
    if keyed := tuple(each for each in standing if each.visit_id in sessions):
        return keyed
    wanted = {
        (slot.procedure, slot.doctor, slot.start, visit.insurance, visit.remote)
        for visit in sessions.values()
        for slot in visit.slots
    }
    same = tuple(
        each
        for each in standing
        if booking.patient.is_same(each.patient)
        and each.status is not Status.NO_SHOW
        and each.contact_key == booking.contact_key
        and (each.procedure, each.doctor, each.start, each.insurance, each.remote) in wanted
    )
    return same if len(same) == len(wanted) else ()
