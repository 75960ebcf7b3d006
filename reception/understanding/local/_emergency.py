"""Whether a burst reports an emergency, and what she says after an alarm."""

import re

from language.facts import is_plainly_worded
from language.intent import Emergency, Intent, danger_signs, denies_an_emergency, read_emergency, read_intents
from reception.state import Question, Turn
from reception.state.commands import Alarm, Caution

_ONLY_BLOOD = re.compile(r"(?i)\W*sangues?\W*")
"""Alone, it is an exam's name or a misheard "sim" more often than a bleeding. She gets the caution instead."""


def find_emergency(turn: Turn) -> Alarm | None:
    """Returns the unmistakable emergency that the messages report, or None.

    She may name the same sign again to say that it is nothing, or that she is seeking care. That is no new alarm.
    """
    emergency, text = _read(turn, unmistakable=True), _text(turn)
    if emergency is None or (turn.on_a_call and _ONLY_BLOOD.fullmatch(text)):
        return None
    alarm = Alarm(emergency, signs=danger_signs(text))
    is_known = turn.dialogue.is_alarmed(turn.now) and emergency.is_of_the_body and alarm.signs <= turn.dialogue.signs
    answers_us = denies_an_emergency(text) or Intent.SEEKING_CARE in read_intents(text).sure
    return None if is_known and answers_us else alarm


def find_doubtful_emergency(turn: Turn) -> Caution | None:
    is_choosing = turn.on_a_call and turn.dialogue.question in (Question.OPTION, Question.NEAREST, Question.DAY)
    if is_choosing and is_plainly_worded(_text(turn), []):  # "uma hora" is her time, and no length of a complaint
        return None
    emergency = _read(turn, unmistakable=False)
    return Caution(emergency) if emergency else None


def withdraws_the_alarm(turn: Turn) -> bool:
    """Whether, after our guidance, she says that it is no emergency."""
    return turn.dialogue.is_alarmed(turn.now) and denies_an_emergency(_text(turn)) and not find_emergency(turn)


def _text(turn: Turn) -> str:
    return " ".join(said.text for said in turn.said if said.text)


def _read(turn: Turn, *, unmistakable: bool) -> Emergency | None:
    """The messages are read together, as a sentence may be split, and then one by one."""
    pregnant = turn.dialogue.pregnant or turn.draft.pregnancy.last_period is not None
    answering = turn.draft.wanted and turn.dialogue.question is not Question.NOTHING
    texts = dict.fromkeys([_text(turn), *(said.text for said in turn.said if said.text)])
    readings = (
        read_emergency(each, pregnant=pregnant, answering=answering, unmistakable=unmistakable) for each in texts
    )
    return next(filter(None, readings), None)
