"""What was not sent, because it had ceased to be true or timely."""

from dataclasses import dataclass
from datetime import datetime

from conversation.operations import dropped_deliveries
from otimus.console.staff.context import StaffContext
from otimus.console.staff.paging import Page
from storage import outbox


@dataclass(frozen=True)
class DroppedDelivery:
    id: int
    kind: str
    conversation_id: str | None
    appointment_id: int | None
    created_at: datetime
    reason: str | None
    """attended, changed, passed, superseded, late or stopped."""


async def latest(staff: StaffContext, number: int = 1) -> Page[DroppedDelivery]:
    page = await staff.page(dropped_deliveries(staff.now).where(outbox.c.clinic_id == staff.clinic.id), number)
    items = [
        DroppedDelivery(
            row.id, row.kind, row.conversation_id, row.payload.get("appointment"), row.created_at, row.error
        )
        for row in page.items
    ]
    return Page(items, number, page.more)
