"""Reads the channel to learn whether a send with an unknown outcome arrived. `Retry` has it sent again."""

from typing import Any

from sqlalchemy import Connection, Row, select

from conversation._attempt import Attempt, Dropped, DropReason, Failed, Outcome, Retry, Sent, Unsure, outcome_of
from conversation._services import Services
from conversation.channels.protocol import ChannelError, ChannelRefused, RateLimited
from conversation.outbox import could_be
from storage import notices, outbox

_BLIND_SENDS = 3
"""How often a reply, a note or a transfer may go when the channel neither echoes it nor lets us look."""


async def look_for(services: Services, attempt: Attempt) -> Outcome:
    row = attempt.row
    try:
        if row.kind == "transfer":
            return await _look_for_transfer(attempt)
        if row.kind in ("message", "note", "notice"):
            return await _look_for_message(services, attempt)
    except RateLimited as error:
        return outcome_of(error)
    except ChannelRefused as error:
        may_repeat = row.attempts < (1 if row.kind == "notice" else _BLIND_SENDS)
        return Retry(str(error)) if may_repeat else Failed("it may or may not have arrived")
    except ChannelError as error:
        return Unsure(str(error), error.retry_after)
    return Retry("its outcome was unknown")  # the other kinds are harmless to repeat, or look for themselves


async def _look_for_transfer(attempt: Attempt) -> Outcome:
    state = await attempt.channel.chat_state(attempt.session_id)
    if state.ended_at and state.ended_at > attempt.row.created_at:
        return Dropped(DropReason.ATTENDED)
    return Sent() if state.is_open_in(attempt.payload["department_id"]) else Retry("WTS does not show it")


async def _look_for_message(services: Services, attempt: Attempt) -> Outcome:
    row, channel = attempt.row, attempt.channel
    if row.kind == "notice":
        listed = await channel.messages_with(attempt.tenant.clinic.channel, row.payload["phone"], row.created_at)
    elif row.kind == "note":
        listed = await channel.latest_notes(attempt.session_id)
    else:
        listed = await channel.latest_messages(attempt.session_id)
    others = await services.database.read(_ids_of_others, row)
    for message in listed:
        if message.id not in others and message.status != "failed" and could_be(row, message, services.clock()):
            return Sent(message.id)
    return Retry("WTS does not list it")


def _ids_of_others(connection: Connection, row: Row[Any]) -> set[str]:
    """The ids of our other sends, which may have the same words or template as this one."""
    query = select(outbox.c.remote_id, outbox.c.echo_id).where(outbox.c.id != row.id)
    if row.kind == "notice":
        query = query.join(notices).where(notices.c.contact_key == row.payload["contact_key"])
    else:
        query = query.where(outbox.c.conversation_id == row.conversation_id)
    return {id_ for ids in connection.execute(query) for id_ in ids}
