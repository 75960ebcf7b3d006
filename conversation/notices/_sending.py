"""Sends a notice to the patient, and her confirmation to an outside calendar."""

from datetime import datetime, timedelta

from conversation._attempt import Attempt, Dropped, DropReason, Failed, Outcome, Retry, Sent, outcome_of_send
from conversation._services import Services
from conversation.notices._reminders import last_inbound
from scheduling import CalendarError

FREE_TEXT_WINDOW = timedelta(hours=23, minutes=50)


async def send_notice(services: Services, attempt: Attempt) -> Outcome:
    """As free text inside WhatsApp's 24-hour window, and as a template outside it."""
    notice, clinic = attempt.payload, attempt.tenant.clinic
    wrote_at = await services.database.read(last_inbound, clinic, notice["contact_key"])
    if wrote_at and services.clock() - wrote_at < FREE_TEXT_WINDOW:
        return await outcome_of_send(attempt.channel.send_to(clinic.channel, notice["phone"], notice["text"]))
    if template := notice["template"]:
        sending = attempt.channel.send_template(clinic.channel, notice["phone"], template["id"], template["parameters"])
        return await outcome_of_send(sending)
    return Failed("the patient has not written for 24 hours, and the clinic file names no template")


async def confirm_in_calendar(services: Services, attempt: Attempt) -> Outcome:
    calendar, confirmed = attempt.tenant.calendar, attempt.payload
    agreed = (confirmed["appointment"], datetime.fromisoformat(confirmed["start"]))
    try:
        for exam in await calendar.upcoming(confirmed["contact_key"], services.clock()):
            if (exam.id, exam.start) == agreed:
                await calendar.confirm(exam)
                return Sent()
    except CalendarError as error:
        return Retry(str(error))
    return Dropped(DropReason.CHANGED)
