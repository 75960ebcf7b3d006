"""Every send comes back as an event, which can outrun the send's own answer and can look like anyone's message."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from conversation._outbox import UNSETTLED, Delivery, give_up, set_status
from conversation._services import Job, Services
from storage import outbox
from wts_client import Message

_SKEW = timedelta(minutes=1)
_LATEST_ECHO = timedelta(minutes=10)

_SENDS = (
    select(outbox)
    .where(outbox.c.conversation_id == bindparam("conversation"), outbox.c.kind == "message", outbox.c.attempts > 0)
    .order_by(outbox.c.id.desc())
    .limit(100)
)


def match_echo(
    connection: Connection, services: Services, conversation: Row[Any], message: Message
) -> list[Job] | None:
    """Records what the event says about one of our sends. None when it is not about any."""
    now = services.clock()
    sends = connection.execute(_SENDS, {"conversation": conversation.id}).all()
    send = next((each for each in sends if message.id in (each.remote_id, each.echo_id)), None)
    if send is None:
        alike = [each for each in sends if could_be(each, message, now)]
        if message.is_from_contact:  # she may be quoting us, once the real echo has been seen
            alike = [each for each in alike if each.echo_id is None]
        if not alike:
            return None
        send = max(alike, key=lambda each: (each.remote_id is None, each.echo_id is None))
    if message.status == "FAILED" and send.status not in (Delivery.DELIVERED, Delivery.FAILED):
        set_status(connection, send, send.status, echo_id=message.id)
        return give_up(connection, services, send, "WhatsApp did not deliver it")
    if message.status in ("DELIVERED", "READ"):
        status = Delivery.DELIVERED
    else:
        status = Delivery.SENT if send.status in UNSETTLED else send.status
    set_status(connection, send, status, echo_id=send.echo_id or message.id)
    return []


def could_be(send: Row[Any], message: Message, now: datetime) -> bool:
    """The same words, at about the time of one of this send's attempts."""
    if send.sent_at is None or send.payload["text"].split() != message.text.split():
        return False
    return bool(send.created_at - _SKEW <= (message.written_at or now) <= send.sent_at + _LATEST_ECHO)
