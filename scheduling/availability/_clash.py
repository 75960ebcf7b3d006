"""One patient is never in two places at once."""

from collections.abc import Iterable
from datetime import timedelta

from scheduling.availability._calendar import Appointment, Status
from scheduling.availability._visits import Visit

TRAVEL = timedelta(minutes=30)
"""The least time between her visits to two units."""


def clash(appointments: Iterable[Appointment], visit: Visit) -> Appointment | None:
    """The first of her appointments that keeps her from this visit. A period by order of arrival counts whole."""
    for other in filter(_keeps_her, appointments):
        travel = TRAVEL if other.unit and visit.unit and other.unit != visit.unit else timedelta()
        if other.start < visit.end + travel and visit.start < other.end + travel:
            return other
    return None


def _keeps_her(appointment: Appointment) -> bool:
    if appointment.status is Status.ATTENDED:
        return not appointment.by_arrival  # once seen, she is free for the rest of the period
    return appointment.status in (Status.BOOKED, Status.CONFIRMED)
