"""Tells the operator what needs a person's attention."""

import logging

from sqlalchemy import Connection

from conversation._services import Job, Services
from conversation.events import Event, publish

logger = logging.getLogger(__name__)


def alert(
    connection: Connection,
    services: Services,
    name: str,
    detail: str,
    clinic: str | None,
    conversation: str | None,
    *,
    notify: bool = True,
) -> list[Job]:
    """`detail` must hold nothing about a patient."""
    logger.error(detail, extra={"alert": name, "clinic": clinic, "conversation": conversation})
    services.metrics.alerts.labels(clinic or "", name).inc()
    if not (notify and (tenant := services.tenants.get(clinic or ""))):
        return []
    event = Event("alert", {"alerta": name, "detalhe": detail})
    return publish(connection, tenant.clinic, conversation, event, services.clock())
