"""What each kind of outside calendar provides, one exam at a time."""

import asyncio
from collections.abc import Awaitable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import NamedTuple, Protocol, TypeVar, runtime_checkable

from pydantic import ValidationError

from integrations import idempotency_key
from scheduling.availability._calendar import Appointment, Approval, Availability, CalendarError, Status
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import Shift

T = TypeVar("T")

IN_FLIGHT = timedelta(minutes=30)
"""A write that has not appeared in the calendar by then never will."""
_AT_ONCE = 4


class Taken(Exception):
    """Not written: the time is someone else's."""


class Rejected(Exception):
    """Not written, and another time would not help."""

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(cause)
        self.advice = advice


class Uncertain(Exception):
    """Perhaps written."""


class Overflow(CalendarError):
    """The answer was too large. Ask again for fewer days."""


class WantedExam(NamedTuple):
    doctor: str
    procedure: str
    insurance: str
    minutes: int = 0
    """How long it takes for this patient. 0 is its usual length."""


class RemoteAppointment(NamedTuple):
    """An exam as the outside calendar has it now."""

    id: str
    doctor: str
    start: datetime
    ended_as: Status | None = None
    """Set when the staff marked it as attended or missed."""
    is_pending: bool = False
    """It is only a request, which someone must approve there."""

    def applied_to(self, exam: Appointment) -> Appointment:
        """An exam that was just written, with its id there and its need for approval."""
        return replace(exam, external_id=self.id, approval=Approval.PENDING if self.is_pending else Approval.NOT_NEEDED)

    def is_at(self, exam: Appointment) -> bool:
        """Whether it still stands, with that exam's doctor and time."""
        return not self.ended_as and (self.doctor, self.start) == (exam.doctor, exam.start)


class Remote(Protocol):
    """Look-ups raise `CalendarError`. Writes raise that only before they have sent anything that books."""

    repeats_safely: bool
    """Whether a second `create` of an exam can never make a second appointment."""

    async def availability(
        self, wanted: Sequence[WantedExam], first: date, last: date, but: Sequence[Appointment] = ()
    ) -> Availability:
        """As if the exams in `but` were not there. A calendar that lists only free times cannot tell that."""

    async def create(self, exam: Appointment) -> RemoteAppointment:
        """Raises `Taken`, `Rejected` or `Uncertain`."""

    async def look_up(self, exam: Appointment) -> RemoteAppointment | None:
        """By its `external_id` or, while it has none, by what `create` sent. None if it is cancelled or absent."""

    async def has_overlap(self, exam: Appointment, but: Sequence[Appointment] = ()) -> bool:
        """Whether something else holds its time too, in a calendar that accepts overlaps."""

    async def cancel(self, exam: Appointment) -> None:
        """Raises `Rejected` or `Uncertain`."""

    async def confirm(self, exam: Appointment) -> None:
        """Mark that the patient will come, if the calendar has such a mark. Raises `CalendarError`."""


@runtime_checkable
class Rescheduler(Protocol):
    """A calendar that gives an appointment another time in one call."""

    def reschedules(self, old: Appointment, new: Appointment) -> bool: ...

    async def reschedule(self, old: Appointment, new: Appointment) -> None:
        """Raises `Taken` or `Rejected`. Otherwise only a look-up of `new` tells whether it was done."""


@runtime_checkable
class Checkable(Protocol):
    """A calendar whose own settings can disagree with the clinic file."""

    async def check(self) -> None:
        """Raises `CalendarError` with what to change. Nothing is written."""


def key_of(clinic: Clinic, exam: Appointment) -> str:
    """Names an exam in every attempt to write it. Hexadecimal, which all calendars take as an id."""
    return exam.external_key or idempotency_key(clinic.id, exam.visit_id, exam.procedure_id)


def shifts_on(clinic: Clinic, doctor: str, day: date) -> list[Shift]:
    hers = clinic.doctor(doctor)
    weekly = [shift for shift in hers.hours if shift.falls_on(day)]
    return [*weekly, *(extra for extra in hers.extra_days if extra.date == day)]


def units_at(clinic: Clinic, doctor: str, start: datetime) -> list[str]:
    """Where the clinic file has that doctor at that moment."""
    local = start.astimezone(clinic.zone)
    minute = local.hour * 60 + local.minute
    shifts = shifts_on(clinic, doctor, local.date())
    return [shift.unit for shift in shifts if any(span.start <= minute < span.end for span in shift.times)]


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Turns any surprise in an answer's shape into a `CalendarError` that quotes none of its values."""
    try:
        yield
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise CalendarError(f"cannot read {what}: {'.'.join(map(str, error['loc']))}: {error['msg']}") from None
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError, SyntaxError) as error:
        raise CalendarError(f"cannot read {what}: {type(error).__name__}") from None


async def together(calls: Iterable[Awaitable[T]]) -> list[T]:
    """The results of a generator of calls, made a few at a time. The first failure stops the rest."""
    pending, results = enumerate(calls), {}

    async def work() -> None:
        for index, call in pending:
            results[index] = await call

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(_AT_ONCE):
                group.create_task(work())
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
    return [results[index] for index in sorted(results)]
