"""A patient can edit or delete a message. It is read as it now stands, unless something was already done on it."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, exists, select

import prompts
from conversation._chats import WITH_AGENT, update
from conversation._services import Job, Services
from conversation.inbox._entries import Arrival, Entry, add_entry, make_due
from conversation.outbox import OutboxWriter
from language import fold
from language.facts import replace_cpfs
from scheduling import Approval, Status
from storage import appointments, inbox, insert_new, outbox

_QUOTED = 300


def store_change(connection: Connection, services: Services, row: Row[Any], arrival: Arrival) -> list[Job]:
    """Stores an edit or a deletion of her message. An update that only changes its status is ignored."""
    now, message = services.clock(), arrival.message
    changed_at = min(message.edited_at or message.updated_at or now, now)
    entry = arrival.entry(row, now) | {"edited_at": changed_at}
    if message.status == "deleted":
        entry |= {"kind": "deleted", "text": "", "media_url": None, "urgent": False, "consumed_at": now}
    versions = _versions(connection, row, message.id)
    if not versions:  # it outran the message, which will then count as a repeat
        is_new = (message.edited_at or message.status == "deleted") and add_entry(connection, row, entry)
        update(connection, row.id, **arrival.identity(row))
        return make_due(connection, services, row, arrival, entry) if is_new and message.status != "deleted" else []
    latest = versions[-1]
    if not _changes(latest, entry):
        return []
    is_read = latest.consumed_at is not None or (row.intent and latest.id in row.intent["inbox"])
    if not is_read:
        change = {
            name: entry.get(name) for name in ("text", "media_url", "ordered", "urgent", "edited_at", "consumed_at")
        }
        kind = latest.kind if (latest.kind, entry["kind"]) == ("edit", "text") else entry["kind"]
        connection.execute(inbox.update().where(inbox.c.id == latest.id), change | {"kind": kind})
        return make_due(connection, services, row, arrival, entry)
    entry |= {
        "key": f"{message.id}:{len(versions)}",
        "kind": "edit" if entry["kind"] == "text" else entry["kind"],
        "refers_to": message.id,
        "media_url": None,
        "written_at": changed_at,
    }
    if latest.left_to_staff:  # or it would be answered as it was, when the chat comes back
        connection.execute(inbox.update().where(inbox.c.id == latest.id).values(left_to_staff=False))
    is_booking = row.intent and row.intent["intent"]["action"] == "book"
    standing = not is_booking and _has_an_appointment_on(connection, versions[0], now)
    if (is_booking or standing) and not arrival.urgent:
        insert_new(connection, inbox, entry | {"consumed_at": now})
        return _tell_the_staff(connection, services, row, latest.text, entry, standing=standing)
    is_new = add_entry(connection, row, entry) and message.status != "deleted"
    return make_due(connection, services, row, arrival, entry) if is_new else []


def _versions(connection: Connection, row: Row[Any], message_id: str) -> list[Row[Any]]:
    changes = (inbox.c.refers_to == message_id) & inbox.c.key.startswith(f"{message_id}:", autoescape=True)
    query = select(inbox).where(inbox.c.conversation_id == row.id, (inbox.c.key == message_id) | changes)
    return list(connection.execute(query.where(inbox.c.sender == "patient").order_by(inbox.c.id)))


def _changes(latest: Row[Any], entry: Entry) -> bool:
    """Whether this update is newer than what is stored, and differs from it. A deletion is final."""
    if "deleted" in (latest.kind, entry["kind"]):
        return bool(latest.kind != "deleted")
    is_older = latest.edited_at is not None and entry["edited_at"] <= latest.edited_at
    return bool(entry["text"]) and not is_older and fold(entry["text"]) != fold(latest.text)


def _has_an_appointment_on(connection: Connection, original: Row[Any], now: datetime) -> bool:
    """Whether we have confirmed one to her since she wrote it, which still stands."""
    since = (outbox.c.conversation_id == original.conversation_id, outbox.c.created_at >= original.received_at)
    replies = connection.scalars(select(outbox.c.payload).where(*since, outbox.c.kind == "message"))
    told = appointments.c.id.in_([exam for reply in replies for exam in reply.get("confirms", ())])
    standing = (appointments.c.status.in_([Status.BOOKED, Status.CONFIRMED]), appointments.c.starts_at > now)
    return bool(connection.scalar(select(exists().where(told, *standing, appointments.c.approval != Approval.PENDING))))


def _tell_the_staff(
    connection: Connection, services: Services, row: Row[Any], before: str, entry: Entry, *, standing: bool
) -> list[Job]:
    """Notes a change that came after a booking (`standing`), or during one, whose turn tells her how it ended."""
    if (tenant := services.tenants.get(row.clinic_id)) is None:
        return []
    writer = OutboxWriter(connection, row.clinic_id, row.id, entry["received_at"])
    deed = "apagou" if entry["kind"] == "deleted" else "editou"
    when = "enquanto um horário era marcado. Confiram na agenda e com ela."
    if standing:
        when = "depois de marcar ou confirmar um horário, que continua valendo."
    lines = [f"A paciente {deed} uma mensagem {when}"]
    for label, text in (("Antes", before), ("Agora", entry["text"])):
        if text:
            lines.append(f"{label}: {replace_cpfs(text, lambda _: '[CPF]')[:_QUOTED]}")
    writer.note("\n".join(lines))
    # People delete their CPF once it has served, and that needs no answer.
    if standing and entry["kind"] != "deleted" and row.owner in WITH_AGENT:
        writer.message(prompts.text(tenant.clinic, "edited_too_late"), essential=False)
    return writer.jobs
