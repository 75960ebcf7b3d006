"""A patient's own cancellation or move in an outside calendar, which must first have her exams as she heard them."""

from collections.abc import Sequence

from scheduling.agenda._changes import stands_as_read
from scheduling.availability._calendar import (
    Appointment,
    BookingFailed,
    BookingUnknown,
    CalendarError,
    Change,
    Changed,
    ChangeOutcome,
    Refused,
    Status,
)
from scheduling.availability._visits import Why
from scheduling.calendars import _staff_notes
from scheduling.calendars._following import Follower
from scheduling.calendars._mirror import BEING_MOVED, Mirror
from scheduling.calendars._moving import Mover
from scheduling.calendars._remote import (
    Rejected,
    Remote,
    Uncertain,
    together,
)
from scheduling.calendars._writing import Writer
from scheduling.clinic._clinic import Clinic


class Changer:
    def __init__(
        self, clinic: Clinic, remote: Remote, mirror: Mirror, writer: Writer, mover: Mover, follower: Follower
    ) -> None:
        self._clinic = clinic
        self._remote = remote
        self._mirror = mirror
        self._writer = writer
        self._mover = mover
        self._follower = follower

    async def change(self, change: Change) -> ChangeOutcome:
        if not self._is_safe(change):
            return _failed("this calendar cannot make that change safely", _staff_notes.ONLY_THE_STAFF)
        if any(exam.external_id is None for exam in change.appointments):  # the staff may have copied it over by hand
            return _failed("it was booked in the built-in agenda", _staff_notes.BOOKED_BEFORE)
        ids = [exam.id for exam in change.appointments]
        try:
            if not (begun := await self._mover.unfinished(ids)):
                return await (self._move(change, ids) if change.visit else self._cancel(change, ids))
            if any(move.new.series_id != change.key for move in begun):
                raise CalendarError(BEING_MOVED)
            return await self._mover.finish(begun, again=True)
        except (Uncertain, Rejected, CalendarError) as error:
            return BookingUnknown(str(error), _staff_notes.check_change(change))

    def _is_safe(self, change: Change) -> bool:
        settings = self._clinic.calendar
        if change.visit is None:
            return settings.cancels
        return settings.moves and (settings.books_several or len(change.appointments) == 1)

    async def _cancel(self, change: Change, ids: Sequence[int]) -> ChangeOutcome:
        """Nothing records an earlier attempt, so a failed look-up leaves the outcome unknown."""
        exams = await self._mirror.exams(ids)
        if not exams or len(exams) < len(ids):
            return Refused(Why.CHANGED)
        if not (left := [exam for exam in exams if exam.status is not Status.CANCELLED]):
            return Changed(tuple(exams), repeated=True)
        # One that is gone already is no obstacle: an interrupted attempt leaves some so.
        entries = zip(left, await together(map(self._remote.look_up, left)), strict=True)
        there = [await self._follower.follow(exam, entry) for exam, entry in entries if entry]
        if not self._stand_as_read(there, change):
            return Refused(Why.CHANGED)
        for exam in there:
            try:
                await self._writer.withdraw(exam)
            except Rejected as refusal:
                if exam is not there[0] or len(there) < len(exams):
                    raise
                return _failed(str(refusal), refusal.advice)
        await self._mirror.settle_cancellation(left, change.at)
        return Changed(tuple(await self._mirror.exams(ids)))

    async def _move(self, change: Change, ids: Sequence[int]) -> ChangeOutcome:
        if outcome := await self._mirror.check_move(change):
            return outcome
        try:
            exams = await together(map(self._follower.check, await self._mirror.exams(ids)))
            if not self._stand_as_read(exams, change):
                return await self._mirror.check_move(change) or Refused(Why.CHANGED)  # the staff may have made it
            if not await self._follower.are_free([visit for _, visit in change.moves], but=exams):
                return Refused(Why.TAKEN)
        except CalendarError as error:
            return _failed(str(error))
        held = await self._mirror.hold_move(change)
        return await self._mover.finish(held) if isinstance(held, list) else held

    def _stand_as_read(self, exams: Sequence[Appointment], change: Change) -> bool:
        read = {exam.id: exam for exam in change.appointments}
        return all(stands_as_read(self._clinic, exam, read[exam.id]) for exam in exams)


def _failed(cause: str, advice: str = "") -> BookingFailed:
    return BookingFailed(cause, _staff_notes.not_changed(advice))
