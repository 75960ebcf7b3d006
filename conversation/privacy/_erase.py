"""Erases a patient, wholly or not at all."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, select

from conversation.privacy._records import Records, find_patient
from conversation.privacy._subject import Subject
from conversation.privacy._tables import delete_rows, rows_of
from storage import Database, conversations, opt_outs, outbox

_CAUSES = {
    "upcoming": "an appointment is still to come, and erasing it would free its time with nobody told",
    "busy": "a message is waiting to be answered or delivered; try again shortly, with the service running",
}


class NotErased(Exception):
    def __init__(self, cause: Literal["upcoming", "busy"]) -> None:
        super().__init__(_CAUSES[cause])
        self.cause = cause


async def erase_patient(
    database: Database,
    clinic_id: str,
    subject: Subject,
    now: datetime,
    *,
    with_upcoming: bool = False,
    with_opt_out: bool = False,
) -> Records:
    """Returns what was found. A wish for no reminders stays unless `with_opt_out`, and always on a shared phone."""
    records = await find_patient(database, clinic_id, subject)
    if records.upcoming(now) and not with_upcoming:
        raise NotErased("upcoming")
    if records:
        await database.write(_erase, records, with_opt_out)
        await database.scrub()
    return records


def _erase(connection: Connection, records: Records, with_opt_out: bool) -> None:
    hers = rows_of(records.conversations, records.appointment_ids)
    # A turn or a send that is under way would write her back, or leave a relative without an answer.
    for table in (conversations, outbox):
        if any(connection.scalars(select(table.c.due_at).where(hers[table]).with_for_update()).all()):
            raise NotErased("busy")
    delete_rows(connection, records.conversations, records.appointment_ids, records.calls)
    if with_opt_out:
        own = opt_outs.c.contact_key.in_(records.opt_outs - records.shared_phones)
        connection.execute(opt_outs.delete().where(opt_outs.c.clinic_id == records.clinic_id, own))
