"""A turn's unread messages as the agent gets them: each with what it quotes, and whether it was overtaken."""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, func, select

from conversation._outbox import shown_in
from reception import Quote, Said
from storage import inbox, notices, outbox

_ANSWERED_UNTIL = select(func.max(inbox.c.written_at)).where(
    inbox.c.conversation_id == bindparam("row"),
    inbox.c.sender == "patient",
    inbox.c.consumed_at.is_not(None),
    inbox.c.kind.not_in(["reaction", "edit", "deleted"]),  # these are stamped by another clock
)


def said_in(connection: Connection, chat: Row[Any], unread: list[Row[Any]]) -> list[Said]:
    until = connection.scalar(_ANSWERED_UNTIL, {"row": chat.id}) if chat.last_reply_id else None
    return [
        Said(
            entry.text,
            entry.kind,
            entry.written_at,
            quote=_quote(connection, chat, entry.refers_to) if entry.refers_to else None,
            overtaken=until is not None and entry.written_at < until,
        )
        for entry in unread
        if entry.sender == "patient"
    ]


def _quote(connection: Connection, chat: Row[Any], message_id: str) -> Quote | None:
    """None for a message that is not known: it may be our latest, under another id."""
    sends = select(outbox).where((outbox.c.remote_id == message_id) | (outbox.c.echo_id == message_id))
    replies = sends.where(outbox.c.conversation_id == chat.id, outbox.c.kind == "message")
    if reply := connection.execute(replies).first():
        options = shown_in(reply.payload) if reply.payload.get("is_list") else ()
        return Quote(is_latest=reply.id == chat.last_reply_id, options=options)
    hers = (notices.c.clinic_id == chat.clinic_id, notices.c.contact_key == chat.contact_key)
    if notice := connection.execute(sends.join(notices).where(*hers)).first():
        return Quote(reminded=notice.payload["appointment"] if notice.payload["about"] == "reminder" else None)
    anyone_elses = exists().where(inbox.c.conversation_id == chat.id, inbox.c.key == message_id)
    return Quote() if connection.scalar(select(anyone_elses)) else None
