"""Goes through a clinic's line in order, and offers each free time to the first whom it fits.

It asks what is free, not what was freed. So a change that nobody reported, as in an outside calendar, is found too.
"""

import logging
from datetime import datetime, timedelta

from sqlalchemy import Connection, exists, func, select

from conversation._limits import EARLY
from conversation._services import Job, Services, Tenant
from conversation.outbox import Delivery
from conversation.waitlist._entries import close_entries, set_due
from conversation.waitlist._line import MOMENT, Listed, list_entries
from conversation.waitlist._matching import Match, appointments_of, matches, why_over
from conversation.waitlist._offers import IS_HELD, end_offers, make_offer
from conversation.waitlist._rows import ENTRY, OFFER
from scheduling import CalendarError, Clinic, Visit, lock_id
from storage import conversations, outbox

logger = logging.getLogger(__name__)

_LOOK_EVERY = timedelta(minutes=5)
_WHILE_SHE_TALKS = timedelta(minutes=1)
_LONGEST_TURN = timedelta(minutes=2)


async def refill(services: Services, clinic_id: str) -> list[Job]:
    """Safe to run at any time, and on several workers at once."""
    jobs = await services.database.write(_begin, clinic_id, services.clock())
    if jobs and (tenant := services.tenants.get(clinic_id)) and not tenant.missing:
        try:
            await _go_through(services, tenant, jobs)
        except CalendarError as error:  # those behind her must not be served in her place
            logger.warning("The waitlist of %s waits for its calendar: %s", clinic_id, error)
    return jobs


def _begin(connection: Connection, clinic_id: str, now: datetime) -> list[Job]:
    """Ends what has run out, and returns the job of the next round. There is none if this one was not due."""
    lock_id(connection, clinic_id)
    if not connection.scalar(select(exists().where(ENTRY.clinic_id == clinic_id, ENTRY.due_at <= now + EARLY))):
        return []
    chat, status = conversations.c, select(outbox.c.status).where(outbox.c.id == OFFER.outbox_id).scalar_subquery()
    # Her yes may be in a turn that has not ended.
    answering = exists().where(
        ENTRY.id == OFFER.entry_id,
        chat.clinic_id == clinic_id,
        chat.contact_key == ENTRY.contact_key,
        chat.due_at.is_not(None),
    )
    is_over = (OFFER.held_until <= now + EARLY) & (~answering | (OFFER.held_until <= now - _LONGEST_TURN))
    end_offers(connection, clinic_id, is_over & (status == Delivery.PENDING), "withdrawn", now)
    end_offers(connection, clinic_id, is_over | (status == Delivery.FAILED), "lapsed", now)
    is_held = exists().where(OFFER.entry_id == ENTRY.id, IS_HELD)
    close_entries(connection, clinic_id, (ENTRY.expires_at <= now) & ~is_held, "expired", now)
    next_lapse = connection.scalar(select(func.min(OFFER.held_until)).where(OFFER.clinic_id == clinic_id, IS_HELD))
    due = min(now + _LOOK_EVERY, next_lapse or now + _LOOK_EVERY)
    return set_due(connection, clinic_id, due if due > now + EARLY else now + MOMENT)


async def _go_through(services: Services, tenant: Tenant, jobs: list[Job]) -> None:
    """Adds to `jobs`, whose first is the next round's."""
    clinic, database, now, next_round = tenant.clinic, services.database, services.clock(), jobs[0].due
    line = []
    for listed in await database.read(list_entries, clinic, now):
        hers = await appointments_of(tenant, listed, now)
        if why := why_over(clinic, listed, hers, now):
            unchanged = (ENTRY.id == listed.entry.id) & (ENTRY.created_at == listed.created_at)
            await database.write(close_entries, clinic.id, unchanged, why, now)
        elif not (listed.passed_over or listed.held_until):
            line.append((listed, hers))
    while line and line[-1][0].is_asleep and line[-1][0].ready_at > next_round:
        line.pop()  # she is ahead of nobody, so her search can wait
    awaited: list[Visit] = []
    soonest = next_round
    for listed, hers in line:
        free = await matches(tenant, listed, hers, listed.ready_at)
        if not (match := next((each for each in free if not any(_collide(each.visit, a) for a in awaited)), None)):
            continue
        if listed.ready_at > now:  # she keeps her turn, though the time is not held for her yet
            awaited.append(match.visit)
            soonest = min(soonest, listed.ready_at, soonest if listed.is_asleep else now + _WHILE_SHE_TALKS)
        else:
            jobs += await database.write(_offer, clinic, listed, match, next_round, services.clock())
    if soonest < next_round:
        jobs += await database.write(_bring_forward, clinic.id, soonest)


def _collide(one: Visit, other: Visit) -> bool:
    return any(
        a.start < b.busy_until
        and b.start < a.busy_until
        and (a.doctor == b.doctor or (a.room and (one.unit, a.room) == (other.unit, b.room)))
        for a in one.slots
        for b in other.slots
    )


def _offer(
    connection: Connection, clinic: Clinic, listed: Listed, match: Match, next_round: datetime, now: datetime
) -> list[Job]:
    lock_id(connection, clinic.id)
    # Another due time means that something has changed, and that a newer round starts from the top.
    current = list_entries(connection, clinic, now, ENTRY.id == listed.entry.id, ENTRY.due_at == next_round)
    if not current or current[0].passed_over or current[0].held_until:
        return []
    jobs = make_offer(connection, clinic, listed, match, now) if current[0].ready_at <= now else []
    return jobs or set_due(connection, clinic.id, now + MOMENT)


def _bring_forward(connection: Connection, clinic_id: str, due: datetime) -> list[Job]:
    lock_id(connection, clinic_id)
    is_later = connection.scalar(select(exists().where(ENTRY.clinic_id == clinic_id, ENTRY.due_at > due)))
    return set_due(connection, clinic_id, due) if is_later else []
