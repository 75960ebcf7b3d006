"""Whether the clinic lets a patient cancel or move these appointments without the staff."""

from collections.abc import Sequence
from datetime import timedelta

from reception.state import Refer, Turn
from scheduling import Appointment, Clinic, Reason


def is_self_service(clinic: Clinic, reason: Reason) -> bool:
    if reason is Reason.CANCEL:
        return clinic.self_service.cancel and clinic.calendar.cancels
    return reason is Reason.RESCHEDULE and clinic.self_service.reschedule and clinic.calendar.moves


def change_referral(turn: Turn, appointments: Sequence[Appointment], *, cancels: bool) -> Refer | None:
    """Returns why the staff must make this change, or None. After a doctor's absence it is never too late."""
    reason = Reason.CANCEL if cancels else Reason.RESCHEDULE
    if not is_self_service(turn.clinic, reason):
        return Refer(reason, "", about=tuple(appointments))
    displaced = {one.id for absence in turn.absences for one in absence.visit}
    deadline = turn.now + timedelta(hours=turn.clinic.self_service.until_hours_before)
    if any(one.start < (turn.now if one.id in displaced else deadline) for one in appointments):
        return Refer(reason, "Está fora do prazo em que ela pode mudar sozinha.", "why_too_close", tuple(appointments))
    return None
