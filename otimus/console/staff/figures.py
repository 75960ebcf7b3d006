"""What the agent did in a period. A conversation counts if a patient wrote in it then."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from decimal import Decimal
from statistics import median
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, and_, select

from conversation.waitlist import refilled
from otimus.console.staff.inputs import DateRange
from scheduling import Clinic, Reason, staff_present
from storage import inbox, transfers, turns

_QUIET = timedelta(hours=2)
"""A conversation with no booking and no transfer is over after this long without a word."""


@dataclass
class Daily:
    day: date
    conversations: int = 0
    bookings: int = 0


@dataclass(frozen=True)
class Unmet:
    what: str
    """time or coverage."""
    procedure: str
    insurance: str
    conversations: int


@dataclass
class Figures:
    days: list[Daily]
    """A conversation counts on its first day."""
    conversations: int = 0
    bookings: int = 0
    bookings_outside_staff_hours: int = 0
    bookings_by_hour: list[int] = field(default_factory=lambda: [0] * 24)
    changes: dict[str, int] = field(default_factory=dict)
    """Visits that patients cancelled or moved without the staff."""
    refilled: int = 0
    """Times that were taken through the waitlist's offers."""
    refilled_value: Decimal = Decimal(0)
    """At their private prices."""
    outcomes: dict[str, int] = field(default_factory=dict)
    """Conversations by how they ended: booked, changed, answered, gave_up, staff, or open if they have not."""
    share_without_staff: float | None = None
    """Among those that ended. The routine transfer after a booking does not count as needing the staff."""
    gave_up_at: dict[str, int] = field(default_factory=dict)
    transfers: dict[str, int] = field(default_factory=dict)
    unmet: list[Unmet] = field(default_factory=list)
    median_reply_seconds: float | None = None
    """From the patient's last message until the reply was queued, quiet window included."""
    p95_reply_seconds: float | None = None
    replies: dict[str, int] = field(default_factory=dict)
    """By author."""
    blocked_replies: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


@dataclass
class _Course:
    stage: str
    last_at: datetime
    booked: bool = False
    changed: bool = False
    needed_staff: bool = False

    def outcome(self, now: datetime) -> str:
        if self.needed_staff:
            return "staff"
        if self.booked:
            return "booked"
        if self.changed:
            return "changed"
        if now - self.last_at < _QUIET:
            return "open"
        return "answered" if self.stage in ("greeted", "booked") else "gave_up"


def read_figures(connection: Connection, clinic: Clinic, period: DateRange, now: datetime) -> Figures:
    start, end = clinic.moment(period.first, 0), clinic.moment(period.last + timedelta(1), 0)

    def within(table: Table, at: str) -> ColumnElement[bool]:
        return and_(table.c.clinic_id == clinic.id, table.c[at] >= start, table.c[at] < end)

    figures = Figures([Daily(period.first + timedelta(n)) for n in range((period.last - period.first).days + 1)])
    figures.refilled, figures.refilled_value = refilled(connection, clinic.id, start, end)
    courses = _count_turns(connection, figures, clinic, within(turns, "at"))
    _count_traces(connection, figures, clinic, within(turns, "at"))
    handed = select(transfers.c.conversation_id, transfers.c.reason).where(within(transfers, "created_at"))
    reasons: Counter[str] = Counter()
    for conversation, reason in connection.execute(handed):
        reasons[reason] += 1
        if reason != Reason.AFTER_BOOKING and conversation in courses:
            courses[conversation].needed_staff = True
    for conversation in connection.scalars(_attended(within(turns, "at"))):
        if (course := courses.get(conversation)) and not (course.booked or course.changed):
            course.needed_staff = True
    outcomes = Counter(course.outcome(now) for course in courses.values())
    figures.conversations, figures.outcomes = len(courses), dict(outcomes)
    figures.transfers = dict(reasons.most_common())
    figures.gave_up_at = dict(Counter(course.stage for course in courses.values() if course.outcome(now) == "gave_up"))
    if ended := len(courses) - outcomes["open"]:
        figures.share_without_staff = 1 - outcomes["staff"] / ended
    return figures


def _attended(within: ColumnElement[bool]) -> Select[Any]:
    """The staff also get a chat with no transfer: they step in, or a tag or a pilot leaves it to them."""
    active = inbox.c.conversation_id.in_(select(turns.c.conversation_id).where(within))
    return select(inbox.c.conversation_id).where(active, inbox.c.left_to_staff | (inbox.c.sender == "attendant"))


def _count_turns(
    connection: Connection, figures: Figures, clinic: Clinic, within: ColumnElement[bool]
) -> dict[str, _Course]:
    courses: dict[str, _Course] = {}
    waits: list[float] = []
    query = select(
        *turns.c["conversation_id", "at", "reply_id", "author", "stage", "booked", "change", "waited_seconds"]
    )
    for turn in connection.execute(query.where(within).order_by(turns.c.at)):
        at = turn.at.astimezone(clinic.zone)
        day = figures.days[(at.date() - figures.days[0].day).days]
        if turn.conversation_id not in courses:
            day.conversations += 1
        course = courses.setdefault(turn.conversation_id, _Course(turn.stage, at))
        course.stage, course.last_at = turn.stage, at
        if turn.booked:
            course.booked = True
            day.bookings += 1
            figures.bookings += 1
            figures.bookings_by_hour[at.hour] += 1
            if not staff_present(clinic, at):
                figures.bookings_outside_staff_hours += 1
        if turn.change:
            course.changed = True
            figures.changes[turn.change] = figures.changes.get(turn.change, 0) + 1
        if turn.reply_id:
            waits.append(turn.waited_seconds)
            figures.replies[turn.author] = figures.replies.get(turn.author, 0) + 1
    if waits:
        figures.median_reply_seconds, figures.p95_reply_seconds = median(waits), sorted(waits)[len(waits) * 95 // 100]
    return courses


def _count_traces(connection: Connection, figures: Figures, clinic: Clinic, within: ColumnElement[bool]) -> None:
    unmet = set()
    for conversation, trace in connection.execute(select(turns.c.conversation_id, turns.c.trace).where(within)):
        for step in trace:
            figures.input_tokens += step.get("input_tokens", 0)
            figures.output_tokens += step.get("output_tokens", 0)
            if step["step"] == "blocked":
                figures.blocked_replies += 1
            if step["step"] == "unmet":
                procedure = clinic.current_name("procedure", step["procedure"])
                unmet.add(
                    (conversation, (step["what"], procedure, clinic.current_name("insurance", step["insurance"])))
                )
    wishes = Counter(sorted(wish for _, wish in unmet))
    figures.unmet = [Unmet(*wish, conversations) for wish, conversations in wishes.most_common()]
