"""An outside calendar behind the `Calendar` protocol: the calendar decides, and the mirror follows it."""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime

from scheduling.availability._calendar import (
    Appointment,
    Availability,
    Booked,
    Booking,
    BookingFailed,
    BookingUnknown,
    CalendarError,
    Change,
    ChangeOutcome,
    Outcome,
    Patient,
    Refused,
)
from scheduling.availability._visits import VisitRequest, Why
from scheduling.calendars import _staff_notes
from scheduling.calendars._changing import Changer
from scheduling.calendars._following import Follower
from scheduling.calendars._mirror import Mirror, is_held
from scheduling.calendars._moving import Mover
from scheduling.calendars._remote import (
    Remote,
    WantedExam,
)
from scheduling.calendars._writing import Writer
from scheduling.clinic._clinic import Clinic

logger = logging.getLogger(__name__)


class OutsideCalendar:
    """One clinic's outside calendar, with its mirror. It implements `Calendar`."""

    def __init__(self, clinic: Clinic, remote: Remote, mirror: Mirror, clock: Callable[[], datetime]) -> None:
        self._clinic = clinic
        self._remote = remote
        self._mirror = mirror
        self._writer = Writer(clinic, remote, mirror)
        self._mover = Mover(remote, mirror, self._writer, clock)
        self._follower = Follower(clinic, remote, mirror, self._writer, self._mover, clock)
        self._changer = Changer(clinic, remote, mirror, self._writer, self._mover, self._follower)

    async def availability(self, request: VisitRequest, first: date, last: date) -> Availability:
        wanted = [
            WantedExam(doctor.name, each.name, request.insurance, each.minutes_for(request.twins, request.follow_up))
            for each in map(self._clinic.procedure, request.procedures)
            for doctor in self._clinic.doctors
            if each.name in doctor.procedures and request.doctor in ("", doctor.name)
        ]
        await self._mover.close_abandoned()
        outside = await self._follower.read(wanted, first, last, await self._mirror.exams(request.ignoring))
        # Only the mirror knows of rooms, gaps and quotas.
        ours = await self._mirror.availability(request, first, last)
        return replace(outside, busy=outside.busy + ours.busy)

    async def book(self, booking: Booking) -> Outcome:
        if (booking.later or len(booking.visit.slots) > 1) and not self._clinic.calendar.books_several:
            return BookingFailed("this calendar takes one exam at a time", _staff_notes.SEVERAL_EXAMS)
        outcome = await self._book(booking)
        if isinstance(outcome, BookingFailed | BookingUnknown):
            logger.warning("A booking in %s ended as %s: %s", self._clinic.id, type(outcome).__name__, outcome.cause)
        return outcome

    async def change(self, change: Change) -> ChangeOutcome:
        outcome = await self._changer.change(change)
        if isinstance(outcome, BookingFailed | BookingUnknown):
            logger.warning("A change in %s ended as %s: %s", self._clinic.id, type(outcome).__name__, outcome.cause)
        return outcome

    async def find(self, booking: Booking) -> tuple[Appointment, ...]:
        rows = await self._mirror.find(booking)
        if any(map(is_held, rows)):
            return await self._writer.read_back(rows)
        return tuple(await self._follower.checked(rows))

    async def upcoming(self, contact_key: str, now: datetime) -> list[Appointment]:
        return [
            each
            for each in await self._follower.checked(await self._mirror.upcoming(contact_key, now))
            if each.end > now
        ]

    async def upcoming_by_cpf(self, cpf: str, now: datetime) -> list[Appointment]:
        return await self._mirror.upcoming_by_cpf(cpf, now)

    async def history(self, patient: Patient) -> list[Appointment]:
        return await self._follower.history(patient)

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
            if not await self._follower.are_free(list(booking.sessions.values())):
                return Refused(Why.TAKEN)
            await self.history(booking.patient)  # the mirror judges her returns and clashes by it
            held = await self._mirror.hold(booking)
        except CalendarError as error:
            return BookingFailed(str(error), _staff_notes.not_booked())
        if not isinstance(held, Booked):
            return held
        if held.repeated and any(map(is_held, held.appointments)):
            return BookingUnknown("the same booking is being written right now", _staff_notes.check(booking))
        return held if held.repeated else await self._writer.write(booking, held.appointments)
