"""The start of a call: which clinic it reached, and whether the agent serves it."""

from datetime import datetime

from sqlalchemy import Connection, func, select

import reception
from conversation._chats import CallState, lock_or_create, update
from conversation._services import Job, Services, Tenant
from conversation.calls._call import ACCOUNT, UNHEARD_OF_FOR, say_without_a_turn, why_unserved
from conversation.outbox import Answer, answer_to, latest_reply
from conversation.turns import say_farewell
from scheduling import Clinic, Reason
from spelling import contact_key
from storage import conversations

_START = "start"


class UnknownNumber(LookupError):
    """No clinic lists the dialled number, or more than one does."""


def tenant_dialled(services: Services, number: str) -> Tenant:
    """A clinic whose file is gone yields its number to one that has taken it up."""
    listing = [tenant for tenant in services.tenants.values() if contact_key(number) in tenant.clinic.dialled_numbers]
    listing = [tenant for tenant in listing if not tenant.missing] or listing
    if len(listing) != 1:
        raise UnknownNumber(f"{'more than one' if listing else 'no'} clinic lists the dialled number in calls.numbers")
    return listing[0]


def start_call(
    connection: Connection, services: Services, tenant: Tenant, call_id: str, caller: str
) -> tuple[Answer, list[Job]]:
    """`caller` is empty when her number is hidden. A repeat gets the same answer."""
    now = services.clock()
    row = lock_or_create(connection, ACCOUNT, call_id, now)
    if earlier := answer_to(connection, row.id, _START):
        return earlier, []
    who = {"caller": caller, "phone": caller, "contact_key": contact_key(caller), "tags": []}
    state = {"call_state": CallState.OPEN, "call_ends_at": now + UNHEARD_OF_FOR, "last_inbound_at": now}
    facts = {"call": {"wrong_dates": _wrong_dates_today(connection, tenant.clinic, caller, now)}}
    update(connection, row.id, clinic_id=tenant.clinic.id, facts=facts, **who, **state)
    call = lock_or_create(connection, ACCOUNT, call_id, now)
    if not (why := why_unserved(connection, tenant, caller, now)):
        return say_without_a_turn(connection, tenant, call, reception.greet, now, _START), []
    writer = say_farewell(connection, tenant, call, "call_unserved", now, _START)
    if caller:  # otherwise there is nobody to call back
        note = f"Motivo: Ela ligou para a clínica, e o assistente não a atendeu. {why}"
        writer.hand_over(tenant.clinic, Reason.PERSON, note, services.console_url, keep_serving=True)
    return Answer.stored_in(latest_reply(connection, call.id).payload), writer.jobs


def _wrong_dates_today(connection: Connection, clinic: Clinic, caller: str, now: datetime) -> int:
    """A call inherits them, so that dialling again gives no more guesses at a birth date."""
    call, midnight = conversations.c, clinic.moment(now.astimezone(clinic.zone).date(), 0)
    hers = (call.clinic_id == clinic.id, call.contact_key == contact_key(caller), call.caller != "")
    most = select(func.max(call.facts["call"]["wrong_dates"].as_integer())).where(*hers, call.created_at >= midnight)
    return connection.scalar(most) or 0
