"""What the staff do to the built-in agenda.

A rule gives `Refused`. Unusable input raises `InvalidField`, and an id that is not this clinic's `NotFound`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, insert, update
from sqlalchemy.exc import IntegrityError

from scheduling.agenda import _inputs, _rows
from scheduling.agenda._admission import against_series
from scheduling.agenda._reader import NotFound, has_id, in_series
from scheduling.agenda._rows import ROW
from scheduling.agenda._staff_admission import (
    OVERRIDABLE,
    Placement,
    appointments_of_patient,
    override_columns,
    place,
    refusal,
)
from scheduling.agenda._staff_corrections import Details, checked, corrected, corrected_columns, newly_broken
from scheduling.agenda._staff_moves import changes_nothing, excused, moved_columns, request_of, wish_to_move
from scheduling.agenda._staff_rules import InvalidField, Wish
from scheduling.availability._calendar import Appointment, Booked, Booking, Patient, Refused, Status, visits_of
from scheduling.availability._visits import VisitRequest, Why, Window
from scheduling.clinic._clinic import Clinic
from spelling import contact_key
from storage import Database, appointments

OnChange = Callable[[Connection, Sequence[Appointment], Sequence[Appointment]], None]
"""Given the exams as they were and as they are, inside the transaction that changes them. Raising undoes it."""

_ANY_DAY = (date.min, date.max)  # the horizon limits only the first session of a series


class StaffAgenda:
    """Books, moves, corrects, cancels and marks appointments for the staff.

    `override_by` names the person who knowingly breaks the rules in `overriding`, and is stored with those broken.
    `doctors` says who does each exam, in the order in which they are done.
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
        doctors: Mapping[str, str] | None = None,
        minutes: int | None = None,
        note: str = "",
        later: Sequence[datetime] = (),
        window: Window | None = None,
        override_by: str = "",
        overriding: Collection[Why] = OVERRIDABLE,
    ) -> Booked | Refused:
        """Books the visit, and a session at each time in `later`, or nothing. The same `key` books once."""
        clinic, team = self._clinic, _inputs.doctors(self._clinic, doctors)
        today = now.astimezone(clinic.zone).date()
        patient, phone = _inputs.patient(patient, today), _inputs.phone(phone)
        _inputs.check_guardians_cpf(clinic, patient, today)
        request = _inputs.request(clinic, replace(request, birth_date=patient.birth_date))
        note, key = _inputs.text("note", note, 1000), _inputs.text("key", key, 100)
        if not key:
            raise InvalidField("key", "required")
        exams = _inputs.exams(clinic, request, minutes, team)
        exams.sort(key=lambda exam: _inputs.rank(exam.procedure.name, team))
        first = Wish(request, exams, _inputs.moment(clinic, "start", start), _inputs.unit(clinic, unit), window)
        wishes = [first, *(replace(first, start=at, window=window or _ANY_DAY) for at in later)]
        its_rows = in_series(key)

        def write(connection: Connection) -> Booked | Refused:
            _rows.lock(connection, clinic)
            if earlier := self._exams(connection, its_rows if later else ROW.visit_id == key):
                if not _is_as_wished([each for each in earlier if each.visit_id == key], first, patient):
                    raise InvalidField("key", "already used for another booking")
                return Booked(tuple(self._exams(connection, its_rows) if earlier[0].series_id else earlier), True)
            hers = appointments_of_patient(connection, clinic, patient, contact_key(phone))
            if isinstance(placed := self._place(connection, wishes, patient, hers, now), Refused):
                return placed
            visits, broken = [each.visit for each in placed], [why for each in placed for why in each.broken]
            if later and (why := against_series(clinic, visits)):
                return Refused(why)
            if refused := refusal(broken, override_by, overriding, needs_unit=placed[0].needs_unit):
                return refused
            booking = Booking(key, visits[0], patient, contact_key(phone), phone, now, None, "staff", tuple(visits[1:]))
            overrides = dict(
                zip(booking.sessions, (override_columns(p.broken, override_by) for p in placed), strict=True)
            )
            rows = [row | overrides[row["visit_id"]] | {"note": note} for row in _rows.values(clinic, booking)]
            connection.execute(insert(appointments), rows)
            booked = self._exams(connection, ROW.visit_id.in_(booking.sessions))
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
        doctors: Mapping[str, str] | None = None,
        unit: str = "",
        remote: bool | None = None,
        whole_visit: bool = False,
        later: Sequence[datetime] = (),
        window: Window | None = None,
        override_by: str = "",
        overriding: Collection[Why] = OVERRIDABLE,
    ) -> Booked | Refused:
        """Moves this exam to `start`, the rest of a whole visit around it, and the sessions that follow to `later`.

        Ids and lengths stay, and a confirmation is cleared. What is already there is left as it is.
        """
        clinic, team = self._clinic, _inputs.doctors(self._clinic, doctors)
        start, unit = _inputs.moment(clinic, "start", start), _inputs.unit(clinic, unit)

        def write(connection: Connection) -> Booked | Refused:
            chosen = self._chosen(connection, appointment_id, whole_visit, following=bool(later))
            if over := [each.status for each in chosen if not each.is_open]:
                raise InvalidField("status", f"an appointment that is {over[0]} cannot be moved")
            sessions = visits_of(chosen) if later else [chosen]
            if len(sessions) != len(later) + 1:
                return Refused(Why.CHANGED)
            moves = []
            for exams, at in zip(sessions, (start, *later), strict=True):
                exams.sort(key=lambda exam: _inputs.rank(exam.procedure, team))
                request = replace(
                    request_of(exams), doctor=doctor, remote=exams[0].remote if remote is None else remote
                )
                anchor = next((index for index, each in enumerate(exams) if each.id == appointment_id), 0)
                days = window or (None if exams is sessions[0] else _ANY_DAY)
                wish = replace(wish_to_move(clinic, exams, request, at, team), unit=unit, window=days, anchor=anchor)
                if not changes_nothing(clinic, exams, wish):
                    moves.append((exams, wish))
            if moves and (refused := self._move(connection, moves, now, override_by, overriding)):
                return refused
            return Booked(tuple(self._by_id(connection, [each.id for each in chosen])), repeated=not moves)

        return await self._database.write(write)

    async def correct(
        self,
        appointment_id: int,
        change: Callable[[Details], Details],
        now: datetime,
        *,
        override_by: str = "",
        overriding: Collection[Why] = OVERRIDABLE,
    ) -> list[Appointment] | Refused:
        """Corrects the exam's details, with those of its visit and its series. Returns the exams that changed."""
        clinic = self._clinic

        def write(connection: Connection) -> list[Appointment] | Refused:
            [exam] = self._chosen(connection, appointment_id)
            details = checked(clinic, change(Details.of(exam)), exam, now)
            related = self._exams(
                connection, in_series(exam.series_id) if exam.series_id else ROW.visit_id == exam.visit_id
            )
            before = [each for each in related if corrected(each, exam, details) != each]
            columns, broken = {}, []
            for was in visits_of(each for each in before if each.is_open) + [[e] for e in before if not e.is_open]:
                now_is = [corrected(each, exam, details) for each in was]
                broken += (rules := newly_broken(connection, clinic, was, now_is, now))
                for old, new in zip(was, now_is, strict=True):
                    override = override_columns([*old.overridden, *rules], override_by) if rules else {}
                    columns[old.id] = corrected_columns(clinic, old, new) | override
            if refused := refusal(broken, override_by, overriding):
                return refused
            for row_id, values in columns.items():
                _set(connection, [row_id], values)
            if after := self._by_id(connection, columns):
                self._on_change(connection, before, after)
            return after

        return await self._database.write(write)

    async def cancel(
        self, appointment_id: int, *, whole_visit: bool = False, following: bool = False
    ) -> list[Appointment]:
        """Frees the time for good. Returns what this call cancelled, so nothing when repeated."""
        return await self._database.write(self._mark, appointment_id, Status.CANCELLED, whole_visit, following)

    async def mark(
        self, appointment_id: int, status: Status, *, whole_visit: bool = False
    ) -> list[Appointment] | Refused:
        """Returns the exams that changed. A no-show cannot be undone once someone else has her time."""
        try:
            return await self._database.write(self._mark, appointment_id, status, whole_visit, False)
        except IntegrityError as error:
            if _rows.is_overlap(error):
                return Refused(Why.TAKEN)
            raise

    def _mark(
        self, connection: Connection, appointment_id: int, status: Status, whole_visit: bool, following: bool
    ) -> list[Appointment]:
        chosen = self._chosen(connection, appointment_id, whole_visit, following)
        changing = [each for each in chosen if each.status != status]
        if any(each.status is Status.CANCELLED for each in changing):
            raise InvalidField("status", "a cancelled appointment stays cancelled; book it again")
        if status is Status.CANCELLED and not all(each.is_open for each in changing):
            raise InvalidField("status", "an appointment that was attended or missed cannot be cancelled")
        _set(connection, [each.id for each in changing], {"status": status.value})
        if changed := [replace(each, status=status) for each in changing]:
            self._on_change(connection, changing, changed)
        return changed

    def _move(
        self,
        connection: Connection,
        moves: Sequence[tuple[list[Appointment], Wish]],
        now: datetime,
        override_by: str,
        overriding: Collection[Why],
    ) -> Refused | None:
        moving = [each for exams, _ in moves for each in exams]
        first, ids = moving[0], tuple(each.id for each in moving)
        hers = appointments_of_patient(connection, self._clinic, first.patient, first.contact_key, but=ids)
        wishes = [replace(wish, request=replace(wish.request, ignoring=ids)) for _, wish in moves]
        if isinstance(placed := self._place(connection, wishes, first.patient, hers, now), Refused):
            return placed
        columns: dict[int, dict[str, Any]] = {}
        broken: list[Why] = []
        for (exams, _), (visit, rules, _) in zip(moves, placed, strict=True):
            broken += (new := [why for why in rules if why not in excused(exams, visit)])
            override = override_columns(rules, override_by if new else exams[0].overridden_by)
            columns |= {id: row | override for id, row in moved_columns(self._clinic, exams, visit).items()}
        if refused := refusal(broken, override_by, overriding, needs_unit=placed[0].needs_unit):
            return refused
        _rows.move(connection, columns, now)
        self._on_change(connection, moving, self._by_id(connection, ids))
        return None

    def _place(
        self, connection: Connection, wishes: Sequence[Wish], patient: Patient, hers: list[Appointment], now: datetime
    ) -> list[Placement] | Refused:
        placements = []
        for wish in wishes:
            if isinstance(placed := place(connection, self._clinic, wish, patient, hers, now), Refused):
                return placed
            placements.append(placed)
        return placements

    def _chosen(
        self, connection: Connection, appointment_id: int, whole_visit: bool = False, following: bool = False
    ) -> list[Appointment]:
        """The exam and, as asked, the rest of its visit that is open or bears its mark, and the sessions to come."""
        _rows.lock(connection, self._clinic)
        if not (chosen := self._exams(connection, has_id(appointment_id))):
            raise NotFound(appointment_id)
        [exam] = chosen
        if (whole_visit or following) and exam.status is not Status.CANCELLED:
            together = self._exams(connection, ROW.visit_id == exam.visit_id)
            chosen = [each for each in together if each.is_open or each.status is exam.status]
        if following:
            chosen += sessions_after(exam, self._exams(connection, in_series(exam.series_id)))
        return chosen

    def _by_id(self, connection: Connection, ids: Collection[int]) -> list[Appointment]:
        query = _rows.few_exams(self._clinic, ROW.id.in_(ids))
        return _rows.appointments_of(self._clinic, connection.execute(query).all())

    def _exams(self, connection: Connection, condition: ColumnElement[bool]) -> list[Appointment]:
        return _rows.appointments_of(self._clinic, connection.execute(_rows.exams(self._clinic).where(condition)).all())


def sessions_after(exam: Appointment, series: Sequence[Appointment]) -> list[Appointment]:
    """The exams of the series' open sessions that follow this one."""
    return [each for each in series if each.is_open and each.start > exam.start and each.visit_id != exam.visit_id]


def _is_as_wished(made: Sequence[Appointment], wish: Wish, patient: Patient) -> bool:
    if sorted(each.procedure for each in made) != sorted(wish.request.procedures):
        return False
    first = made[0]
    is_then = first.start == wish.start or (first.by_arrival and first.start <= wish.start < first.end)
    return is_then and first.patient == patient and first.status is not Status.CANCELLED


def _set(connection: Connection, ids: Sequence[int], values: Mapping[str, Any]) -> None:
    connection.execute(update(appointments).where(ROW.id.in_(ids)).values(values))
