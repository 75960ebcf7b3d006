"""Converts between the agenda's rows, which hold ids, and appointments, which hold today's names."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Executable, Row, Select, bindparam, func, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from scheduling.availability._calendar import Appointment, Approval, Booking, Busy, CalendarError, Patient, Status
from scheduling.availability._occupancy import END_OF_GAPS, Occupancy
from scheduling.availability._visits import Slot, Visit, Why
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._ids import ID_KINDS, Ids
from spelling import fold_name
from storage import Database, appointments, clinics

ROW = appointments.c
LONGEST_ROW = timedelta(days=1)  # the table refuses longer ones, which keeps every look-up an index range
BUSY = select(
    *ROW["starts_at", "busy_until", "doctor", "unit", "room", "insurance", "procedure", "by_arrival", "seat", "remote"]
).where(
    ROW.clinic_id == bindparam("clinic"),
    ROW.starts_at >= bindparam("lookback"),
    ROW.starts_at < bindparam("end"),
    ROW.busy_until > bindparam("start"),
    ROW.status != Status.CANCELLED.value,
    ROW.status != Status.NO_SHOW.value,
)
_OF_CPF = select(appointments).where(
    ROW.clinic_id == bindparam("clinic"),
    ROW.cpf == bindparam("cpf"),
    ROW.status != Status.CANCELLED.value,
)
_IDS = select(clinics.c.ids).where(clinics.c.id == bindparam("clinic"))
_READ_IDS = TypeAdapter(Ids)


def busy_range(clinic: Clinic, first: date, last: date) -> dict[str, Any]:
    """The parameters of `BUSY`."""
    start, end = clinic.moment(first, 0), clinic.moment(last, END_OF_GAPS)
    return {"clinic": clinic.id, "lookback": start - LONGEST_ROW, "start": start, "end": end}


def busy_of(clinic: Clinic, rows: Iterable[Sequence[Any]]) -> list[Busy]:
    """From rows of `BUSY`. They are unpacked, because a search reads thousands and that is quicker."""
    ids = clinic.ids
    doctors, units, insurers = ids.doctor.name_of, ids.unit.name_of, ids.insurance.name_of
    return [
        Busy(
            start,
            until,
            doctors(doctor),
            "" if remote else units(unit),
            room and ids.of("room", unit).name_of(room),
            insurers(insurer),
            ids.procedure.name_of(procedure),
            by_arrival,
            seat,
        )
        for start, until, doctor, unit, room, insurer, procedure, by_arrival, seat, remote in rows
    ]


def occupancy(connection: Connection, clinic: Clinic, visit: Visit, but: Collection[int] = ()) -> Occupancy:
    """The visit's day, as if the rows in `but` were not there."""
    day = visit.start.astimezone(clinic.zone).date()
    rows = connection.execute(BUSY.where(ROW.id.not_in(but)) if but else BUSY, busy_range(clinic, day, day))
    return Occupancy(clinic, day, busy_of(clinic, rows))


def of_patient(connection: Connection, clinic: Clinic, patient: Patient) -> list[Appointment]:
    """Her appointments from any contact, but for cancelled ones, in order. With no CPF she has none.

    Those on their way to an outside calendar, whose `external_id` is empty, are among them.
    """
    rows = connection.execute(_OF_CPF, {"clinic": clinic.id, "cpf": patient.cpf}).all() if patient.cpf else []
    return [each for each in appointments_of(clinic, rows) if patient.is_same(each.patient)]


def lock(connection: Connection, clinic: Clinic) -> None:
    """Makes a clinic's writes wait for each other on PostgreSQL. SQLite has a single writer already.

    Quotas are counted before a write, and rivals that wait on each other's rows under an exclusion constraint deadlock.
    """
    lock_id(connection, clinic.id)


def lock_id(connection: Connection, id: str) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(id, 0))))


def has_left_the_file(connection: Connection, clinic: Clinic, visit: Visit) -> bool:
    """Whether the visit needs something that a newer version of the file, which another process accepted, lacks."""
    if (stored := connection.scalar(_IDS, {"clinic": clinic.id})) is None:
        return False
    latest = _READ_IDS.validate_python(stored)
    rows = [_what(clinic, visit, slot) | place(clinic, visit, slot) for slot in visit.slots]
    kinds = [kind for kind in ID_KINDS if not (visit.remote and kind in ("unit", "room"))]
    return any(latest.of(kind, row["unit"]).is_removed(row[kind]) for row in rows for kind in kinds)


def is_overlap(error: SQLAlchemyError) -> bool:
    """Whether the error is a double booking. Its message may quote a patient, so do not pass it on."""
    return isinstance(error, IntegrityError) and "appointments_overlap" in str(error.orig)


async def read(database: Database, query: Executable, parameters: dict[str, Any] | None = None) -> Sequence[Any]:
    return await read_with(database, lambda connection: connection.execute(query, parameters).all())


async def read_with(database: Database, work: Callable[[Connection], Sequence[Any]]) -> Sequence[Any]:
    try:
        return await database.read(work)
    except SQLAlchemyError as error:
        raise CalendarError(f"the agenda cannot be read: {type(error).__name__}") from error


def exams(clinic: Clinic) -> Select[Any]:
    return select(appointments).where(ROW.clinic_id == clinic.id, ROW.kind == "exam")


def few_exams(clinic: Clinic, condition: ColumnElement[bool]) -> Select[Any]:
    """For a condition that lists ids. SQLite would prefer any index on the clinic, and read all of its rows."""
    return select(appointments).where(condition, ROW.clinic_id.concat("") == clinic.id, ROW.kind == "exam")


def place(clinic: Clinic, visit: Visit, slot: Slot) -> dict[str, Any]:
    """The columns that say when, where and with whom. The seat is right only after `Occupancy.fit`."""
    return {
        "starts_at": slot.start,
        "ends_at": slot.end,
        "busy_until": slot.busy_until,
        "doctor": clinic.ids.doctor.id_of(slot.doctor),
        **({"unit": "", "room": ""} if visit.remote else clinic.ids.place(visit.unit, slot.room)),
        "remote": visit.remote,
        "by_arrival": slot.by_arrival,
        "seat": slot.seat.number,
        "capacity": slot.seat.capacity,
    }


def _what(clinic: Clinic, visit: Visit, slot: Slot) -> dict[str, Any]:
    ids = clinic.ids
    return {"procedure": ids.procedure.id_of(slot.procedure), "insurance": ids.insurance.id_of(visit.insurance)}


def slot_columns(clinic: Clinic, visit: Visit, slot: Slot) -> dict[str, Any]:
    """Every column that comes from the visit: its place, what is done, and who pays how much."""
    return {
        **place(clinic, visit, slot),
        **_what(clinic, visit, slot),
        "plan": visit.plan,
        "price_cents": None if slot.price is None else int(slot.price * 100),
        "price_from": slot.price_from,
        "twins": visit.twins,
        "follow_up": visit.follow_up and clinic.procedure(slot.procedure).follow_up is not None,
    }


def patient_columns(patient: Patient) -> dict[str, Any]:
    return {
        "patient_name": patient.name,
        "search_name": fold_name(patient.name),
        "cpf": patient.cpf,
        "cpf_is_guardians": patient.cpf_is_guardians,
        "birth_date": patient.birth_date,
        "guardian": patient.guardian,
    }


def values(clinic: Clinic, booking: Booking) -> list[dict[str, Any]]:
    """A row for each exam of each session."""
    return [
        {
            **slot_columns(clinic, visit, slot),
            **patient_columns(booking.patient),
            "clinic_id": clinic.id,
            "visit_id": visit_id,
            "position": position,
            "series_id": booking.key if booking.later else "",
            "source": booking.source,
            "contact_key": booking.contact_key,
            "phone": booking.phone,
            "conversation_id": booking.conversation_id,
            "created_at": booking.created_at,
        }
        for visit_id, visit in booking.sessions.items()
        for position, slot in enumerate(visit.slots)
    ]


def move(connection: Connection, columns: Mapping[int, Mapping[str, Any]], now: datetime) -> None:
    """Gives each row, by id, its new columns, and clears its confirmation."""
    # They all leave first, or one exam would run into the next one's old time.
    connection.execute(update(appointments).where(ROW.id.in_(columns)).values(status=Status.CANCELLED.value))
    for id, new in columns.items():
        moved = {"status": Status.BOOKED.value, "moved_at": now, **new}
        connection.execute(update(appointments).where(ROW.id == id).values(moved))


def appointments_of(clinic: Clinic, rows: Sequence[Row[Any]]) -> list[Appointment]:
    """The rows as appointments, in order of time. Sorting here lets the database use the narrowest index."""
    ids = clinic.ids
    return [
        Appointment(
            id=row.id,
            visit_id=row.visit_id,
            **ids.names(row)._asdict() | ({"unit": ""} if row.remote else {}),
            procedure_id=row.procedure,
            start=row.starts_at.astimezone(clinic.zone),
            end=row.ends_at.astimezone(clinic.zone),
            patient=Patient(row.patient_name, row.cpf, row.birth_date, row.guardian, row.cpf_is_guardians),
            contact_key=row.contact_key,
            phone=row.phone,
            status=Status(row.status),
            plan=row.plan,
            price=None if row.price_cents is None else Decimal(row.price_cents).scaleb(-2),
            twins=row.twins,
            conversation_id=row.conversation_id,
            external_id=row.external_id,
            external_key=row.external_key,
            approval=Approval(row.approval),
            source=row.source,
            note=row.note,
            overridden=tuple(map(Why, row.overridden.split())),
            overridden_by=row.overridden_by,
            created_at=row.created_at,
            moved_at=row.moved_at,
            remote=row.remote,
            follow_up=row.follow_up,
            price_from=row.price_from,
            by_arrival=row.by_arrival,
            series_id=row.series_id,
        )
        for row in sorted(rows, key=lambda row: (row.starts_at, row.id))
    ]
