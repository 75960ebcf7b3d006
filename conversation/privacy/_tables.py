"""Where a patient's data can be. Export, erasure and retention all go by this one map."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, Table, select

from storage import (
    appointment_words,
    appointments,
    audit,
    clinic_drafts,
    clinic_versions,
    clinics,
    conversation_words,
    conversations,
    function_calls,
    inbox,
    notices,
    outbox,
    pauses,
    probes,
    sessions,
    sign_in_attempts,
    transfers,
    turns,
    users,
    waitlist,
    waitlist_offers,
)

ABOUT_NO_PATIENT = (clinic_drafts, clinic_versions, clinics, pauses, probes, sessions, sign_in_attempts, users)


def rows_of(
    chats: Collection[str] = (), exams: Collection[int] = (), calls: Collection[str] = (), entries: Collection[int] = ()
) -> dict[Table, ColumnElement[bool]]:
    """What belongs to these conversations, appointments, calls and waitlist entries, in an order for deleting."""
    offered = waitlist_offers.c.entry_id.in_(entries)
    offers = select(waitlist_offers.c.outbox_id).where(offered)
    told = notices.c.appointment_id.in_(exams) | notices.c.outbox_id.in_(offers)
    sent = outbox.c.conversation_id.in_(chats) | outbox.c.id.in_(select(notices.c.outbox_id).where(told))
    if exams:  # events of the staff's changes belong to no conversation
        loose = outbox.alias().c
        about = loose.payload["appointment"].as_integer().in_(exams)
        sent |= outbox.c.id.in_(select(loose.id).where(loose.conversation_id.is_(None), about))
    kinds: dict[str, Collection[object]] = {"conversation": chats, "appointment": exams, "waitlist": entries}
    return {
        audit: audit.c.subject.in_([f"{kind}:{key}" for kind, keys in kinds.items() for key in keys]),
        function_calls: function_calls.c.conversation_id.in_(chats) | function_calls.c.key.in_(calls),
        outbox: sent,
        notices: told,
        waitlist_offers: offered,
        waitlist: waitlist.c.id.in_(entries),
        inbox: inbox.c.conversation_id.in_(chats),
        turns: turns.c.conversation_id.in_(chats),
        transfers: transfers.c.conversation_id.in_(chats),
        conversation_words: conversation_words.c.row_id.in_(chats),
        appointment_words: appointment_words.c.row_id.in_(exams),
        conversations: conversations.c.id.in_(chats),
        appointments: appointments.c.id.in_(exams),
    }


def delete_rows(
    connection: Connection,
    chats: Collection[str] = (),
    exams: Collection[int] = (),
    calls: Collection[str] = (),
    entries: Collection[int] = (),
) -> None:
    """What stays is cut loose from what goes, because an id can be given out again."""
    rows = rows_of(chats, exams, calls, entries)
    connection.execute(audit.update().where(rows.pop(audit)).values(subject="", detail=""))
    for table, condition in rows.items():
        connection.execute(table.delete().where(condition))
    if exams:
        connection.execute(transfers.update().where(transfers.c.appointment_id.in_(exams)).values(appointment_id=None))
