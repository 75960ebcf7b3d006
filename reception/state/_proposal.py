"""A change to the agenda that waits for her yes."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from scheduling import Appointment, Patient, Visit

READ_BACK_LASTS = timedelta(hours=2)


class Proposal(BaseModel):
    """A booking, a move or a cancellation that was read back to the patient, and that her yes carries out."""

    id: str
    """The same id is carried out once."""
    visit: Visit
    """The new time. For a cancellation, the first of those that she gives up."""
    patient: Patient
    at: datetime
    later: tuple[Visit, ...] = ()
    """The other sessions of a series."""
    replaces: tuple[Appointment, ...] = ()
    """What is moved or cancelled."""
    cancels: bool = False
    heard: bool = True
    """False once a caller has talked over it."""

    @property
    def change(self) -> Literal["cancel", "move"] | None:
        return "cancel" if self.cancels else "move" if self.replaces else None
