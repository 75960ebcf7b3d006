"""Puts a notice in the outbox, and on record beside its appointment."""

import uuid
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection

from conversation._outbox import Post
from conversation._services import Job
from conversation.notices._wording import words_of
from scheduling import Appointment, Clinic
from storage import insert_new, notices

Change = Literal["booked", "moved", "cancelled"]


def tell_of_change(
    connection: Connection, clinic: Clinic, appointments: Sequence[Appointment], change: Change, now: datetime
) -> list[Job]:
    """Tells the patient what the staff did to these exams of one visit. No jobs means that she has no phone."""
    return queue_notice(connection, clinic, appointments, change, uuid.uuid4().hex, now)


def queue_notice(
    connection: Connection, clinic: Clinic, visit: Sequence[Appointment], kind: str, key: str, now: datetime
) -> list[Job]:
    first = visit[0]
    record = {"key": key, "kind": kind, "clinic_id": clinic.id, "created_at": now, "contact_key": first.contact_key}
    subject = {"appointment_id": first.id, "visit_id": first.visit_id, "starts_at": first.start}
    if not first.phone or not insert_new(connection, notices, record | subject):
        return []
    payload = {
        "about": kind,
        "appointment": first.id,
        "exams": [[exam.id, exam.start.isoformat()] for exam in visit],
        "start": first.start.isoformat(),
        "phone": first.phone,
        "contact_key": first.contact_key,
        **words_of(clinic, visit, kind),
    }
    post = Post(connection, clinic.id, None, now)
    connection.execute(notices.update().where(notices.c.key == key).values(outbox_id=post.put("notice", payload)))
    return post.jobs
