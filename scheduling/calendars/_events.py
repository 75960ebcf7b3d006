"""What Google and CalDAV share: a calendar of events for each doctor, which accepts overlaps and ids that we choose."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from scheduling.availability._calendar import Appointment, Availability, Busy, CalendarError
from scheduling.availability._occupancy import END_OF_GAPS
from scheduling.calendars._description import details_of, title_of
from scheduling.calendars._remote import RemoteAppointment, Taken, Uncertain, WantedExam, key_of, together
from scheduling.clinic._clinic import Clinic


class BusyPeriod(NamedTuple):
    start: datetime
    end: datetime


class CalendarEvent(NamedTuple):
    """What is written for an exam. It has no CPF: these calendars are shared and synchronised widely."""

    id: str
    period: BusyPeriod
    title: str
    details: str


class EventCalendar(ABC):
    """It implements `Remote`."""

    repeats_safely = True

    def __init__(self, clinic: Clinic, calendars: Mapping[str, str]) -> None:
        self._clinic = clinic
        self._calendars = calendars

    @abstractmethod
    async def _busy(self, calendar: str, period: BusyPeriod) -> list[BusyPeriod]: ...

    @abstractmethod
    async def _others(self, calendar: str, period: BusyPeriod, but: Collection[str]) -> list[BusyPeriod]:
        """The same, leaving out the events with these ids."""

    @abstractmethod
    async def _insert(self, calendar: str, event: CalendarEvent) -> bool:
        """False if the id is in use."""

    @abstractmethod
    async def _start(self, calendar: str, event_id: str) -> datetime | None:
        """None if the event is cancelled or absent."""

    @abstractmethod
    async def _delete(self, calendar: str, event_id: str) -> None: ...

    async def availability(
        self, wanted: Sequence[WantedExam], first: date, last: date, but: Sequence[Appointment] = ()
    ) -> Availability:
        days = BusyPeriod(self._clinic.moment(first, 0), self._clinic.moment(last, END_OF_GAPS))
        doctors = {each.doctor: self._calendars[each.doctor] for each in wanted}
        calendars = list(dict.fromkeys(doctors.values()))

        async def read(calendar: str) -> list[BusyPeriod]:
            there = (exam for exam in but if self._calendars.get(exam.doctor) == calendar)
            hers = [self._id_of(exam) for exam in there if first <= exam.start.date() <= last]
            return await (self._others(calendar, days, hers) if hers else self._busy(calendar, days))

        busy = dict(zip(calendars, await together(map(read, calendars)), strict=True))
        return Availability(tuple(Busy(*period, doctor) for doctor, hers in doctors.items() for period in busy[hers]))

    async def create(self, exam: Appointment) -> RemoteAppointment:
        event, calendar = self._event(exam), self._calendar_of(exam)
        if not await self._insert(calendar, event):
            try:
                start = await self._start(calendar, event.id)
            except CalendarError as error:
                raise Uncertain(str(error)) from None
            if start is None:  # it was withdrawn, and Google never gives its id again
                raise Taken
            if start != exam.start:
                raise Uncertain("the event exists already, at another time")
        return RemoteAppointment(event.id, exam.doctor, exam.start)

    async def look_up(self, exam: Appointment) -> RemoteAppointment | None:
        event_id, hers = self._id_of(exam), self._calendar_of(exam)
        if start := await self._start(hers, event_id):
            return RemoteAppointment(event_id, exam.doctor, start)
        for calendar in dict.fromkeys(self._calendars.values()):
            if calendar != hers and (start := await self._start(calendar, event_id)):
                doctors = [doctor for doctor, each in self._calendars.items() if each == calendar]
                if len(doctors) > 1:
                    raise CalendarError("the event was moved to a calendar that several doctors share")
                return RemoteAppointment(event_id, doctors[0], start)
        await self._busy(hers, BusyPeriod(exam.start, exam.end))  # a calendar that is no longer shared says 404 too
        return None

    async def has_overlap(self, exam: Appointment, but: Sequence[Appointment] = ()) -> bool:
        event = self._event(exam)
        others = await self._others(self._calendar_of(exam), event.period, [event.id, *map(self._id_of, but)])
        return any(other.start < event.period.end and event.period.start < other.end for other in others)

    async def cancel(self, exam: Appointment) -> None:
        await self._delete(self._calendar_of(exam), self._id_of(exam))

    async def confirm(self, exam: Appointment) -> None:
        return  # an event has no mark for a patient who will come

    def _id_of(self, exam: Appointment) -> str:
        return exam.external_id or key_of(self._clinic, exam)

    def _calendar_of(self, exam: Appointment) -> str:
        if exam.doctor not in self._calendars:
            raise CalendarError(f"the clinic file no longer has a calendar for {exam.doctor}")
        return self._calendars[exam.doctor]

    def _event(self, exam: Appointment) -> CalendarEvent:
        gap = next((each.gap_minutes for each in self._clinic.procedures if each.name == exam.procedure), 0)
        return CalendarEvent(
            id=key_of(self._clinic, exam),
            period=BusyPeriod(exam.start, exam.end + timedelta(minutes=gap)),
            title=title_of(exam),
            details=details_of(exam),
        )
