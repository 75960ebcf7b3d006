"""The keys of a clinic file, and the sections that are too small for a file of their own."""

from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, Field

from scheduling.clinic._calendar_settings import AnyCalendar, CalendarSettings
from scheduling.clinic._catalogue import Doctor, Insurance, Procedure, Unit
from scheduling.clinic._function_settings import Function
from scheduling.clinic._hours import Period, WeeklyHours
from scheduling.clinic._notification_settings import Notification
from scheduling.clinic._operation import (
    CallSettings,
    Pilot,
    Reminders,
    Retention,
    SelfService,
    Template,
    WaitlistSettings,
)
from scheduling.clinic._sms_settings import SmsSettings
from scheduling.clinic._values import Count, Flag, Many, Minutes, Name, Number, Phone, Region, Zone
from scheduling.clinic._yaml import Section
from spelling import choose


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
    PAYMENT = "payment"
    CERTIFICATE = "certificate"
    EARLIER_VISIT = "earlier_visit"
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


class TransferSettings(Section):
    department_id: Name
    """The WTS department that receives transfers."""
    departments: dict[_Reason, Name] = Field(default_factory=dict)
    """Another department for some reasons."""
    after_booking: Flag = True
    hours: Many[WeeklyHours] = ()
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
    guardian_cpf_under_years: Count = Field(0, le=18)
    """A child younger than this who has no CPF is booked under her guardian's."""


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


class FaqEntry(Section):
    question: str
    answer: str


class ClinicSections(Section):
    """The top-level keys, each valid by itself. `Clinic` also checks that they fit together."""

    name: Name
    timezone: Zone
    address: str = ""
    """Required unless there are units."""
    channel: Phone
    """The WTS number that this clinic answers."""
    transfer: TransferSettings
    booking: BookingRules = BookingRules()
    closed: Closed = Closed()
    assistant: Assistant = Assistant()
    payment: str = ""
    """How private patients may pay, as a sentence."""
    remote_instructions: str = ""
    """How the link of a video visit reaches the patient, as a sentence."""
    units: Many[Unit] = ()
    insurances: Many[Insurance]
    procedures: Many[Procedure]
    doctors: Many[Doctor]
    complaints: dict[Name, Many[Name]] = Field(default_factory=dict)
    """By speciality: the complaints that the clinic sends to it."""
    faq: Many[FaqEntry] = ()
    texts: dict[str, str] = Field(default_factory=dict)
    """New wordings for fixed texts, by name."""
    reminders: Reminders | None = None
    """None are sent when absent."""
    change_template: Template | None = None
    """Tells a patient who has not written for 24 hours that the staff booked, moved or cancelled."""
    sms: SmsSettings | None = None
    """None are sent when absent."""
    self_service: SelfService = SelfService()
    waitlist: WaitlistSettings | None = None
    calls: CallSettings | None = None
    """No phone call is answered when absent."""
    retention: Retention = Retention()
    pilot: Pilot | None = None
    calendar: AnyCalendar = CalendarSettings()
    functions: Many[Function] = ()
    notifications: Many[Notification] = ()
