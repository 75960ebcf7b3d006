"""One patient is never in two places at once."""

from collections.abc import Iterable
from datetime import timedelta

from scheduling.availability._calendar import Appointment, Status
from scheduling.availability._visits import Visit

TRAVEL = timedelta(minutes=30)
"""The least time between her visits to two units."""
_TO_JOIN_A_LINE = timedelta(hours=1)
"""What must be left of a period by order of arrival when she comes to it from another visit."""


def clash(appointments: Iterable[Appointment], visit: Visit) -> Appointment | None:
    """The first of her appointments that keeps her from this visit."""
    for other in filter(_keeps_her, appointments):
        travel = TRAVEL if other.unit and visit.unit and other.unit != visit.unit else timedelta()
        timed, period = (other, visit) if visit.by_arrival else (visit, other)
        comes_after = period.by_arrival and not timed.by_arrival and timed.end + travel + _TO_JOIN_A_LINE <= period.end
        if other.start < visit.end + travel and visit.start < other.end + travel and not comes_after:
            return other
    return None


def _keeps_her(appointment: Appointment) -> bool:
    if appointment.status is Status.ATTENDED:
        return not appointment.by_arrival  # once seen, she is free for the rest of the period
    return appointment.status in (Status.BOOKED, Status.CONFIRMED)
