"""Asks the channel what its events leave out: the contact's name and tags, whether it is a group, and the clinic."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Connection

from conversation._chats import Owner
from conversation._limits import back_off
from conversation._services import Job, Services, Tenant
from conversation.channels.protocol import ChannelError, ChannelRefused, ChatState
from conversation.events import alert
from conversation.outbox import discover_attendant
from conversation.turns._call import caller_of
from conversation.turns._lease import Lease
from reception import Contact
from spelling import contact_key
from storage import inbox

_PATIENCE = timedelta(minutes=1)
"""How long a conversation with no known clinic or phone waits for the channel to say."""


@dataclass(frozen=True)
class Participants:
    tenant: Tenant
    contact: Contact
    tags: list[str] | None


async def identify(services: Services, lease: Lease) -> Participants | list[Job]:
    """When there is nobody to answer, or not yet, lets the conversation go and returns its jobs."""
    row, urgent = lease.row, lease.is_urgent
    tenant = services.tenants.get(row.clinic_id)
    known = tenant is not None and row.phone
    # Without its clinic's file, the turn is put off again and again, and must not use up the account's calls.
    if tenant and tenant.missing and known and not row.intent:
        return _participants(lease, tenant, None)
    channel, state, number = services.channels[row.account], None, ""
    # The tag is read afresh each turn: its events come in any order, and only to those who subscribe.
    if tenant is None or not known or (not urgent and (row.tags is None or tenant.clinic.transfer.off_tag)):
        try:
            state = await channel.chat_state(row.session_id)
            if tenant is None and state.clinic_number_id:
                number = await channel.clinic_number(state.clinic_number_id)
        except ChannelError as error:
            waited = services.clock() - min(entry.received_at for entry in lease.unread)
            if not (known or urgent or isinstance(error, ChannelRefused)) and waited < _PATIENCE:
                return await services.database.write(lease.release, services.clock() + back_off(3), attempts=0)
    if number:
        tenant = services.tenant_at(row.account, number)
    elif row.clinic_id is None and len(candidates := services.tenants_of(row.account)) == 1:
        tenant = candidates[0]
    if (state and not state.is_supported) or (number and tenant is None):
        return await services.database.write(_mark_foreign, lease)
    if tenant is None:
        return await services.database.write(_keep, services, lease)
    # The staff may have had this chat since before we came, or have taken it while we were down.
    may_be_taken = row.intent or (state and row.tags is None and not (urgent or state.is_unanswered))
    found = may_be_taken and await discover_attendant(services, tenant, row, state.ended_at if state else None)
    if found:
        return await services.database.write(lease.release, attempts=row.attempts - 1)
    return _participants(lease, tenant, state)


async def identify_caller(services: Services, lease: Lease) -> Participants | list[Job]:
    """A call brings all that there is to know of her."""
    if tenant := services.tenants.get(lease.row.clinic_id):
        return Participants(tenant, caller_of(lease.row), [])
    return await services.database.write(_keep, services, lease)


def _participants(lease: Lease, tenant: Tenant, state: ChatState | None) -> Participants:
    row = lease.row
    phone = row.phone or (state and state.phone) or ""
    # With no phone, the conversation is all that there is to know her by.
    key = contact_key(phone) or row.id
    contact = Contact(row.session_id, phone, key, state.contact_name[:200] if state else row.contact_name, row.id)
    return Participants(tenant, contact, state.tags if state else row.tags)


def _mark_foreign(connection: Connection, lease: Lease) -> list[Job]:
    if lease.held(connection):
        connection.execute(inbox.delete().where(inbox.c.conversation_id == lease.row.id))
    return lease.release(connection, owner=Owner.FOREIGN, due_at=None, clinic_id=None, phone="", contact_key="")


def _keep(connection: Connection, services: Services, lease: Lease) -> list[Job]:
    """For a chat of no known clinic. Its messages stay unread until an event names the clinic's number."""
    if not lease.unchanged(connection):
        return lease.release(connection, attempts=0)
    lease.release(connection, due_at=None, attempts=0)
    detail = f"No clinic is known for a conversation of the WTS account {lease.row.account}; its messages are kept"
    return alert(connection, services, "unknown_channel", detail, None, lease.row.id)
