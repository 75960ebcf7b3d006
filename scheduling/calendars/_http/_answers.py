"""The answers of an HTTP calendar."""

import re
from datetime import date, time
from typing import Annotated, Any

import httpx
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator

from scheduling.clinic._values import parse_day
from spelling import fold_name


def _day(value: object) -> date:
    try:
        return parse_day(value)
    except ValueError:
        raise ValueError("expected a date as AAAA-MM-DD") from None


def _clock(value: object) -> time:
    """On the clinic's clock, so a zone is refused rather than dropped."""
    if not (match := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)(:00)?", str(value).strip())):
        raise ValueError("expected a time as HH:MM")
    return time(int(match[1]), int(match[2]))


_Day = Annotated[date, BeforeValidator(_day)]
_Clock = Annotated[time, BeforeValidator(_clock)]


class _Model(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """Low-code tools fill what they lack with null or with nothing."""
        return (
            {key: value for key, value in data.items() if value not in (None, "")} if isinstance(data, dict) else data
        )


class _FreeTime(_Model):
    data_exame: _Day
    hora_exame: _Clock
    nome_medico: str = ""


class Times(_Model):
    horarios: list[_FreeTime]
    proxima_pagina: str = ""


class HttpAnswer(_Model):
    """To a booking, a look-up or a cancellation."""

    status: Annotated[str, AfterValidator(lambda text: fold_name(text).replace(" ", "_"))] = ""
    id: str = ""
    motivo: str = ""
    nome_medico: str = ""
    data_exame: _Day | None = None
    hora_exame: _Clock | None = None
    result: str | None = None
    """An older endpoint's whole answer."""

    @property
    def reason(self) -> str:
        return " ".join(self.motivo.split())[:200]


def read_answer(response: httpx.Response) -> dict[str, Any]:
    """Raises ValueError unless it is one JSON object, which n8n sends as a list of one."""
    match response.json():
        case dict() as body:
            return body
        case [dict() as body]:
            return body
    raise ValueError("not a JSON object")
