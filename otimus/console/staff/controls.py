"""The switch for the whole clinic, and deliveries that were given up."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import Select, select

from conversation import Delivery, pause_clinic, resume_clinic, retry_deliveries
from otimus.console.staff.context import Action, Office
from otimus.console.staff.paging import Page
from scheduling import NotFound
from storage import outbox, pauses


@dataclass(frozen=True)
class Failure:
    id: int
    kind: str
    conversation_id: str | None
    created_at: datetime
    error: str | None


async def paused_since(office: Office) -> datetime | None:
    rows = await office.rows(select(pauses.c.since).where(pauses.c.clinic_id == office.clinic.id))
    return rows[0].since.astimezone(office.clinic.zone) if rows else None


async def pause(office: Office) -> None:
    await office.record(Action.PAUSE, work=partial(pause_clinic, clinic=office.clinic.id, now=office.now))


async def resume(office: Office) -> None:
    await office.record(Action.RESUME, work=partial(resume_clinic, clinic=office.clinic.id))


async def failures(office: Office, number: int = 1) -> Page[Failure]:
    page = await office.page(_failed(office).order_by(outbox.c.id.desc()), number)
    return Page([Failure(*row) for row in page.items], number, page.more)


async def retry(office: Office, delivery: int) -> None:
    if not (0 < delivery < 2**63 and await office.rows(_failed(office).where(outbox.c.id == delivery))):
        raise NotFound(delivery)
    await office.record(
        Action.RETRY, f"delivery:{delivery}", work=partial(retry_deliveries, ids=[delivery], now=office.now)
    )


def _failed(office: Office) -> Select[Any]:
    columns = outbox.c["id", "kind", "conversation_id", "created_at", "error"]
    return select(*columns).where(outbox.c.clinic_id == office.clinic.id, outbox.c.status == Delivery.FAILED.value)
