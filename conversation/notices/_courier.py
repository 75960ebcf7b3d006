"""Sends a notice, if it is still true, as free text inside WhatsApp's 24-hour window and as a template outside it."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from conversation._parcel import Failed, Moot, Outcome, Parcel, Retry, Sent, Unsure, outcome_of
from conversation._services import Services
from conversation.notices._reminders import is_daytime, last_inbound
from scheduling import CalendarError
from storage import opt_outs
from wts_client import WtsError

_WINDOW = timedelta(hours=23, minutes=50)
_ECHO_WAIT = timedelta(minutes=2)


async def send_notice(services: Services, parcel: Parcel) -> Outcome:
    notice, clinic, now = parcel.row.payload, parcel.tenant.clinic, services.clock()
    try:
        if not await _is_still_true(services, parcel):
            return Moot()
    except CalendarError:
        return Retry("the calendar could not be read")
    if notice["about"] == "reminder":
        if clinic.reminders is None or await services.database.read(_has_stopped, clinic.id, notice["contact_key"]):
            return Moot()
        if not is_daytime(clinic, clinic.reminders, now):
            return Failed("it could not be sent before the night")
    wts, wrote_at = services.accounts[parcel.tenant.account], await _wrote_at(services, parcel)
    try:
        if wrote_at and now - wrote_at < _WINDOW:
            remote_id, status = await wts.send_to(clinic.channel, notice["phone"], notice["text"])
        elif template := notice["template"]:
            remote_id, status = await wts.send_template(
                clinic.channel, notice["phone"], template["id"], template["parameters"]
            )
        else:
            return Failed("the patient has not written for 24 hours, and the clinic file names no template")
    except WtsError as error:
        return outcome_of(error)
    return Failed("WhatsApp did not take it") if status == "FAILED" else Sent(remote_id)


async def look_for_notice(services: Services, parcel: Parcel) -> Outcome:
    """It has no session whose messages could be listed, so only its echo settles it. It is never sent twice."""
    if services.clock() - parcel.row.sent_at < _ECHO_WAIT:
        return Unsure("WTS did not answer")
    return Failed("it may or may not have arrived")


async def _is_still_true(services: Services, parcel: Parcel) -> bool:
    notice = parcel.row.payload
    upcoming = await parcel.tenant.calendar.upcoming(notice["contact_key"], services.clock())
    told = (notice["appointment"], datetime.fromisoformat(notice["start"]))
    stands = any((exam.id, exam.start) == told for exam in upcoming)
    return not stands if notice["about"] == "cancelled" else stands


async def _wrote_at(services: Services, parcel: Parcel) -> datetime | None:
    return await services.database.read(last_inbound, parcel.tenant.clinic, parcel.row.payload["contact_key"])


def _has_stopped(connection: Connection, clinic: str, contact: str) -> bool:
    stopped = select(opt_outs).where(opt_outs.c.clinic_id == clinic, opt_outs.c.contact_key == contact)
    return connection.execute(stopped).first() is not None
