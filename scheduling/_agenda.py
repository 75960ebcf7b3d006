"""The built-in agenda: a calendar in our own database."""

import logging
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, bindparam, func, insert, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from scheduling._calendar import (
    Appointment,
    Availability,
    Booked,
    Booking,
    Busy,
    CalendarError,
    Outcome,
    Patient,
    Refused,
    Status,
    Unknown,
)
from scheduling._clinic import Clinic
from scheduling._day import END_OF_GAPS, refit
from scheduling._visits import Request, Visit, Why
from storage import Database, appointments

logger = logging.getLogger(__name__)

_ROW = appointments.c
_LONGEST_ROW = timedelta(days=1)  # the table refuses longer ones, which keeps every look-up an index range
_HOLDS_TIME = _ROW.status != Status.CANCELLED.value
_BUSY = select(_ROW.starts_at, _ROW.busy_until, _ROW.doctor, _ROW.unit, _ROW.room, _ROW.insurance).where(
    _ROW.clinic_id == bindparam("clinic"),
    _ROW.starts_at >= bindparam("lookback"),
    _ROW.starts_at < bindparam("end"),
    _ROW.busy_until > bindparam("start"),
    _HOLDS_TIME,
)
_BUSY_FOR = _BUSY.where(
    _ROW.doctor.in_(bindparam("doctors", expanding=True)) | _ROW.room.in_(bindparam("rooms", expanding=True))
)
_MAX_PATIENTS = 10


class Agenda:
    """One clinic's appointments. It implements `Calendar`."""

    def __init__(self, database: Database, clinic: Clinic) -> None:
        self._database = database
        self._clinic = clinic

    async def availability(self, request: Request, first: date, last: date) -> Availability:
        procedures = [self._clinic.procedure(name) for name in request.procedures]
        doctors = [d.name for d in self._clinic.doctors if not set(d.procedures).isdisjoint(request.procedures)]
        rooms = [room for procedure in procedures for room in procedure.rooms]
        rows = await self._rows(_BUSY_FOR, self._days(first, last) | {"doctors": doctors, "rooms": rooms})
        return Availability(busy=tuple(Busy(*row) for row in rows))

    async def book(self, booking: Booking) -> Outcome:
        try:
            return await self._database.write(self._book, booking)
        except SQLAlchemyError as error:
            # The driver's message may quote the row, so it is read here and goes no further.
            if isinstance(error, IntegrityError) and "appointments_overlap" in str(error.orig):
                return Refused(Why.TAKEN)
            logger.error("A booking's outcome is unknown: %s", type(error).__name__)
            return Unknown(type(error).__name__)

    async def find(self, booking: Booking) -> tuple[Appointment, ...]:
        return _made_by(booking, self._appointments(await self._rows(self._candidates(booking))))

    async def upcoming(self, contact_key: str, now: datetime) -> list[Appointment]:
        return await self._upcoming(_ROW.contact_key, contact_key, now)

    async def upcoming_by_cpf(self, cpf: str, now: datetime) -> list[Appointment]:
        return await self._upcoming(_ROW.cpf, cpf, now)

    async def patients(self, contact_key: str) -> list[Patient]:
        if not contact_key:
            return []
        latest: dict[str, Patient] = {}
        made = self._appointments(await self._rows(self._exams(_ROW.contact_key == contact_key)))
        for appointment in sorted(made, key=lambda each: -each.id):
            latest.setdefault(appointment.patient.cpf or appointment.patient.name, appointment.patient)
        return list(latest.values())[:_MAX_PATIENTS]

    async def on_day(self, day: date) -> list[Appointment]:
        if not date.min.year < day.year < date.max.year:  # their midnights cannot be written in UTC
            return []
        start, end = self._clinic.moment(day, 0), self._clinic.moment(day + timedelta(1), 0)
        return self._appointments(await self._rows(self._exams(_ROW.starts_at >= start, _ROW.starts_at < end)))

    def _book(self, connection: Connection, booking: Booking) -> Outcome:
        if connection.dialect.name == "postgresql":
            # One booking at a time for a clinic: the quota is counted, and rivals that wait on each other's rows
            # under an exclusion constraint deadlock. SQLite has a single writer already.
            connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(self._clinic.id, 0))))
        earlier = self._appointments(connection.execute(self._candidates(booking)).all())
        if made := _made_by(booking, earlier):
            return Booked(made, repeated=True)
        if any(appointment.visit_id == booking.key for appointment in earlier):
            return Refused(Why.TAKEN)  # the staff cancelled it since, and a retry must not bring it back
        day = booking.visit.start.astimezone(self._clinic.zone).date()
        busy = [Busy(*row) for row in connection.execute(_BUSY, self._days(day, day))]
        visit = refit(self._clinic, booking.visit, busy)
        if isinstance(visit, Why):
            return Refused(visit)
        rows = connection.execute(insert(appointments).returning(appointments), self._values(booking, visit)).all()
        return Booked(tuple(self._appointments(rows)))

    async def _upcoming(self, column: ColumnElement[str], value: str, now: datetime) -> list[Appointment]:
        if not value:  # the staff's own bookings may have no contact or CPF, and belong to nobody who asks
            return []
        standing = _ROW.status.in_([Status.BOOKED.value, Status.CONFIRMED.value])
        query = self._exams(column == value, _ROW.starts_at >= now - _LONGEST_ROW, _ROW.ends_at > now, standing)
        return self._appointments(await self._rows(query))

    async def _rows(self, query: Select[Any], values: dict[str, Any] | None = None) -> Sequence[Row[Any]]:
        try:
            return await self._database.read(lambda connection: connection.execute(query, values).all())
        except SQLAlchemyError as error:
            raise CalendarError(f"the agenda cannot be read: {type(error).__name__}") from error

    def _exams(self, *conditions: ColumnElement[bool]) -> Select[Any]:
        return select(appointments).where(_ROW.clinic_id == self._clinic.id, _ROW.kind == "exam", *conditions)

    def _candidates(self, booking: Booking) -> Select[Any]:
        ours = select(_ROW.id).where(_ROW.clinic_id == self._clinic.id)
        same_key = ours.where(_ROW.visit_id == booking.key)
        same_time = ours.where(_ROW.starts_at.between(booking.visit.start, booking.visit.end))
        return select(appointments).where(_ROW.id.in_(same_key.union(same_time)))

    def _days(self, first: date, last: date) -> dict[str, Any]:
        start = self._clinic.moment(first, 0)
        end = self._clinic.moment(last, END_OF_GAPS)
        return {"clinic": self._clinic.id, "lookback": start - _LONGEST_ROW, "start": start, "end": end}

    def _values(self, booking: Booking, visit: Visit) -> list[dict[str, Any]]:
        return [
            {
                "clinic_id": self._clinic.id,
                "visit_id": booking.key,
                "position": position,
                "source": booking.source,
                "starts_at": slot.start,
                "ends_at": slot.end,
                "busy_until": slot.busy_until,
                "doctor": slot.doctor,
                "unit": visit.unit,
                "room": slot.room,
                "procedure": slot.procedure,
                "insurance": visit.insurance,
                "plan": visit.plan,
                "price_cents": None if slot.price is None else int(slot.price * 100),
                "twins": visit.twins,
                "patient_name": booking.patient.name,
                "cpf": booking.patient.cpf,
                "birth_date": booking.patient.birth_date,
                "guardian": booking.patient.guardian,
                "contact_key": booking.contact_key,
                "phone": booking.phone,
                "conversation_id": booking.conversation_id,
                "created_at": booking.created_at,
            }
            for position, slot in enumerate(visit.slots)
        ]

    def _appointments(self, rows: Sequence[Row[Any]]) -> list[Appointment]:
        """In order of time. Sorting here leaves the database free to use the narrowest index."""
        return [
            Appointment(
                id=row.id,
                visit_id=row.visit_id,
                procedure=row.procedure,
                doctor=row.doctor,
                start=row.starts_at.astimezone(self._clinic.zone),
                end=row.ends_at.astimezone(self._clinic.zone),
                insurance=row.insurance,
                patient=Patient(row.patient_name, row.cpf, row.birth_date, row.guardian),
                contact_key=row.contact_key,
                phone=row.phone,
                status=Status(row.status),
                plan=row.plan,
                unit=row.unit,
                room=row.room,
                price=None if row.price_cents is None else Decimal(row.price_cents).scaleb(-2),
                twins=row.twins,
                conversation_id=row.conversation_id,
                external_id=row.external_id,
            )
            for row in sorted(rows, key=lambda row: (row.starts_at, row.id))
        ]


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
