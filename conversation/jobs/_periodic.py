"""What a worker does every minute, whether or not anyone writes."""

import asyncio
from datetime import timedelta

from sqlalchemy.exc import SQLAlchemyError

from conversation._services import Job, Services
from conversation.calls import end_stale_calls
from conversation.events import alert_directly
from conversation.notices import follow_approvals, queue_reminders
from conversation.privacy import apply_retention
from storage import probe

PERIODIC_WORK_EVERY = timedelta(minutes=1)
_PATIENCE_SECONDS = 5


async def do_periodic_work(services: Services) -> list[Job]:
    """Checks the database, queues notices, ends lost calls and deletes expired data. Several workers may at once."""
    if not await can_store(services):
        await alert_cannot_store(services)
        return []
    jobs = await queue_reminders(services)
    await end_stale_calls(services)
    jobs += await follow_approvals(services)
    await apply_retention(services)
    return jobs


async def can_store(services: Services) -> bool:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), services.probing:
            await services.database.receive(probe)
    except (SQLAlchemyError, TimeoutError):
        return False
    return True


async def alert_cannot_store(services: Services) -> None:
    detail = "The database cannot be written, so patients' messages are refused. Is it down, read-only or out of disk?"
    await alert_directly(services, "database", detail)
