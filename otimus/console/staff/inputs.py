"""What the staff fill in, on a form or in a request's body. `scheduling` checks the values against the clinic file."""

from datetime import date, datetime, time
from functools import partial
from typing import Annotated, Literal, NamedTuple
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from scheduling import InvalidField, Why

Day = Annotated[date, Field(ge=date(2000, 1, 1), lt=date(2200, 1, 1))]
Moment = Annotated[datetime, Field(description="Without an offset, it is the clinic's time.")]
Name = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$"), AfterValidator(partial(normalize, "NFC"))]
Gestation = Annotated[
    Name,
    Field(description='Required for an exam with a gestational window: "12s3d", "DUM 05/10/2026" or "DPP 12/07/2027".'),
]
Override = Annotated[
    bool | list[Why],
    Field(description="Knowingly break any rule that is overridable, or only those listed. It is recorded."),
]
OnDay = Annotated[Day | None, Field(description="Every free time of this day. Without it, a few of the nearest.")]
Doctors = Annotated[
    dict[Name, Name], Field(max_length=5, description="Who does each exam, in their order, as a free time gave them.")
]
Following = Annotated[bool, Field(description="Also the later sessions of its series.")]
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
    doctor: Name = Field("", description="An exam that she does not do goes to whoever does. Empty is whoever is free.")
    unit: Name = ""
    birth_date: date | None = None
    twins: bool = False
    remote: bool = Field(False, description="By video.")
    follow_up: bool = Field(False, description="A return.")
    gestation: Gestation = ""


class WantedOn(Wanted):
    date: OnDay = None


class Rhythm(StaffInput):
    """On which days the sessions of a series fall. The first one's weekday and time always count."""

    times: dict[Annotated[int, Field(ge=0, le=6)], time] = Field({}, description="By weekday; Monday is 0.")
    every_weeks: int = Field(1, ge=1, le=8)


class WantedAt(Wanted):
    start: Moment
    minutes: int | None = Field(None, description="For an exam with no length in the clinic file, or else the first.")
    sessions: int = Field(1, ge=1, le=60, description="More than one is a series, booked whole or not at all.")
    rhythm: Rhythm = Rhythm()
    patient_name: Name = ""
    cpf: Name = ""
    cpf_is_guardians: bool = False
    guardian: Name = ""


class NewAppointment(WantedAt):
    key: Name = Field(description="Yours to choose. The same key books once.")
    doctors: Doctors = {}
    patient_name: Name
    phone: Name = ""
    note: str = ""
    override: Override = False
    tell: Tell = False


class Elsewhere(StaffInput):
    """What changes in a move, apart from the time."""

    doctor: Name = ""
    unit: Name = ""
    remote: bool | None = Field(None, description="By video or in person. Without it, as it was.")
    gestation: Gestation = ""
    whole_visit: WholeVisit = False
    following: Following = False


class ElsewhereOn(Elsewhere):
    date: OnDay = None


class NewTime(Elsewhere):
    start: Moment = Field(description="Of this exam. The rest of a whole visit moves around it.")
    doctors: Doctors = {}
    rhythm: Rhythm | None = Field(None, description="For the sessions that follow. Without it, their other days stay.")
    override: Override = False
    tell: Tell = False


class Correction(StaffInput):
    """What is left out stays as it is."""

    patient_name: Name = ""
    cpf: Name = ""
    cpf_is_guardians: bool = False
    birth_date: date | None = None
    guardian: Name = ""
    phone: Name = ""
    insurance: Name = ""
    plan: Name = ""
    note: str = ""
    override: Override = False
    tell: bool = Field(False, description="Send the confirmation again, as to a corrected phone.")


class Cancellation(StaffInput):
    whole_visit: WholeVisit = False
    following: Following = False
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
