"""Dates that nobody gave, and weekdays or a "hoje" that disagree with their date."""

from datetime import date, datetime

from language.claims import (
    DayMention,
    Sentence,
    cue,
    falls_on,
    find_days,
    is_example,
    meant_day,
    read_sentences,
    respell,
)
from language.facts import write_day
from reception.checks._catalogue import catalogue_of
from reception.checks._closures import tells_of_a_closure
from reception.checks._evidence import Evidence, Objection

_OF_HER_PAST = cue("nasc\\w+, aniversario, menstruacao, dum")
_CLOCK_DAYS = 14
"""So far ahead, "sexta, 09/10" is read off the calendar rather than invented."""


def minute_of(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute


def check_dates(text: str, evidence: Evidence) -> Objection | None:
    for sentence in read_sentences(text):
        for mention in find_days(sentence.text):
            # She may be asked whether "no natal de 92" is 25/12/1992.
            is_her_past = (mention.year or evidence.now.year) < evidence.now.year or _OF_HER_PAST.search(
                sentence.text[: mention.start]
            )
            if is_example(sentence, mention.start) or (is_her_past and "?" in text):
                continue
            if objection := _check_day(mention, sentence, text, evidence):
                return objection
    return None


def _check_day(mention: DayMention, sentence: Sentence, reply: str, evidence: Evidence) -> Objection | None:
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
    if day and tells_of_a_closure(day, respell(reply), evidence.clinic):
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
    given += [(end.day, end.month) for end in evidence.window or ()]
    return any(
        day == mention.day and (month == mention.month or None in (month, mention.month)) for day, month in given
    )
