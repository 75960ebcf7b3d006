"""What did not go out as it should: it is stuck, it failed, it was tried again, or it ceased to be true."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, Text, and_, cast, exists, func, select

from conversation import Job
from conversation.operations import dropped_deliveries, retry_deliveries
from conversation.outbox import Delivery
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.paging import Page
from otimus.console.staff.people import booked_name
from scheduling import NotFound
from storage import appointments, audit, conversations, notices, outbox

_ROW, _TALK = outbox.c, conversations.c
_FAILED = _ROW.status == Delivery.FAILED.value
_WAS_PHONED = _ROW.kind.in_(("notice", "sms")) & exists().where(
    audit.c.subject == "appointment:" + cast(_ROW.payload["appointment"].as_integer(), Text),
    audit.c.action == Action.PHONED,
    audit.c.at >= _ROW.created_at,
)
"""The staff have told her by phone what this notice was to say."""
_MAY_GO_AGAIN = _FAILED & ~_WAS_PHONED & _ROW.payload["posted_at"].as_string().is_(None)
"""An SMS that Twilio may have taken never does."""
_THROUGH_WTS = ("message", "notice", "note", "transfer")
_PATIENCE = timedelta(seconds=30)
_LONGEST_RETRY = timedelta(minutes=6)
"""What is due later than this waits for the morning."""


@dataclass(frozen=True)
class _Delivery:
    id: int
    kind: str
    conversation_id: str | None
    appointment_id: int | None
    name: str
    """The patient's, if it is about one."""
    phone: str
    created_at: datetime


@dataclass(frozen=True)
class TroubledDelivery(_Delivery):
    status: str
    error: str | None
    went_by_sms: bool
    """Of a notice that WhatsApp did not deliver."""


@dataclass(frozen=True)
class Sms(_Delivery):
    status: str
    """`delivered` needs the carrier's receipt, and `sent` has none."""
    error: str | None
    text: str


@dataclass(frozen=True)
class DroppedDelivery(_Delivery):
    reason: str | None
    """attended, changed, passed, superseded, late or stopped; for an SMS, also not_mobile or draft."""


async def stuck_since(staff: StaffContext) -> datetime | None:
    """When the oldest of what WTS is not taking was queued. None while all goes out."""
    (oldest,) = await staff.rows(select(func.min(_ROW.created_at)).where(_is_ours(staff), _is_stuck(staff.now)))
    return oldest[0].astimezone(staff.clinic.zone) if oldest[0] else None


async def stuck(staff: StaffContext, number: int = 1) -> Page[TroubledDelivery]:
    return await _troubled(staff, _is_stuck(staff.now), number)


async def failed(staff: StaffContext, number: int = 1) -> Page[TroubledDelivery]:
    return await _troubled(staff, _MAY_GO_AGAIN, number)


async def retried(staff: StaffContext, number: int = 1) -> Page[TroubledDelivery]:
    """What became of the last day's retries. One that failed again is among the failures."""
    lately = select(_ROW.id).where(_ROW.retried_at > staff.now - timedelta(days=1)).correlate(None)
    return await _troubled(staff, _ROW.id.in_(lately) & ~_FAILED, number)


async def dropped(staff: StaffContext, number: int = 1, *, but: str = "") -> Page[DroppedDelivery]:
    """`but` is a kind to leave out."""
    page = await staff.page(_with_patient(staff, dropped_deliveries(staff.now).where(_ROW.kind != but)), number)
    return Page([DroppedDelivery(*_described(row), row.error) for row in page.items], number, page.more)


async def sms(staff: StaffContext, number: int = 1) -> Page[Sms]:
    """Those of the last week, the latest first."""
    lately = (_ROW.kind == "sms", _ROW.conversation_id.is_(None), _ROW.created_at > staff.now - timedelta(days=7))
    page = await staff.page(_with_patient(staff, select(outbox).where(*lately).order_by(_ROW.id.desc())), number)
    items = []
    for row in page.items:
        status = "delivered" if row.payload.get("receipt") == "delivered" else row.status
        items.append(Sms(*_described(row), status, row.error, row.payload.get("text", "")))
    return Page(items, number, page.more)


async def retry(staff: StaffContext, delivery: int) -> None:
    query = select(_ROW.id).where(_is_ours(staff), _FAILED, _ROW.id == delivery)
    if not (0 < delivery < 2**63 and await staff.rows(query)):
        raise NotFound(delivery)
    work = partial(retry_deliveries, ids=[delivery], now=staff.now)
    await staff.record(Action.RETRY, f"delivery:{delivery}", work=work)


async def retry_all(staff: StaffContext) -> None:
    """But for calls to other systems: one may have been recorded there, so a person checks each."""

    def work(connection: Connection) -> list[Job]:
        query = select(_ROW.id).where(_is_ours(staff), _MAY_GO_AGAIN, _ROW.kind != "function")
        return retry_deliveries(connection, connection.scalars(query.limit(10_000)).all(), staff.now)

    await staff.record(Action.RETRY, detail="todos os que falharam", work=work)


def _is_ours(staff: StaffContext) -> ColumnElement[bool]:
    return _ROW.clinic_id == staff.clinic.id


def _is_stuck(now: datetime) -> ColumnElement[bool]:
    is_trying = _ROW.due_at.between(now - timedelta(days=30), now + _LONGEST_RETRY) & _ROW.error.is_not(None)
    return and_(
        is_trying, _ROW.kind.in_(_THROUGH_WTS), func.coalesce(_ROW.retried_at, _ROW.created_at) <= now - _PATIENCE
    )


async def _troubled(staff: StaffContext, which: ColumnElement[bool], number: int) -> Page[TroubledDelivery]:
    stand_in = outbox.alias().c
    went = exists().where(notices.c.outbox_id == _ROW.id, stand_in.id == notices.c.sms_id, stand_in.status == "sent")
    query = select(outbox, went.label("went_by_sms")).where(which).order_by(_ROW.id.desc())
    page = await staff.page(_with_patient(staff, query), number)
    items = [TroubledDelivery(*_described(row), row.status, row.error, row.went_by_sms) for row in page.items]
    return Page(items, number, page.more)


def _with_patient(staff: StaffContext, query: Select[Any]) -> Select[Any]:
    exam = appointments.c
    subject = select(exam.patient_name).where(exam.id == _ROW.payload["appointment"].as_integer())
    contact = func.coalesce(_TALK.contact_key, _ROW.payload["contact_key"].as_string())
    booked = func.nullif(booked_name(_ROW.clinic_id, contact), "")
    name = func.coalesce(subject.scalar_subquery(), func.nullif(_TALK.contact_name, ""), booked, "")
    return (
        query.add_columns(name.label("name"), _TALK.phone).outerjoin_from(outbox, conversations).where(_is_ours(staff))
    )


def _described(row: Row[Any]) -> tuple[int, str, str | None, int | None, str, str, datetime]:
    phone = row.phone or row.payload.get("phone", "")
    return row.id, row.kind, row.conversation_id, row.payload.get("appointment"), row.name, phone, row.created_at
