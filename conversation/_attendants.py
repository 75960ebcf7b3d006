"""Asks WTS whether an attendant has a chat, for when its events may not have told us."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row

from conversation._echoes import match_echo
from conversation._owner import Owner, take_over
from conversation._rows import lock
from conversation._services import Services, Tenant
from wts_client import Message, WtsError


async def discover_attendant(services: Services, tenant: Tenant, chat: Row[Any], ended_at: datetime | None) -> bool:
    """Whether one was found, who now has the chat. `ended_at` is when the session was last completed."""
    try:
        listed = await services.accounts[chat.account].latest_messages(chat.session_id)
    except WtsError:
        return False
    idle_since = services.clock() - timedelta(hours=tenant.clinic.transfer.idle_hours)
    handed_back_at = chat.owner_since if chat.owner == Owner.AGENT else None
    since = max(filter(None, [idle_since, ended_at, handed_back_at]))
    typed = [
        each
        for each in listed
        if each.is_chat and each.is_typed_by_a_person and not each.is_from_contact
        if each.written_at and each.written_at > since
    ]
    return bool(typed) and await services.database.write(_record, services, chat.id, typed)


def _record(connection: Connection, services: Services, conversation: str, newest_first: list[Message]) -> bool:
    if (row := lock(connection, conversation)) is None or row.owner == Owner.ATTENDANT:
        return False
    for message in newest_first:
        at = min(message.written_at or services.clock(), services.clock())
        if match_echo(connection, services, row, message) is None:
            return take_over(connection, row, at)
    return False
