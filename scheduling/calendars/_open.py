"""Choosing a clinic's calendar."""

from collections.abc import Callable
from datetime import datetime, timedelta

from integrations import Outbound
from scheduling.agenda._agenda import Agenda
from scheduling.availability._calendar import Calendar
from scheduling.calendars._link import Link
from scheduling.calendars._mirror import Mirror
from scheduling.calendars._outside import OutsideCalendar
from scheduling.calendars._remote import Checkable, Remote, WantedExam
from scheduling.clinic._calendar_settings import (
    CalComSettings,
    CalDavSettings,
    FeegowSettings,
    GoogleSettings,
    HttpSettings,
)
from scheduling.clinic._clinic import Clinic
from storage import Database

Clock = Callable[[], datetime]


def open_calendar(clinic: Clinic, database: Database, outbound: Outbound, clock: Clock) -> Calendar:
    """The calendar that the clinic file names. No connection is opened yet."""
    if remote := _remote(clinic, outbound, clock):
        return OutsideCalendar(clinic, remote, Mirror(database, clinic), clock)
    return Agenda(database, clinic)


async def check_calendar(clinic: Clinic, outbound: Outbound, clock: Clock) -> None:
    """Read a week of each doctor's calendar, and raise `CalendarError` if that fails. Nothing is written."""
    if remote := _remote(clinic, outbound, clock):
        if isinstance(remote, Checkable):
            await remote.check()
        today = clock().astimezone(clinic.zone).date()
        insurance = clinic.private or clinic.insurances[0]
        for doctor in clinic.doctors:
            if exams := [name for name in doctor.procedures if not clinic.procedure(name).staff_only]:
                await remote.availability(
                    [WantedExam(doctor.name, exams[0], insurance.name)], today, today + timedelta(6)
                )


def _remote(clinic: Clinic, outbound: Outbound, clock: Clock) -> Remote | None:
    # Each kind is imported only by a clinic that uses it: the iCalendar and cryptography libraries are slow to load.
    link = Link(outbound, clinic.id)
    match clinic.calendar:
        case HttpSettings() as settings:
            from scheduling.calendars._http import HttpCalendar

            return HttpCalendar(clinic, settings, link)
        case FeegowSettings() as settings:
            from scheduling.calendars._feegow import Feegow

            return Feegow(clinic, settings, link)
        case GoogleSettings() as settings:
            from scheduling.calendars._google import Google

            return Google(clinic, settings, link, clock)
        case CalDavSettings() as settings:
            from scheduling.calendars._caldav import CalDav

            return CalDav(clinic, settings, link, clock)
        case CalComSettings() as settings:
            from scheduling.calendars._calcom import CalCom

            return CalCom(clinic, settings, link)
    return None
