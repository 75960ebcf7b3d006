"""Tells an outside calendar that the patient has confirmed."""

from datetime import datetime

from conversation._parcel import Dropped, Outcome, Parcel, Retry, Sent, Why
from conversation._services import Services
from scheduling import CalendarError


async def confirm_in_calendar(services: Services, parcel: Parcel) -> Outcome:
    calendar, confirmed = parcel.tenant.calendar, parcel.payload
    agreed = (confirmed["appointment"], datetime.fromisoformat(confirmed["start"]))
    try:
        for exam in await calendar.upcoming(confirmed["contact_key"], services.clock()):
            if (exam.id, exam.start) == agreed:
                await calendar.confirm(exam)
                return Sent()
    except CalendarError as error:
        return Retry(str(error))
    return Dropped(Why.CHANGED)
