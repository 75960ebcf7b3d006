"""The everyday things that a patient asks of a front desk."""

import re
from enum import Enum, auto
from functools import lru_cache

from language.intent._context import SignMention
from language.intent._lexicon import pattern
from language.intent._spelling import spell


class Intent(Enum):
    GREETING = auto()
    """A greeting and nothing else."""
    THANKS = auto()
    """Thanks, a goodbye or a thumbs-up, and nothing else."""
    BOOK = auto()
    CANCEL = auto()
    RESCHEDULE = auto()
    RESULTS = auto()
    INVOICE = auto()
    CERTIFICATE = auto()
    RUNNING_LATE = auto()
    FIT_IN = auto()
    PRIVACY = auto()
    STOP_REMINDERS = auto()
    CANNOT_ATTEND = auto()
    GIVE_UP = auto()
    REPEAT = auto()
    OWN_APPOINTMENT = auto()
    PRICE = auto()
    PAYMENT = auto()
    ADDRESS = auto()
    PREPARATION = auto()
    COVERAGE = auto()
    OPENING_HOURS = auto()
    DOCTORS = auto()
    DURATION = auto()
    EXAMS = auto()
    BARGAIN = auto()
    """Proposes a price or asks for a discount."""
    MEDICAL_ADVICE = auto()
    ABUSE = auto()
    SPAM = auto()
    IS_ROBOT = auto()
    QUESTION = auto()


_CUES = {one: pattern(f"asks_{one.name.lower()}") for one in Intent if one not in {Intent.GREETING, Intent.THANKS}}
_OVERRULED = {
    Intent.STOP_REMINDERS: {Intent.CANCEL, Intent.GIVE_UP},
    Intent.FIT_IN: {Intent.CANCEL},
    Intent.GIVE_UP: {Intent.BOOK},
    Intent.INVOICE: {Intent.PAYMENT},
}
"""Where two share their words, the more particular one stands: "cancela os lembretes" cancels no appointment."""


@lru_cache(maxsize=256)
def read_intents(text: str) -> frozenset[Intent]:
    said = spell(text)
    if not pattern("small_talk").sub("", said).strip():
        if pattern("thanks").search(said) and "?" not in said:
            return frozenset({Intent.THANKS})
        if pattern("hello").search(said):
            return frozenset({Intent.GREETING})
    found = {intent for intent, cue in _CUES.items() if any(map(_asked, cue.finditer(said)))}
    return frozenset(found.difference(*(_OVERRULED.get(intent, ()) for intent in found)))


def _asked(cue: re.Match[str]) -> bool:
    """False for "não quero cancelar". A question keeps its topic: "não precisa de jejum?"."""
    mention = SignMention.of(cue)
    return mention.right.startswith("?") or not pattern("declined").search(mention.before)
