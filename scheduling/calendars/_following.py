"""Reading an outside calendar, and bringing the mirror into line with what its staff did there."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta

from scheduling.availability._calendar import (
    Appointment,
    Approval,
    Availability,
    CalendarError,
    FreeStart,
    Patient,
    Status,
)
from scheduling.availability._visits import Visit
from scheduling.calendars._mirror import BEING_MOVED, Mirror, is_held
from scheduling.calendars._moving import Mover
from scheduling.calendars._remote import (
    IN_FLIGHT,
    Overflow,
    Remote,
    RemoteAppointment,
    WantedExam,
    together,
)
from scheduling.calendars._writing import Writer
from scheduling.clinic._clinic import Clinic

_LONGEST_RANGE = timedelta(days=31)
_MINUTE = timedelta(minutes=1)
_STANDING = (Status.BOOKED, Status.CONFIRMED)


class Follower:
    def __init__(
        self,
        clinic: Clinic,
        remote: Remote,
        mirror: Mirror,
        writer: Writer,
        mover: Mover,
        clock: Callable[[], datetime],
    ) -> None:
        self._clinic = clinic
        self._remote = remote
        self._mirror = mirror
        self._writer = writer
        self._mover = mover
        self._clock = clock

    async def are_free(self, visits: Sequence[Visit], but: Sequence[Appointment] = ()) -> bool:
        return all(await together(self._is_free(visit, but) for visit in visits))

    async def _is_free(self, visit: Visit, but: Sequence[Appointment]) -> bool:
        slots, day = visit.slots, visit.start.astimezone(self._clinic.zone).date()
        wanted = [WantedExam(s.doctor, s.procedure, visit.insurance, (s.end - s.start) // _MINUTE) for s in slots]
        known = await self.read(wanted, day, day, but)
        if known.starts is not None:
            return all(FreeStart(slot.doctor, slot.procedure, slot.start) in known.starts for slot in slots)
        return not any(_is_busy(known, slot.doctor, slot.start, slot.busy_until) for slot in slots)

    async def read(
        self, wanted: Sequence[WantedExam], first: date, last: date, but: Sequence[Appointment]
    ) -> Availability:
        """What the calendar says, having brought the mirror into line with it."""
        if last - first <= _LONGEST_RANGE:
            try:
                known = await self._remote.availability(wanted, first, last, but)
            except Overflow:
                if first == last:
                    raise
            else:
                await self._reconcile(known, {each.doctor for each in wanted}, first, last, but)
                return known
        middle = first + (last - first) // 2
        early = await self.read(wanted, first, middle, but)
        late = await self.read(wanted, middle + timedelta(1), last, but)
        starts = None if early.starts is None or late.starts is None else early.starts | late.starts
        return Availability(early.busy + late.busy, starts)

    async def _reconcile(
        self, known: Availability, doctors: set[str], first: date, last: date, but: Sequence[Appointment]
    ) -> None:
        """Look up our rows whose time the calendar shows as free, and holds that nobody settled."""
        if not self._clinic.calendar.has_look_up:
            return
        doubted: list[Appointment] = []
        abandoned: dict[str, list[Appointment]] = defaultdict(list)
        for exam in await self._mirror.standing(first, last):
            if is_held(exam):
                if exam.created_at and self._clock() - exam.created_at > IN_FLIGHT:
                    abandoned[exam.visit_id].append(exam)
            elif exam.doctor in doctors and exam.start.date() <= last and _looks_free(known, exam):
                doubted.append(exam)
        # What cannot be looked up stays busy, which is the safe side.
        left_out = {exam.id for exam in but}
        for exam in doubted:
            if exam.id not in left_out:
                with suppress(CalendarError):
                    await self.check(exam)
        for exams in abandoned.values():
            with suppress(CalendarError):
                await self._writer.close(exams)

    async def checked(self, exams: Sequence[Appointment]) -> list[Appointment]:
        """Those that still stand in the calendar, as they stand there."""
        if not exams or not self._clinic.calendar.has_look_up:
            return list(exams)
        ids = [exam.id for exam in exams]
        if await self._mover.unfinished(ids):
            raise CalendarError(BEING_MOVED)
        checked = await together(map(self.check, await self._mirror.exams(ids)))  # a move may have just been ended
        # The mirror keeps one that is over, as the staff undo a no-show when the patient is only late.
        return sorted((exam for exam in checked if exam.status in _STANDING), key=lambda exam: exam.start)

    async def history(self, patient: Patient) -> list[Appointment]:
        if self._clinic.calendar.has_look_up:
            await self._mover.close_abandoned()
            await together(map(self._refresh, await self._mirror.history(patient)))
        return await self._mirror.history(patient)

    async def _refresh(self, exam: Appointment) -> None:
        """Bring one exam of a patient's history up to date, if it can still bear on a booking."""
        now = self._clock()
        if _may_entitle(self._clinic, exam, now):
            checked = await self.check(exam)
            if checked.status not in (exam.status, Status.CANCELLED) and checked.start <= now:
                await self._mirror.mark(exam, checked.status)
        elif exam.end > now:
            with suppress(CalendarError):  # it only keeps her from being in two places, which is the safe side
                await self.check(exam)

    async def check(self, exam: Appointment) -> Appointment:
        """The exam as the calendar has it, status included."""
        if exam.external_id is None:  # booked while the clinic used the built-in agenda
            return exam
        return await self.follow(exam, await self._remote.look_up(exam))

    async def follow(self, exam: Appointment, entry: RemoteAppointment | None) -> Appointment:
        if entry is None:
            await self._mirror.cancel(exam, self._clock())
            return replace(exam, status=Status.CANCELLED)
        if entry.ended_as:
            return replace(exam, status=entry.ended_as)
        if exam.status in (Status.ATTENDED, Status.NO_SHOW):  # the staff took the mark back
            exam = replace(exam, status=Status.BOOKED)
        if not entry.is_at(exam):
            exam = await self._mirror.move(exam, entry, self._clock())
        if entry.is_pending != exam.is_pending and exam.is_open:
            approval = Approval.PENDING if entry.is_pending else Approval.ACCEPTED
            exam = await self._mirror.set_approval(exam, approval, self._clock())
        return exam


def _may_entitle(clinic: Clinic, exam: Appointment, now: datetime) -> bool:
    """Whether it is recent enough to give her a return or use one up, or to count as another's prerequisite."""
    periods: list[int | None] = []
    for procedure in clinic.procedures:
        if procedure.follow_up and procedure.name == exam.procedure:
            periods.append(procedure.follow_up.within_days)
        if procedure.requires and procedure.requires.procedure == exam.procedure:
            periods.append(procedure.requires.within_days)
    return any(days is None or (now - exam.start).days <= days for days in periods)


def _is_busy(known: Availability, doctor: str, start: datetime, end: datetime) -> bool:
    return any(period.doctor == doctor and period.start < end and start < period.end for period in known.busy)


def _looks_free(known: Availability, exam: Appointment) -> bool:
    if known.starts is not None:
        return any(free.doctor == exam.doctor and exam.start <= free.start < exam.end for free in known.starts)
    hers = (period for period in known.busy if period.doctor == exam.doctor)
    return not any(period.start <= exam.start and exam.end <= period.end for period in hers)
