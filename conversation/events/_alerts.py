"""Tells the operator what needs a person's attention."""

import logging
from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy import Connection

from conversation._services import Job, Services
from conversation.events._event import Event
from conversation.events._publish import publish, publish_directly

logger = logging.getLogger(__name__)

_AGAIN_AFTER = timedelta(hours=1)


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
    """Logs, counts and publishes an alert. `detail` must hold nothing about a patient."""
    event = _record(services, name, detail, clinic, conversation)
    if not (notify and (tenant := services.tenants.get(clinic or ""))):
        return []
    return publish(connection, tenant.clinic, conversation, event, services.clock())


def advise(connection: Connection, services: Services, name: str, advice: Iterable[str], clinic: str) -> list[Job]:
    """Alerts with the first advice that a provider's failures gave, if any did."""
    detail = next(filter(None, advice), "")
    is_due = detail and _is_news(services, name, clinic)
    return alert(connection, services, name, detail, clinic, None) if is_due else []


async def alert_directly(services: Services, name: str, detail: str) -> None:
    """Sends an alert without the outbox, for when the database cannot be written."""
    if _is_news(services, name, None):
        await publish_directly(services, _record(services, name, detail, None, None))


def _is_news(services: Services, name: str, clinic: str | None) -> bool:
    """A trouble that lasts is told once an hour, and not for each patient who meets it."""
    now, last = services.clock(), services.alerted.get((name, clinic))
    if last and now - last < _AGAIN_AFTER:
        return False
    services.alerted[name, clinic] = now
    return True


def _record(services: Services, name: str, detail: str, clinic: str | None, conversation: str | None) -> Event:
    logger.error(detail, extra={"alert": name, "clinic": clinic, "conversation": conversation})
    services.metrics.alerts.labels(clinic or "", name).inc()
    return Event("alert", {"alerta": name, "detalhe": detail})
