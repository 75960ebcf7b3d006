"""Queues the SMS that stands in for a notice that WhatsApp did not deliver."""

from typing import Any

from sqlalchemy import Connection, Row, select

from conversation._services import Job, Services
from storage import enqueue, notices, outbox


def fall_back_to_sms(connection: Connection, services: Services, notice: Row[Any]) -> list[Job]:
    """A notice has one SMS, however often it fails. An offer has none, as it needs an answer."""
    tenant, now = services.tenants.get(notice.clinic_id), services.clock()
    if not (tenant and tenant.clinic.sms) or notice.payload["about"] == "offer":
        return []
    record = notices.c.outbox_id == notice.id
    if sms := connection.scalar(select(notices.c.sms_id).where(record)):
        # One that was dropped never went, and what stopped it may be over.
        unsent = outbox.update().where(outbox.c.id == sms, outbox.c.status == "dropped")
        if not connection.execute(unsent.values(status="pending", due_at=now, error=None)).rowcount:
            return []
    else:
        # The appointment's id is how an export or an erasure finds the row.
        payload = {key: notice.payload[key] for key in ("appointment", "phone", "contact_key")} | {"notice": notice.id}
        payload["due_at"] = notice.payload.get("due_at", notice.created_at.isoformat())
        sms = enqueue(connection, "sms", payload, clinic_id=notice.clinic_id, conversation_id=None, now=now)
        connection.execute(notices.update().where(record).values(sms_id=sms))
    return [Job("delivery", str(sms), now, "notice")]
