"""How each kind of outbox row is sent, and looked for when its outcome is unknown."""

from datetime import timedelta

from conversation._attempt import (
    Courier,
    Dropped,
    DropReason,
    Outcome,
    Parcel,
    Retry,
    Sent,
    outcome_of,
    outcome_of_send,
)
from conversation._chats import Owner, lock
from conversation._services import Services
from conversation.delivery._lookups import look_for_message, look_for_note, look_for_notice, look_for_transfer
from conversation.events import call_function, send_email, send_webhook
from conversation.notices import confirm_in_calendar, send_notice
from conversation.outbox import discover_attendant
from wts_client import WtsError, WtsRefused

_JUST_DECIDED = timedelta(seconds=10)


async def _send_message(services: Services, parcel: Parcel) -> Outcome:
    return await outcome_of_send(parcel.wts.send(parcel.session_id, parcel.row.payload["text"]))


async def _send_note(services: Services, parcel: Parcel) -> Outcome:
    try:
        return Sent(await parcel.wts.add_note(parcel.session_id, parcel.row.payload["text"]))
    except WtsError as error:
        return outcome_of(error)


async def _transfer(services: Services, parcel: Parcel) -> Outcome:
    """It would take the chat from an attendant, of whom we may not have heard: events are lost while we are down."""
    row, chat = parcel.row, parcel.conversation
    assert chat
    is_sure = chat.tags is not None and row.sent_at is None and services.clock() - row.created_at < _JUST_DECIDED
    if not is_sure:
        await discover_attendant(services, parcel.tenant, chat, None)
        current = await services.database.write(lock, chat.id)  # the webhook may have heard of one meanwhile
        if current and current.owner == Owner.ATTENDANT:
            return Dropped(DropReason.ATTENDED)
    try:
        await parcel.wts.transfer(parcel.session_id, row.payload["department_id"])
    except WtsRefused as error:  # perhaps a wrong department, which the operator is about to mend
        return Retry(str(error))
    except WtsError as error:
        return outcome_of(error)
    return Sent()


async def _repeat(services: Services, parcel: Parcel) -> Outcome:
    return Retry("its outcome was unknown")


COURIERS = {
    "message": Courier(_send_message, look_for_message),
    "note": Courier(_send_note, look_for_note),
    "transfer": Courier(_transfer, look_for_transfer),
    "notice": Courier(send_notice, look_for_notice),
    "confirmation": Courier(confirm_in_calendar, _repeat),
    "email": Courier(send_email, _repeat),
    "webhook": Courier(send_webhook, _repeat),
    "function": Courier(call_function, _repeat),
}
