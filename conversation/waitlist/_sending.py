"""Checks an offer just before it goes, and counts its minutes from then."""

from datetime import datetime

from sqlalchemy import Connection, select

from conversation._attempt import Attempt, Dropped, DropReason, Outcome, Retry
from conversation._services import Services
from conversation.notices import reword
from conversation.waitlist._entries import set_due
from conversation.waitlist._line import MOMENT, Listed, list_entries
from conversation.waitlist._matching import Match, her_appointments, matches, why_over
from conversation.waitlist._offers import IS_HELD, end_offers, offer_words
from conversation.waitlist._rows import ENTRY, OFFER
from scheduling import CalendarError, lock_id
from storage import waitlist_offers


async def check_offer(services: Services, attempt: Attempt) -> Outcome | None:
    """None when it is to go now. `attempt.payload` then holds its words."""
    tenant, database, now = attempt.tenant, services.database, services.clock()
    its_entry = ENTRY.id.in_(select(OFFER.entry_id).where(OFFER.outbox_id == attempt.row.id, IS_HELD))
    listed = next(iter(await database.read(list_entries, tenant.clinic, now, its_entry)), None)
    if listed is None or listed.entry.offer is None:
        return Dropped(DropReason.CHANGED)
    if listed.passed_over or listed.ready_at > now:
        await database.write(_withdraw, attempt, now)
        return Dropped(DropReason.STOPPED if listed.passed_over else DropReason.LATE)
    try:
        hers, day = await her_appointments(tenant.calendar, listed, now), listed.entry.offer.visit.start.date()
        free = [] if why_over(tenant.clinic, listed, hers, now) else await matches(tenant, listed, hers, day, now)
    except CalendarError:
        return Retry("the calendar could not be read")
    match = next((each for each in free if each.visit == listed.entry.offer.visit), None)
    if match is not None and await database.write(_start, attempt, listed, match, now):
        return None
    await database.write(_withdraw, attempt, now)
    return Dropped(DropReason.CHANGED)


def _start(connection: Connection, attempt: Attempt, listed: Listed, match: Match, now: datetime) -> bool:
    lock_id(connection, attempt.row.clinic_id)
    this = waitlist_offers.update().where(OFFER.outbox_id == attempt.row.id, IS_HELD)
    if is_held := bool(connection.execute(this.values(held_until=match.until)).rowcount):
        reword(connection, attempt, offer_words(attempt.tenant.clinic, listed, match, now))
    return is_held


def _withdraw(connection: Connection, attempt: Attempt, now: datetime) -> None:
    set_due(connection, attempt.row.clinic_id, now + MOMENT)
    end_offers(connection, attempt.row.clinic_id, OFFER.outbox_id == attempt.row.id, "withdrawn", now)
