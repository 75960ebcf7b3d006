"""Holidays and other closed days: which dates a reply may give for them, and wrong news of them."""

from datetime import date, timedelta

from language.claims import Sentence, Stance, cue, find_days, meant_day, read_sentences, respell, stances
from language.facts import write_day
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence, Objection
from reception.checks._hours import WHOLE_DAY, works
from scheduling import Clinic, closure

_OF_CLOSING = cue("""
    feriados?, recesso, fech\\w+, nao (?:\\w+ )?(?:abr|funcion|atend|te|ha)\\w*, sem expediente, menos, exceto
""")
_OF_REOPENING = cue("(?:volt|retom|retorn|reabr)\\w+")
_WE_OPEN = cue("abr(?:e|imos|iremos|ir|ira), funciona\\w*, atende(?:mos|remos), abert[oa]s?, expediente normal")
_WE_CLOSE = cue("nao (?:abrimos|abriremos|funcionamos), clinica nao (?:abre|funciona), fechad(?:a|os)")
_BUT_FOR = cue("nao, nem, menos, exceto, salvo, fora, ate, antes, depois, apos, entre, fech\\w+")
_ONLY_IN_PART = cue("manha, tarde, noite, almoco, as \\d\\w*, das, unidade, agenda, dra?, para, pel[oa]")
_OF_A_BOOKING = cue("voce, senhora, te, lhe, seu, sua, fechado, fechei, as \\d\\w*, \\w*(?:marc|agend|reserv)\\w+")
_LONGEST_BREAK = 4
"""Days from a closed one to the next working one."""


def tells_of_a_closure(day: date, reply: str, clinic: Clinic) -> bool:
    """Whether the reply gives that day as a closed one, or as the first after it, and it is."""
    if closed := closure(clinic, day):
        return bool(_OF_CLOSING.search(reply) or (closed.holiday and respell(closed.holiday) in reply))
    for earlier in (day - timedelta(back) for back in range(1, _LONGEST_BREAK)):
        if works(clinic, (), earlier, WHOLE_DAY):
            return False
        if closure(clinic, earlier):
            return bool(_OF_REOPENING.search(reply)) and works(clinic, (), day, WHOLE_DAY)
    return False


def is_news_of_a_closure(sentence: str, evidence: Evidence) -> bool:
    """In "fechamos na sexta, 01/01, e voltamos no sábado" nothing is booked, though "fechar" also seals a deal."""
    days = [meant_day(mention, evidence.now.date()) for mention in find_days(sentence)]
    is_true = all(day and tells_of_a_closure(day, sentence, evidence.clinic) for day in days)
    return bool(days) and is_true and not _OF_A_BOOKING.search(sentence)


def check_closures(text: str, evidence: Evidence) -> Objection | None:
    clinic, today = evidence.clinic, evidence.now.date()
    for sentence in read_sentences(text):
        dated = [one for one in find_days(sentence.text) if one.day is not None or one.offset is not None]
        day = meant_day(dated[0], today) if len(dated) == 1 else None
        if day is None or not _is_stated(sentence) or catalogue_of(clinic).is_quoted(sentence.text, 0.8):
            continue
        if closure(clinic, day) and _WE_OPEN.search(sentence.text) and not _BUT_FOR.search(sentence.text):
            return Objection("wrong_hours", f"A clínica não abre neste dia: {write_day(day, today)}.")
        if day > today and _says_all_is_closed(sentence, clinic) and works(clinic, (), day, WHOLE_DAY):
            return Objection("wrong_hours", f"A clínica tem expediente neste dia: {write_day(day, today)}.")
    return None


def _is_stated(sentence: Sentence) -> bool:
    return not any(clause.asked or clause.supposed_at(len(clause.text)) for clause in sentence.clauses)


def _says_all_is_closed(sentence: Sentence, clinic: Clinic) -> bool:
    text = sentence.text
    names_a_unit = any(respell(unit.name) in text for unit in clinic.units)
    if names_a_unit or _ONLY_IN_PART.search(text) or _OF_REOPENING.search(text):
        return False
    return bool(_WE_CLOSE.search(text)) and not any(stance is Stance.HOURS for _, stance in stances(sentence))
