"""Adds and closes entries. Every write to the waitlist first takes the agenda's lock, which puts them in one order."""

from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import ColumnElement, Connection, func, select

from conversation._services import Job
from conversation.waitlist._offers import end_offers
from conversation.waitlist._rows import ENTRY, IS_OPEN, OFFER, entry_columns, entry_of, is_same_patient
from reception import WaitlistEntry
from scheduling import Clinic, lock_id
from spelling import contact_key
from storage import appointments, waitlist

Closing = Literal["booked", "left", "removed", "expired", "outdated"]


def add_entry(
    connection: Connection, clinic: Clinic, entry: WaitlistEntry, phone: str, now: datetime, added_by: str = ""
) -> tuple[int, list[Job]]:
    """It replaces the same patient's entry for the same exams, whose place in the line it keeps."""
    assert clinic.waitlist
    lock_id(connection, clinic.id)
    kept = select(func.min(appointments.c.starts_at)).where(appointments.c.id.in_(entry.keeps))
    values = entry_columns(clinic, entry) | {
        "clinic_id": clinic.id,
        "contact_key": contact_key(phone),
        "phone": phone,
        "keeps_at": connection.scalar(kept),
        "added_by": added_by,
        "created_at": now,
        "expires_at": now + timedelta(clinic.waitlist.expires_days),
    }
    hers = select(waitlist).where(ENTRY.clinic_id == clinic.id, ENTRY.contact_key == contact_key(phone), IS_OPEN)
    for other in [entry_of(clinic, row) for row in connection.execute(hers)]:
        same_exams = set(other.request.procedures) == set(entry.request.procedures)
        if same_exams and is_same_patient(other.patient, entry.patient):
            end_offers(connection, clinic.id, OFFER.entry_id == other.id, "declined", now)
            connection.execute(waitlist.update().where(ENTRY.id == other.id), values)
            return other.id, review_waitlist(connection, clinic, now)
    entry_id = connection.execute(waitlist.insert().returning(ENTRY.id), values).scalar_one()
    return entry_id, review_waitlist(connection, clinic, now)


def remove_entry(connection: Connection, clinic: Clinic, entry_id: int, now: datetime) -> list[Job] | None:
    """For the staff. None if the clinic has no such open entry."""
    if not (0 < entry_id < 2**63 and close_entries(connection, clinic.id, ENTRY.id == entry_id, "removed", now)):
        return None
    return review_waitlist(connection, clinic, now)


def close_entries(
    connection: Connection, clinic_id: str, which: ColumnElement[bool], why: Closing, now: datetime
) -> list[int]:
    """Returns their ids. A time that was held for one of them is free again."""
    lock_id(connection, clinic_id)
    close = waitlist.update().where(ENTRY.clinic_id == clinic_id, IS_OPEN, which).returning(ENTRY.id)
    if closed := list(connection.scalars(close.values(closed_at=now, outcome=why, due_at=None))):
        end_offers(connection, clinic_id, OFFER.entry_id.in_(closed), "withdrawn", now)
    return closed


def review_waitlist(connection: Connection, clinic: Clinic, now: datetime) -> list[Job]:
    """Has the line gone through at once. Call it in the transaction that frees a time or books one."""
    return set_due(connection, clinic.id, now) if clinic.waitlist else []


def set_due(connection: Connection, clinic_id: str, due: datetime) -> list[Job]:
    """A clinic's entries are always due together, so that none is looked at before those ahead of it."""
    lock_id(connection, clinic_id)
    waiting = connection.execute(waitlist.update().where(ENTRY.clinic_id == clinic_id, IS_OPEN).values(due_at=due))
    return [Job("waitlist", clinic_id, due, "notice")] if waiting.rowcount else []
