"""The clinic file's keys for running live: reminders, WhatsApp templates, retention, the pilot and phone calls."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from scheduling.clinic._problems import Invalid, Misplaced
from scheduling.clinic._values import Clock, Count, Flag, Many, Name, Number, OneSpan, Phone, Span
from scheduling.clinic._yaml import Section
from spelling import choose, contact_key

_DAYTIME = Span(7 * 60, 21 * 60)


class TemplateFact(StrEnum):
    """What a template's parameter can be filled with."""

    FIRST_NAME = "first_name"
    CLINIC = "clinic"
    WHEN = "when"
    """Weekday, date and time together."""
    WEEKDAY = "weekday"
    DATE = "date"
    TIME = "time"
    PROCEDURE = "procedure"
    DOCTOR = "doctor"
    ADDRESS = "address"
    PREPARATION = "preparation"
    PRICE = "price"
    HELD_UNTIL = "held_until"
    """Until when a time from the waitlist is held for her."""
    CHANGE = "change"
    """What happened to the appointment: marcado, remarcado or cancelado."""


_Fact = Annotated[TemplateFact, BeforeValidator(lambda text: choose(text, map(str, TemplateFact), "fact"))]


class Template(Section):
    """An approved WTS template: the only message that reaches a patient who has not written for 24 hours."""

    id: Name
    parameters: dict[Name, _Fact]
    """Each of the template's parameters, and the fact that fills it."""

    @model_validator(mode="after")
    def _says_when(self) -> Self:
        facts = set(self.parameters.values())
        if TemplateFact.WHEN not in facts and not {TemplateFact.DATE, TemplateFact.TIME} <= facts:
            raise Misplaced(
                ("parameters",),
                "fill one with when, or two with date and time",
                "Os parâmetros precisam dizer quando: use when, ou date e time.",
            )
        return self


class Advance(Section):
    """How long before an appointment a reminder goes: so many hours, or so many days and a time of day."""

    hours: Number | None = Field(None, ge=1, le=24 * 30)
    days: Count | None = Field(None, ge=0, le=30)
    at: Clock | None = None

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if not (self.hours is None) == (self.days is not None) == (self.at is not None):
            raise Invalid(
                "write either {hours: 3} or {days: 1, at: 10:00}",
                "Informe as horas de antecedência, ou os dias e o horário.",
            )
        return self


class Reminders(Section):
    before: Many[Advance]
    """One reminder for each."""
    between: OneSpan = Span(8 * 60, 20 * 60)
    """Nothing is sent outside these hours, which lie within 07:00-21:00."""
    template: Template | None = None
    """Without it, a reminder goes only to a patient who wrote in the last 24 hours."""
    without_lookup: Flag = False
    """Remind even when the calendar cannot say whether the appointment still stands."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not self.before:
            raise Misplaced(("before",), "list at least one, or remove reminders", "Cadastre pelo menos um lembrete.")
        if self.between.start < _DAYTIME.start or self.between.end > _DAYTIME.end:
            raise Misplaced(
                ("between",),
                f"reminders never go at night; stay within {_DAYTIME}",
                "Os lembretes só saem entre 07:00 e 21:00.",
            )
        for index, advance in enumerate(self.before):
            if advance.at and not self.between.start <= advance.at.hour * 60 + advance.at.minute < self.between.end:
                raise Misplaced(
                    ("before", index, "at"),
                    f"{advance.at:%H:%M} is outside {self.between} (see between)",
                    f"Esse horário está fora do período de envio, {self.between}.",
                )
        return self


class SelfService(Section):
    """What patients may do to their own visits without the staff."""

    cancel: Flag = False
    reschedule: Flag = False
    until_hours_before: Number = Field(24, ge=0, le=24 * 365)
    """Nearer to the visit than this, the staff decide."""


class WaitlistSettings(Section):
    offer_minutes: Count = Field(30, ge=5, le=24 * 60)
    """How long a freed time is held for the patient to whom it is offered."""
    expires_days: Count = Field(30, ge=1, le=730)
    template: Template | None = None
    """Without it, a time is offered only to a patient who wrote in the last 24 hours."""


class Retention(Section):
    """How long each kind of data is kept. A kind with no limit is kept for good."""

    conversation_days: Count | None = Field(None, ge=1, le=36_500)
    """Counted from a conversation's last message."""
    appointment_days: Count | None = Field(None, ge=1, le=36_500)
    """Counted from an appointment's end."""


class Pilot(Section):
    """Whom the agent answers while the clinic tries it out. Everyone else is left to the staff."""

    phones: Many[Phone] = ()
    """These, at any hour."""
    outside_staff_hours: Flag = False
    """Anyone, while the staff are away."""

    @model_validator(mode="after")
    def _answers_someone(self) -> Self:
        if not self.phones and not self.outside_staff_hours:
            raise Invalid(
                "nobody would be answered; list phones, set outside_staff_hours, or remove pilot",
                "Ninguém seria atendido: informe pelo menos um telefone.",
            )
        return self


class CallSettings(Section):
    numbers: Many[Phone]
    """The dialled numbers that reach this clinic's assistant."""
    transfer_to: Phone | None = None
    """Where a call is transferred in staff hours. Without it, the staff always call back."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not self.numbers:
            raise Misplaced(("numbers",), "list at least one, or remove calls", "Informe pelo menos um número.")
        if self.transfer_to and contact_key(self.transfer_to) in map(contact_key, self.numbers):
            raise Misplaced(
                ("transfer_to",),
                "the assistant answers this number, so a transfer would come back; name one that the staff answer",
                "Quem atende esse número é o assistente. Informe um que toque na recepção.",
            )
        return self
