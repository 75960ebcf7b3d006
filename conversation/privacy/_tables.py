"""Where a patient's data can be. Export, erasure and retention all go by this one map."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, Table, select

from storage import (
    appointments,
    audit,
    clinics,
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
)

ABOUT_NO_PATIENT = (clinics, pauses, probes, sessions, sign_in_attempts, users)


def rows_of(
    chats: Collection[str] = (), exams: Collection[int] = (), calls: Collection[str] = ()
) -> dict[Table, ColumnElement[bool]]:
    """What belongs to these conversations, appointments and function calls, in an order in which it can be deleted."""
    told = notices.c.appointment_id.in_(exams)
    subjects = [*(f"conversation:{chat}" for chat in chats), *(f"appointment:{exam}" for exam in exams)]
    return {
        audit: audit.c.subject.in_(subjects),
        function_calls: function_calls.c.conversation_id.in_(chats) | function_calls.c.key.in_(calls),
        outbox: outbox.c.conversation_id.in_(chats) | outbox.c.id.in_(select(notices.c.outbox_id).where(told)),
        notices: told,
        inbox: inbox.c.conversation_id.in_(chats),
        turns: turns.c.conversation_id.in_(chats),
        transfers: transfers.c.conversation_id.in_(chats),
        conversations: conversations.c.id.in_(chats),
        appointments: appointments.c.id.in_(exams),
    }


def delete_rows(
    connection: Connection, chats: Collection[str] = (), exams: Collection[int] = (), calls: Collection[str] = ()
) -> None:
    """What stays is cut loose from what goes, because an id can be given out again."""
    rows = rows_of(chats, exams, calls)
    connection.execute(audit.update().where(rows.pop(audit)).values(subject="", detail=""))
    for table, condition in rows.items():
        connection.execute(table.delete().where(condition))
    if exams:
        connection.execute(transfers.update().where(transfers.c.appointment_id.in_(exams)).values(appointment_id=None))
