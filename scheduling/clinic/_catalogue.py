"""What a clinic offers: units, insurers, procedures and doctors. They refer to each other by name."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from scheduling.clinic._hours import ExtraDay, Period, WeeklyHours, WeeklyShift
from scheduling.clinic._problems import Invalid, Misplaced
from scheduling.clinic._values import Count, Flag, FromWeek, Many, Minutes, Money, Name, ToWeek
from scheduling.clinic._yaml import Section
from spelling import choose, fold_name

_GENDERS = {"female": "female", "feminino": "female", "f": "female", "male": "male", "masculino": "male", "m": "male"}
_TITLE_GENDERS: dict[str, "Gender"] = {"dra": "female", "doutora": "female", "dr": "male", "doutor": "male"}

Gender = Annotated[Literal["female", "male"], BeforeValidator(lambda text: _GENDERS[choose(text, _GENDERS, "gender")])]
Authorization = Annotated[
    Literal["bring", "staff"], BeforeValidator(lambda text: choose(text, ["bring", "staff"], "value"))
]


class CatalogueItem(Section):
    name: Name
    aliases: Many[Name] = ()
    """Other names that mean this one and no other."""

    def __hash__(self) -> int:
        return hash(self.name)


class Unit(CatalogueItem):
    address: str
    rooms: Many[Name] | None = None
    """The rooms that this unit has; all of them when absent."""
    hours: Many[WeeklyHours] = ()
    """Opening hours. No exam is offered outside them."""
    closed: Many[Period] = ()


class Plan(CatalogueItem):
    procedures: Many[Name] | None = None
    """Only these, among the exams that take the insurer."""
    doctors: Many[Name] | None = None
    """Only these, among the doctors who take the insurer."""


class Insurance(CatalogueItem):
    plans: Many[Plan] = ()
    bring: str = ""
    """What its patients must bring, as a sentence."""

    @property
    def private(self) -> bool:
        """Whether the patient pays the clinic's price."""
        return fold_name(self.name) == "particular"


class Ages(Section):
    """Whole years, both ends included."""

    min: Count = 0
    max: Count | None = None

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.max is not None and self.max < self.min:
            raise Invalid("max is less than min", "A idade máxima é menor que a mínima.")
        return self

    def admit(self, age: int | None) -> bool:
        return age is None or (self.min <= age and (self.max is None or age <= self.max))


class GestationalWindow(Section):
    """Held as days since the last period, both ends included."""

    first: FromWeek = Field(alias="from")
    last: ToWeek = Field(alias="to")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.first > self.last:
            raise Invalid("the window ends before it starts", "O período termina antes de começar.")
        return self

    def dates(self, last_period: date) -> tuple[date, date]:
        return last_period + timedelta(self.first), last_period + timedelta(self.last)


class Twins(Section):
    minutes: Minutes | None = Field(None, gt=0)
    price: Money | None = None


class FollowUp(Section):
    """The "retorno": one for each visit, by the same patient with the same doctor."""

    within_days: Count = Field(ge=1, le=730)
    minutes: Minutes | None = Field(None, gt=0)
    """The visit's own length, when absent."""
    price: Money = Decimal(0)


class RemoteOption(Section):
    price: Money | None = None
    """The same as in person, when absent."""


class Prerequisite(Section):
    procedure: Name
    within_days: Count | None = Field(None, ge=1, le=3650)
    """For how long it counts; for good, when absent."""


class SeriesLimit(Section):
    max: Count = Field(ge=2, le=60)


class Procedure(CatalogueItem):
    speciality: Name = ""
    lay_names: Many[Name] = ()
    """Everyday names that other exams may share, so that the patient is asked which."""
    minutes: Minutes = 0
    """Required unless staff_only."""
    gap_minutes: Minutes = 0
    """How long the doctor and the room stay taken afterwards."""
    price: Money | None = None
    """What a private patient pays, unless the doctor has a price of her own."""
    price_from: Flag = False
    """The price is the least that it may cost: "a partir de"."""
    insurances: Many[Name] | None = None
    """All of the clinic's when absent."""
    rooms: Many[Name] = Field((), alias="room")
    """The room that it needs, or several of which any will do."""
    preparation: str = ""
    gestational_window: GestationalWindow | None = None
    twins: Twins | None = None
    ages: Ages = Ages()
    medical_order: Flag = False
    """The patient must bring a doctor's order."""
    authorization: dict[Name, Authorization] = Field(default_factory=dict)
    """By insurer: the patient brings its authorisation (bring), or only the staff may book (staff)."""
    staff_only: Flag = False
    follow_up: FollowUp | None = None
    remote: RemoteOption | None = None
    """Also by video, when the patient asks."""
    requires: Prerequisite | None = None
    """What the patient must have had first."""
    series: SeriesLimit | None = None
    """So many sessions can be booked at once."""
    capacity: Count = Field(1, ge=1, le=200)
    """So many patients at one time."""

    @model_validator(mode="after")
    def _has_a_length(self) -> Self:
        if not self.minutes and not self.staff_only:
            raise Misplaced(
                ("minutes",),
                "required, and above zero, unless the procedure is staff_only",
                "Informe a duração, em minutos.",
            )
        return self

    def minutes_for(self, twins: bool, follow_up: bool = False) -> int:
        if follow_up and self.follow_up and self.follow_up.minutes:
            return self.follow_up.minutes
        return (twins and self.twins and self.twins.minutes) or self.minutes

    def price_for(self, twins: bool) -> Decimal | None:
        return self.twins.price if twins and self.twins and self.twins.price is not None else self.price


class Doctor(CatalogueItem):
    gender: Gender | None = None
    """Read from the title, Dra. or Dr., when absent."""
    procedures: Many[Name]
    prices: dict[Name, Money] = Field(default_factory=dict)
    """By procedure, in place of its own price."""
    insurances: Many[Name] | None = None
    """Narrows each procedure's list."""
    ages: Ages = Ages()
    hours: Many[WeeklyShift] = ()
    extra_days: Many[ExtraDay] = ()
    absences: Many[Period] = ()
    daily_quota: dict[Name, Count] = Field(default_factory=dict)
    """By insurer: at most this many exams a day."""

    @model_validator(mode="after")
    def _gender_from_title(self) -> Self:
        self.gender = self.gender or _TITLE_GENDERS.get(fold_name(self.name).partition(" ")[0])
        return self


def allows(names: tuple[str, ...] | None, name: str) -> bool:
    """Whether the name is in the list. With no list, every name is allowed."""
    return names is None or name in names


def write_insurance(insurance: str, plan: str) -> str:
    """Both names together, unless the plan's holds the insurer's already, as "Amil Fácil" does."""
    if f" {fold_name(insurance)} " in f" {fold_name(plan)} ":
        return plan
    return f"{insurance} {plan}".strip()
