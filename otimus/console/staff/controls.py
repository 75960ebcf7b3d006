"""The switch for the whole clinic, and deliveries that were given up."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import Select, select

from conversation.operations import pause_clinic, resume_clinic, retry_deliveries
from conversation.outbox import Delivery
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.paging import Page
from scheduling import NotFound
from storage import outbox, pauses


@dataclass(frozen=True)
class FailedDelivery:
    id: int
    kind: str
    conversation_id: str | None
    created_at: datetime
    error: str | None


async def paused_since(staff: StaffContext) -> datetime | None:
    rows = await staff.rows(select(pauses.c.since).where(pauses.c.clinic_id == staff.clinic.id))
    return rows[0].since.astimezone(staff.clinic.zone) if rows else None


async def pause(staff: StaffContext) -> None:
    await staff.record(Action.PAUSE, work=partial(pause_clinic, clinic=staff.clinic.id, now=staff.now))


async def resume(staff: StaffContext) -> None:
    await staff.record(Action.RESUME, work=partial(resume_clinic, clinic=staff.clinic.id))


async def failures(staff: StaffContext, number: int = 1) -> Page[FailedDelivery]:
    page = await staff.page(_failed(staff).order_by(outbox.c.id.desc()), number)
    return Page([FailedDelivery(*row) for row in page.items], number, page.more)


async def retry(staff: StaffContext, delivery: int) -> None:
    if not (0 < delivery < 2**63 and await staff.rows(_failed(staff).where(outbox.c.id == delivery))):
        raise NotFound(delivery)
    await staff.record(
        Action.RETRY, f"delivery:{delivery}", work=partial(retry_deliveries, ids=[delivery], now=staff.now)
    )


def _failed(staff: StaffContext) -> Select[Any]:
    columns = outbox.c["id", "kind", "conversation_id", "created_at", "error"]
    return select(*columns).where(outbox.c.clinic_id == staff.clinic.id, outbox.c.status == Delivery.FAILED.value)
