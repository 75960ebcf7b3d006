"""Whether a message that came now could be stored."""

import asyncio

from sqlalchemy.exc import SQLAlchemyError

from conversation._alerts import alert_directly
from conversation._services import Services
from storage import probe

_PATIENCE_SECONDS = 5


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
