"""Dates that nobody gave, and weekdays or a "hoje" that disagree with their date."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from language.claims import DayMention, Sentence, cue, find_days, read_sentences, respell
from language.facts import write_day
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence, Objection

_EXAMPLE = cue("exemplo, ex, formato, tipo, como em")
_CLOCK_DAYS = 14
"""So far ahead, "sexta, 09/10" is read off the calendar rather than invented."""


def minute_of(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute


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


def check_dates(text: str, evidence: Evidence) -> Objection | None:
    for sentence in read_sentences(text):
        for mention in find_days(sentence.text):
            if not is_example(sentence, mention.start) and (objection := _check_day(mention, sentence, evidence)):
                return objection
    return None


def _check_day(mention: DayMention, sentence: Sentence, evidence: Evidence) -> Objection | None:
    today = evidence.now.date()
    if any(falls_on(mention, start.at.date(), today) for start in (*evidence.offers, *evidence.appointments)):
        return None
    day, written = meant_day(mention, today), sentence.text[mention.start : mention.end]
    is_labelled = mention.weekday is not None or mention.offset is not None
    if day and is_labelled and not _agrees(mention, day, evidence):
        return Objection(
            "wrong_weekday",
            f"“{written}” não bate com o calendário: hoje é {write_day(today)}, e esse dia é {write_day(day, today)}. "
            "Copie o dia da semana e a data como a ferramenta escreveu.",
        )
    if mention.day is None or _was_given(mention, evidence):
        return None
    is_searched = day and any(search.first <= day <= search.last for search in evidence.searches)
    if is_searched or (day and 0 <= (day - today).days <= (_CLOCK_DAYS if is_labelled else 1)):
        return None
    return Objection(
        "invented_date",
        f"A data “{written}” não veio de uma busca nem da paciente. Não calcule datas: use consultar_horarios.",
    )


def _agrees(mention: DayMention, day: date, evidence: Evidence) -> bool:
    today = evidence.now.date()
    if falls_on(mention, day, today):
        return True
    # "Terça, dia 12" may be in a later month that a search covered.
    ends = [end for search in evidence.searches for end in (search.first, search.last)]
    return any(falls_on(mention, end, today) for end in ends)


def _was_given(mention: DayMention, evidence: Evidence) -> bool:
    clinic = evidence.clinic
    sources = [catalogue_of(clinic).text, *map(respell, (*evidence.tool_results, *evidence.patient_words))]
    given = [(other.day, other.month) for source in sources for other in find_days(source)]
    away = [*clinic.closed.dates, *(period for doctor in clinic.doctors for period in doctor.absences)]
    given += [(end.day, end.month) for period in away for end in (period.first, period.last)]
    return any(
        day == mention.day and (month == mention.month or None in (month, mention.month)) for day, month in given
    )
