"""Dates that follow from what is known and claim no time: a return's last day, a week of pregnancy, a past visit."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from language.claims import (
    Mention,
    Sentence,
    counts_of,
    cue,
    falls_on,
    find_days,
    find_times,
    meant_day,
    read_sentences,
    respell,
)
from reception.checks._dates import minute_of
from reception.checks._evidence import Evidence
from reception.checks._subject import exams_meant, her_message
from reception.checks._waitlist import tells_of_the_waitlist

_CLAIMS_A_TIME = cue(
    r"marcad\w+, agendad\w+, reserv\w+, confirmad\w+, tenho, temos, vagas?, livres?, horarios?, esper\w+"
)
_A_LIMIT = cue(r"ate, val\w+, venc\w+, prazo, limite, expir\w+, termin\w+, acab\w+, ultimo dia")
_OF_A_PREGNANCY = cue(r"semanas?, parto, dpp, complet\w+, chega (?:la|a), gesta\w+, janela, periodo")
_A_SPAN = re.compile(r"\b(?:a partir|entre|de \S+ a)\b")
_ONLY_A_DATE = 3
"""Words."""
_CHANGING = cue(r"cancel\w+, remarc\w+, desmarc\w+")
_A_PREGNANCY = timedelta(weeks=40)


def without_what_follows(text: str, evidence: Evidence) -> str:
    """The reply without the true parts that the other checks would take for a booking, an offer or a promise."""
    sentences, reply = read_sentences(text), respell(text)
    kept = ["" if tells_of_the_waitlist(one, reply, evidence) else _masked(one, reply, evidence) for one in sentences]
    if kept == [one.text for one in sentences]:
        return text
    return " ".join(words + ("?" if one.asked else ".") for words, one in zip(kept, sentences, strict=True) if words)


def _masked(sentence: Sentence, reply: str, evidence: Evidence) -> str:
    text = sentence.text
    for mention in sorted(_worked_out(sentence, reply, evidence), key=lambda one: -one.start):
        text = f"{text[: mention.start]}certa data{text[mention.end :]}"
    return text


def _worked_out(sentence: Sentence, reply: str, evidence: Evidence) -> Iterator[Mention]:
    today, talk = evidence.now.date(), f"{reply} . {her_message(evidence)}"
    days, times = find_days(sentence.text), find_times(sentence.text)
    notice = timedelta(hours=evidence.clinic.self_service.until_hours_before)
    last_moments = [one.at - notice for one in evidence.appointments if _CHANGING.search(talk)]
    for clause in sentence.clauses if days or times else ():
        if _CLAIMS_A_TIME.search(clause.text):
            continue
        # In "até quarta, que é 28/10" the date's own clause says nothing.
        own = clause.before + clause.text if len(clause.text.split()) <= _ONLY_A_DATE else clause.text
        known = {one.at.date() for one in evidence.earlier}
        answers_her = "semanas" in her_message(evidence) and re.match(r"(?:cai |eh )?(?:em|no dia|dia) ", own)
        if answers_her or _OF_A_PREGNANCY.search(own) or _A_SPAN.search(own) or _A_LIMIT.search(own):
            known |= set(_days_of_her_pregnancy(talk, evidence))
        if _A_LIMIT.search(own):
            known |= {*_last_days(sentence, talk, evidence), *(moment.date() for moment in last_moments)}
            limits = set(map(minute_of, last_moments))
            yield from (
                one for one in times if clause.holds(one.start) and one.kind == "before" and one.minute in limits
            )
        for mention in (one for one in days if clause.holds(one.start)):
            days_meant = known if mention.day else known & {moment.date() for moment in last_moments}
            if any(falls_on(mention, day, today) for day in days_meant):
                yield mention


def _last_days(sentence: Sentence, talk: str, evidence: Evidence) -> Iterator[date]:
    """Of a return or an evaluation, counted from a visit of hers or from a day that she gave."""
    clinic = evidence.clinic
    meant = exams_meant([sentence.text, her_message(evidence)], evidence)
    visits = (*evidence.earlier, *evidence.appointments, *evidence.offers)
    starts = [(one.at.date(), {one.procedure}) for one in visits if not one.follow_up]
    starts += [(day, set(meant)) for day in _days_she_gave(evidence)]
    for start, exams in starts:
        for exam in clinic.procedures:
            if exam.follow_up and re.search("retorno|prazo", talk) and (not exams or exam.name in exams):
                yield start + timedelta(exam.follow_up.within_days)
            if exam.requires and exam.requires.within_days and "avaliacao" in talk:
                yield start + timedelta(exam.requires.within_days)
        # A length of time from the clinic's own words, such as "o pedido vale por 30 dias", which other checks judge.
        yield from (start + timedelta(days) for days in counts_of("dias", sentence.text))


def _days_of_her_pregnancy(talk: str, evidence: Evidence) -> Iterator[date]:
    said = re.search(r"menstrua|\bdum\b", " ".join(map(respell, evidence.patient_words)))
    windows = [exam.gestational_window for exam in evidence.clinic.procedures if exam.gestational_window]
    for start in [evidence.last_period] if evidence.last_period else _days_she_gave(evidence) if said else []:
        yield from (start, start + _A_PREGNANCY)
        yield from (start + timedelta(weeks=weeks) for weeks in counts_of("a? ?semanas?", talk))
        yield from (end for window in windows for end in window.dates(start))


def _days_she_gave(evidence: Evidence) -> Iterator[date]:
    """As days of her past, where the year is left out."""
    today = evidence.now.date()
    for mention in (one for words in evidence.patient_words[-4:] for one in find_days(respell(words))):
        is_dated = mention.month or mention.offset is not None
        if is_dated and (day := meant_day(mention, today if mention.offset is not None else today - timedelta(270))):
            yield day
