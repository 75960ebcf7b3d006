"""Writing a held visit to an outside calendar, whole or not at all."""

from collections.abc import Sequence
from contextlib import suppress

from scheduling.availability._calendar import (
    Appointment,
    Booked,
    Booking,
    BookingFailed,
    BookingUnknown,
    CalendarError,
    Outcome,
    Refused,
)
from scheduling.availability._visits import Why
from scheduling.calendars import _staff_notes
from scheduling.calendars._mirror import Mirror
from scheduling.calendars._remote import Rejected, Remote, Taken, Uncertain
from scheduling.clinic._clinic import Clinic


class Writer:
    """Writes held visits. It releases a hold only when none of its exams can be in the calendar."""

    def __init__(self, clinic: Clinic, remote: Remote, mirror: Mirror) -> None:
        self._has_look_up = clinic.calendar.has_look_up
        self._remote = remote
        self._mirror = mirror

    async def write(self, booking: Booking, held: Sequence[Appointment], *, again: bool = False) -> Outcome:
        """`again` says that an earlier attempt may have written any of these."""
        written: list[Appointment] = []
        try:
            try:
                for exam in held:
                    written.append(await self.create(exam, again=again))
                    if await self._remote.has_overlap(written[-1]):
                        raise Taken
            except (Taken, Rejected) as refusal:
                for exam in held if again else written:
                    await self._remote.cancel(exam)
                await self._mirror.release(held)
                if isinstance(refusal, Taken):
                    return Refused(Why.TAKEN)
                return BookingFailed(str(refusal), _staff_notes.not_booked(refusal.advice))
            return Booked(await self._mirror.settle(written))
        except (Uncertain, Rejected, CalendarError) as error:
            return BookingUnknown(str(error), _staff_notes.check(booking))

    async def read_back(self, held: Sequence[Appointment]) -> tuple[Appointment, ...]:
        """The visit, if the calendar has all of it and nothing else at its times."""
        found = await self.found(held) if self._has_look_up else []
        if len(found) < len(held) or any([await self._remote.has_overlap(exam) for exam in found]):
            return ()
        return await self._mirror.settle(found)

    async def close(self, held: Sequence[Appointment]) -> None:
        """End an old hold. The staff were asked to check it, so whatever the calendar has now is right."""
        found = []
        for exam in held:
            if entry := await self._remote.look_up(exam):
                found.append(entry.applied_to(exam))
        await self._mirror.settle(found)
        await self._mirror.release(held)

    async def create(self, exam: Appointment, *, again: bool) -> Appointment:
        """Writes one exam, and reads a lost answer back. Raises `Taken`, `Rejected` or `Uncertain`."""
        try:
            return (await self._remote.create(exam)).applied_to(exam)
        except (Rejected, CalendarError) as error:
            if again:
                raise Uncertain(str(error)) from None
            raise error if isinstance(error, Rejected) else Rejected(str(error)) from None
        except Uncertain:
            if self._has_look_up and (found := await self.found([exam])):
                return found[0]
            # Absent does not mean refused: the request may still be on its way.
            if again or not self._remote.repeats_safely:
                raise
        return await self.create(exam, again=True)

    async def withdraw(self, exam: Appointment) -> None:
        """Cancels one exam, and sees that it is gone. Raises `Rejected` or `Uncertain`."""
        failure: Rejected | Uncertain = Uncertain("the calendar did not show the exam as cancelled")
        try:
            await self._remote.cancel(exam)
        except (Rejected, Uncertain) as error:
            failure = error
        except CalendarError as error:
            failure = Rejected(str(error))
        with suppress(CalendarError):
            if await self._remote.look_up(exam) is None:
                return
        raise failure

    async def found(self, exams: Sequence[Appointment]) -> list[Appointment]:
        """Those that the calendar has at their times, each with its id there."""
        entries = [(exam, await self._remote.look_up(exam)) for exam in exams]
        return [entry.applied_to(exam) for exam, entry in entries if entry and entry.is_at(exam)]
