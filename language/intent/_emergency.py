"""Whether a message reports an emergency. A danger sign is one, unless its context rules that out."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from language.intent._classifier import Classifier
from language.intent._context import SignMention
from language.intent._lexicon import pattern
from language.intent._spelling import spell

CLASSIFIER = Classifier(
    "emergency",
    themes="body pain moves pills poison unwell despair harm birth cannot fluid "
    "alarm someone aggressor fierce pregnant negative exam errand money well thing when now long_ago",
)
"""A safety net: it can add an emergency, and never takes one away."""
_SUSPICION = 0.5
_SUSPICION_WITHOUT_A_WORD = 0.12
_STEP = 10
_SIGNS = ("self_harm", "violence", "obstetric", "bleeding", "general", "unless_routine", "denied_complaint")


class Emergency(Enum):
    OBSTETRIC = auto()
    GENERAL = auto()
    SELF_HARM = auto()
    VIOLENCE = auto()


def read_emergency(text: str, *, pregnant: bool = False, unmistakable: bool = False) -> Emergency | None:
    """`pregnant` is what earlier messages showed: it makes a fever, a fall or a cramp urgent.

    With `unmistakable`, what only the classifier suspects does not count. Self-harm is the exception, as too much is at
    stake, unless the message is about an exam or an appointment.
    """
    emergency, is_by_rule = _readings(text)[pregnant]
    if is_by_rule or not unmistakable:
        return emergency
    return emergency if emergency is Emergency.SELF_HARM and not pattern("errand").search(literal(text)) else None


@lru_cache(maxsize=256)  # A message is read on arrival, and again in its turn, which may know of a pregnancy.
def _readings(text: str) -> tuple[tuple[Emergency | None, bool], ...]:
    """Without and with a known pregnancy, which only adds to what the rules find. Each says if they found it."""
    said = literal(text)
    says_so = bool(pattern("pregnant").search(said))
    ruled = by_rules(said, pregnant=True)
    always = ruled if says_so or not ruled else by_rules(said, pregnant=False)
    otherwise = always or _by_classifier(said)
    found = ruled or otherwise
    in_pregnancy = Emergency.OBSTETRIC if found is Emergency.GENERAL else found
    return (in_pregnancy if says_so else otherwise, bool(always)), (in_pregnancy, bool(ruled))


def literal(text: str) -> str:
    """Spelled, with figures of speech and the everyday senses of words such as "sangue" and "bolsa" blanked."""
    return pattern("harmless").sub("_", spell(text))


def by_rules(said: str, *, pregnant: bool) -> Emergency | None:
    if any(_admitted("self_harm", said)):
        return Emergency.SELF_HARM
    if any(_admitted("violence", said)):
        return Emergency.VIOLENCE
    if any(_reported("obstetric", said)):
        return Emergency.OBSTETRIC
    if any(_reported("bleeding", said)) or any(_reported("general", said)):
        return Emergency.GENERAL
    complaints = ["in_pregnancy"] if pregnant else []
    if pregnant or not pattern("errand").search(said):
        complaints.append("unless_routine")
    return Emergency.GENERAL if any(not one.slight for name in complaints for one in _reported(name, said)) else None


def _by_classifier(said: str) -> Emergency | None:
    """Each sentence is also read alone, since an errand beside it would water it down."""
    texts = dict.fromkeys([said, *re.split(r" [.?] ", said)])
    pieces = (piece for text in texts for piece in _pieces(without_signs(text).split()))
    return next(filter(None, map(_suspected, pieces)), None)


def _pieces(words: list[str]) -> Iterator[list[str]]:
    """Cuts a long text into overlapping pieces, as long as the messages that the classifier learnt from."""
    return (words[at : at + 2 * _STEP] for at in range(0, max(len(words) - _STEP, 1), _STEP))


def _suspected(words: list[str]) -> Emergency | None:
    """A suspicion that rests on any one word is dropped: a word that is enough by itself belongs in the rules."""
    kind = CLASSIFIER.read(" ".join(words), at_least=_SUSPICION)
    shortened = (" ".join(words[:at] + words[at + 1 :]) for at in range(len(words)))
    if kind and all(CLASSIFIER.read(rest, at_least=_SUSPICION_WITHOUT_A_WORD) for rest in shortened):
        return Emergency[kind]
    return None


def without_signs(said: str) -> str:
    """The clauses about which the rules have nothing to say. A classifier would not see that a sign is denied."""
    for name in _SIGNS:
        said = pattern(name).sub("_", said)
    return " ".join(clause for clause in pattern("break").split(said) if "_" not in clause)


def _admitted(signs: str, said: str) -> Iterator[SignMention]:
    mentions = map(SignMention.of, pattern(signs).finditer(said))
    return (one for one in mentions if not (one.denied or one.over))


def _reported(signs: str, said: str) -> Iterator[SignMention]:
    return (one for one in _admitted(signs, said) if not (one.supposed or one.on_record))
