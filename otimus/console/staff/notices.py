"""Whether the patient knows of her appointment as it now stands."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from otimus.console.staff.context import StaffContext
from scheduling import Appointment, Status
from storage import notices, outbox


@dataclass(frozen=True)
class Notice:
    kind: str
    """reminder, booked, moved or cancelled."""
    delivery: str
    answer: str | None
    """To a reminder: yes or no."""
    at: datetime


async def latest(staff: StaffContext, exam: Appointment) -> Notice | None:
    """The last notice about the appointment as it now stands. Those from before a move or cancellation are ignored."""
    told = notices.c
    # A notice is filed under the first of the exams that it tells of.
    visit = [each for each in await staff.agenda_reader.visit(exam.visit_id) if each.start <= exam.start]
    first = next(each for each in visit if (each.moved_at, _is_off(each)) == (exam.moved_at, _is_off(exam)))
    query = select(told.kind, outbox.c.status, told.answer, told.created_at).join(outbox).order_by(told.id.desc())
    ours = (told.clinic_id == staff.clinic.id, told.visit_id == exam.visit_id)
    about = (told.appointment_id.in_([exam.id, first.id]), told.created_at >= (exam.moved_at or exam.created_at))
    rows = await staff.rows(query.where(*ours, *about, (told.kind == "cancelled") == _is_off(exam)).limit(1))
    return Notice(*rows[0]) if rows else None


def _is_off(exam: Appointment) -> bool:
    return exam.status is Status.CANCELLED
