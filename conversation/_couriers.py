"""How each kind of outbox row is sent, and looked for when its outcome is unknown."""

from collections.abc import Awaitable

from sqlalchemy import select

from conversation._echoes import could_be
from conversation._parcel import Courier, Failed, Outcome, Parcel, Retry, Sent, Unsure, outcome_of
from conversation._services import Services
from conversation.events import call_function, send_email, send_webhook
from conversation.notices import look_for_notice, send_notice
from storage import outbox
from wts_client import Message, WtsBusy, WtsClient, WtsError, WtsRefused, WtsThrottled

_BLIND_SENDS = 3
"""How often a send may go when WTS neither echoes it nor lets us list the session."""


def _wts(services: Services, parcel: Parcel) -> WtsClient:
    return services.accounts[parcel.tenant.account]


async def _send_message(services: Services, parcel: Parcel) -> Outcome:
    try:
        remote_id, status = await _wts(services, parcel).send(parcel.session_id, parcel.row.payload["text"])
    except WtsError as error:
        return outcome_of(error)
    return Failed("WhatsApp did not take it") if status == "FAILED" else Sent(remote_id)


async def _send_note(services: Services, parcel: Parcel) -> Outcome:
    try:
        return Sent(await _wts(services, parcel).add_note(parcel.session_id, parcel.row.payload["text"]))
    except WtsError as error:
        return outcome_of(error)


async def _transfer(services: Services, parcel: Parcel) -> Outcome:
    try:
        await _wts(services, parcel).transfer(parcel.session_id, parcel.row.payload["department_id"])
    except WtsError as error:
        # Repeating one is harmless, and a refusal may be a wrong department that the operator is about to mend.
        return outcome_of(error) if isinstance(error, WtsBusy) else Retry(str(error))
    return Sent()


async def _look_for_message(services: Services, parcel: Parcel) -> Outcome:
    return await _look_in(services, parcel, _wts(services, parcel).latest_messages(parcel.session_id))


async def _look_for_note(services: Services, parcel: Parcel) -> Outcome:
    return await _look_in(services, parcel, _wts(services, parcel).latest_notes(parcel.session_id))


async def _look_in(services: Services, parcel: Parcel, listing: Awaitable[list[Message]]) -> Outcome:
    row = parcel.row
    try:
        listed = await listing
    except WtsThrottled as error:
        return outcome_of(error)
    except WtsRefused as error:
        return Retry(str(error)) if row.attempts < _BLIND_SENDS else Failed("it may or may not have arrived")
    except WtsError as error:
        return Unsure(str(error))
    others = select(outbox.c.remote_id, outbox.c.echo_id).where(
        outbox.c.conversation_id == row.conversation_id, outbox.c.id != row.id
    )
    known = {id_ for ids in await services.database.read(lambda sql: sql.execute(others).all()) for id_ in ids}
    for message in listed:
        if message.id not in known and message.status != "FAILED" and could_be(row, message, services.clock()):
            return Sent(message.id)
    return Retry("WTS does not list it")


async def _repeat(services: Services, parcel: Parcel) -> Outcome:
    return Retry("its outcome was unknown")


COURIERS = {
    "message": Courier(_send_message, _look_for_message),
    "note": Courier(_send_note, _look_for_note),
    "transfer": Courier(_transfer, _repeat),
    "notice": Courier(send_notice, look_for_notice),
    "email": Courier(send_email, _repeat),
    "webhook": Courier(send_webhook, _repeat),
    "function": Courier(call_function, _repeat),
}
