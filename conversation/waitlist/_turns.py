"""Gives a turn the contact's entries, and stores what she did about them."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from conversation._services import Job
from conversation.notices import sent_notices
from conversation.waitlist._entries import add_entry, close_entries, review_waitlist
from conversation.waitlist._offers import IS_HELD, end_offers
from conversation.waitlist._rows import ENTRY, IS_OPEN, OFFER, entry_of, visit_of
from reception import Question, Turn, WaitlistEntry, WaitlistOffer
from scheduling import lock_id
from storage import Database, waitlist, waitlist_offers

_LATE_YES = timedelta(days=1)
_GRACE = timedelta(minutes=5)
"""How long a time stays held after a reply, while she is booking it."""
_LONGEST_GRACE = timedelta(minutes=15)


async def load_waitlist(database: Database, turn: Turn) -> None:
    if turn.said and turn.contact.key:
        turn.waitlist, turn.offer_withdrawn = await database.read(_entries, turn)


def _entries(connection: Connection, turn: Turn) -> tuple[list[WaitlistEntry], bool]:
    """Her open entries, and whether she may be answering the offer of a closed one."""
    since = turn.now - _LATE_YES
    hers = select(waitlist).where(ENTRY.clinic_id == turn.clinic.id, ENTRY.contact_key == turn.contact.key)
    rows = connection.execute(hers.where(IS_OPEN | (ENTRY.closed_at > since)).order_by(ENTRY.id)).all()
    if not rows:
        return [], False
    entries = {row.id: entry_of(turn.clinic, row) for row in rows if row.closed_at is None}
    recent = select(waitlist_offers).where(OFFER.entry_id.in_([row.id for row in rows]), OFFER.held_until > since)
    offers = connection.execute(recent.order_by(OFFER.id)).all()
    sent, other_at = sent_notices(connection, turn) if offers else ([], None)
    sent_at, is_withdrawn = {row.outbox_id: row.sent_at for row in sent}, False
    for offer in (each for each in offers if each.outbox_id in sent_at):
        is_latest = all(at <= sent_at[offer.outbox_id] for at in filter(None, [other_at, *sent_at.values()]))
        if offer.entry_id not in entries:
            is_withdrawn |= is_latest
            continue
        held = () if offer.ended_at else offer.held
        told = WaitlistOffer(visit=visit_of(turn.clinic, offer), held=held, is_latest=is_latest)
        entries[offer.entry_id].offer = None if offer.outcome == "declined" else told
    return list(entries.values()), is_withdrawn


def lock_waitlist(connection: Connection, turn: Turn) -> None:
    """A commit calls this before it locks any appointment, as the staff's changes take the two in that order."""
    if _bears_on_it(turn):
        lock_id(connection, turn.clinic.id)


def _bears_on_it(turn: Turn) -> bool:
    return bool(turn.waitlist or turn.joins_waitlist or turn.takes_offer or (turn.changed and turn.clinic.waitlist))


def record_waitlist(connection: Connection, turn: Turn, now: datetime) -> list[Job]:
    if not _bears_on_it(turn):
        return []
    clinic, hers = turn.clinic, ENTRY.contact_key == turn.contact.key
    offers = {entry.id: entry.offer for entry in turn.waitlist if entry.offer}
    for entry, offer in offers.items():
        this = (OFFER.entry_id == entry) & (OFFER.starts_at == offer.visit.start)
        if entry in turn.declines_offers:
            end_offers(connection, clinic.id, this, "declined", now)
            connection.execute(waitlist_offers.update().where(this).values(outcome="declined"))  # if it had lapsed
        elif offer.visit.start in (turn.draft.choice, turn.draft.read_back and turn.draft.read_back.visit.start):
            minutes = clinic.waitlist.offer_minutes if clinic.waitlist else 0
            oldest = now + _GRACE - timedelta(minutes=minutes) - _LONGEST_GRACE
            ending = (this, IS_HELD, OFFER.held_until < now + _GRACE, OFFER.created_at >= oldest)
            connection.execute(waitlist_offers.update().where(*ending).values(held_until=now + _GRACE))
    if turn.takes_offer:
        _take(connection, turn, turn.takes_offer, now)
    if turn.stops_reminders or turn.leaves_waitlist:
        which = hers if turn.stops_reminders else hers & ENTRY.id.in_(turn.leaves_waitlist)
        close_entries(connection, clinic.id, which, "left", now)
    if turn.joins_waitlist:
        return add_entry(connection, clinic, turn.joins_waitlist, turn.contact.phone, now)[1]
    has_done = turn.changed or turn.booked or turn.declines_offers or turn.leaves_waitlist or turn.stops_reminders
    is_free = turn.dialogue.question is Question.NOTHING
    return review_waitlist(connection, clinic, now) if has_done or is_free else []


def _take(connection: Connection, turn: Turn, entry: int, now: datetime) -> None:
    """A round may have seen the booking first, and closed the entry already."""
    close_entries(connection, turn.clinic.id, ENTRY.id == entry, "booked", now)
    last = select(OFFER.id).where(OFFER.entry_id == entry).order_by(OFFER.id.desc()).limit(1)
    taken = waitlist_offers.update().where(OFFER.id == connection.scalar(last))
    connection.execute(taken.values(outcome="taken", ended_at=now))
