"""What the staff fill in, on a form or in a request's body. `scheduling` checks the values against the clinic file."""

from datetime import date, datetime
from functools import partial
from typing import Annotated, Literal, NamedTuple
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from scheduling import InvalidField

Day = Annotated[date, Field(ge=date(2000, 1, 1), lt=date(2200, 1, 1))]
Moment = Annotated[datetime, Field(description="Without an offset, it is the clinic's time.")]
Name = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$"), AfterValidator(partial(normalize, "NFC"))]
Gestation = Annotated[
    Name,
    Field(description='Required for an exam with a gestational window: "12s3d", "DUM 05/10/2026" or "DPP 12/07/2027".'),
]
Override = Annotated[bool, Field(description="Break a rule about time knowingly. It is recorded; overlaps never pass.")]
Tell = Annotated[bool, Field(description="Tell the patient on WhatsApp.")]
WholeVisit = Annotated[bool, Field(description="Also the other exams that were booked with this one.")]

_LONGEST_PERIOD = 366


class StaffInput(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Wanted(StaffInput):
    """Enough to look for a time."""

    procedures: list[Name] = Field(min_length=1, max_length=5, description="Done back to back.")
    insurance: Name
    plan: Name = ""
    doctor: Name = ""
    twins: bool = False
    gestation: Gestation = ""


class WantedOn(Wanted):
    date: Day | None = Field(None, description="Every free time of this day. Without it, a few of the nearest.")


class NewAppointment(Wanted):
    key: Name = Field(description="Yours to choose. The same key books once.")
    start: Moment
    doctor: Name
    unit: Name = ""
    minutes: int | None = Field(None, description="Replaces each exam's length.")
    patient_name: Name
    cpf: Name = ""
    birth_date: date | None = None
    guardian: Name = ""
    phone: Name = ""
    note: str = ""
    override: Override = False
    tell: Tell = False


class NewTime(StaffInput):
    start: Moment
    doctor: Name = ""
    unit: Name = ""
    gestation: Gestation = ""
    whole_visit: WholeVisit = False
    override: Override = False
    tell: Tell = False


class Cancellation(StaffInput):
    whole_visit: WholeVisit = False
    tell: Tell = False


class Mark(StaffInput):
    status: Literal["booked", "confirmed", "attended", "no_show"]


class NewBlock(StaffInput):
    start: Moment
    end: Moment
    doctor: Name = ""
    unit: Name = ""
    room: Name = ""
    note: str = ""


class DateRange(NamedTuple):
    """Both days are included."""

    first: date
    last: date


def period(first: Day, last: Day) -> DateRange:
    if not 0 <= (last - first).days < _LONGEST_PERIOD:
        raise InvalidField("last", f"a period runs forwards, for at most {_LONGEST_PERIOD} days")
    return DateRange(first, last)
