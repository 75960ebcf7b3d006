"""How each kind of outbox row is sent."""

from contextlib import suppress
from datetime import timedelta

from conversation._attempt import Attempt, Dropped, DropReason, Outcome, Retry, Sent, outcome_of, outcome_of_send
from conversation._chats import Owner, lock, update
from conversation._services import Services
from conversation.channels.protocol import ChannelError, ChannelRefused
from conversation.events import NOTIFIERS, call_function
from conversation.notices import confirm_in_calendar, send_notice
from conversation.outbox import discover_attendant
from conversation.sms import send_sms

_JUST_DECIDED = timedelta(seconds=10)


async def send(services: Services, attempt: Attempt) -> Outcome:
    row = attempt.row
    if row.kind in ("message", "note"):
        call = attempt.channel.send if row.kind == "message" else attempt.channel.add_note
        return await outcome_of_send(call(attempt.session_id, row.payload["text"]))
    if row.kind in NOTIFIERS:
        return await NOTIFIERS[row.kind](services, attempt.tenant.clinic, row.payload, row.created_at)
    return await _SENDERS[row.kind](services, attempt)


async def _transfer(services: Services, attempt: Attempt) -> Outcome:
    """A delayed transfer first checks that no attendant has the chat, as events are lost while we are down."""
    row, chat = attempt.row, attempt.conversation
    assert chat
    is_sure = chat.tags is not None and row.sent_at is None and services.clock() - row.created_at < _JUST_DECIDED
    if chat.tags is None and not chat.contact_name:  # an emergency's turn does not wait to learn her name
        with suppress(ChannelError):
            name = (await attempt.channel.chat_state(attempt.session_id)).contact_name[:200]
            await services.database.write(update, chat.id, contact_name=name)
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


_SENDERS = {
    "transfer": _transfer,
    "notice": send_notice,
    "sms": send_sms,
    "confirmation": confirm_in_calendar,
    "function": call_function,
}
