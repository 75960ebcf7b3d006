"""What a reply may rely on, and what a check says when it relies on more."""

from dataclasses import dataclass
from datetime import date, datetime

from scheduling import Clinic


@dataclass(frozen=True)
class KnownTime:
    """A free time or an appointment. Names are spelled as in the clinic file."""

    at: datetime
    """In the clinic's zone."""
    doctor: str
    procedure: str = ""
    patient: str = ""
    """The first name of whoever has the appointment."""
    until: datetime | None = None
    """The end of the period, when patients are seen in order of arrival and `at` is nobody's own time."""
    remote: bool = False
    follow_up: bool = False


@dataclass(frozen=True)
class Searched:
    """The days that one search covered, both included."""

    first: date
    last: date
    complete: bool = True
    """Whether it listed every free time of those days. A time missing from a sample may well be free."""


@dataclass(frozen=True)
class Evidence:
    clinic: Clinic
    now: datetime
    """In the clinic's zone."""
    offers: tuple[KnownTime, ...] = ()
    """The free times that searches gave in this conversation and that are still valid."""
    searches: tuple[Searched, ...] = ()
    """Every search of this conversation that reached the agenda, with or without free times."""
    tool_results: tuple[str, ...] = ()
    """Their dates, times and prices may be mentioned, but are not thereby free."""
    new_results: tuple[str, ...] = ()
    """Those of `tool_results` that came after her latest message, and so answer it."""
    appointments: tuple[KnownTime, ...] = ()
    """This contact's own upcoming appointments."""
    earlier: tuple[KnownTime, ...] = ()
    """This contact's past visits, from which a return or an evaluation counts."""
    waits: bool = False
    """Whether this contact is on the waitlist."""
    exams: tuple[str, ...] = ()
    doctor: str = ""
    remote: bool = False
    """Of the booking under way, which is what a reply that names nothing speaks of."""
    patients: tuple[str, ...] = ()
    """The first names of those for whom this contact has booked, with or without an upcoming appointment."""
    window: tuple[date, date] | None = None
    """The first and last days on which her pregnancy allows the exam."""
    last_period: date | None = None
    patient_words: tuple[str, ...] = ()
    """The patient's messages in this conversation, oldest first."""
    transferred: bool = False
    """Whether the staff have been handed this conversation."""
    on_a_call: bool = False
    knows_her_visits: bool = True
    """False while a caller has not shown who she is. `appointments` is then empty whatever she has."""
    functions: tuple[str, ...] = ()
    """The names of the clinic's functions that the model may use, on a call."""
    may_write: bool = False
    """Whether one of them changes something."""
    last_write: str = ""
    """The outcome of the latest such use, if there was one."""
    answers: tuple[str, ...] = ()
    """What they have answered. It vouches for any fact but a free time or a booking."""
    answers_now: bool = False
    """Whether one of them answered in this turn."""
    instructions: str = ""
    """The system prompt's rules, which no reply may quote. Without the clinic's facts, which any reply may."""


@dataclass(frozen=True)
class Objection:
    check: str
    """A short stable name, for metrics."""
    reason: str
    """In Portuguese: tells the model what to mend on its one retry."""
