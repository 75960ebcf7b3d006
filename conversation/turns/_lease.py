"""One turn at a time: a turn holds its conversation by a lease in SQL, and reads all that it needs as it takes it."""

import asyncio
import logging
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, func, select
from sqlalchemy.exc import SQLAlchemyError

from conversation._chats import IS_CHAT, Owner, lock, record_hand_back, update
from conversation._limits import EARLY
from conversation._services import Job, Services
from conversation.outbox import Delivery, shown_in
from reception import Quote, Said
from scheduling.registry import published_versions
from storage import appointments, conversations, inbox, notices, outbox, pauses, turns, waitlist, waitlist_offers

logger = logging.getLogger(__name__)

_TAKE = (
    conversations.update()
    .where(conversations.c.id == bindparam("row"), conversations.c.due_at <= bindparam("soon"))
    .where(conversations.c.lease.is_(None) | (conversations.c.lease_ends_at <= bindparam("now")))
    .values(burst_ends_at=None, attempts=conversations.c.attempts + 1)
)
_SIBLINGS = conversations.alias()
_THE_SAME_CALL = ~IS_CHAT & (_SIBLINGS.c.id == conversations.c.id)
_REPLIES = (
    select(func.count())
    .select_from(turns.join(_SIBLINGS, _SIBLINGS.c.id == turns.c.conversation_id))
    .where(_SIBLINGS.c.clinic_id == conversations.c.clinic_id, _SIBLINGS.c.contact_key == conversations.c.contact_key)
    .where((IS_CHAT & _SIBLINGS.c.call_state.is_(None) & (conversations.c.contact_key != "")) | _THE_SAME_CALL)
    .where(turns.c.at > bindparam("since"), turns.c.reply_id.is_not(None))
)
_HER_APPOINTMENTS = (appointments.c.clinic_id == conversations.c.clinic_id) & (
    appointments.c.contact_key == conversations.c.contact_key
)
_HER_ENTRIES = (waitlist.c.clinic_id == conversations.c.clinic_id) & (
    waitlist.c.contact_key == conversations.c.contact_key
)
_WHOLE = select(
    conversations,
    _REPLIES.scalar_subquery().label("recent_replies"),
    select(pauses.c.since).where(pauses.c.clinic_id == conversations.c.clinic_id).scalar_subquery().label("paused"),
    exists().where(notices.c.contact_key == conversations.c.contact_key).label("has_notices"),
    exists().where(_HER_APPOINTMENTS).label("has_appointments"),
    exists().where(_HER_ENTRIES).label("has_waited"),
).where(conversations.c.id == bindparam("row"))
_UNREAD = (
    select(inbox)
    .where(inbox.c.conversation_id == bindparam("row"), inbox.c.consumed_at.is_(None))
    .order_by(inbox.c.written_at, inbox.c.id)
)
_LAST_MESSAGE = (
    select(outbox.c.id, outbox.c.status, outbox.c.sent_at)
    .where(outbox.c.conversation_id == bindparam("row"), outbox.c.kind == "message")
    .order_by(outbox.c.id.desc())
    .limit(1)
)
_ANSWERED_UNTIL = select(func.max(inbox.c.written_at)).where(
    inbox.c.conversation_id == bindparam("row"),
    inbox.c.sender == "patient",
    inbox.c.consumed_at.is_not(None),
    inbox.c.kind.not_in(["reaction", "edit", "deleted"]),  # these are stamped by another clock
)


@dataclass
class Lease:
    row: Row[Any]
    """The conversation as it was taken, with `recent_replies`, `paused` and the `has_` columns of `_WHOLE`."""
    unread: list[Row[Any]]
    said: list[Said]
    """The unread messages that are the patient's."""
    previous_reply_at: datetime | None
    versions: dict[str, int]
    """Of each clinic, as published when it was taken. Reading them here saves the turn a transaction."""

    @property
    def is_urgent(self) -> bool:
        return any(entry.urgent for entry in self.unread)

    def held(self, connection: Connection) -> Row[Any] | None:
        """The conversation as it is now, locked, if this turn still has it."""
        current = lock(connection, self.row.id)
        return current if current and current.lease == self.row.lease else None

    def unchanged(self, connection: Connection) -> bool:
        """Whether this turn still has the conversation, and nothing has come since it took it."""
        current = self.held(connection)
        return current is not None and current.version == self.row.version

    def set_clinic(self, connection: Connection, clinic: str, now: datetime) -> None:
        """Stores the clinic that was unknown when the lease was taken, and reads whether it is paused."""
        if self.unchanged(connection):
            update(connection, self.row.id, clinic_id=clinic)
            self.row = _whole(connection, self.row.id, now)

    def release(self, connection: Connection, /, not_before: datetime | None = None, **values: Any) -> list[Job]:
        """Lets go with nothing consumed, so that the turn runs again. With `due_at=None` it does not."""
        if (current := self.held(connection)) is None:
            return []
        due = values.setdefault("due_at", max(filter(None, [current.due_at, not_before]), default=None))
        update(connection, current.id, lease=None, **values)
        return [Job("turn", current.id, due, "emergency" if self.is_urgent else "chat")] if due else []


def acquire(connection: Connection, services: Services, conversation: str) -> Lease | None:
    """Takes the conversation for a turn. None when it is not due, or another turn has it."""
    now = services.clock()
    lease = {"lease": uuid.uuid4().hex, "lease_ends_at": now + services.lease}
    if not connection.execute(_TAKE, {"row": conversation, "now": now, "soon": now + EARLY} | lease).rowcount:
        return None
    row = _whole(connection, conversation, now)
    is_with_staff = row.owner in (Owner.WAITING, Owner.ATTENDANT) and not row.call_state
    if is_with_staff and (tenant := services.tenants.get(row.clinic_id)):
        idle_at = row.owner_since + timedelta(hours=tenant.clinic.transfer.idle_hours)
        if idle_at <= now:
            record_hand_back(connection, conversation, idle_at, now)
            row = _whole(connection, conversation, now)
    unread = list(connection.execute(_UNREAD, {"row": conversation}))
    if row.intent:  # what came after the interrupted turn gets a turn of its own
        unread = [entry for entry in unread if entry.id in row.intent["inbox"]]
    interrupted = any(entry.sender != "patient" for entry in unread)
    previous_reply_at = None if interrupted else _previous_reply_at(connection, row)
    said = patient_messages(connection, row, unread)
    return Lease(row, unread, said, previous_reply_at, published_versions(connection))


def _whole(connection: Connection, conversation: str, now: datetime) -> Row[Any]:
    return connection.execute(_WHOLE, {"row": conversation, "since": now - timedelta(hours=1)}).one()


def _previous_reply_at(connection: Connection, row: Row[Any]) -> datetime | None:
    last = connection.execute(_LAST_MESSAGE, {"row": row.id}).first() if row.last_reply_id else None
    arrived = last and last.id == row.last_reply_id and last.status in (Delivery.SENT, Delivery.DELIVERED)
    return last.sent_at if last and arrived else None


@asynccontextmanager
async def renewing(services: Services, lease: Lease) -> AsyncIterator[None]:
    """Renews the lease while a slow turn runs, so that only a dead worker loses it."""

    def renew(connection: Connection) -> None:
        if lease.held(connection):
            update(connection, lease.row.id, lease_ends_at=services.clock() + services.lease)

    async def beat() -> None:
        while True:
            await asyncio.sleep(services.lease.total_seconds() / 3)
            try:
                await services.database.write(renew)
            except SQLAlchemyError:
                logger.warning("A turn's lease could not be renewed")

    heartbeat = asyncio.create_task(beat())
    try:
        yield
    finally:
        heartbeat.cancel()


def patient_messages(connection: Connection, chat: Row[Any], unread: list[Row[Any]]) -> list[Said]:
    """As the agent gets them: each with what it quotes, and whether a later one has been answered."""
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
        if notice.payload["about"] == "offer":
            offer = waitlist_offers.c
            return Quote(offered=connection.scalar(select(offer.entry_id).where(offer.outbox_id == notice.id)))
        asks = notice.payload["about"] in ("reminder", "absence")
        return Quote(reminded=notice.payload["appointment"] if asks else None)
    anyone_elses = exists().where(inbox.c.conversation_id == chat.id, inbox.c.key == message_id)
    return Quote() if connection.scalar(select(anyone_elses)) else None
