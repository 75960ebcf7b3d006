"""Tells our own sends from an attendant's messages. A send comes back as an echo, which can look like anyone's."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from conversation._chats import Owner, lock, take_over
from conversation._services import Job, Services, Tenant
from conversation.channels.protocol import ChannelError, ChatMessage
from conversation.outbox._outbox import UNSETTLED, Delivery, give_up, set_status, take_back_report
from spelling import contact_key
from storage import notices, outbox

_SKEW = timedelta(minutes=1)
_LATEST_ECHO = timedelta(minutes=10)

_SENDS = (
    select(outbox)
    .where(outbox.c.conversation_id == bindparam("conversation"), outbox.c.kind == "message", outbox.c.attempts > 0)
    .order_by(outbox.c.id.desc())
    .limit(100)
)


_NOTICES = (
    select(outbox)
    .join(notices)
    .where(notices.c.contact_key == bindparam("contact"), outbox.c.attempts > 0)
    .order_by(notices.c.id.desc())
    .limit(20)
)
_NOTICE_BY_ID = select(outbox).where(outbox.c.remote_id == bindparam("id"), outbox.c.kind == "notice")


def match_echo(
    connection: Connection, services: Services, conversation: Row[Any] | None, message: ChatMessage
) -> list[Job] | None:
    """Records what the event says about one of our sends. None when it is not about any."""
    now = services.clock()
    send = conversation and _find(connection.execute(_SENDS, {"conversation": conversation.id}).all(), message, now)
    if send is None and message.sender != "patient":
        contact = contact_key(message.phone) or (conversation and conversation.contact_key)
        query, by = (_NOTICES, {"contact": contact}) if contact else (_NOTICE_BY_ID, {"id": message.id})
        sends = connection.execute(query.with_for_update(of=outbox), by)
        send = _find([each for each in sends if _shares_channel(services, each, message)], message, now)
    if send is None:
        return None
    if message.status == "failed" and send.status not in (Delivery.DELIVERED, Delivery.FAILED):
        set_status(connection, send, send.status, echo_id=message.id)
        why = message.why_failed or "no reason given"
        return give_up(connection, services, send, f"WhatsApp did not deliver it: {why}")
    if message.status == "delivered":
        status = Delivery.DELIVERED
    else:
        status = Delivery.SENT if send.status in UNSETTLED else send.status
    set_status(connection, send, status, echo_id=send.echo_id or message.id)
    return take_back_report(connection, send, now) if status in (Delivery.SENT, Delivery.DELIVERED) else []


def _shares_channel(services: Services, send: Row[Any], message: ChatMessage) -> bool:
    """Whether the echo came from the sending clinic's number. Two clinics can remind one phone with one template."""
    tenant = services.tenants.get(send.clinic_id)
    number = message.clinic_number
    return not (tenant and number) or contact_key(tenant.clinic.channel) == contact_key(number)


def _find(sends: Sequence[Row[Any]], message: ChatMessage, now: datetime) -> Row[Any] | None:
    if send := next((each for each in sends if message.id in (each.remote_id, each.echo_id)), None):
        return send
    alike = [each for each in sends if could_be(each, message, now)]
    if message.sender == "patient":  # she may be quoting us, once the real echo has been seen
        alike = [each for each in alike if each.echo_id is None]
    elif message.sender == "attendant":  # an attendant may paste what the note says did not arrive
        alike = [each for each in alike if each.echo_id is None or each.status != Delivery.FAILED]
    return max(alike, key=lambda each: (each.remote_id is None, each.echo_id is None), default=None)


def could_be(send: Row[Any], message: ChatMessage, now: datetime) -> bool:
    """The same words or template, at about the time of one of this send's attempts."""
    same_template = message.template_id == (send.payload.get("template") or {}).get("id")
    if send.sent_at is None or not (same_template or send.payload["text"].split() == message.text.split()):
        return False
    return bool(send.created_at - _SKEW <= (message.written_at or now) <= send.sent_at + _LATEST_ECHO)


async def discover_attendant(services: Services, tenant: Tenant, chat: Row[Any], ended_at: datetime | None) -> bool:
    """Reads the chat for an attendant whose events were lost, and gives it to her. `ended_at` is its last closing."""
    try:
        listed = await services.channels[chat.account].latest_messages(chat.session_id)
    except ChannelError:
        return False
    idle_since = services.clock() - timedelta(hours=tenant.clinic.transfer.idle_hours)
    handed_back_at = chat.owner_since if chat.owner == Owner.AGENT else None
    since = max(filter(None, [idle_since, ended_at, handed_back_at]))
    typed = [each for each in listed if each.sender == "attendant" and each.written_at and each.written_at > since]
    return bool(typed) and await services.database.write(_record, services, chat.id, typed)


def _record(connection: Connection, services: Services, conversation: str, newest_first: list[ChatMessage]) -> bool:
    if (row := lock(connection, conversation)) is None or row.owner == Owner.ATTENDANT:
        return False
    for message in newest_first:
        at = min(message.written_at or services.clock(), services.clock())
        if match_echo(connection, services, row, message) is None:
            return take_over(connection, row, at)
    return False
