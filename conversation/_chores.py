"""What a worker does every minute, whether or not anyone writes."""

from datetime import timedelta

from conversation._health import alert_cannot_store, can_store
from conversation._services import Job, Services
from conversation.notices import queue_reminders
from conversation.privacy import apply_retention

CHORES_EVERY = timedelta(minutes=1)


async def do_chores(services: Services) -> list[Job]:
    """Each is safe to repeat, so workers need not agree on who does them."""
    if not await can_store(services):
        await alert_cannot_store(services)
        return []
    jobs = await queue_reminders(services)
    await apply_retention(services)
    return jobs
