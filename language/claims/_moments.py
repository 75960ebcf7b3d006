"""Which day or time a mention means, and whether the reply gives it as its own."""

import re
from contextlib import suppress
from datetime import date, timedelta

from language.claims._clauses import Clause, Sentence, respell
from language.claims._mentions import DayMention, TimeMention, find_times
from language.claims._words import cue

_EXAMPLE = cue("exemplo, ex, formato, tipo, como em")
_WEEK = re.compile(r"\b(?:(?P<next>proxima semana|semana que vem)|n?es[st]a semana)\b")
_NEAR = cue("perto, proximo, por volta, em torno, voce (?:\\w+ )?(?:sai|entra|trabalha|pediu|queria|pode)")
OFFERING = re.compile(r"livre|disponi|\bvag|\btenho|\btemos")


def falls_on(mention: DayMention, day: date, today: date) -> bool:
    said = (mention.offset, mention.weekday, mention.day, mention.month, mention.year)
    real = ((day - today).days, day.weekday(), day.day, day.month, day.year)
    return all(part is None or part == value for part, value in zip(said, real, strict=True))


def meant_day(mention: DayMention, today: date) -> date | None:
    """The nearest day that it can mean, preferring the future. None for a date that does not exist."""
    if mention.day is None:
        ahead = mention.offset if mention.offset is not None else ((mention.weekday or 0) - today.weekday()) % 7
        return today + timedelta(ahead)
    if mention.month is None:
        return next((day for n in range(62) if (day := today + timedelta(n)).day == mention.day), None)
    days = []
    for year in [mention.year] if mention.year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            days.append(date(year, mention.month, mention.day))
    return min(days, key=lambda day: (day - today).days if day >= today else 3 * (today - day).days, default=None)


def is_example(sentence: Sentence, position: int) -> bool:
    return bool(_EXAMPLE.search(sentence.text[:position]) and not re.search(r"\b(?:tenho|temos|livre)", sentence.text))


def meant_week(clause: Clause, today: date) -> list[date]:
    """The days still to come of "esta semana" or "semana que vem"."""
    week = _WEEK.search(clause.text)
    if not week:
        return []
    first = 7 - today.weekday() if week["next"] else 0
    return [today + timedelta(n) for n in range(first, (14 if week["next"] else 7) - today.weekday())]


def was_said(time: TimeMention, texts: tuple[str, ...]) -> bool:
    """Patients write "11" for 11:00 and "3 da tarde" for 15:00, so any such number in their words will do."""
    hour, minute = divmod(time.minute, 60)
    for text in map(respell, texts):
        if any(time.minute in {other.minute, other.until} for other in find_times(text)):
            return True
        number = f"(?:{hour}|{hour % 12})"
        if not minute and re.search(rf"(?<![\d/:]){number}(?![\d/:h])|\bumas {number}h\b", text):
            return True
    return False


def times_without_bounds(sentence: str, patient_words: tuple[str, ...]) -> list[TimeMention]:
    """In "depois das 17h, tenho quarta às 18h" the first time is the patient's own limit, and no offer."""
    times = find_times(sentence)
    while len(times) > 1 and times[-1].kind == "at" and was_said(times[0], patient_words):
        lead = sentence[: times[0].start]
        is_a_bound = times[0].kind != "at" or _NEAR.search(lead) or sentence.startswith(" em diante", times[0].end)
        if not is_a_bound or OFFERING.search(lead):
            break
        del times[0]
    return times
