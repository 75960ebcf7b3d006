"""Decides which reminders are due."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, func, select

from conversation._chats import IS_CHAT
from conversation._services import Job, Services
from conversation.notices._absences import outside_blocks
from conversation.notices._queueing import queue_notice
from conversation.notices._wording import words_of
from conversation.outbox import Delivery
from scheduling import Advance, AgendaReader, Appointment, Clinic, Reminders, Span, visits_of
from spelling import contact_key
from storage import conversations, notices, opt_outs, outbox, pauses

_JUST_MADE = timedelta(hours=6)
"""Whoever booked or moved this shortly before a reminder's time does not need it."""
_DAYTIME = Span(8 * 60, 20 * 60)
_APART = timedelta(hours=2)
_GONE = (Delivery.SENDING, Delivery.UNKNOWN, Delivery.SENT, Delivery.DELIVERED)
_TOO_LATE = timedelta(minutes=30)
_QUIET = timedelta(minutes=30)
"""A reminder waits while the patient is talking to us, so that her next yes has one meaning."""


async def queue_reminders(services: Services) -> list[Job]:
    """Safe to run at any time, and on several workers at once."""
    jobs: list[Job] = []
    for clinic in [tenant.clinic for tenant in services.tenants.values() if not tenant.missing]:
        rules, now = clinic.reminders, services.clock().astimezone(clinic.zone)
        if not (rules and is_daytime(clinic, rules, now) and (clinic.calendar.has_look_up or rules.without_lookup)):
            continue
        reach = max(timedelta(days=each.days or 0, hours=each.hours or 0) for each in rules.before) + timedelta(days=1)
        exams = await AgendaReader(services.database, clinic).between(now.date(), (now + reach).date())
        visits = visits_of(exam for exam in exams if exam.is_open and not exam.is_pending and exam.phone)
        visits = await outside_blocks(services.database, clinic, visits)
        due = [(visit, at) for visit in visits if (at := _latest_due(clinic, rules, visit[0], now))]
        if due and await services.database.read(_unsent, clinic, due):
            jobs += await services.database.write(_queue, clinic, due, now)
    return jobs


def is_daytime(clinic: Clinic, rules: Reminders, now: datetime) -> bool:
    local = now.astimezone(clinic.zone)
    return rules.between.start <= local.hour * 60 + local.minute < rules.between.end


def daytime_from(clinic: Clinic, now: datetime) -> datetime:
    """Now, or the next morning."""
    hours, today = clinic.reminders.between if clinic.reminders else _DAYTIME, now.astimezone(clinic.zone).date()
    day = today if now < clinic.moment(today, hours.end) else today + timedelta(days=1)
    return max(now, clinic.moment(day, hours.start))


def is_outside_pilot(clinic: Clinic, contact: str) -> bool:
    pilot = clinic.pilot
    return pilot is not None and not pilot.outside_staff_hours and contact not in map(contact_key, pilot.phones)


def is_replaced(clinic: Clinic, exam: Appointment, queued_at: datetime, now: datetime) -> bool:
    """Whether a reminder has waited until the next is due, which will then be queued."""
    due = _latest_due(clinic, clinic.reminders, exam, now) if clinic.reminders else None
    return due is not None and queued_at < due - _APART


def _latest_due(clinic: Clinic, rules: Reminders, exam: Appointment, now: datetime) -> datetime | None:
    """Only the latest: after an outage she gets one reminder, not all that were missed."""
    if is_outside_pilot(clinic, exam.contact_key):
        return None
    due = max((at for each in rules.before if (at := _time_of(clinic, rules, each, exam.start)) <= now), default=None)
    made = exam.moved_at or exam.created_at
    return None if due is None or now > exam.start - _TOO_LATE or (made and made > due - _JUST_MADE) else due


def _time_of(clinic: Clinic, rules: Reminders, advance: Advance, start: datetime) -> datetime:
    """One that falls at night goes in the morning if that leaves her an hour, and otherwise the evening before."""
    if advance.at:
        return datetime.combine(start.date() - timedelta(days=advance.days or 0), advance.at, clinic.zone)
    wanted = start - timedelta(hours=advance.hours or 0)
    morning = clinic.moment(wanted.date(), rules.between.start)
    evening = clinic.moment(wanted.date(), max(rules.between.start, rules.between.end - 60))
    if wanted >= morning:
        return min(wanted, evening)
    return morning if morning <= start - timedelta(hours=1) else evening - timedelta(days=1)


Due = list[tuple[list[Appointment], datetime]]


def _unsent(connection: Connection, clinic: Clinic, due: Due) -> Due:
    starts = [visit[0].start for visit, _ in due]
    sent = select(notices, outbox.c.status, outbox.c.sent_at).outerjoin(outbox)
    sent = sent.where(notices.c.clinic_id == clinic.id, notices.c.kind == "reminder")
    sent = sent.where(notices.c.visit_id.in_([visit[0].visit_id for visit, _ in due]), notices.c.starts_at.in_(starts))
    earlier: dict[tuple[str, datetime], datetime] = {}
    for row in connection.execute(sent.order_by(notices.c.created_at)):
        told_at = row.sent_at if row.status in _GONE else row.created_at
        # After a no, the visit is the staff's business until its time.
        earlier[row.visit_id, row.starts_at] = row.starts_at if row.answer == "no" else told_at
    keys = [visit[0].contact_key for visit, _ in due]
    stopped = select(opt_outs.c.contact_key).where(opt_outs.c.clinic_id == clinic.id, opt_outs.c.contact_key.in_(keys))
    unwilling = set(connection.scalars(stopped))
    return [
        (visit, at)
        for visit, at in due
        if visit[0].contact_key not in unwilling
        and ((last := earlier.get((visit[0].visit_id, visit[0].start))) is None or last < at - _APART)
    ]


def _queue(connection: Connection, clinic: Clinic, due: Due, now: datetime) -> list[Job]:
    if connection.scalar(select(pauses.c.since).where(pauses.c.clinic_id == clinic.id)):
        return []
    jobs = []
    for visit, at in _unsent(connection, clinic, due):
        first = visit[0]
        wrote_at = last_inbound(connection, clinic, first.contact_key)
        if wrote_at is None or now - wrote_at >= _QUIET:
            key = f"{first.id}:{first.start.timestamp()}:{at.timestamp()}"
            words = words_of(clinic, visit, "reminder") | {"due_at": at.isoformat()}
            jobs += queue_notice(connection, clinic, visit, "reminder", key, now, words)
    return jobs


def last_inbound(connection: Connection, clinic: Clinic, contact: str) -> datetime | None:
    hers = (conversations.c.clinic_id == clinic.id) & (conversations.c.contact_key == contact) & IS_CHAT
    moment: datetime | None = connection.scalar(select(func.max(conversations.c.last_inbound_at)).where(hers))
    return moment
