"""Reads a whole message. The order matters: each step takes its words away from the steps after it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime

from language.facts._asides import put_aside, put_other_times_aside
from language.facts._cpf import mark_cpfs
from language.facts._gestation import read_gestation
from language.facts._grammar import ParsedMessage
from language.facts._identity import mark_birth_dates, read_identity
from language.facts._names import shield_surnames
from language.facts._notation import mark_notation
from language.facts._people import read_age, read_doctor_gender, read_for_whom, read_twins
from language.facts._types import Asked, Facts, When
from language.facts.when._choice import choose, mark_bare_hours, mark_bare_numbers, mark_places
from language.facts.when._days import mark_days
from language.facts.when._hours import mark_clock_numbers, mark_hours
from language.facts.when._stance import anchor_limits
from language.facts.when._wish import read_leaning, read_wish


def read_facts(text: str, today: date, asked: Asked = Asked.NOTHING, options: Sequence[datetime] = ()) -> Facts:
    """Everything that a message says. `options` are the starts on offer, in local time and in the order shown."""
    sentence = _prepared(text, asked)
    twins = read_twins(sentence)
    for_whom, relative = read_for_whom(sentence)
    doctor_gender = read_doctor_gender(sentence)
    age = read_age(sentence, asked)
    gestation = read_gestation(sentence, today, asked)
    mark_birth_dates(sentence, today, asked)
    when = _read_when(sentence, today, asked, options)
    return Facts(
        when=when,
        chosen=choose(sentence, options, when),
        identity=read_identity(sentence, today, asked),
        gestation=gestation,
        twins=twins,
        doctor_gender=doctor_gender,
        for_whom=for_whom,
        relative=relative,
        age=age,
    )


def birth_date_was_given(birth_date: date, texts: Iterable[str], today: date) -> bool:
    """Whether the patient wrote this date, in any spelling."""
    dates = (written for text in texts for written in _prepared(text, Asked.IDENTITY).values("DATE"))
    return any(written.exact(today.year) == birth_date for written in dates)


def _prepared(text: str, asked: Asked) -> ParsedMessage:
    sentence = ParsedMessage(text)
    if asked in {Asked.IDENTITY, Asked.GUARDIAN}:
        shield_surnames(sentence)
    mark_cpfs(sentence)
    put_aside(sentence)
    mark_notation(sentence, asked)
    return sentence


def _read_when(sentence: ParsedMessage, today: date, asked: Asked, options: Sequence[datetime]) -> When:
    choosing = bool(options) and asked in {Asked.OPTION, Asked.NOTHING}
    put_other_times_aside(sentence)
    mark_clock_numbers(sentence)
    anchor_limits(sentence)
    if options:
        mark_places(sentence, options)
    if choosing:
        mark_bare_numbers(sentence, options)
    leaning = read_leaning(sentence)
    mark_days(sentence, today, asked)
    mark_hours(sentence, {start.time() for start in options})
    if choosing or sentence.has("DAYS|WEEKDAYS"):
        mark_bare_hours(sentence)
    if sentence.take("primeiro|primeiros horario|horarios|h"):
        leaning = replace(leaning, soonest=True)
    return read_wish(sentence, today, leaning)
