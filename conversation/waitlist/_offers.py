"""An offer's life: the time is held and she is told, and then it is taken, declined, let lapse or withdrawn."""

from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, func, select

from conversation._services import Job
from conversation.notices import queue_notice, words_of_offer
from conversation.waitlist._line import Listed
from conversation.waitlist._matching import Match
from conversation.waitlist._rows import OFFER, visit_column
from scheduling import Appointment, Clinic, hold_visit, release_holds
from storage import waitlist_offers

Ending = Literal["declined", "lapsed", "withdrawn"]
IS_HELD = OFFER.ended_at.is_(None)


def make_offer(connection: Connection, clinic: Clinic, listed: Listed, match: Match, now: datetime) -> list[Job]:
    """No jobs means that the time was taken meanwhile."""
    visit = match.visit
    if not (held := hold_visit(connection, clinic, visit, now)):
        return []
    words = offer_words(clinic, listed, match, now)
    jobs = queue_notice(connection, clinic, _as_exams(listed, match), "offer", f"offer:{held[0]}", now, words)
    offer = {
        "entry_id": listed.entry.id,
        "clinic_id": clinic.id,
        "outbox_id": int(jobs[0].row),
        "visit": visit_column(visit),
        "starts_at": visit.start,
        "price_cents": None if visit.total is None else int(visit.total * 100),
        "held": held,
        "created_at": now,
        "held_until": match.until,
    }
    connection.execute(waitlist_offers.insert(), offer)
    return jobs


def offer_words(clinic: Clinic, listed: Listed, match: Match, now: datetime) -> dict[str, Any]:
    return words_of_offer(clinic, _as_exams(listed, match), match.kept, match.until, now)


def _as_exams(listed: Listed, match: Match) -> list[Appointment]:
    """The appointments that a yes would make."""
    visit = match.visit
    return [
        Appointment(
            id=0,
            visit_id="",
            procedure=slot.procedure,
            doctor=slot.doctor,
            start=slot.start,
            end=slot.end,
            insurance=visit.insurance,
            patient=listed.entry.patient,
            contact_key=listed.contact_key,
            phone=listed.phone,
            unit=visit.unit,
            price=slot.price,
            remote=visit.remote,
            follow_up=visit.follow_up,
            price_from=slot.price_from,
            by_arrival=slot.by_arrival,
        )
        for slot in visit.slots
    ]


def end_offers(connection: Connection, clinic_id: str, which: ColumnElement[bool], how: Ending, now: datetime) -> None:
    """Frees the times that they hold. The caller has the agenda's lock."""
    end = waitlist_offers.update().where(OFFER.clinic_id == clinic_id, IS_HELD, which).returning(OFFER.held)
    held = connection.scalars(end.values(ended_at=now, outcome=how)).all()
    release_holds(connection, clinic_id, [row for rows in held for row in rows])


def refilled(connection: Connection, clinic_id: str, start: datetime, end: datetime) -> tuple[int, Decimal]:
    """How many offers were taken from `start` until before `end`, and what private patients pay for them."""
    taken = (OFFER.clinic_id == clinic_id, OFFER.outcome == "taken", OFFER.ended_at >= start, OFFER.ended_at < end)
    count, cents = connection.execute(select(func.count(), func.sum(OFFER.price_cents)).where(*taken)).one()
    return count, Decimal(cents or 0).scaleb(-2)
