"""Whether a notice is still true and timely, and its words as things now stand."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, exists, select

from conversation._attempt import Attempt, Dropped, DropReason, Held, Outcome, Retry
from conversation._services import Services, Tenant
from conversation.notices._absences import outside_blocks
from conversation.notices._reminders import daytime_from, is_replaced
from conversation.notices._wording import words_of
from scheduling import AgendaReader, Appointment, CalendarError, Clinic, visits_of
from storage import notices, opt_outs, outbox, pauses

_AT_ONCE = timedelta(minutes=30)
"""News of a change goes this soon after it at any hour, as the staff expect."""
_TIME_TO_SET_OUT = timedelta(hours=2)
_LAST_CALL = timedelta(minutes=30)


async def check_notice(services: Services, attempt: Attempt) -> Outcome | None:
    """None when it is to go now. `attempt.payload` then holds its words."""
    clinic, notice = attempt.tenant.clinic, attempt.payload
    if not isinstance(exams := await exams_to_tell(services, attempt.tenant, attempt.row), list):
        return exams
    if notice["about"] != "cancelled":
        words = words_of(clinic, exams, notice["about"], by_phone=notice.get("by_phone", False))
        if notice | words != notice:
            await services.database.write(reword, attempt, words)
    return _at_night(clinic, attempt.row, datetime.fromisoformat(notice["start"]), services.clock())


async def exams_to_tell(services: Services, tenant: Tenant, row: Row[Any]) -> list[Appointment] | Dropped | Retry:
    """The exams of which the notice in this outbox row is still true."""
    clinic, notice, now = tenant.clinic, row.payload, services.clock()
    if datetime.fromisoformat(notice.get("too_late", notice["start"])) <= now:
        return Dropped(DropReason.PASSED)
    told_later = await services.database.read(_told_later, row)
    if told_later.issuperset(_exams(notice)):
        return Dropped(DropReason.SUPERSEDED)
    if notice["about"] == "reminder" and await services.database.read(_is_stopped, clinic, notice["contact_key"]):
        return Dropped(DropReason.STOPPED)
    try:
        upcoming = await tenant.calendar.upcoming(notice["contact_key"], now)
        told = await AgendaReader(services.database, clinic).several(list(_exams(notice)))
        visit = [exam for exam in _as_it_stands(notice, upcoming) if exam.id not in told_later]
        visit = [exam for exam in visit if exam.is_pending == (notice["about"] == "pending")]
        is_blocked = not await outside_blocks(services.database, clinic, [visit] if visit else [])
    except CalendarError:
        return Retry("the calendar could not be read")
    if notice["about"] == "cancelled":
        subject = next((exam for exam in told if exam.id == notice["appointment"]), None)
        rebooked = subject is None or any(_is_the_same(each, subject) for each in upcoming)
        return Dropped(DropReason.CHANGED) if rebooked else told
    if not visit or (notice["about"], is_blocked) in (("absence", False), ("kept", True)):
        return Dropped(DropReason.CHANGED)
    # A visit that has lost its first exam gets a reminder of its own.
    if notice["about"] == "reminder" and (is_blocked or visit[0].id != notice["appointment"]):
        return Dropped(DropReason.CHANGED)
    if notice["about"] == "reminder" and is_replaced(clinic, visit[0], row.created_at, now):
        return Dropped(DropReason.SUPERSEDED)
    return visit


def reword(connection: Connection, attempt: Attempt, words: dict[str, Any]) -> None:
    """New words are stored before they go, as a notice's echo is known by them."""
    attempt.payload.update(words)
    connection.execute(outbox.update().where(outbox.c.id == attempt.row.id).values(payload=attempt.payload))


def _exams(notice: dict[str, Any]) -> dict[int, datetime]:
    """Each that it tells of, with its time. A notice stored by 0.1.0 names only the first."""
    listed = notice.get("exams", [(notice["appointment"], notice["start"])])
    return {exam: datetime.fromisoformat(start) for exam, start in listed}


def _told_later(connection: Connection, row: Row[Any]) -> set[int]:
    """Her exams that a later reminder tells of, or a later notice of a change if this is one."""
    hers = (notices.c.clinic_id == row.clinic_id, notices.c.contact_key == row.payload["contact_key"])
    alike = (notices.c.kind == "reminder") == (row.payload["about"] == "reminder")
    later = connection.scalars(select(outbox.c.payload).join(notices).where(*hers, alike, outbox.c.id > row.id))
    return {exam for notice in later for exam in _exams(notice)}


def _is_stopped(connection: Connection, clinic: Clinic, contact: str) -> bool:
    stopped = exists().where(opt_outs.c.clinic_id == clinic.id, opt_outs.c.contact_key == contact)
    paused = exists().where(pauses.c.clinic_id == clinic.id)
    return clinic.reminders is None or bool(connection.scalar(select(stopped | paused)))


def _is_the_same(one: Appointment, other: Appointment) -> bool:
    return (one.patient.name, one.procedure, one.start) == (other.patient.name, other.procedure, other.start)


def _as_it_stands(notice: dict[str, Any], upcoming: list[Appointment]) -> list[Appointment]:
    """Its exams that are still at the time that it tells."""
    told = _exams(notice)
    standing = [exam for exam in upcoming if told.get(exam.id) == exam.start]
    if "exams" in notice or not standing:
        return standing
    return next(visit[visit.index(standing[0]) :] for visit in visits_of(upcoming) if standing[0] in visit)


def _at_night(clinic: Clinic, row: Row[Any], start: datetime, now: datetime) -> Outcome | None:
    """What has waited into the night waits for the morning, unless she must know before she sets out."""
    morning = daytime_from(clinic, now)
    if row.payload["about"] == "reminder":
        if morning > start - _LAST_CALL:
            return Dropped(DropReason.LATE)
    # After a move she would set out for the old time, which may be any.
    elif row.payload["about"] == "moved" or now - row.created_at <= _AT_ONCE or morning > start - _TIME_TO_SET_OUT:
        return None
    return Held(morning) if morning > now else None
