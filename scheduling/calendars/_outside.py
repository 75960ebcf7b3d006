"""An outside calendar behind the `Calendar` protocol: the calendar decides, and the mirror follows it."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta

from scheduling.availability._calendar import (
    Appointment,
    Availability,
    Booked,
    Booking,
    BookingFailed,
    BookingUnknown,
    CalendarError,
    FreeStart,
    Outcome,
    Patient,
    Refused,
)
from scheduling.availability._visits import VisitRequest, Why
from scheduling.calendars import _staff_notes
from scheduling.calendars._mirror import Mirror, is_held
from scheduling.calendars._remote import Overflow, Remote, WantedExam, together
from scheduling.calendars._writing import Writer
from scheduling.clinic._clinic import Clinic

logger = logging.getLogger(__name__)

_LONGEST_RANGE = timedelta(days=31)
_IN_FLIGHT = timedelta(minutes=30)
"""A write that has not appeared in the calendar by then never will."""


class OutsideCalendar:
    """One clinic's outside calendar, with its mirror. It implements `Calendar`."""

    def __init__(self, clinic: Clinic, remote: Remote, mirror: Mirror, clock: Callable[[], datetime]) -> None:
        self._clinic = clinic
        self._remote = remote
        self._mirror = mirror
        self._clock = clock
        self._writer = Writer(clinic, remote, mirror)

    async def availability(self, request: VisitRequest, first: date, last: date) -> Availability:
        wanted = [
            WantedExam(doctor.name, name, request.insurance)
            for name in request.procedures
            for doctor in self._clinic.doctors
            if name in doctor.procedures and request.doctor in ("", doctor.name)
        ]
        outside = await self._read(wanted, first, last)
        # Only the mirror knows of rooms, gaps and quotas.
        ours = await self._mirror.availability(request, first, last)
        return replace(outside, busy=outside.busy + ours.busy)

    async def book(self, booking: Booking) -> Outcome:
        slots = booking.visit.slots
        if len(slots) > 1 and not self._clinic.calendar.books_several:
            return BookingFailed("this calendar takes one exam at a time", _staff_notes.SEVERAL_EXAMS)
        outcome = await self._book(booking)
        if isinstance(outcome, BookingFailed | BookingUnknown):
            logger.warning("A booking in %s ended as %s: %s", self._clinic.id, type(outcome).__name__, outcome.cause)
        return outcome

    async def find(self, booking: Booking) -> tuple[Appointment, ...]:
        rows = await self._mirror.find(booking)
        if any(map(is_held, rows)):
            return await self._writer.read_back(rows)
        return tuple(await self._checked(rows))

    async def upcoming(self, contact_key: str, now: datetime) -> list[Appointment]:
        return [each for each in await self._checked(await self._mirror.upcoming(contact_key, now)) if each.end > now]

    async def upcoming_by_cpf(self, cpf: str, now: datetime) -> list[Appointment]:
        return await self._mirror.upcoming_by_cpf(cpf, now)

    async def patients(self, contact_key: str) -> list[Patient]:
        return await self._mirror.patients(contact_key)

    async def on_day(self, day: date) -> list[Appointment]:
        return await self._mirror.on_day(day)

    async def confirm(self, appointment: Appointment) -> None:
        if appointment.external_id:  # without one, it was booked while the clinic used the built-in agenda
            await self._remote.confirm(appointment)

    async def _book(self, booking: Booking) -> Outcome:
        try:
            if made := await self.find(booking):
                return Booked(made, repeated=True)
            unsettled = await self._mirror.find(booking)
        except CalendarError as error:
            return BookingUnknown(str(error), _staff_notes.check(booking))
        if unsettled and not self._remote.repeats_safely:
            return BookingUnknown("an earlier attempt is still unsettled", _staff_notes.check(booking))
        if unsettled:
            return await self._writer.write(booking, unsettled, again=True)

        try:
            if not await self._is_free(booking):
                return Refused(Why.TAKEN)
            held = await self._mirror.hold(booking)
        except CalendarError as error:
            return BookingFailed(str(error), _staff_notes.not_booked())
        if not isinstance(held, Booked):
            return held
        if held.repeated and any(map(is_held, held.appointments)):
            return BookingUnknown("the same booking is being written right now", _staff_notes.check(booking))
        return held if held.repeated else await self._writer.write(booking, held.appointments)

    async def _is_free(self, booking: Booking) -> bool:
        slots = booking.visit.slots
        day = booking.visit.start.astimezone(self._clinic.zone).date()
        known = await self._read([WantedExam(s.doctor, s.procedure, booking.visit.insurance) for s in slots], day, day)
        if known.starts is not None:
            return all(FreeStart(slot.doctor, slot.procedure, slot.start) in known.starts for slot in slots)
        return not any(_is_busy(known, slot.doctor, slot.start, slot.busy_until) for slot in slots)

    async def _read(self, wanted: Sequence[WantedExam], first: date, last: date) -> Availability:
        """What the calendar says, having brought the mirror into line with it."""
        if last - first <= _LONGEST_RANGE:
            try:
                known = await self._remote.availability(wanted, first, last)
            except Overflow:
                if first == last:
                    raise
            else:
                await self._reconcile(known, {each.doctor for each in wanted}, first, last)
                return known
        middle = first + (last - first) // 2
        early, late = await self._read(wanted, first, middle), await self._read(wanted, middle + timedelta(1), last)
        starts = None if early.starts is None or late.starts is None else early.starts | late.starts
        return Availability(early.busy + late.busy, starts)

    async def _reconcile(self, known: Availability, doctors: set[str], first: date, last: date) -> None:
        """Look up our rows whose time the calendar shows as free, and holds that nobody settled."""
        if not self._clinic.calendar.has_look_up:
            return
        doubted: list[Appointment] = []
        abandoned: dict[str, list[Appointment]] = defaultdict(list)
        for exam in await self._mirror.standing(first, last):
            if is_held(exam):
                if exam.created_at and self._clock() - exam.created_at > _IN_FLIGHT:
                    abandoned[exam.visit_id].append(exam)
            elif exam.doctor in doctors and exam.start.date() <= last and _looks_free(known, exam):
                doubted.append(exam)
        # What cannot be looked up stays busy, which is the safe side.
        for exam in doubted:
            with suppress(CalendarError):
                await self._checked([exam])
        for exams in abandoned.values():
            with suppress(CalendarError):
                await self._writer.close(exams)

    async def _checked(self, exams: Sequence[Appointment]) -> list[Appointment]:
        """Those that still stand in the calendar, as they stand there."""
        if not exams or not self._clinic.calendar.has_look_up:
            return list(exams)
        standing = filter(None, await together(map(self._check, exams)))
        return sorted(standing, key=lambda exam: exam.start)

    async def _check(self, exam: Appointment) -> Appointment | None:
        if exam.external_id is None:  # booked while the clinic used the built-in agenda
            return exam
        if (entry := await self._remote.look_up(exam)) is None:
            await self._mirror.cancel(exam, self._clock())
            return None
        if entry.is_over:  # the mirror keeps it, as the staff undo a no-show when the patient is only late
            return None
        if (entry.doctor, entry.start) == (exam.doctor, exam.start):
            return exam
        return await self._mirror.move(exam, entry, self._clock())


def _is_busy(known: Availability, doctor: str, start: datetime, end: datetime) -> bool:
    return any(period.doctor == doctor and period.start < end and start < period.end for period in known.busy)


def _looks_free(known: Availability, exam: Appointment) -> bool:
    if known.starts is not None:
        return any(free.doctor == exam.doctor and exam.start <= free.start < exam.end for free in known.starts)
    hers = (period for period in known.busy if period.doctor == exam.doctor)
    return not any(period.start <= exam.start and exam.end <= period.end for period in hers)
