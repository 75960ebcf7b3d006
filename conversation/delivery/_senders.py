"""How each kind of outbox row is sent, and looked for when its outcome is unknown."""

from datetime import timedelta

from conversation._attempt import (
    Attempt,
    Dropped,
    DropReason,
    Outcome,
    Retry,
    Sender,
    Sent,
    outcome_of,
    outcome_of_send,
)
from conversation._chats import Owner, lock
from conversation._services import Services
from conversation.channels.protocol import ChannelError, ChannelRefused
from conversation.delivery._lookups import look_for_message, look_for_note, look_for_notice, look_for_transfer
from conversation.events import call_function, send_email, send_webhook
from conversation.notices import confirm_in_calendar, send_notice
from conversation.outbox import discover_attendant

_JUST_DECIDED = timedelta(seconds=10)


async def _send_message(services: Services, attempt: Attempt) -> Outcome:
    return await outcome_of_send(attempt.channel.send(attempt.session_id, attempt.row.payload["text"]))


async def _send_note(services: Services, attempt: Attempt) -> Outcome:
    return await outcome_of_send(attempt.channel.add_note(attempt.session_id, attempt.payload["text"]))


async def _transfer(services: Services, attempt: Attempt) -> Outcome:
    """It would take the chat from an attendant, of whom we may not have heard: events are lost while we are down."""
    row, chat = attempt.row, attempt.conversation
    assert chat
    is_sure = chat.tags is not None and row.sent_at is None and services.clock() - row.created_at < _JUST_DECIDED
    if not is_sure:
        await discover_attendant(services, attempt.tenant, chat, None)
        current = await services.database.write(lock, chat.id)  # the webhook may have heard of one meanwhile
        if current and current.owner == Owner.ATTENDANT:
            return Dropped(DropReason.ATTENDED)
    try:
        await attempt.channel.transfer(attempt.session_id, row.payload["department_id"])
    except ChannelRefused as error:  # perhaps a wrong department, which the operator is about to mend
        return Retry(str(error))
    except ChannelError as error:
        return outcome_of(error)
    return Sent()


async def _repeat(services: Services, attempt: Attempt) -> Outcome:
    return Retry("its outcome was unknown")


SENDERS = {
    "message": Sender(_send_message, look_for_message),
    "note": Sender(_send_note, look_for_note),
    "transfer": Sender(_transfer, look_for_transfer),
    "notice": Sender(send_notice, look_for_notice),
    "confirmation": Sender(confirm_in_calendar, _repeat),
    "email": Sender(send_email, _repeat),
    "webhook": Sender(send_webhook, _repeat),
    "function": Sender(call_function, _repeat),
}
