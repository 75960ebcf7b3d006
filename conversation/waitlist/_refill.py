"""Goes through a clinic's line in order, and offers each free time to the first whom it fits.

It asks what is free, not what was freed. So a change that nobody reported, as in an outside calendar, is found too.
"""

import logging
from collections.abc import AsyncIterator
from datetime import date, datetime, timedelta

from sqlalchemy import Connection, exists, select

from conversation._limits import EARLY
from conversation._services import Job, Services, Tenant
from conversation.outbox import Delivery
from conversation.waitlist._entries import close_entries, set_due
from conversation.waitlist._line import MOMENT, Listed, list_entries
from conversation.waitlist._matching import Match, Openings, her_appointments, matches, why_over
from conversation.waitlist._offers import IS_HELD, end_offers, make_offer
from conversation.waitlist._rows import ENTRY, OFFER
from scheduling import Agenda, Appointment, CalendarError, Clinic, Visit, lock_id
from storage import conversations, outbox

logger = logging.getLogger(__name__)

_LOOK_EVERY = timedelta(minutes=5)
_WHILE_NOBODY_CAN_BE_ASKED = timedelta(minutes=30)
_LONGEST_TURN = timedelta(minutes=2)
_IF_IT_DIES = timedelta(minutes=1)
"""A round under way is due again this soon, and puts that off as it goes."""


async def refill(services: Services, clinic_id: str) -> list[Job]:
    """One round. Safe to run at any time, and on several workers at once."""
    database, now = services.database, services.clock()
    if not (due := await database.write(_begin, clinic_id, now)):
        return []
    if (tenant := services.tenants.get(clinic_id)) is None or tenant.missing:
        return await database.write(_move_round, clinic_id, due, now + _LOOK_EVERY)
    line, jobs = await database.read(list_entries, tenant.clinic, now), []
    try:
        async for listed, match in _allot(services, tenant, line, now):
            if match:
                jobs += await database.write(_offer, tenant.clinic, listed, match, due, services.clock())
            if (later := services.clock() + _IF_IT_DIES) - due > _IF_IT_DIES / 4:
                if not await database.write(_move_round, clinic_id, due, later):
                    return jobs  # a newer round starts from the top
                due = later
    except CalendarError as error:  # those behind her must not be served in her place
        logger.warning("The waitlist of %s waits for its calendar: %s", clinic_id, error)
    return jobs + await database.write(_move_round, clinic_id, due, _next_look(line, now))


def _begin(connection: Connection, clinic_id: str, now: datetime) -> datetime | None:
    """Ends what has run out, and returns when the line is due again. None if it was not due, or is now empty."""
    lock_id(connection, clinic_id)
    if not connection.scalar(select(exists().where(ENTRY.clinic_id == clinic_id, ENTRY.due_at <= now + EARLY))):
        return None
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
    return now + _IF_IT_DIES if set_due(connection, clinic_id, now + _IF_IT_DIES) else None


async def _allot(
    services: Services, tenant: Tenant, line: list[Listed], now: datetime
) -> AsyncIterator[tuple[Listed, Match | None]]:
    """Yields each in turn, with the time to offer her now, if any. It closes the entries that have no purpose left."""
    last_ready = max((each.entry.id for each in line if each.is_waiting and each.ready_at <= now), default=0)
    openings = Openings(tenant, [each for each in line if each.is_waiting], now)
    ours = Agenda(services.database, tenant.clinic)  # an outside calendar is asked about her only as an offer goes
    awaited: list[Visit] = []
    for listed in line:
        hers, match = await her_appointments(ours, listed, now), None
        if why := why_over(tenant.clinic, listed, hers, now):
            unchanged = (ENTRY.id == listed.entry.id) & (ENTRY.created_at == listed.created_at)
            await services.database.write(close_entries, tenant.clinic.id, unchanged, why, now)
        elif listed.is_waiting and listed.entry.id <= last_ready:
            match = await _first_match(tenant, listed, hers, await openings.days_for(listed, hers), awaited)
        if match and listed.ready_at > now:  # she keeps her turn, though the time is not held for her yet
            awaited.append(match.visit)
            match = None
        yield listed, match


async def _first_match(
    tenant: Tenant, listed: Listed, hers: list[Appointment], days: list[date], awaited: list[Visit]
) -> Match | None:
    for day in days:
        for match in await matches(tenant, listed, hers, day, listed.ready_at):
            if not any(_collide(match.visit, other) for other in awaited):
                return match
    return None


def _next_look(line: list[Listed], now: datetime) -> datetime:
    ready = [each.ready_at for each in line if each.is_waiting]
    lapses = [max(each.held_until, now + MOMENT) for each in line if each.held_until]
    usual = _LOOK_EVERY if lapses or now in ready else _WHILE_NOBODY_CAN_BE_ASKED
    return min([now + usual, *lapses, *(at for at in ready if at > now)])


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
    if not (current and current[0].is_waiting):
        return []
    if current[0].ready_at > now:  # she has just written
        return set_due(connection, clinic.id, now + MOMENT)
    return make_offer(connection, clinic, listed, match, now)


def _move_round(connection: Connection, clinic_id: str, planned: datetime, due: datetime) -> list[Job]:
    lock_id(connection, clinic_id)
    is_as_planned = connection.scalar(select(exists().where(ENTRY.clinic_id == clinic_id, ENTRY.due_at == planned)))
    return set_due(connection, clinic_id, due) if is_as_planned else []
