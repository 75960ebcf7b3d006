"""Queues an event for all who listen to it, inside the transaction that made it happen."""

import asyncio
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection

from conversation._services import Job, Services
from conversation.events._email import send_email
from conversation.events._event import Event, booked_events, change_events
from conversation.events._webhook import send_webhook
from scheduling import Appointment, Clinic
from storage import enqueue

NOTIFIERS = {"email": send_email, "webhook": send_webhook}
"""They need no outbox row, so they also work when the database does not."""


def publish(connection: Connection, clinic: Clinic, conversation: str | None, event: Event, now: datetime) -> list[Job]:
    """One row for each listener, so that one that fails holds up no other."""
    # The appointment's id is how an erasure finds a row that belongs to no conversation.
    about = {"appointment": int(event.fields["id_agendamento"])} if "id_agendamento" in event.fields else {}
    # A booking that no longer stands is not told. The change that undid it may have no listener.
    confirms = {"confirms": [about["appointment"]]} if event.name == "booked" else {}
    rows = [
        enqueue(
            connection, kind, payload | about | confirms, clinic_id=clinic.id, conversation_id=conversation, now=now
        )
        for kind, payload in _deliveries(clinic, event)
    ]
    return [Job("delivery", str(row), now, "event") for row in rows]


def publish_booked(connection: Connection, clinic: Clinic, exams: Sequence[Appointment], now: datetime) -> list[Job]:
    """For requests that were just approved."""
    return [job for event in booked_events(exams) for job in publish(connection, clinic, None, event, now)]


def publish_change(
    connection: Connection, clinic: Clinic, before: Sequence[Appointment], after: Sequence[Appointment], now: datetime
) -> list[Job]:
    """For exams that the staff moved or cancelled."""
    events = change_events(before, sorted(after, key=lambda exam: exam.start), "equipe")
    return [job for event in events for job in publish(connection, clinic, None, event, now)]


async def publish_directly(services: Services, event: Event) -> None:
    """One attempt at each address of every clinic, with no record."""
    sends = {}
    for tenant in services.tenants.values():
        for kind, payload in _deliveries(tenant.clinic, event):
            if kind in NOTIFIERS and payload["to"] not in sends:
                sends[payload["to"]] = NOTIFIERS[kind](services, tenant.clinic, payload, services.clock())
    await asyncio.gather(*sends.values())


def _deliveries(clinic: Clinic, event: Event) -> Iterator[tuple[str, dict[str, Any]]]:
    told = set()
    for notification in clinic.notifications:
        targets = [notification.webhook] if notification.webhook else notification.email if event.by_email else ()
        for target in targets:
            if event.name in notification.on and target not in told:
                told.add(target)
                data = {"clinica": clinic.id} | event.data(with_cpf=notification.include_cpf)
                payload = {"event": event.name, "id": uuid4().hex, "to": target, "data": data}
                yield "webhook" if notification.webhook else "email", payload
    for function in clinic.functions:
        if function.status == "active" and event.name in function.on:
            values = {"evento": event.name, "clinica": clinic.id} | event.data(with_cpf="cpf" in function.fields)
            yield "function", {"event": event.name, "to": function.name, "data": function.pick(values)}
