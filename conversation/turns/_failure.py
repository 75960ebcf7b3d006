"""Passes a conversation whose turns keep failing to the staff. It reads none of the state that may be the cause."""

from sqlalchemy import Connection

import prompts
from conversation._chats import WITH_AGENT, update
from conversation._limits import MESSAGE_CHARACTERS
from conversation._services import Job, Services, Tenant
from conversation.events import emergency_event
from conversation.outbox import OutboxWriter
from conversation.turns._call import say_farewell
from conversation.turns._lease import Lease
from language.intent import read_emergency
from reception import GUIDANCE, Dialogue
from scheduling import Reason
from storage import inbox

_TRIES = 3


def has_failed_too_often(lease: Lease) -> bool:
    """A booking that was begun gets twice as many, as only its turn can tell her of it."""
    return bool(lease.row.attempts > (2 * _TRIES if lease.row.intent else _TRIES))


def hand_over_after_failures(connection: Connection, services: Services, lease: Lease, tenant: Tenant) -> list[Job]:
    if (chat := lease.held(connection)) is None:
        return []
    clinic, now = tenant.clinic, services.clock()
    burst = " ".join(said.text for said in lease.said)[-MESSAGE_CHARACTERS:]
    urgent = next((entry.text for entry in lease.unread if entry.urgent), burst)
    emergency = read_emergency(urgent) if urgent else None
    reason = Reason.EMERGENCY if emergency else Reason.FAILURE
    note = "O assistente não conseguiu processar a última mensagem."
    if lease.row.intent:
        note = "O assistente foi interrompido. Confiram na agenda se o agendamento foi feito."
    opening = "why_unknown_outcome" if lease.row.intent else "why_failure"
    if lease.row.intent and lease.row.intent["intent"]["action"] == "function":
        name = lease.row.intent["intent"]["data"]["name"]
        opening, note = "why_function_unknown", f"O assistente foi interrompido. Confiram se a função {name} foi feita."
    if emergency:
        opening = GUIDANCE[emergency]
        note += " Ela relatou uma emergência. Telefonem para ela."
    writer, text = OutboxWriter(connection, clinic.id, chat.id, now), prompts.text(clinic, opening)
    if chat.call_state:
        writer = say_farewell(connection, tenant, chat, opening, now, lease.unread[-1].key)
    elif chat.owner in WITH_AGENT:
        writer.message(f"{text}\n\n{prompts.text(clinic, 'transferring')}", essential=True, urgent=bool(emergency))
    elif emergency:
        writer.message(text, essential=True, urgent=True)
    writer.hand_over(clinic, reason, note, services.console_url, keep_serving=False)
    if emergency:
        writer.publish(clinic, emergency_event(chat.phone, chat.contact_name, urgent))
    unread = inbox.c.id.in_([entry.id for entry in lease.unread])
    connection.execute(inbox.update().where(unread).values(consumed_at=now, media_url=None, ordered=None))
    update(connection, chat.id, facts=Dialogue(greeted=True).model_dump(mode="json"), history=[], intent=None)
    return writer.jobs + lease.release(connection, attempts=0)
