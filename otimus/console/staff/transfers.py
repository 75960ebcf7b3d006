"""Who is waiting for the staff."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, and_, case, func, select

from conversation import Job, Owner
from conversation.operations import close_transfer
from otimus.console.staff import agenda
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.paging import Page
from otimus.console.staff.people import BOOKED_NAME, TAKER_NAME
from otimus.console.staff.words import mask_cpfs
from scheduling import Appointment, NotFound, Reason
from storage import conversations, outbox, transfers

_TALK, _TRANSFER = conversations.c, transfers.c
_URGENT = _TRANSFER.reason == Reason.EMERGENCY.value
_ROUTINE = _TRANSFER.reason == Reason.AFTER_BOOKING.value
_TAKEN = and_(_TALK.owner == Owner.ATTENDANT.value, _TALK.owner_since >= _TRANSFER.created_at)
_DELIVERY = select(outbox.c.status).where(outbox.c.id == _TRANSFER.message_id).scalar_subquery().label("delivery")


class EmergencyWaiting(Exception):
    """It would close an emergency that nobody has looked at."""


@dataclass(frozen=True)
class OpenTransfer:
    id: int
    conversation_id: str
    contact_name: str
    patient_name: str
    """Of this phone's latest appointment."""
    phone: str
    reason: str
    summary: str
    """The note that the staff got in WTS, with CPFs masked."""
    appointment_id: int | None
    since: datetime
    taken: bool
    """Whether an attendant has written or taken the chat since."""
    taken_by: str
    """Her name, if she took it in the console."""
    message_status: str | None
    """The delivery of an emergency's guidance, or of the reply whose loss this reports."""
    call: str | None
    """The state of the phone call that it came from. Unless that is being transferred, she waits to be called back."""


@dataclass(frozen=True)
class Waiting:
    """Conversations that nobody has taken yet. The routine transfer after a booking does not count."""

    people: int
    emergencies: int


async def open_transfers(staff: StaffContext, number: int = 1, *, conversation: str = "") -> Page[OpenTransfer]:
    """Emergencies, then those whom nobody has taken, then the rest; the longest wait first in each."""
    who = (_TALK.contact_name, BOOKED_NAME, _TALK.phone, _TALK.call_state, _TAKEN.label("taken"), TAKER_NAME)
    query = _open(staff, transfers, *who, _DELIVERY)
    if conversation:
        query = query.where(_TRANSFER.conversation_id == conversation)
    rank = case((and_(_URGENT, ~_TAKEN), 0), (_URGENT, 1), (_ROUTINE, 4), (_TAKEN, 3), else_=2)
    page = await staff.page(query.order_by(rank, _TRANSFER.created_at, _TRANSFER.id), number)
    return Page([_transfer(staff, row) for row in page.items], number, page.more)


async def waiting(staff: StaffContext) -> Waiting:
    people = func.count(_TRANSFER.conversation_id.distinct())
    (row,) = await staff.rows(_open(staff, people, people.filter(_URGENT)).where(~_TAKEN, ~_ROUTINE))
    return Waiting(*row)


def untaken_emergencies(connection: Connection, staff: StaffContext, conversation: str) -> list[int]:
    query = _open(staff, _TRANSFER.id).where(_TRANSFER.conversation_id == conversation, _URGENT, ~_TAKEN)
    return list(connection.scalars(query))


async def close(staff: StaffContext, transfer: int) -> None:
    """Concludes this request alone. After the conversation's last one, the agent answers again."""
    ours = select(_TRANSFER.conversation_id).where(_TRANSFER.clinic_id == staff.clinic.id, _TRANSFER.id == transfer)
    if not (0 < transfer < 2**63 and (rows := await staff.rows(ours))):
        raise NotFound(transfer)
    conversation = rows[0].conversation_id

    def work(connection: Connection) -> list[Job]:
        if transfer in untaken_emergencies(connection, staff, conversation):
            raise EmergencyWaiting
        return close_transfer(connection, conversation, transfer, staff.now)

    await staff.record(Action.CLOSE_TRANSFER, f"conversation:{conversation}", work=work)


async def appointments_of(staff: StaffContext, transfer: OpenTransfer) -> list[Appointment]:
    """The one that it is about or, when she did not say which to cancel or move, those that it may be."""
    if transfer.appointment_id and (named := await staff.agenda_reader.get(transfer.appointment_id)):
        return [named]
    is_change = transfer.reason in (Reason.CANCEL, Reason.RESCHEDULE)
    return await agenda.upcoming(staff, transfer.phone) if is_change else []


def _open(staff: StaffContext, *columns: Any) -> Select[Any]:
    ours: ColumnElement[bool] = _TRANSFER.clinic_id == staff.clinic.id
    return select(*columns).join_from(transfers, conversations).where(ours, _TRANSFER.closed_at.is_(None))


def _transfer(staff: StaffContext, row: Row[Any]) -> OpenTransfer:
    return OpenTransfer(
        id=row.id,
        conversation_id=row.conversation_id,
        contact_name=row.contact_name,
        patient_name=row.patient_name,
        phone=row.phone,
        reason=row.reason,
        summary=mask_cpfs(row.note),
        appointment_id=row.appointment_id,
        since=row.created_at.astimezone(staff.clinic.zone),
        taken=bool(row.taken),
        taken_by=row.taker if row.taken else "",
        message_status=row.delivery,
        call=row.call_state,
    )
