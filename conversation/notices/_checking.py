"""Whether a notice is still true and timely, and its words as things now stand."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, exists, select

from conversation._parcel import Dropped, Held, Outcome, Parcel, Retry, Why
from conversation._services import Services
from conversation.notices._reminders import daytime_from, is_replaced
from conversation.notices._wording import words_of
from scheduling import AgendaReader, Appointment, CalendarError, Clinic, visits_of
from storage import notices, opt_outs, outbox, pauses

_AT_ONCE = timedelta(minutes=30)
"""News of a change goes this soon after it at any hour, as the staff expect."""
_TIME_TO_SET_OUT = timedelta(hours=2)
_LAST_CALL = timedelta(minutes=30)


async def check_notice(services: Services, parcel: Parcel) -> Outcome | None:
    """None when it is to go now. `parcel.payload` then holds its words."""
    clinic, notice, now = parcel.tenant.clinic, parcel.payload, services.clock()
    start = datetime.fromisoformat(notice["start"])
    if start <= now:
        return Dropped(Why.PASSED)
    if why := await services.database.read(_is_unwanted, clinic, parcel.row):
        return Dropped(why)
    try:
        upcoming = await parcel.tenant.calendar.upcoming(notice["contact_key"], now)
        subject = await AgendaReader(services.database, clinic).get(notice["appointment"])
    except CalendarError:
        return Retry("the calendar could not be read")
    if notice["about"] == "cancelled":
        rebooked = subject is None or any(_is_the_same(each, subject) for each in upcoming)
        return Dropped(Why.CHANGED) if rebooked else _at_night(clinic, parcel.row, start, now)
    visit = _as_it_stands(notice, start, upcoming)
    if not visit:
        return Dropped(Why.CHANGED)
    if notice["about"] == "reminder" and is_replaced(clinic, visit[0], parcel.row.created_at, now):
        return Dropped(Why.SUPERSEDED)
    if any(notice[name] != words for name, words in words_of(clinic, visit, notice["about"]).items()):
        notice |= words_of(clinic, visit, notice["about"])
        # Stored before it goes, as its echo is known by its words.
        reword = outbox.update().where(outbox.c.id == parcel.row.id).values(payload=notice)
        await services.database.write(lambda connection: connection.execute(reword))
    return _at_night(clinic, parcel.row, start, now)


def _is_unwanted(connection: Connection, clinic: Clinic, row: Row[Any]) -> Why | None:
    notice, told = row.payload, notices.c
    is_reminder = notice["about"] == "reminder"
    later = (
        told.appointment_id == notice["appointment"],
        told.outbox_id > row.id,
        (told.kind == "reminder") == is_reminder,
    )
    if connection.scalar(select(exists().where(*later))):
        return Why.SUPERSEDED
    if not is_reminder:
        return None
    stopped = exists().where(opt_outs.c.clinic_id == clinic.id, opt_outs.c.contact_key == notice["contact_key"])
    paused = exists().where(pauses.c.clinic_id == clinic.id)
    return Why.STOPPED if clinic.reminders is None or connection.scalar(select(stopped | paused)) else None


def _is_the_same(one: Appointment, other: Appointment) -> bool:
    return (one.patient.name, one.procedure, one.start) == (other.patient.name, other.procedure, other.start)


def _as_it_stands(notice: dict[str, Any], start: datetime, upcoming: list[Appointment]) -> list[Appointment]:
    """Its exams that still stand. None of them, if the first is no longer at the time that it tells."""
    for visit in visits_of(upcoming):
        told = [exam for exam in visit if exam.id in notice.get("exams", [exam.id])]
        if told and (told[0].id, told[0].start) == (notice["appointment"], start):
            return told
    return []


def _at_night(clinic: Clinic, row: Row[Any], start: datetime, now: datetime) -> Outcome | None:
    """What has waited into the night waits for the morning, unless she must know before she sets out."""
    morning = daytime_from(clinic, now)
    if row.payload["about"] == "reminder":
        if morning > start - _LAST_CALL:
            return Dropped(Why.LATE)
    elif now - row.created_at <= _AT_ONCE or morning > start - _TIME_TO_SET_OUT:
        return None
    return Held(morning) if morning > now else None
