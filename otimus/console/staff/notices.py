"""Whether the patient knows of her appointment as it now stands, and whom the staff must phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select

from otimus.console.staff.agenda import appointment, subject
from otimus.console.staff.context import Action, StaffContext
from scheduling import Appointment, Status
from storage import audit, notices, outbox

_TOLD, _STAND_IN = notices.c, outbox.alias().c
_SMS = select(_STAND_IN.status).where(_STAND_IN.id == _TOLD.sms_id).scalar_subquery().label("sms")


@dataclass(frozen=True)
class Notice:
    kind: str
    """reminder, booked, moved, cancelled, absence, kept or pending."""
    delivery: str
    answer: str | None
    """To a reminder: yes or no."""
    at: datetime
    sms: str | None
    """The delivery of the SMS that stands in for it."""

    @property
    def went_by_sms(self) -> bool:
        return self.sms == "sent" and self.delivery not in ("sent", "delivered")

    @property
    def is_lost(self) -> bool:
        return self.delivery in ("failed", "dropped") and not self.went_by_sms


@dataclass(frozen=True)
class Call:
    """A notice did not reach her, and nobody has phoned."""

    exam: Appointment
    notice: Notice


async def latest(staff: StaffContext, exam: Appointment) -> Notice | None:
    return (await latest_of(staff, [exam])).get(exam.id)


async def latest_of(staff: StaffContext, exams: Sequence[Appointment], *kinds: str) -> dict[int, Notice]:
    """By id, the last notice about each as it now stands: at this time, to this phone, cancelled or not."""
    contacts = {each.contact_key for each in exams if each.contact_key}
    rows = await _read(staff, _TOLD.contact_key.in_(contacts)) if contacts else []
    return {
        exam.id: Notice(row.kind, row.status, row.answer, row.created_at, row.sms)
        for exam in exams
        for row in rows
        if (not kinds or row.kind in kinds) and _tells_of(row, exam)
    }


async def calls(staff: StaffContext) -> list[Call]:
    """For visits that are still to come, cancelled ones too, soonest first."""
    rows = await _read(staff, outbox.c.status == "failed", _TOLD.starts_at >= staff.clinic.moment(staff.today, 0))
    exams = await staff.agenda_reader.several([row.appointment_id for row in rows if row.appointment_id])
    told, phoned = await latest_of(staff, exams), await phoned_at(staff, exams)
    return [
        Call(exam, notice)
        for exam in exams
        if (notice := told.get(exam.id))
        and notice.delivery == "failed"
        and not notice.went_by_sms
        and exam.end > staff.now
        and (exam.is_open or exam.status is Status.CANCELLED)
        and not (notice.kind == "reminder" and exam.status is Status.CONFIRMED)
        and not (exam.id in phoned and phoned[exam.id] >= notice.at)
    ]


async def phoned_at(staff: StaffContext, exams: Sequence[Appointment]) -> dict[int, datetime]:
    """By id, when the staff said that they had phoned her, if they have not changed the appointment since."""
    ids = {subject(each.id): each.id for each in exams}
    actions = (Action.PHONED, Action.MOVE, Action.CANCEL)
    about = (audit.c.subject.in_(ids), audit.c.action.in_(actions))
    last = select(func.max(audit.c.id)).where(*about).group_by(audit.c.subject)
    rows = await staff.rows(select(*audit.c["subject", "action", "at"]).where(audit.c.id.in_(last))) if ids else []
    return {ids[row.subject]: row.at for row in rows if row.action == Action.PHONED}


async def note_phoned(staff: StaffContext, appointment_id: int) -> None:
    """One call tells her of every exam of that visit."""
    exam = await appointment(staff, appointment_id)
    visit = [each for each in await staff.agenda_reader.visit(exam.visit_id) if each.is_open == exam.is_open]

    def write(connection: Connection) -> None:
        for each in visit:
            staff.audit(connection, Action.PHONED, subject(each.id))

    await staff.database.write(write)


async def _read(staff: StaffContext, *conditions: ColumnElement[bool]) -> list[Row[Any]]:
    """The clinic's notices, oldest first. With the clinic in the query, SQLite would read every one of them."""
    rows = await staff.rows(select(notices, outbox.c.status, outbox.c.payload, _SMS).join(outbox).where(*conditions))
    return sorted((row for row in rows if row.clinic_id == staff.clinic.id), key=lambda row: row.id)


def _tells_of(row: Row[Any], exam: Appointment) -> bool:
    if row.contact_key != exam.contact_key or (row.kind == "cancelled") != (exam.status is Status.CANCELLED):
        return False
    if exam.moved_at and row.created_at < exam.moved_at:
        return False
    if "exams" not in row.payload:  # stored by 0.1.0, under the first exam of its visit
        return bool(row.visit_id == exam.visit_id and row.starts_at <= exam.start)
    return (exam.id, exam.start) in [(id, datetime.fromisoformat(start)) for id, start in row.payload["exams"]]
