"""Which free times fit an entry under all the rules, and whether it still has a purpose."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Literal

from conversation._services import Tenant
from conversation.waitlist._line import Listed
from conversation.waitlist._rows import is_same_patient
from language.facts import When
from reception import WaitlistEntry, Wishes, suits
from scheduling import (
    Appointment,
    Calendar,
    Clinic,
    Status,
    Visit,
    VisitRequest,
    Window,
    search,
    unentitled,
    window_for,
)

_TIME_TO_ANSWER = timedelta(minutes=10)
"""A time that could not be booked this long from now is not worth a message."""


@dataclass(frozen=True)
class Match:
    visit: Visit
    kept: list[Appointment]
    until: datetime
    """How long it can be held: for `offer_minutes`, unless it could no longer be booked by then."""


async def her_appointments(calendar: Calendar, listed: Listed, now: datetime) -> list[Appointment]:
    """Her own, past ones too, in order. Raises `CalendarError`."""
    entry, on_her_phone = listed.entry, []
    if entry.keeps or not entry.patient.cpf:
        upcoming = await calendar.upcoming(listed.contact_key, now)
        on_her_phone = [e for e in upcoming if e.id in entry.keeps or is_same_patient(e.patient, entry.patient)]
    hers = {exam.id: exam for exam in (*await calendar.history(entry.patient), *on_her_phone)}
    return sorted(hers.values(), key=lambda exam: exam.start)


def why_over(
    clinic: Clinic, listed: Listed, hers: Sequence[Appointment], now: datetime
) -> Literal["booked", "outdated"] | None:
    """Why the entry has no purpose left, if it has none."""
    entry, kept = listed.entry, _kept(listed, hers)
    if len(kept) < len(entry.keeps) or (kept and _movable_until(clinic, kept) <= now):
        return "outdated"
    if kept and listed.keeps_at and kept[0].start < listed.keeps_at and _suits(entry.wishes, kept[0]):
        return "booked"
    since = (exam for exam in hers if exam.created_at and exam.created_at > listed.created_at)
    if set(entry.request.procedures) <= {exam.procedure for exam in since if exam.id not in entry.keeps}:
        return "booked"
    return "outdated" if _last_day(entry.wishes) < now.astimezone(clinic.zone).date() else None


class Openings:
    """The days on which each in the line may have a time. Those who want the same share one search of the calendar."""

    def __init__(self, tenant: Tenant, line: Sequence[Listed], now: datetime) -> None:
        self._tenant, self._line, self._now = tenant, line, now
        self._found: dict[object, tuple[Visit, ...]] = {}

    async def days_for(self, listed: Listed, hers: Sequence[Appointment]) -> list[date]:
        """Raises `CalendarError`."""
        request, window = wanted = self._wanted(listed)
        if wanted not in self._found:
            wishes = tuple({wish for each in self._line if self._wanted(each) == wanted for wish in each.entry.wishes})
            clinic, calendar, anyones = self._tenant.clinic, self._tenant.calendar, Wishes(wishes=wishes)
            found = await search(clinic, calendar, request, self._now, preference=anyones, window=window, limit=None)
            self._found[wanted] = found.visits
        days = {visit.start.date() for visit in self._found[wanted] if _suits(listed.entry.wishes, visit)}
        if kept := _kept(listed, hers):  # on its own day, her visit may be all that is in the way
            days = {day for day in days if day < kept[0].start.date()} | {kept[0].start.date()}
        return sorted(days)

    def _wanted(self, listed: Listed) -> tuple[VisitRequest, Window | None]:
        return replace(listed.entry.request, birth_date=None), _window(self._tenant.clinic, listed.entry)


async def matches(tenant: Tenant, listed: Listed, hers: Sequence[Appointment], day: date, at: datetime) -> list[Match]:
    """That day's times that could be offered to her at that moment, the earliest first. Raises `CalendarError`."""
    clinic, entry, kept = tenant.clinic, listed.entry, _kept(listed, hers)
    assert clinic.waitlist
    until = at + timedelta(minutes=clinic.waitlist.offer_minutes)
    if kept and _movable_until(clinic, kept) < at + _TIME_TO_ANSWER:
        return []
    until = min(until, _movable_until(clinic, kept)) if kept else until
    # If the visit was put off since she joined, the time that she left is no gain.
    before = min(kept[0].start, listed.keeps_at or kept[0].start) if kept else None
    others = [exam for exam in hers if exam not in kept]
    found = await search(
        clinic,
        tenant.calendar,
        replace(entry.request, ignoring=(*entry.keeps, *(entry.offer.held if entry.offer else ()))),
        at,
        preference=Wishes(first=day, last=day, gender=entry.gender, unit=entry.unit, wishes=entry.wishes),
        window=_window(clinic, entry),
        skip=listed.unwanted,
        own=others,
        limit=None,
    )
    notice = timedelta(hours=clinic.booking.min_notice_hours)
    return [
        Match(visit, kept, min(until, visit.start - notice))
        for visit in found.visits
        if _suits(entry.wishes, visit)
        and visit.start - notice >= at + _TIME_TO_ANSWER
        and (before is None or visit.start < before)
        and not unentitled(clinic, others, visit, at)
    ]


def _window(clinic: Clinic, entry: WaitlistEntry) -> Window | None:
    return window_for(clinic, entry.request, entry.last_period) if entry.last_period else None


def _suits(wishes: Sequence[When], visit: Visit | Appointment) -> bool:
    return any(suits(wish, visit) for wish in wishes)


def _last_day(wishes: Sequence[When]) -> date:
    return max((max((days.last for days in wish.days), default=date.max) for wish in wishes), default=date.max)


def _kept(listed: Listed, hers: Sequence[Appointment]) -> list[Appointment]:
    """One that the staff have given another phone is no longer hers to hear of, or to move."""
    standing = (e for e in hers if e.status in (Status.BOOKED, Status.CONFIRMED))
    return [e for e in standing if e.id in listed.entry.keeps and e.contact_key == listed.contact_key]


def _movable_until(clinic: Clinic, kept: Sequence[Appointment]) -> datetime:
    return kept[0].start - timedelta(hours=clinic.self_service.until_hours_before)
