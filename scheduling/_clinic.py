"""The clinic file."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import Annotated, Self, TypeVar
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, PrivateAttr, model_validator

from scheduling._calendar_settings import AnyCalendar, CalendarSettings
from scheduling._catalogue import Doctor, Insurance, Named, Plan, Procedure, Unit, allows
from scheduling._diary import Hours, Period
from scheduling._function_settings import Function
from scheduling._ids import IdKind, Ids
from scheduling._notification_settings import Notification
from scheduling._operation import Pilot, Reminders, Retention, Template, TemplateFact
from scheduling._outside_references import link_outside
from scheduling._references import link
from scheduling._text import choose
from scheduling._values import Count, Flag, Many, Minutes, Name, Number, Phone, Region, Zone
from scheduling._yaml import Misplaced, Section

N = TypeVar("N", bound=Named)


class Reason(StrEnum):
    """Why a conversation goes to the staff."""

    PERSON = "person"
    CANCEL = "cancel"
    RESCHEDULE = "reschedule"
    STAFF_ONLY = "staff_only"
    GESTATIONAL_WINDOW = "gestational_window"
    EMERGENCY = "emergency"
    RESULTS = "results"
    INVOICE = "invoice"
    CERTIFICATE = "certificate"
    LATE = "late"
    NO_CPF = "no_cpf"
    FIT_IN = "fit_in"
    AUTHORIZATION = "authorization"
    PRIVACY = "privacy"
    UNANSWERED = "unanswered"
    ABUSE = "abuse"
    STALLED = "stalled"
    FAILURE = "failure"
    AFTER_BOOKING = "after_booking"


_Reason = Annotated[Reason, BeforeValidator(lambda text: choose(text, map(str, Reason), "reason"))]


class Transfer(Section):
    department_id: Name
    """The WTS department that receives transfers."""
    departments: dict[_Reason, Name] = Field(default_factory=dict)
    """Another department for some reasons."""
    after_booking: Flag = True
    hours: Many[Hours] = ()
    """When the staff answer; always, when absent."""
    off_tag: Name | None = None
    """A WTS contact tag that switches the agent off for that contact."""
    idle_hours: Number = Field(12, gt=0, le=24 * 365)
    """After this long without an attendant's message, the agent answers again."""

    def department_for(self, reason: Reason) -> str:
        return self.departments.get(reason, self.department_id)


class BookingRules(Section):
    min_notice_hours: Number = Field(2, ge=0, le=24 * 365)
    horizon_days: Count = Field(90, ge=0, le=730)
    step_minutes: Minutes | None = Field(None, ge=5)
    """How far apart offered times start. When absent: 30, or the exam's length if that is no multiple of 30."""


class Custom(StrEnum):
    """The days that are no national holiday, but on which most clinics close. They are in the year's order."""

    CARNIVAL_MONDAY = "carnival_monday"
    CARNIVAL_TUESDAY = "carnival_tuesday"
    CORPUS_CHRISTI = "corpus_christi"


_Custom = Annotated[Custom, BeforeValidator(lambda text: choose(text, map(str, Custom), "day"))]


class Closed(Section):
    public_holidays: Region = "national"
    """A state such as SP, national, or none. All but none also close Carnival and Corpus Christi."""
    open_on: Many[_Custom] = ()
    """The days of Carnival and Corpus Christi on which the clinic works as usual."""
    dates: Many[Period] = ()


class Assistant(Section):
    name: Name | None = None
    tone: str = ""
    """How the model should sound, in a sentence."""


class Question(Section):
    question: str
    answer: str


class Clinic(Section):
    """A clinic: what it offers, when, and how its assistant behaves."""

    name: Name
    timezone: Zone
    address: str = ""
    """Required unless there are units."""
    channel: Phone
    """The WTS number that this clinic answers."""
    transfer: Transfer
    booking: BookingRules = BookingRules()
    closed: Closed = Closed()
    assistant: Assistant = Assistant()
    payment: str = ""
    """How private patients may pay, as a sentence."""
    units: Many[Unit] = ()
    insurances: Many[Insurance]
    procedures: Many[Procedure]
    doctors: Many[Doctor]
    faq: Many[Question] = ()
    texts: dict[str, str] = Field(default_factory=dict)
    """New wordings for fixed texts, by name."""
    reminders: Reminders | None = None
    """None are sent when absent."""
    change_template: Template | None = None
    """Tells a patient who has not written for 24 hours that the staff booked, moved or cancelled."""
    retention: Retention = Retention()
    pilot: Pilot | None = None
    calendar: AnyCalendar = CalendarSettings()
    functions: Many[Function] = ()
    notifications: Many[Notification] = ()

    _id: str = PrivateAttr("clinic")
    _stems: tuple[str, ...] = PrivateAttr(())
    _ids: Ids = PrivateAttr(default_factory=Ids)

    @model_validator(mode="after")
    def _link(self) -> Self:
        link(self)
        link_outside(self)
        if self.pilot and self.pilot.outside_staff_hours and not self.transfer.hours:
            raise Misplaced(("pilot", "outside_staff_hours"), "needs transfer.hours, or the staff are never away")
        if self.change_template and TemplateFact.CHANGE not in self.change_template.parameters.values():
            raise Misplaced(("change_template", "parameters"), "fill one with change, to say what happened")
        return self

    # Caches are keyed by the clinic. By value, each look-up after a reload would compare two whole files.
    __hash__ = object.__hash__

    @property
    def id(self) -> str:
        """What its data is stored under: the first name that its file had, without the extension."""
        return self._id

    @property
    def stems(self) -> tuple[str, ...]:
        """The names that its file has had, with the present one first."""
        return self._stems or (self._id,)

    @property
    def stem(self) -> str:
        """What people call it in commands and addresses."""
        return self.stems[0]

    @property
    def ids(self) -> Ids:
        return self._ids

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def private(self) -> Insurance | None:
        """PARTICULAR, if the clinic takes private patients."""
        return next((insurance for insurance in self.insurances if insurance.private), None)

    def moment(self, day: date, minutes: int) -> datetime:
        """So many minutes past that day's midnight on the clinic's clock."""
        return datetime.combine(day, time.min, self.zone) + timedelta(minutes=minutes)

    def doctor(self, name: str) -> Doctor:
        """By exact name, like its siblings; raises KeyError. For what people type, see `match_doctor`."""
        return _named(self.doctors, name)

    def procedure(self, name: str) -> Procedure:
        return _named(self.procedures, name)

    def insurance(self, name: str) -> Insurance:
        return _named(self.insurances, name)

    def plan(self, insurance: str, name: str) -> Plan:
        return _named(self.insurance(insurance).plans, name)

    def unit(self, name: str) -> Unit:
        return _named(self.units, name)

    def current_name(self, kind: IdKind, name: str, *, unit: str = "") -> str:
        """Today's name of what was once called so; `name` itself if nothing else was. A room is found by its unit."""
        return self.ids.of(kind, self.ids.unit.id_of(unit)).current_name(name)

    def rooms(self, unit: str = "") -> list[str]:
        """Those that some exam needs, in one unit or in any."""
        present = self.unit(unit).rooms if unit else None
        return sorted({room for procedure in self.procedures for room in procedure.rooms if allows(present, room)})

    def address_of(self, unit: str) -> str:
        return next((known.address for known in self.units if known.name == unit), self.address)


def _named(items: Iterable[N], name: str) -> N:
    for item in items:
        if item.name == name:
            return item
    raise KeyError(name)
