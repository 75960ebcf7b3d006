"""Settles a call to WTS whose outcome is unknown, by reading WTS. `Retry` means that it surely did not take effect."""

from collections.abc import Awaitable
from typing import Any

from sqlalchemy import Connection, Row, select

from conversation._attempt import Attempt, Dropped, DropReason, Failed, Outcome, Retry, Sent, Unsure, outcome_of
from conversation._services import Services
from conversation.channels.protocol import ChannelError, ChannelRefused, ChatMessage, RateLimited
from conversation.outbox import could_be
from storage import notices, outbox

_BLIND_SENDS = 3
"""How often a reply, a note or a transfer may go when WTS neither echoes it nor lets us look."""


async def look_for_message(services: Services, attempt: Attempt) -> Outcome:
    return await _look_in(services, attempt, attempt.channel.latest_messages(attempt.session_id), _BLIND_SENDS)


async def look_for_note(services: Services, attempt: Attempt) -> Outcome:
    return await _look_in(services, attempt, attempt.channel.latest_notes(attempt.session_id), _BLIND_SENDS)


async def look_for_notice(services: Services, attempt: Attempt) -> Outcome:
    row, number = attempt.row, attempt.tenant.clinic.channel
    listing = attempt.channel.messages_with(number, row.payload["phone"], row.created_at)
    return await _look_in(services, attempt, listing, blind_sends=1)


async def look_for_transfer(services: Services, attempt: Attempt) -> Outcome:
    try:
        session = await attempt.channel.chat_state(attempt.session_id)
    except ChannelError as error:
        return _unread(attempt.row, error, _BLIND_SENDS)
    if session.ended_at and session.ended_at > attempt.row.created_at:
        return Dropped(DropReason.ATTENDED)
    return Sent() if session.is_open_in(attempt.row.payload["department_id"]) else Retry("WTS does not show it")


async def _look_in(
    services: Services, attempt: Attempt, listing: Awaitable[list[ChatMessage]], blind_sends: int
) -> Outcome:
    row = attempt.row
    try:
        listed = await listing
    except ChannelError as error:
        return _unread(row, error, blind_sends)
    others = await services.database.read(_ids_of_others, row)
    for message in listed:
        if message.id not in others and message.status != "failed" and could_be(row, message, services.clock()):
            return Sent(message.id)
    return Retry("WTS does not list it")


def _unread(row: Row[Any], error: ChannelError, blind_sends: int) -> Outcome:
    if isinstance(error, RateLimited):
        return outcome_of(error)
    if isinstance(error, ChannelRefused):
        return Retry(str(error)) if row.attempts < blind_sends else Failed("it may or may not have arrived")
    return Unsure(str(error), error.retry_after)


def _ids_of_others(connection: Connection, row: Row[Any]) -> set[str]:
    """An earlier send with the same words or template is not this one."""
    query = select(outbox.c.remote_id, outbox.c.echo_id).where(outbox.c.id != row.id)
    if row.kind == "notice":
        query = query.join(notices).where(notices.c.contact_key == row.payload["contact_key"])
    else:
        query = query.where(outbox.c.conversation_id == row.conversation_id)
    return {id_ for ids in connection.execute(query) for id_ in ids}
