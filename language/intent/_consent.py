"""Whether an answer to a read-back is a yes."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum, auto

from language._text import fold


class Consent(Enum):
    YES = auto()
    NO = auto()
    UNSURE = auto()
    """Leans to yes, but not certainly: ask for a plain yes."""
    OTHER = auto()
    """A question, a correction or anything else."""


@dataclass(frozen=True)
class Proposal:
    """The facts of a read-back or reminder, which a yes may repeat."""

    start: datetime
    """In the clinic's time zone."""
    names: tuple[str, ...] = ()
    """Patient, doctor, procedure, insurance, unit."""
    today: date | None = None
    """Lets "hoje" and "amanhã" be checked."""


def read_consent(text: str, proposal: Proposal | None = None) -> Consent:
    return {"sim": Consent.YES, "nao": Consent.NO}.get(fold(text).strip(" .!"), Consent.OTHER)
