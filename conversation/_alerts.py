"""Tells the operator what needs a person's attention."""

import logging

from sqlalchemy import Connection

from conversation._services import Job, Services

logger = logging.getLogger(__name__)


def alert(
    connection: Connection, services: Services, name: str, detail: str, clinic: str | None, conversation: str | None
) -> list[Job]:
    """`detail` must hold nothing about a patient."""
    logger.error(detail, extra={"alert": name, "clinic": clinic, "conversation": conversation})
    services.metrics.alerts.labels(clinic or "", name).inc()
    return []
