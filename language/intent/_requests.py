"""The everyday things that a patient asks of a front desk."""

from enum import Enum, auto

from language._text import fold


class Intent(Enum):
    GREETING = auto()
    """A greeting and nothing else."""
    THANKS = auto()
    """Thanks, a goodbye or a thumbs-up, and nothing else."""
    BOOK = auto()
    CANCEL = auto()
    RESCHEDULE = auto()
    RESULTS = auto()
    INVOICE = auto()
    CERTIFICATE = auto()
    RUNNING_LATE = auto()
    FIT_IN = auto()
    PRIVACY = auto()
    STOP_REMINDERS = auto()
    CANNOT_ATTEND = auto()
    GIVE_UP = auto()
    REPEAT = auto()
    OWN_APPOINTMENT = auto()
    PRICE = auto()
    PAYMENT = auto()
    ADDRESS = auto()
    PREPARATION = auto()
    COVERAGE = auto()
    OPENING_HOURS = auto()
    DOCTORS = auto()
    DURATION = auto()
    EXAMS = auto()
    BARGAIN = auto()
    """Proposes a price or asks for a discount."""
    MEDICAL_ADVICE = auto()
    ABUSE = auto()
    SPAM = auto()
    IS_ROBOT = auto()
    QUESTION = auto()


def read_intents(text: str) -> frozenset[Intent]:
    return frozenset({Intent.GREETING} if fold(text).strip(" .!") == "oi" else ())
