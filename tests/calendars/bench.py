"""A clinic's calendar, the system behind it and the network between them."""

from integrations import Outbound, Policy
from scheduling import StaffAgenda, Status
from scheduling.calendars import open_calendar
from tests.calendars.wire import Wire
from tests.scheduling.setting import ANA, JULIA, NOW, ask, at, clinic_with, clocks, day, offers_on

OUTSIDE = ["http", "feegow", "google", "caldav", "calcom"]
MORNING = "08:00 08:30 09:00 09:30 10:00 10:30 11:00 11:30"


def morning_without(*taken):
    return " ".join(clock for clock in MORNING.split() if clock not in taken)


class Bench:
    """With no system, the calendar is the built-in agenda."""

    def __init__(self, database, system, secret=None, calendar=(), **keys):
        self.database, self.system, self.now = database, system, NOW
        if system is None:
            self.clinic, self.outbound = clinic_with(**keys), Outbound(Policy())
        else:
            self.clinic = clinic_with(**system.keys | keys | {"calendar": system.keys["calendar"] | dict(calendar)})
            self.wire = Wire(system.transport, system.is_write)
            reach = {"hosts": system.hosts, "origins": system.origins}
            self.outbound = self.wire.outbound(secret=secret or system.secret, **reach)
        self.restart()

    def restart(self):
        self.calendar = open_calendar(self.clinic, self.database, self.outbound, lambda: self.now)

    async def free(self, number=2, procedure="Consulta", month=3):
        return clocks(await offers_on(self.clinic, ask(procedure, doctor=ANA), day(number, month), self.calendar))

    async def staff_book(self, clock, number=2):
        if self.system:
            self.system.occupy(ANA, at(number, clock))
        else:
            await self._desk.book(ask(doctor=ANA), at(number, clock), JULIA, NOW, key=f"{number} {clock}")

    async def written(self):
        """What the agent has standing there."""
        if self.system:
            return self.system.ours()
        exams = [*await self.calendar.on_day(day(2)), *await self.calendar.on_day(day(3))]
        return [each.id for each in exams if each.source == "agent" and each.status is Status.BOOKED]

    async def places(self):
        """The doctor and the start of each of those, in order."""
        if self.system:
            return sorted(self.system.places(), key=lambda place: place[1])
        exams = [each for number in range(2, 18) for each in await self.calendar.on_day(day(number))]
        return [(each.doctor, each.start) for each in exams if each.source == "agent" and each.status is Status.BOOKED]

    async def staff_cancel(self):
        (ours,) = await self.written()
        self.system.cancel(ours) if self.system else await self._desk.cancel(ours)

    async def staff_move(self, start):
        (ours,) = await self.written()
        self.system.move(ours, start) if self.system else await self._desk.move(ours, start, NOW)

    @property
    def _desk(self):
        return StaffAgenda(self.database, self.clinic)
