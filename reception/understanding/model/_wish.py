"""The argument `quando`, in which the model states her wish: "ter qui 17:00- | sab"."""

import re
from dataclasses import replace
from datetime import date, time

from language import fold
from language.facts import MOST_WISHES, Days, Hours, When
from reception.understanding.model._arguments import read_date, read_time
from reception.understanding.model._calls import BadCall

_WEEKDAYS = ("seg", "ter", "qua", "qui", "sex", "sab", "dom")
_PERIODS = {"manha": "-11:59", "tarde": "12:00-17:59", "noite": "18:00-"}
_DATE, _TIME = r"\d{4}-\d\d-\d\d", r"\d\d?:\d\d"
_HOW = (
    "quando só aceita datas (2027-03-16, 2027-03-16..2027-03-20), seg a dom, horas (08:00, 13:00-18:00), "
    '"menos" e "outros".'
)


def read_wishes(argument: str, today: date) -> tuple[tuple[When, ...], bool]:
    """The wishes, any of which suits her, and whether she wants times other than those already shown."""
    options = [re.split(r"[\s,;]+", option.strip()) for option in fold(argument).split("|") if option.strip()]
    if len(options) > MOST_WISHES:
        raise BadCall(f"quando aceita até {MOST_WISHES} alternativas. Junte as que têm as mesmas horas.")
    wants_others = any("outros" in words for words in options)
    stated = ([word for word in words if word and word != "outros"] for words in options)
    return tuple(_read(words, today) for words in stated if words), wants_others


def _read(words: list[str], today: date) -> When:
    if "menos" in words:
        at = words.index("menos")
        ruled_out = _read(words[at + 1 :], today)
        if ruled_out != When(ruled_out.days):
            raise BadCall('Depois de "menos" vêm só datas.')
        return replace(_read(words[:at], today), not_days=ruled_out.days)
    days, weekdays, times, hours = [], set(), [], []
    for word in (_PERIODS.get(each, each) for each in words if each != "qualquer"):
        if span := re.fullmatch(rf"({_DATE})?\.\.({_DATE})?|({_DATE})", word):
            first, last = span[1] or span[3], span[2] or span[3]
            days.append(Days(_date(first, today), _date(last, date.max)))
        elif span := re.fullmatch(rf"({_TIME})?-({_TIME})?", word):
            hours.append(Hours(_time(span[1], time.min), _time(span[2], time.max)))
        elif re.fullmatch(_TIME, word):
            times.append(read_time("quando", word))
        elif word[:3] in _WEEKDAYS:
            weekdays.add(_WEEKDAYS.index(word[:3]))
        else:
            raise BadCall(_HOW)
    if any(first > last for first, last in days) or any(first > last for first, last in hours):
        raise BadCall(f"Num intervalo, o início vem antes do fim. {_HOW}")
    return When(tuple(days), frozenset(weekdays), times=tuple(times), hours=tuple(hours))


def _date(written: str | None, otherwise: date) -> date:
    return read_date("quando", written) if written else otherwise


def _time(written: str | None, otherwise: time) -> time:
    return read_time("quando", written) if written else otherwise
