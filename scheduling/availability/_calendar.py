"""The protocol behind which every calendar stands, and what passes through it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum
from typing import Literal, Protocol

from scheduling.availability._visits import Visit, VisitRequest, Why
from spelling import fold_name


class CalendarError(Exception):
    """A look-up failed. This means neither "no times" nor "all free"."""


class Status(StrEnum):
    BOOKED = "booked"
    CONFIRMED = "confirmed"
    CANCELLED = "cancelled"
    ATTENDED = "attended"
    NO_SHOW = "no_show"


class Approval(StrEnum):
    """What the host of an outside calendar said of a booking that needed her approval."""

    NOT_NEEDED = ""
    PENDING = "pending"
    ACCEPTED = "accepted"
    REJECTED = "rejected"


@dataclass(frozen=True)
class Patient:
    name: str
    cpf: str
    """Eleven digits; the staff may leave it empty."""
    birth_date: date | None
    guardian: str = ""
    cpf_is_guardians: bool = False

    def is_same(self, other: "Patient") -> bool:
        """A CPF tells who it is, but for children who share their guardian's."""
        if not self.cpf or (self.cpf, self.cpf_is_guardians) != (other.cpf, other.cpf_is_guardians):
            return False
        if not self.cpf_is_guardians:
            return True
        # "Ana Lima" is "Ana Clara Lima", who is not her twin "Ana Luiza Lima".
        shorter, longer = sorted((fold_name(each.name).split() for each in (self, other)), key=len)
        return shorter[:1] == longer[:1] and set(shorter) <= set(longer) and self.birth_agrees(other)

    def birth_agrees(self, other: "Patient") -> bool:
        return self.birth_date is None or other.birth_date in (None, self.birth_date)


@dataclass(frozen=True)
class Booking:
    """The intent to book a visit."""

    key: str
    """The same key books once. It becomes the appointments' `visit_id`."""
    visit: Visit
    patient: Patient
    contact_key: str
    phone: str
    created_at: datetime
    conversation_id: str | None = None
    source: Literal["agent", "staff"] = "agent"
    later: tuple[Visit, ...] = ()
    """The other sessions of a series. All are booked or none, each as a visit of its own, with `key` as `series_id`."""
    held: tuple[int, ...] = ()
    """The rows that hold this time for her, which the booking replaces."""

    @property
    def sessions(self) -> dict[str, Visit]:
        """Every visit that it books, by `visit_id`."""
        return {self.key: self.visit} | {f"{self.key}:{n}": visit for n, visit in enumerate(self.later, 2)}


@dataclass(frozen=True)
class Appointment:
    """One booked exam. Those of one visit share `visit_id`."""

    id: int
    visit_id: str
    procedure: str
    doctor: str
    start: datetime
    end: datetime
    insurance: str
    patient: Patient
    contact_key: str
    phone: str
    status: Status = Status.BOOKED
    plan: str = ""
    unit: str = ""
    room: str = ""
    price: Decimal | None = None
    twins: bool = False
    conversation_id: str | None = None
    external_id: str | None = None
    source: Literal["agent", "staff"] = "agent"
    note: str = ""
    """For the staff's eyes only."""
    overridden: tuple[Why, ...] = ()
    overridden_by: str = ""
    """The rules that it breaks, and who decided so."""
    created_at: datetime | None = None
    moved_at: datetime | None = None
    procedure_id: str = ""
    """Unlike `procedure`, it never changes, so it can be part of a key."""
    remote: bool = False
    follow_up: bool = False
    price_from: bool = False
    by_arrival: bool = False
    series_id: str = ""
    external_key: str = ""
    """The key under which a move wrote it to an outside calendar."""
    approval: Approval = Approval.NOT_NEEDED

    @property
    def is_pending(self) -> bool:
        """It keeps its time, but is only a request. Never tell her that it is booked."""
        return self.is_open and self.approval is Approval.PENDING

    @property
    def is_open(self) -> bool:
        """Neither cancelled nor marked as attended or missed."""
        return self.status in (Status.BOOKED, Status.CONFIRMED)

    @property
    def logged_time(self) -> str:
        """Its time as the audit log gives it."""
        period = f" às {self.end:%H:%M} (ordem de chegada)" if self.by_arrival else ""
        return f"{self.start:%d/%m/%Y %H:%M}{period}"


@dataclass(frozen=True)
class Change:
    """A patient's intent to cancel her exams, or to move them to `visit`. Making it twice changes nothing more."""

    key: str
    appointments: tuple[Appointment, ...]
    """As they were read back to her."""
    visit: Visit | None
    at: datetime
    held: tuple[int, ...] = ()
    later: tuple[Visit, ...] = ()
    """To move several sessions at once: `visit` is the first one's new time, and these are the others'."""

    @property
    def moves(self) -> list[tuple[Sequence[Appointment], Visit]]:
        """Each session's exams with its new visit. Empty for a cancellation, or when their numbers differ."""
        visits = [self.visit, *self.later] if self.visit else []
        sessions = visits_of(self.appointments) if self.later else [list(self.appointments)]
        return list(zip(sessions, visits, strict=True)) if len(sessions) == len(visits) else []


def visits_of(exams: Iterable[Appointment]) -> list[list[Appointment]]:
    """Groups exams that were booked together and are still on one day. Give them in order of time."""
    visits: dict[object, list[Appointment]] = {}
    for exam in exams:
        visits.setdefault((exam.visit_id, exam.start.date()), []).append(exam)
    return list(visits.values())


@dataclass(frozen=True)
class Booked:
    appointments: tuple[Appointment, ...]
    repeated: bool = False
    """It existed already, and nothing was written."""


@dataclass(frozen=True)
class Refused:
    """Nothing was written, because a rule or another appointment is in the way."""

    why: Why


@dataclass(frozen=True)
class BookingFailed:
    """Nothing was written, because the calendar failed. Another time would not help."""

    cause: str
    advice: str


@dataclass(frozen=True)
class BookingUnknown:
    """The booking may or may not have been written. Call `Calendar.find` to learn which."""

    cause: str
    advice: str = ""
    """For the staff, in Portuguese: what to check."""


@dataclass(frozen=True)
class Changed:
    appointments: tuple[Appointment, ...]
    """As they now stand: at the new time, or cancelled."""
    repeated: bool = False


Outcome = Booked | Refused | BookingFailed | BookingUnknown
ChangeOutcome = Changed | Refused | BookingFailed | BookingUnknown


@dataclass(frozen=True)
class Busy:
    """A time during which a doctor, a room or both are taken."""

    start: datetime
    end: datetime
    doctor: str = ""
    unit: str = ""
    room: str = ""
    insurance: str = ""
    """Counts towards the doctor's daily quota."""
    procedure: str = ""
    by_arrival: bool = False
    seat: int = 1
    """These three tell whether another patient can join. With no procedure, nobody can."""


@dataclass(frozen=True)
class FreeStart:
    doctor: str
    procedure: str
    start: datetime


@dataclass(frozen=True)
class Availability:
    """What a calendar knows of some days. The clinic file's rules apply on top of it."""

    busy: tuple[Busy, ...] = ()
    starts: frozenset[FreeStart] | None = None
    """From calendars that list free times: these replace our grid, and nothing else is free."""

    def between(self, start: datetime, end: datetime) -> "Availability":
        starts = self.starts and frozenset(free for free in self.starts if start <= free.start < end)
        return Availability(tuple(period for period in self.busy if start < period.end and period.start < end), starts)


class Searchable(Protocol):
    """All that a search needs of a calendar."""

    async def availability(self, request: VisitRequest, first: date, last: date) -> Availability:
        """The busy and free times that matter to this request, from `first` to `last`, both included."""


class _EmptyCalendar:
    async def availability(self, request: VisitRequest, first: date, last: date) -> Availability:
        return Availability()


EMPTY_CALENDAR: Searchable = _EmptyCalendar()
"""Search it to learn whether a wish would fit if nobody were booked."""


class Calendar(Searchable, Protocol):
    """One clinic's calendar. Look-ups raise `CalendarError`; days and times are the clinic's."""

    async def book(self, booking: Booking) -> Outcome:
        """Book every exam of the visit, and every session of a series, or none. Never raises."""

    async def change(self, change: Change) -> ChangeOutcome:
        """Cancel the exams, or move them under the rules of a booking, all or none. Never raises."""

    async def find(self, booking: Booking) -> tuple[Appointment, ...]:
        """What this booking made: under its key, or the same patient, exams and times from the same contact."""

    async def upcoming(self, contact_key: str, now: datetime) -> list[Appointment]:
        """Standing appointments made from this contact that have not ended, soonest first."""

    async def upcoming_by_cpf(self, cpf: str, now: datetime) -> list[Appointment]:
        """The same from any contact. For the staff's eyes only: anyone can type a CPF."""

    async def history(self, patient: Patient) -> list[Appointment]:
        """Her appointments from any contact or the staff, past ones too and cancelled ones not, in order."""

    async def patients(self, contact_key: str) -> list[Patient]:
        """Those for whom this contact has booked, most recent first."""

    async def on_day(self, day: date) -> list[Appointment]:
        """Every appointment of a day, cancelled ones too, in order."""

    async def confirm(self, appointment: Appointment) -> None:
        """Tell an outside calendar that the patient will come. Safe to repeat."""
