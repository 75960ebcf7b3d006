"""Checks, just before an outbox row is sent, that what it says is still true and timely."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, exists, select

from conversation._attempt import Attempt, Dropped, DropReason, Outcome
from conversation._chats import Owner
from conversation._limits import STALE_AFTER
from conversation._services import Services
from conversation.notices import check_notice
from conversation.outbox import Delivery, shown_in
from conversation.waitlist import check_offer
from language import fold
from scheduling import Approval, CalendarError, Status
from storage import appointments, inbox, notices, outbox

_FRESH = timedelta(minutes=5)
_RELATIVE_DAY = re.compile(r"\b(hoje|amanha)\b")


async def outdated(services: Services, attempt: Attempt) -> Outcome | None:
    """What becomes of the row instead of going now. None while it holds."""
    row, now = attempt.row, services.clock()
    if row.kind == "notice":
        return await (check_offer if row.payload["about"] == "offer" else check_notice)(services, attempt)
    if row.kind == "transfer" and attempt.conversation:
        why = _of_transfer(row, attempt.conversation)
    elif row.kind == "message":
        why = await _of_visits(services, attempt) or await _of_message(services, attempt, now)
    else:
        why = await _of_visits(services, attempt)
    return Dropped(why) if why else None


def _of_transfer(row: Row[Any], chat: Row[Any]) -> DropReason | None:
    """The staff found the chat by themselves, and a transfer now would take it from them or open it again."""
    closed = chat.owner == Owner.AGENT and chat.owner_since is not None and chat.owner_since > row.created_at
    return DropReason.ATTENDED if closed or chat.owner == Owner.ATTENDANT else None


async def _of_message(services: Services, attempt: Attempt, now: datetime) -> DropReason | None:
    row, zone, waited = attempt.row, attempt.tenant.clinic.zone, now - attempt.row.created_at
    if not row.payload["essential"]:
        is_taken = attempt.conversation and attempt.conversation.owner == Owner.ATTENDANT
        # Someone who takes a lost reply's card and has it sent again wants it to go, unless the staff have answered.
        if is_taken and (not row.retried_at or await services.database.read(_staff_wrote_since, row)):
            return DropReason.ATTENDED
        has_waited = row.sent_at or row.due_at > row.created_at
        if has_waited and await services.database.read(_is_superseded, row):
            return DropReason.SUPERSEDED
    if any((visit.end if visit.by_arrival else visit.start) <= now for visit in shown_in(row.payload)):
        return DropReason.PASSED
    another_day = waited > _FRESH and row.created_at.astimezone(zone).date() != now.astimezone(zone).date()
    if another_day and _RELATIVE_DAY.search(fold(row.payload["text"])):
        return DropReason.LATE
    return DropReason.LATE if waited > STALE_AFTER and not row.payload.get("confirms") else None


def _staff_wrote_since(connection: Connection, row: Row[Any]) -> bool:
    theirs = (inbox.c.conversation_id == row.conversation_id, inbox.c.sender == "attendant")
    return bool(connection.scalar(select(exists().where(*theirs, inbox.c.received_at >= row.created_at))))


def _is_superseded(connection: Connection, row: Row[Any]) -> bool:
    later = (outbox.c.conversation_id == row.conversation_id, outbox.c.kind == "message", outbox.c.id > row.id)
    gone = outbox.c.status.in_([Delivery.SENT, Delivery.DELIVERED])
    return connection.execute(select(outbox.c.id).where(*later, gone).limit(1)).first() is not None


async def _of_visits(services: Services, attempt: Attempt) -> DropReason | None:
    """Why a row that confirms appointments is outdated: one of them was cancelled or moved, or has begun."""
    row, now = attempt.row, services.clock()
    if not (ids := row.payload.get("confirms")):
        return None
    if attempt.conversation and now - row.created_at > _FRESH:
        with suppress(CalendarError):  # this brings our rows into line with an outside calendar
            await attempt.tenant.calendar.upcoming(attempt.conversation.contact_key, now)
    query = select(appointments).where(appointments.c.id.in_(ids))
    exams = await services.database.read(lambda connection: connection.execute(query).all())
    if any(each.status == Status.CANCELLED or (each.moved_at and each.moved_at >= row.created_at) for each in exams):
        return DropReason.CHANGED
    was_answered = row.kind == "message" and any(each.approval == Approval.ACCEPTED for each in exams)
    if was_answered and await services.database.read(_approval_told_since, row):
        return DropReason.SUPERSEDED  # it says that the request still waits
    # The clinic's own systems still need to hear of a visit that has taken place.
    has_begun = any((each.ends_at if each.by_arrival else each.starts_at) <= now for each in exams)
    return DropReason.PASSED if row.kind == "message" and has_begun else None


def _approval_told_since(connection: Connection, row: Row[Any]) -> bool:
    told = (notices.c.appointment_id.in_(row.payload["confirms"]), notices.c.kind == "booked")
    return bool(connection.scalar(select(exists().where(*told, notices.c.outbox_id > row.id))))
