"""Closing a doctor's or a room's time, and finding new times for the patients who were in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from sqlalchemy import Connection, select

from conversation import IS_CHAT, Job
from conversation.notices import take_back_absence, tell_of_absence
from conversation.waitlist import review_waitlist
from otimus.console.staff import agenda_words, notices
from otimus.console.staff.agenda import check_writable, standing_visit, subject
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.inputs import NewBlock
from scheduling import Appointment, Block, Blocks, Status, appointments_of, visits_of
from storage import appointments, conversations

Progress = Literal[
    "untold", "no_phone", "sending", "undelivered", "unanswered", "answered", "phoned", "rebooked", "cancelled", "over"
]
_SETTLED = ("rebooked", "cancelled", "over")
_A_YEAR = timedelta(days=366)


@dataclass(frozen=True)
class Displaced:
    """A patient whose visit was in a block."""

    exam: Appointment
    """The first of her exams that were in it, as it now stands."""
    progress: Progress
    conversation_id: str | None = None
    """Where she has answered."""

    @property
    def is_settled(self) -> bool:
        return self.progress in _SETTLED

    @property
    def can_be_told(self) -> bool:
        return self.progress in ("untold", "undelivered")

    @property
    def needs_call(self) -> bool:
        return self.progress in ("no_phone", "undelivered", "unanswered")


async def block(staff: StaffContext, entry: NewBlock) -> list[Block]:
    jobs: list[Job] = []
    parts = await _blocks(staff, Action.BLOCK, jobs).add(now=staff.now, **dict(entry))
    await staff.program.queue.wake(jobs)
    return parts


async def unblock(staff: StaffContext, block_id: int, *, every_day: bool) -> None:
    jobs: list[Job] = []
    await _blocks(staff, Action.UNBLOCK, jobs).remove(block_id, every_day=every_day)
    await staff.program.queue.wake(jobs)


async def displaced(staff: StaffContext, parts: Sequence[Block]) -> list[Displaced]:
    """Those who still need a new time come first."""
    exams = await staff.agenda_reader.several([id for part in parts for id in part.displaced])
    firsts = [next((each for each in visit if _is_in(each, parts)), visit[0]) for visit in visits_of(exams)]
    told, phoned = await notices.latest_of(staff, firsts, "absence", "kept"), await notices.phoned_at(staff, firsts)
    told = {id: notice for id, notice in told.items() if notice.kind == "absence"}
    chats = await _latest_chats(staff, firsts)
    found = []
    for exam in firsts:
        notice, chat = told.get(exam.id), chats.get(exam.contact_key)
        was_phoned = exam.id in phoned and phoned[exam.id] >= parts[0].created_at
        answered_in = chat.id if chat and notice and not notice.is_lost and chat.last_inbound_at >= notice.at else None
        progress = _outcome(staff, exam, parts) or _contact(exam, notice, was_phoned, bool(answered_in))
        found.append(Displaced(exam, progress, answered_in))
    return sorted(found, key=lambda each: each.is_settled)


async def tell_patients(staff: StaffContext, parts: Sequence[Block]) -> int:
    """Asks each who has not heard to choose a new time on WhatsApp. Returns how many messages that makes."""
    check_writable(staff)
    untold = [each.exam for each in await displaced(staff, parts) if each.can_be_told]
    visits = [visit for exam in untold for visit in visits_of(await standing_visit(staff, exam)) if exam in visit]

    def write(connection: Connection) -> list[list[Job]]:
        queued = []
        for visit in visits:
            if jobs := tell_of_absence(connection, staff.clinic, visit, staff.now):
                staff.audit(connection, Action.TELL_ABSENCE, subject(visit[0].id))
                queued.append(jobs)
        return queued

    queued = await staff.database.write(write)
    await staff.program.queue.wake([job for jobs in queued for job in jobs])
    return len(queued)


async def unsettled(staff: StaffContext) -> list[tuple[Block, int]]:
    """Each blocked day from today on that still has patients, with how many."""
    parts = await staff.agenda_reader.blocks(staff.today, staff.today + _A_YEAR)
    exams = await staff.agenda_reader.several([id for part in parts for id in part.displaced])
    waiting, days = [each for each in exams if each.end > staff.now], []
    for part in parts:
        if hers := [each for each in waiting if each.id in part.displaced and _is_in(each, [part])]:
            waiting = [each for each in waiting if each not in hers]  # blocks may overlap
            days.append((part, len(visits_of(hers))))
    return days


def _is_in(exam: Appointment, parts: Sequence[Block]) -> bool:
    return exam.is_open and any(part.covers(exam) for part in parts)


def _outcome(staff: StaffContext, exam: Appointment, parts: Sequence[Block]) -> Progress | None:
    if exam.status is Status.CANCELLED:
        return "cancelled"
    if not any(part.covers(exam) for part in parts):
        return "rebooked"
    return None if exam.is_open and exam.end > staff.now else "over"


def _contact(exam: Appointment, notice: notices.Notice | None, was_phoned: bool, has_answered: bool) -> Progress:
    if was_phoned or has_answered:
        return "phoned" if was_phoned else "answered"
    if not notice:
        return "untold" if exam.phone else "no_phone"
    if notice.is_lost:
        return "undelivered"
    return "unanswered" if notice.delivery in ("sent", "delivered") or notice.went_by_sms else "sending"


async def _latest_chats(staff: StaffContext, exams: Sequence[Appointment]) -> dict[str, Any]:
    chat, contacts = conversations.c, [each.contact_key for each in exams if each.contact_key]
    query = select(*chat["id", "contact_key", "last_inbound_at"])
    rows = await staff.rows(query.where(chat.clinic_id == staff.clinic.id, chat.contact_key.in_(contacts), IS_CHAT))
    wrote = sorted((row for row in rows if row.last_inbound_at), key=lambda row: row.last_inbound_at)
    return {row.contact_key: row for row in wrote}


def _blocks(staff: StaffContext, action: Action, jobs: list[Job]) -> Blocks:
    check_writable(staff)

    def record(connection: Connection, parts: Sequence[Block]) -> None:
        detail = f"{agenda_words.whose(parts[0])}, {agenda_words.period_blocked(parts)}"
        staff.audit(connection, action, f"block:{parts[0].id}", detail)
        jobs.extend(review_waitlist(connection, staff.clinic, staff.now))
        if action is Action.UNBLOCK:  # one that another block still covers is dropped before it goes
            for visit in _standing_visits(connection, staff, parts):
                jobs.extend(take_back_absence(connection, staff.clinic, visit, staff.now))

    return Blocks(staff.database, staff.clinic, record)


def _standing_visits(connection: Connection, staff: StaffContext, parts: Sequence[Block]) -> list[list[Appointment]]:
    """Those that the parts displaced, and that are still at that time."""
    row = appointments.c
    theirs = select(row.visit_id).where(row.id.in_([id for part in parts for id in part.displaced])).correlate(None)
    ahead = select(appointments).where(
        row.clinic_id == staff.clinic.id, row.visit_id.in_(theirs), row.ends_at > staff.now
    )
    exams = appointments_of(staff.clinic, connection.execute(ahead.order_by(row.starts_at)).all())
    visits = visits_of(each for each in exams if each.is_open)
    return [visit for visit in visits if any(_is_in(each, parts) for each in visit)]
