"""Who waits for a time. `conversation.waitlist` makes the offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from pydantic import Field
from sqlalchemy import Connection, select

from conversation import Job
from conversation.waitlist import Listed, add_entry, list_entries, remove_entry
from language.facts import Asked, When, read_facts, write_when, write_wish
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.inputs import Gestation, Name, StaffInput
from otimus.console.staff.paging import Page, read_page
from reception import WaitlistEntry
from scheduling import (
    CatalogueItem,
    InvalidField,
    NotFound,
    Patient,
    VisitRequest,
    check_patient,
    check_phone,
    coverage,
)
from spelling import choose
from storage import waitlist


class NewEntry(StaffInput):
    procedures: list[Name] = Field(min_length=1, max_length=5, description="Done in one visit.")
    insurance: Name
    plan: Name = ""
    doctor: Name = ""
    unit: Name = ""
    remote: bool = False
    follow_up: bool = False
    gestation: Gestation = ""
    wish: Name = Field("", description='In Portuguese, as in "terça ou quinta de manhã". Empty for any time.')
    patient_name: Name
    cpf: Name = ""
    birth_date: date | None = None
    guardian: Name = ""
    phone: Name


@dataclass(frozen=True)
class Offer:
    when: str
    """In Portuguese. By order of arrival, it gives the period."""
    doctors: list[str]
    held_until: datetime


@dataclass(frozen=True)
class Entry:
    id: int
    patient_name: str
    phone: str
    procedures: list[str]
    insurance: str
    plan: str
    doctor: str
    unit: str
    remote: bool
    follow_up: bool
    wish: str
    """In Portuguese. Empty for any time."""
    keeps: list[int]
    """The appointments that she keeps until an earlier time is hers."""
    since: datetime
    expires_at: datetime | None
    added_by: str
    """Empty when she joined by herself."""
    offer: Offer | None
    passed_over: str
    """In Portuguese, why she gets no offers now. Empty when she does."""


async def entries(staff: StaffContext, number: int = 1) -> Page[Entry]:
    """In the order in which they are served."""

    def read(connection: Connection) -> Page[Entry]:
        ours = select(waitlist.c.id).where(waitlist.c.clinic_id == staff.clinic.id, waitlist.c.closed_at.is_(None))
        page = read_page(connection, ours.order_by(waitlist.c.id), number)
        return Page(_read(connection, staff, [row.id for row in page.items]), number, page.more)

    return await staff.database.read(read)


async def add(staff: StaffContext, typed: NewEntry) -> Entry:
    """It replaces the same patient's entry for the same exams, and keeps its place."""
    if staff.clinic.waitlist is None:
        raise InvalidField("waitlist", "the clinic file has no waitlist")
    entry = _checked(staff, typed)
    if not (phone := check_phone(typed.phone)):
        raise InvalidField("phone", "required")

    def write(connection: Connection) -> tuple[Entry, list[Job]]:
        entry_id, jobs = add_entry(connection, staff.clinic, entry, phone, staff.now, staff.actor)
        staff.audit(connection, Action.JOIN_WAITLIST, f"waitlist:{entry_id}", " + ".join(entry.request.procedures))
        return _read(connection, staff, [entry_id])[0], jobs

    added, jobs = await staff.database.write(write)
    await staff.program.queue.wake(jobs)
    return added


async def remove(staff: StaffContext, entry_id: int) -> None:
    """A time that was held for her goes to the next in line."""

    def work(connection: Connection) -> list[Job]:
        if (jobs := remove_entry(connection, staff.clinic, entry_id, staff.now)) is None:
            raise NotFound(entry_id)
        return jobs

    await staff.record(Action.LEAVE_WAITLIST, f"waitlist:{entry_id}", work=work)


def _checked(staff: StaffContext, typed: NewEntry) -> WaitlistEntry:
    clinic = staff.clinic
    patient = check_patient(Patient(typed.patient_name, typed.cpf, typed.birth_date, typed.guardian), staff.today)
    insurance = _spelled("insurance", typed.insurance, clinic.insurances)
    request = VisitRequest(
        procedures=tuple(dict.fromkeys(_spelled("procedure", name, clinic.procedures) for name in typed.procedures)),
        insurance=insurance,
        plan=typed.plan and _spelled("plan", typed.plan, clinic.insurance(insurance).plans),
        doctor=typed.doctor and _spelled("doctor", typed.doctor, clinic.doctors),
        birth_date=patient.birth_date,
        remote=typed.remote,
        follow_up=typed.follow_up,
    )
    if not coverage(clinic, request, staff.today).doctors:
        raise InvalidField("coverage", "by the clinic's rules the agent cannot book this, so it would offer no time")
    return WaitlistEntry(
        patient=patient,
        request=request,
        wishes=_wishes(typed.wish, staff.today),
        unit=typed.unit and _spelled("unit", typed.unit, clinic.units),
        last_period=_last_period(staff, request, typed.gestation),
    )


def _spelled(field: str, typed: str, valid: Sequence[CatalogueItem]) -> str:
    try:
        return choose(typed, (each.name for each in valid), field)
    except ValueError as error:
        raise InvalidField(field, str(error)) from None


def _wishes(text: str, today: date) -> tuple[When, ...]:
    if not text.strip():
        return (When(),)
    stated = read_facts(text, today, Asked.DAY)
    wishes = (stated.when, *stated.or_when)
    if stated.when_is_unclear or not stated.when or any(wish.problem or wish.move for wish in wishes):
        raise InvalidField("wish", 'write days and hours that are ahead, as in "terça ou quinta de manhã"')
    return wishes


def _last_period(staff: StaffContext, request: VisitRequest, gestation: str) -> date | None:
    if not any(staff.clinic.procedure(name).gestational_window for name in request.procedures):
        return None
    if not (last_period := read_facts(gestation, staff.today, Asked.GESTATION).gestation.dum):
        raise InvalidField("gestation", 'this exam needs it, as in "12s3d", "DUM 05/10/2026" or "DPP 12/07/2027"')
    return last_period


def _read(connection: Connection, staff: StaffContext, ids: list[int]) -> list[Entry]:
    return [_entry(staff, each) for each in list_entries(connection, staff.clinic, staff.now, waitlist.c.id.in_(ids))]


def _entry(staff: StaffContext, listed: Listed) -> Entry:
    entry, request, zone, offer = listed.entry, listed.entry.request, staff.clinic.zone, None
    if entry.offer and listed.held_until:
        visit = entry.offer.visit
        offer = Offer(write_when(visit), list(visit.doctors), listed.held_until.astimezone(zone))
    wishes = [write_wish(wish, staff.today) for wish in entry.wishes]
    return Entry(
        id=entry.id,
        patient_name=entry.patient.name,
        phone=listed.phone,
        procedures=list(request.procedures),
        insurance=request.insurance,
        plan=request.plan,
        doctor=request.doctor,
        unit=entry.unit,
        remote=request.remote,
        follow_up=request.follow_up,
        wish="; ou ".join(wishes) if all(wishes) else "",
        keeps=list(entry.keeps),
        since=listed.created_at.astimezone(zone),
        expires_at=entry.expires_at,
        added_by=listed.added_by,
        offer=offer,
        passed_over=listed.passed_over,
    )
