"""Puts a notice in the outbox and on record."""

import uuid
from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, Select, exists, select

from conversation._services import Job
from conversation.notices._wording import words_of
from conversation.outbox import Delivery, OutboxWriter
from scheduling import Appointment, Clinic
from storage import insert_new, notices, outbox

Change = Literal["booked", "moved", "cancelled"]

_LOST = (Delivery.FAILED, Delivery.DROPPED)
_TOLD, _SMS = notices.c, outbox.alias().c
_BY_SMS = exists().where(_SMS.id == _TOLD.sms_id, _SMS.status.not_in(_LOST))


def tell_of_change(
    connection: Connection, clinic: Clinic, appointments: Sequence[Appointment], change: Change, now: datetime
) -> list[Job]:
    """Tells the patient, in one message, what the staff did to a visit or a series. No jobs means no phone."""
    exams = sorted(appointments, key=lambda exam: exam.start)
    return queue_notice(connection, clinic, exams, change, uuid.uuid4().hex, now)


def tell_of_absence(connection: Connection, clinic: Clinic, visit: Sequence[Appointment], now: datetime) -> list[Job]:
    """Asks the patient of a blocked visit to choose a new time. She is asked again only if she does not know."""
    first = visit[0]
    in_vain = (outbox.c.status.in_(_LOST) & ~_BY_SMS) | (_TOLD.contact_key != first.contact_key)
    earlier = _about_absence(first).where(in_vain | (_TOLD.kind == "kept"))
    tries = len(connection.scalars(earlier).all())
    return queue_notice(connection, clinic, visit, "absence", f"absence:{first.id}:{first.start:%F %R}:{tries}", now)


def take_back_absence(connection: Connection, clinic: Clinic, visit: Sequence[Appointment], now: datetime) -> list[Job]:
    """For a visit whose block was lifted. If she may have read that she cannot be seen, she reads that she can."""
    may_have_read = outbox.c.status.not_in((*_LOST, Delivery.PENDING)) | _BY_SMS
    if connection.scalar(_about_absence(visit[0]).where(may_have_read)) != "absence":
        return []
    return queue_notice(connection, clinic, visit, "kept", uuid.uuid4().hex, now)


def _about_absence(exam: Appointment) -> Select[Any]:
    """The kinds of the notices that called this visit off or on again, the latest first."""
    same = (_TOLD.kind.in_(("absence", "kept")), _TOLD.appointment_id == exam.id, _TOLD.starts_at == exam.start)
    return select(_TOLD.kind).join(outbox).where(*same).order_by(_TOLD.id.desc())


def queue_notice(
    connection: Connection,
    clinic: Clinic,
    exams: Sequence[Appointment],
    kind: str,
    key: str,
    now: datetime,
    words: dict[str, Any] | None = None,
) -> list[Job]:
    """The same `key` is queued once. An offer brings its own `words`, and its exams have no id yet."""
    first = exams[0]
    record = {"key": key, "kind": kind, "clinic_id": clinic.id, "created_at": now, "contact_key": first.contact_key}
    subject = {"appointment_id": first.id or None, "visit_id": first.visit_id, "starts_at": first.start}
    if not first.phone or not insert_new(connection, notices, record | subject):
        return []
    payload = {
        "about": kind,
        "appointment": first.id or None,
        "exams": [[exam.id, exam.start.isoformat()] for exam in exams if exam.id],
        "start": first.start.isoformat(),
        "too_late": (first.end if first.by_arrival else first.start).isoformat(),
        "phone": first.phone,
        "contact_key": first.contact_key,
        **(words or words_of(clinic, exams, kind)),
    }
    writer = OutboxWriter(connection, clinic.id, None, now)
    connection.execute(notices.update().where(notices.c.key == key).values(outbox_id=writer.put("notice", payload)))
    return writer.jobs
