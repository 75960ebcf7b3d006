"""Reads a whole message. The order matters: each step takes its words away from the steps after it."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime

from language.facts._asides import put_aside
from language.facts._cpf import parse_with_cpfs
from language.facts._gestation import read_gestation
from language.facts._grammar import ParsedMessage
from language.facts._identity import mark_birth_dates, read_identity
from language.facts._names import shield_surnames
from language.facts._notation import mark_notation
from language.facts._people import read_age, read_doctor_gender, read_for_whom, read_twins
from language.facts._series import read_series
from language.facts._tokens import Token
from language.facts._types import Asked, Facts
from language.facts._visit_kind import read_follow_up, read_remote
from language.facts.when import choose, read_when

_MOST_NUMBERS = 120
"""A message with more is a table or a list that was pasted. Its CPFs are read, and none of its other numbers."""


def read_facts(text: str, today: date, asked: Asked = Asked.NOTHING, options: Sequence[datetime] = ()) -> Facts:
    """Everything that a message says. `options` are the starts on offer, in local time and in the order shown."""
    series, rest = read_series(text, asked=asked is Asked.SESSIONS)
    sentence = _prepared(rest, asked)
    twins = read_twins(sentence)
    for_whom, relative = read_for_whom(sentence)
    doctor_gender = read_doctor_gender(sentence)
    age = read_age(sentence, asked)
    gestation = read_gestation(sentence, today, asked)
    mark_birth_dates(sentence, today, asked)
    wishes, is_unclear, beside = read_when(sentence, today, asked, options)
    return Facts(
        when=wishes[0],
        or_when=wishes[1:],
        when_is_unclear=is_unclear,
        beside_when=beside,
        chosen=choose(sentence, options, wishes),
        identity=read_identity(sentence, today, asked),
        gestation=gestation,
        twins=twins,
        remote=read_remote(text),
        follow_up=read_follow_up(text),
        series=series,
        doctor_gender=doctor_gender,
        for_whom=for_whom,
        relative=relative,
        age=age,
    )


def birth_date_was_given(birth_date: date, texts: Iterable[str], today: date) -> bool:
    """Whether the patient wrote this date, in any spelling. A baby's needs no year."""
    dates = (written for text in texts for written in _prepared(text, Asked.IDENTITY).values("DATE"))
    return any(
        birth_date == (one.exact(today.year) if one.year is not None else one.month and one.nearest(today, -1))
        for one in dates
    )


def _prepared(text: str, asked: Asked) -> ParsedMessage:
    sentence = parse_with_cpfs(text)
    if asked in {Asked.IDENTITY, Asked.GUARDIAN}:
        shield_surnames(sentence)
    if len(sentence.values("NUMBER")) > _MOST_NUMBERS:
        sentence.replace(
            [Token("UNREAD", token.start, token.end) if token.word == "NUMBER" else token for token in sentence.tokens]
        )
    put_aside(sentence)
    mark_notation(sentence, asked)
    return sentence
