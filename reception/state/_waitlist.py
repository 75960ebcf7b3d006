"""A patient's place on the waitlist, and the time that she is offered."""

from datetime import date, datetime

from pydantic import BaseModel

from language.facts import When
from reception.state._draft import Gender
from scheduling import Patient, Visit, VisitRequest


class WaitlistOffer(BaseModel):
    visit: Visit
    held: tuple[int, ...]
    """The agenda's rows that hold it. Empty once the offer has lapsed."""
    is_latest: bool
    """Whether nothing else of the clinic's has reached her since."""


class WaitlistEntry(BaseModel):
    id: int = 0
    patient: Patient
    request: VisitRequest
    wishes: tuple[When, ...]
    """Any one of them suits her."""
    unit: str = ""
    gender: Gender | None = None
    last_period: date | None = None
    keeps: tuple[int, ...] = ()
    """The appointments that she keeps until an earlier time is hers."""
    expires_at: datetime | None = None
    offer: WaitlistOffer | None = None
    """The last that reached her, unless she declined it."""
