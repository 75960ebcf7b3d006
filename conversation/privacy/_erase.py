"""Erases a patient, wholly or not at all."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, select

from conversation.privacy._find import find_patient
from conversation.privacy._people import Subject
from conversation.privacy._queries import (
    CHAT,
    ENTRY,
    EXAM,
    entries_where,
    exams_where,
    phones_by_chat,
    with_open_request,
)
from conversation.privacy._records import Records
from conversation.privacy._tables import delete_rows, rows_of
from conversation.waitlist import close_entries
from storage import Database, conversations, opt_outs, outbox, write_audit

_CAUSES = {
    "upcoming": "an appointment is still to come, and erasing it would free its time with nobody told",
    "open_request": "a request from a phone that she shares waits for the staff, and may be a relative's",
    "busy": "a message is waiting to be answered or delivered; try again shortly, with the service running",
}


class NotErased(Exception):
    def __init__(self, cause: Literal["upcoming", "open_request", "busy"]) -> None:
        super().__init__(_CAUSES[cause])
        self.cause = cause


async def erase_patient(
    database: Database,
    clinic_id: str,
    subject: Subject,
    now: datetime,
    *,
    actor: str,
    reference: str = "",
    with_upcoming: bool = False,
    with_opt_out: bool = False,
) -> Records:
    """Returns what was found, whose `kept` says what stays. The audit log has `actor` and `reference`."""
    records = await find_patient(database, clinic_id, subject)
    if records.upcoming(now) and not with_upcoming:
        raise NotErased("upcoming")
    if records.open_requests:
        raise NotErased("open_request")
    stopped = records.opt_outs - records.shared_phones if with_opt_out else frozenset()
    if records.is_erasable or stopped:
        await database.write(_erase, records, stopped, actor, reference, now)
        await database.scrub()
    return records


def _erase(
    connection: Connection, records: Records, stopped: frozenset[str], actor: str, reference: str, now: datetime
) -> None:
    hers = rows_of(records.conversations, records.appointment_ids, entries=records.entry_ids)
    # A turn or a send that is under way would write her back, or leave a relative without an answer.
    for table in (conversations, outbox):
        if any(connection.scalars(select(table.c.due_at).where(hers[table]).with_for_update()).all()):
            raise NotErased("busy")
    if _has_changed(connection, records):
        raise NotErased("busy")
    close_entries(connection, records.clinic_id, ENTRY.id.in_(records.entry_ids), "left", now)  # frees a held time
    delete_rows(connection, records.conversations, records.appointment_ids, records.calls, records.entry_ids)
    own = opt_outs.c.contact_key.in_(stopped)
    connection.execute(opt_outs.delete().where(opt_outs.c.clinic_id == records.clinic_id, own))
    write_audit(connection, records.clinic_id, actor, "erase_patient", now, detail=reference)


def _has_changed(connection: Connection, records: Records) -> bool:
    """Whether a conversation, a booking, a waitlist entry or a relative's request came after the search."""
    chats = phones_by_chat(connection, records.clinic_id, CHAT.contact_key.in_(records.phones))
    exams = exams_where(connection, records.clinic_id, EXAM.contact_key.in_(records.phones))
    entries = entries_where(connection, records.clinic_id, ENTRY.contact_key.in_(records.phones))
    unseen = {*chats, *(exam.id for exam in exams), *(f"waitlist:{e.id}" for e in entries)} - records.considered
    on_shared_phones = [chat for chat in records.conversations if chats.get(chat) in records.shared_phones]
    return bool(unseen or with_open_request(connection, on_shared_phones))
