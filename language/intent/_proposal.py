"""The facts of a read-back, and the ways in which a yes repeats them."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from language._text import fold
from language.intent._spelling import spell

_WEEKDAYS = "segunda|seg terca|ter quarta|qua quinta|qui sexta|sex sabado|sab domingo|dom"
_MONTHS = "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro"
_HOURS = "zero uma duas tres quatro cinco seis sete oito nove dez onze doze"
_MINUTES = {10: "dez", 15: "quinze", 20: "vinte", 30: "meia|trinta", 40: "quarenta", 45: "quarenta e cinco"}
_LEAD = r"(?:(?:para|com|ate|pel[ao]|n[ao]|d?[aeo]|as|em|nes[st]a) ){0,2}"
_PARTICLES = frozenset({"de", "da", "do", "das", "dos", "e", "com", "sem"})


@dataclass(frozen=True)
class ReadBackFacts:
    """The facts of a read-back or reminder, which a yes may repeat."""

    start: datetime
    """In the clinic's time zone."""
    names: tuple[str, ...] = ()
    """Patient, doctor, procedure, insurance, unit."""
    today: date | None = None
    """Lets "hoje" and "amanhã" be checked."""
    change: Literal["cancel", "move"] | None = None
    """What the yes is to, when it is no booking. Each has its own words."""


def repeated_facts(proposal: ReadBackFacts, text: str) -> re.Pattern[str]:
    """Matches, in spelled text, one fact that agrees with the proposal."""
    facts = [*_days(proposal), *_times(proposal.start), *_names(proposal, text)]
    return re.compile(rf"{_LEAD}(?:{'|'.join(facts)})(?![^ ])")


def _days(proposal: ReadBackFacts) -> list[str]:
    start = proposal.start
    day, month = f"0?{start.day}", _MONTHS.split()[start.month - 1]
    days = [
        rf"(?:dia )?{day}(?:[/.-]0?{start.month}(?:[/.-](?:20)?{start.year % 100})?| de {month})",
        f"dia {day}",
        f"(?:{_WEEKDAYS.split()[start.weekday()]})(?: feira)?",
    ]
    ahead = (start.date() - proposal.today).days if proposal.today else -1
    return days + [word for count, word in enumerate(["hoje", "amanha", "depois de amanha"]) if count == ahead]


def _times(start: datetime) -> list[str]:
    on_dial = start.hour % 12 or 12
    noon = "|meio dia" if start.hour == 12 else ""
    hour = f"(?:0?{start.hour}|{on_dial}|{_HOURS.split()[on_dial]}{noon})"
    period = "(?:[ad][ae]?|pela|na) " + ("manha" if start.hour < 12 else "tarde" if start.hour < 18 else "noite")
    if start.minute:
        minute = f"(?:{start.minute:02}|{_MINUTES.get(start.minute, start.minute)})"
        return [f"{hour}(?:[:.]| h | e | horas e ){minute}(?: h| horas| minutos)?", period]
    return [
        f"{hour}(?:(?:[:.]| h )00(?: h| horas)?| h| horas?| {period})(?: em ponto)?",
        f"(?<=as ){hour}(?: em ponto)?",
        period,
    ]


def _names(proposal: ReadBackFacts, text: str) -> list[str]:
    # Only a name typed letter for letter repeats it: "sim, Anna" corrects "Ana".
    typed = set(re.findall(r"\w+", fold(text))) | {"dr", "dra"}
    words = {word for name in proposal.names for word in re.findall(r"\w+", fold(name))}
    return [re.escape(spell(word)) for word in sorted(words & typed - _PARTICLES)]
