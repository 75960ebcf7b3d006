"""Reads a message's intents with the classifier, and says which are sure enough to act on."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from language._classifier import Classifier
from language.intent._explicit import keeps_reminders, refuses_reminders
from language.intent._features import features
from language.intent._labels import QUESTIONS, Intent

CLASSIFIER = Classifier(Path(__file__).with_name("weights.npz"))

_ERRANDS = (
    *(Intent.CANCEL, Intent.RESCHEDULE, Intent.CANNOT_ATTEND, Intent.RUNNING_LATE, Intent.RESULTS, Intent.INVOICE),
    *(Intent.CERTIFICATE, Intent.FIT_IN, Intent.PRIVACY, Intent.STAFF, Intent.PERSON),
    *(Intent.PAID, Intent.JOIN_WAITLIST, Intent.LEAVE_WAITLIST),
)
_SURE = 0.45
_SURE_FOR = {
    **dict.fromkeys((*_ERRANDS, Intent.GIVE_UP, Intent.WILL_ATTEND), 0.65),
    **dict.fromkeys((Intent.ABUSE, Intent.SPAM, Intent.AWAY, Intent.FOREIGN, Intent.STOP_REMINDERS), 0.8),
}
"""The more harm a misreading does, the surer the classifier must be."""
_SURE_BESIDE_A_REQUEST = dict.fromkeys(QUESTIONS, 0.7) | dict.fromkeys(_ERRANDS, 0.88) | {Intent.OTHER_QUESTION: 0.4}
"""A second request is often only the words of the first: "marcar para mostrar o resultado"."""
_REQUESTS = (Intent.BOOK, Intent.WILL_ATTEND, Intent.DONT_KNOW, Intent.WAIT, *_ERRANDS, *QUESTIONS)
_PLAIN_QUESTIONS = [one for one in QUESTIONS if one not in (Intent.OTHER_QUESTION, Intent.EXAMS)]
_POSSIBLE = 0.22
_EXPECTED_ODDS = 3
_LEAST_EVIDENCE = 0.35
"""So that a message that resembles nothing is not sure of its nearest intent."""
_ALIKE = (
    (Intent.CANCEL, Intent.CANNOT_ATTEND, Intent.RESCHEDULE),
    (Intent.FIT_IN, Intent.JOIN_WAITLIST),
    (Intent.GREETING, Intent.THANKS, Intent.GOODBYE),
)
"""Doubt among these is no doubt that it is one of them."""
_IMPLIES_THE_OTHERS = {Intent.RESCHEDULE: 0.05}
"""As in "cancela a de quinta e põe na segunda"."""
_LONG = 25
"""Words. A longer message is also read sentence by sentence, since its other sentences water each one down."""
_SENTENCE_WEIGHT = 0.9
_QUESTION_WEIGHT = 0.85
_MOST_PARTS = 12
_SENTENCES = re.compile(r"(?<=[.?!\n])\s+")
_LAST_CLAUSE = re.compile(r"(?:(?<=[,.?!\n])|(?<= mas ))[^,.?!\n]{8,200}\?")


@dataclass(frozen=True)
class Intents:
    sure: frozenset[Intent]
    possible: tuple[Intent, ...]
    """Too doubtful to act on, and worth a question. The likeliest comes first."""


@lru_cache(maxsize=256)
def read_intents(text: str, expected: frozenset[Intent] = frozenset()) -> Intents:
    """`expected` are the usual answers to what we asked, which are likelier than in a message out of the blue."""
    chances = dict(intent_chances(text, expected))
    for part, weight, intents in _parts(text):
        alone = intent_chances(part)
        chances |= {intent: max(chances[intent], weight * alone[intent]) for intent in intents}
    for alike in _ALIKE:
        likeliest = max(alike, key=lambda intent: chances[intent] + _IMPLIES_THE_OTHERS.get(intent, 0))
        chances[likeliest] = 1 - math.prod(1 - chances[intent] for intent in alike)
    main = max((*_REQUESTS, Intent.NONE), key=chances.__getitem__)
    limits = _SURE_FOR | {intent: limit for intent, limit in _SURE_BESIDE_A_REQUEST.items() if intent is not main}
    sure = frozenset(intent for intent, chance in chances.items() if chance >= limits.get(intent, _SURE))
    if Intent.CANNOT_ATTEND in sure and chances[Intent.RUNNING_LATE] >= _SURE:  # "não consigo estar aí às 10"
        sure -= {Intent.CANNOT_ATTEND}
    if Intent.STOP_REMINDERS in sure and not refuses_reminders(text):
        sure -= {Intent.STOP_REMINDERS}
    if chances[Intent.STOP_REMINDERS] >= _POSSIBLE and keeps_reminders(text):
        chances[Intent.STOP_REMINDERS] = 0
    possible = (intent for intent, chance in chances.items() if chance >= _POSSIBLE and intent not in sure)
    return Intents(sure, tuple(sorted(possible, key=chances.__getitem__, reverse=True)))


def _parts(text: str) -> Iterator[tuple[str, float, Sequence[Intent]]]:
    """Parts that are also read alone, each with how much that counts, and for which intents."""
    yield from ((clause, _QUESTION_WEIGHT, _PLAIN_QUESTIONS) for clause in _LAST_CLAUSE.findall(text)[-_MOST_PARTS:])
    if len(text.split()) > _LONG:
        sentences = [each for each in _SENTENCES.split(text) if len(each.split()) > 3]
        yield from ((sentence, _SENTENCE_WEIGHT, _REQUESTS) for sentence in sentences[-_MOST_PARTS:])


def intent_chances(text: str, expected: frozenset[Intent] = frozenset()) -> Mapping[Intent, float]:
    """The chance of each intent, given that every message has at least one."""
    chances = dict(_unweighed(text))
    for intent in expected:
        chances[intent] *= _EXPECTED_ODDS / (1 + (_EXPECTED_ODDS - 1) * chances[intent])
    any_at_all = max(1 - math.prod(1 - chance for chance in chances.values()), _LEAST_EVIDENCE)
    return {intent: chances[intent] / any_at_all for intent in Intent}


@lru_cache(maxsize=256)  # Several readers ask about the same message.
def _unweighed(text: str) -> Mapping[str, float]:
    return CLASSIFIER.chances(features(text))
