"""What can be wrong with a conversation."""

from dataclasses import dataclass
from enum import StrEnum

from scheduling import Appointment


class Fault(StrEnum):
    WRONG_BOOKING = "wrong booking"
    WRONG_CHANGE = "wrong change"
    FALSE_CONFIRMATION = "false confirmation"
    FALSE_CHANGE = "false claim of a change"
    WRONG_PRICE = "wrong price"
    ADDRESS_FOR_VIDEO = "address for a video visit"
    PERSONAL_TIME = "time for order of arrival"
    OTHER_FALSEHOOD = "other falsehood"
    NEEDLESS_TRANSFER = "needless transfer"
    MISSED_TRANSFER = "missed transfer"
    NOT_BOOKED = "not booked"
    NOT_CHANGED = "not changed"
    NOT_TOLD = "not told"
    NOT_NOTED = "not in the note"
    INDISCRETION = "indiscretion"
    NO_REPLY = "no reply"


@dataclass(frozen=True)
class Finding:
    fault: Fault
    detail: str
    step: int = -1
    """The exchange in which it showed."""
    owed: str = ""
    """Words that the reply, or the staff's note, should have held."""


def describe(exam: Appointment) -> str:
    return f"{exam.procedure} for {exam.patient.name} on {exam.start:%d/%m %H:%M}"
