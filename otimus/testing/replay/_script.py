"""What a script holds."""

import re
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from scheduling import Day, Flag, Many, Minutes, Money, Phone, Reason, Section, parse_clock, parse_day
from spelling import choose

PHONE = "+5511900000001"
MOST_STEPS = 200
LONGEST_WAIT = timedelta(days=90)
_UNITS = ("d|days?|dias?", "h|hours?|horas?", "m|min|minut[eo]s?")
_WAIT = re.compile("".join(rf"(?:(\d{{1,6}})(?:{unit}))?" for unit in _UNITS))


class Mode(StrEnum):
    GUIDED = auto()
    MODEL = auto()


class Media(StrEnum):
    AUDIO = auto()
    IMAGE = auto()
    DOCUMENT = auto()
    VIDEO = auto()
    STICKER = auto()
    LOCATION = auto()
    CONTACT = auto()


class Outage(StrEnum):
    CALENDAR = auto()
    TRANSFER = auto()


def _one_of(names: type[StrEnum], what: str) -> BeforeValidator:
    return BeforeValidator(lambda value: choose(value, map(str, names), what))


def _moment(value: object) -> datetime:
    if isinstance(value, datetime):
        return value.replace(tzinfo=None)
    if not (parts := re.fullmatch(r"(\d+[/.-]\d+[/.-]\d+)(?:,? +(?:[aà]s +)?|T)(.+)", str(value))):
        raise ValueError(f"cannot read {str(value)[:60]!r} as a day and a time; write 2027-03-01 09:00")
    return datetime.combine(parse_day(parts[1]), parse_clock(parts[2]))


def _wait(value: object) -> timedelta:
    if isinstance(value, timedelta):
        return value
    if not (parts := _WAIT.fullmatch("".join(str(value).lower().split()))) or not any(parts.groups()):
        raise ValueError(f"cannot read {str(value)[:60]!r} as a length of time; write 20min, 3h or 2d 4h")
    days, hours, minutes = (int(part or 0) for part in parts.groups())
    if (wait := timedelta(days=days, hours=hours, minutes=minutes)) > LONGEST_WAIT:
        raise ValueError(f"one wait lasts at most {LONGEST_WAIT.days} days")
    return wait


def _write_wait(wait: timedelta) -> str:
    parts = {"d": wait.days, "h": wait.seconds // 3600, "min": wait.seconds // 60 % 60}
    return " ".join(f"{count}{unit}" for unit, count in parts.items() if count) or "0min"


def _whole(text: object) -> object:
    if isinstance(text, dict):
        raise ValueError("expected text; put quotes around a text that holds ': '")
    return text


Moment = Annotated[datetime, BeforeValidator(_moment), PlainSerializer(lambda at: f"{at:%Y-%m-%d %H:%M}")]
"""On the clinic's clock."""
Wait = Annotated[timedelta, BeforeValidator(_wait), PlainSerializer(_write_wait)]
Text = Annotated[str, Field(min_length=1), BeforeValidator(_whole)]
Texts = Many[Text]


class AgendaEntry(Section):
    """One exam in the agenda. As an expectation, it says nothing about the keys that it leaves out."""

    procedure: str | None = None
    doctor: str | None = None
    start: Moment | None = None
    minutes: Minutes | None = None
    unit: str | None = None
    insurance: str | None = None
    plan: str | None = None
    price: Money | None = None
    patient: str | None = None
    cpf: str | None = None
    birth_date: Day | None = None
    guardian: str | None = None
    phone: Phone | None = None


class ModelAnswer(Section):
    """One answer of the scripted model. Plain text stands for `text`, and a list for `together`."""

    text: str | None = None
    call: str | None = None
    arguments: dict[str, str | None] | str = Field(default_factory=dict, alias="with")
    """Those left out are sent empty. Text is sent as it is, so that it can be broken JSON."""
    result: Texts = ()
    """What the call's result must hold."""
    together: "Many[ModelAnswer]" = ()
    fails: int | None = Field(None, ge=400, le=599)
    """The HTTP status with which the provider answers."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        if isinstance(data, list):
            return {"together": data}
        return {"text": data} if isinstance(data, str | int | float) else data

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.text is not None, bool(self.call), bool(self.together), bool(self.fails)].count(True) != 1:
            raise ValueError("an answer is exactly one of: a text, a call, a list of calls, or fails")
        if not all(each.call for each in self.together):
            raise ValueError("only calls can come together")
        if (self.arguments or self.result) and not self.call:
            raise ValueError("with and result belong to a call")
        return self

    @property
    def calls(self) -> "tuple[ModelAnswer, ...]":
        return (self,) if self.call else self.together


class Step(Section):
    """What happens, in the order of these keys, and then what must follow."""

    agenda: Many[AgendaEntry] = ()
    wait: Wait | None = None
    new_session: Flag = False
    attendant: Text | None = None
    broken: Annotated[Outage, _one_of(Outage, "outage")] | None = None
    patient: Texts = ()
    media: Annotated[Media, _one_of(Media, "media")] | None = None
    model: Many[ModelAnswer] = ()

    reply: Texts = ()
    never: Texts = ()
    silent: Flag = False
    tools: Texts | None = None
    booked: Many[AgendaEntry] = ()
    freed: Many[AgendaEntry] = ()
    transfer: Annotated[Reason, _one_of(Reason, "reason")] | None = None
    note: Texts = ()

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not (self.writes or self.agenda or self.wait or self.new_session or self.attendant):
            raise ValueError("nothing happens in this step: give it patient, media, attendant, wait or agenda")
        if self.silent and self.reply:
            raise ValueError("a silent step cannot have a reply")
        return self

    @property
    def writes(self) -> bool:
        return bool(self.patient or self.media)


class Script(Section):
    about: str = ""
    clinic: str | None = None
    """A clinic file, from the script's folder."""
    now: Moment
    phone: Phone = PHONE
    modes: Many[Annotated[Mode, _one_of(Mode, "mode")]] = ()
    agenda: Many[AgendaEntry] = ()
    steps: Many[Step]

    @model_validator(mode="after")
    def _has_steps(self) -> Self:
        if not 0 < len(self.steps) <= MOST_STEPS:
            raise ValueError(f"a script has from 1 to {MOST_STEPS} steps")
        if Mode.MODEL not in self.played_in and any(step.model for step in self.steps):
            raise ValueError("the model's answers would never be used: add model to modes")
        return self

    @property
    def played_in(self) -> tuple[Mode, ...]:
        return self.modes or (Mode.MODEL if any(step.model for step in self.steps) else Mode.GUIDED,)
