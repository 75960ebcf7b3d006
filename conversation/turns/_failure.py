"""Passes a conversation whose turns keep failing to the staff. It reads none of the state that may be the cause."""

from sqlalchemy import Connection

import prompts
from conversation._chats import Owner, update
from conversation._limits import MESSAGE_CHARACTERS
from conversation._services import Job, Services, Tenant
from conversation.events import Event, publish, transfer_event
from conversation.outbox import OutboxWriter
from conversation.turns._lease import Lease
from language.intent import read_emergency
from reception import GUIDANCE, Dialogue, Handover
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
    note += " Ela relatou uma emergência, e recebeu a orientação de procurar socorro." if emergency else ""
    handover = Handover(reason=reason, department_id=clinic.transfer.department_for(reason), note=note)
    with_agent = chat.owner in (Owner.AGENT, Owner.QUEUED)
    writer = OutboxWriter(connection, clinic.id, chat.id, now)
    if emergency or with_agent:
        opening = GUIDANCE[emergency] if emergency else "why_unknown_outcome" if lease.row.intent else "why_failure"
        names = [opening, "transferring"] if with_agent else [opening]
        writer.message(
            "\n\n".join(prompts.text(clinic, name) for name in names), essential=True, urgent=bool(emergency)
        )
    writer.handover(handover, services.console_url, transfer=with_agent)
    events = [transfer_event(chat.phone, chat.contact_name, handover)] if with_agent else []
    if emergency:
        events.append(
            Event("emergency", {"telefone": chat.phone, "nome_contato": chat.contact_name, "mensagem": urgent})
        )
    for event in events:
        writer.jobs += publish(connection, clinic, chat.id, event, now)
    unread = inbox.c.id.in_([entry.id for entry in lease.unread])
    connection.execute(inbox.update().where(unread).values(consumed_at=now, media_url=None))
    update(connection, chat.id, facts=Dialogue(greeted=True).model_dump(mode="json"), history=[], intent=None)
    return writer.jobs + lease.release(connection, attempts=0)
