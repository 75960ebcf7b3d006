"""Whether a message reports an emergency. Rules find named danger signs, and the classifier weighs the whole."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from language.intent._context import SignMention
from language.intent._intents import intent_chances
from language.intent._labels import Intent
from language.intent._lexicon import pattern
from language.intent._spelling import spell

# The danger from which there is a doubt, and that from which there is none.
_BESIDE_A_SIGN = (0.02, 0.1)
_BESIDE_A_COMPLAINT = (0.12, 0.4)
_ALONE = (0.17, 0.5)
_IN_AN_ANSWER = (0.4, 0.9)
_EVERYDAY_DISCOUNT = 0.5
_CLAUSE_WEIGHT, _MOST_CLAUSES = 0.15, 12
_WITHOUT_THE_PREGNANCY = 3
_STEP = 12
_LISTED_NUMBERS = re.compile(r"\b\d{1,20}[,.] (?=\d)")
"""All but the last of "5, 2, 9". A dictated CPF is transcribed so, and its commas look like panic to the classifier."""
_FAMILIES = (
    "obstetric",
    "bleeding",
    "collapse",
    "breathing",
    "heart_or_stroke",
    "poisoning",
    "injury",
    "severe_illness",
)


class Emergency(Enum):
    OBSTETRIC = auto()
    GENERAL = auto()
    SELF_HARM = auto()
    VIOLENCE = auto()

    @property
    def is_of_the_body(self) -> bool:
        return self in (Emergency.GENERAL, Emergency.OBSTETRIC)


_KINDS = {
    Intent.EMERGENCY: Emergency.GENERAL,
    Intent.SELF_HARM: Emergency.SELF_HARM,
    Intent.VIOLENCE: Emergency.VIOLENCE,
}


def read_emergency(
    text: str, *, pregnant: bool = False, answering: bool = False, unmistakable: bool = False
) -> Emergency | None:
    """Returns the kind of emergency that the text reports, or None.

    `pregnant` is what earlier messages showed: it makes a fever, a fall or a cramp urgent. `answering` means that we
    have just asked her something, so that an odd message is likelier an answer. With `unmistakable`, a doubtful
    emergency does not count.
    """
    found = _read(text, pregnant)
    doubt, certainty = _IN_AN_ANSWER if answering and found.limits is _ALONE else found.limits
    return found.kind if found.danger >= (certainty if unmistakable else doubt) else None


def danger_signs(text: str) -> frozenset[str]:
    """The families of the signs that the text names, such as "breathing"."""
    said = literal(text)
    return frozenset(family for family in _FAMILIES if any(_admitted(family, said)))


class _Reading(NamedTuple):
    kind: Emergency
    danger: float
    limits: tuple[float, float]


@lru_cache(maxsize=256)  # A message is read on arrival, and again in its turn.
def _read(text: str, was_pregnant: bool) -> _Reading:
    said = literal(text)
    pregnant = was_pregnant or bool(pattern("pregnant").search(said))
    ruled = by_rules(said, pregnant=pregnant)
    known = "estou gravida , " if was_pregnant and ruled else ""
    danger, kind = max(map(_danger, _pieces(known + text)), key=itemgetter(0))
    limits = _ALONE
    if ruled:
        limits = _BESIDE_A_SIGN if pregnant or _is_grave(said, ruled) else _BESIDE_A_COMPLAINT
        knows_better = danger >= _ALONE[1] and kind is not Emergency.GENERAL and ruled and ruled.is_of_the_body
        kind = kind if knows_better else ruled
        danger = 1 if any(_reported("unmistakable", said)) else max(danger, _danger_of_the_signs(said, known))
    elif " " not in said:  # a word that is enough by itself is in the rules
        danger = 0
    elif pregnant and danger >= _ALONE[0]:  # many emergencies tell of a pregnancy, but that alone is none
        danger = min(danger, _WITHOUT_THE_PREGNANCY * _danger(pattern("of_a_pregnancy").sub("", said))[0])
    return _Reading(Emergency.OBSTETRIC if pregnant and kind is Emergency.GENERAL else kind, danger, limits)


def _is_grave(said: str, ruled: Emergency) -> bool:
    """A fever, a strong pain or vomiting is more often the reason for a visit."""
    families = (one for one in (*_FAMILIES, "cry_for_help") if one != "severe_illness")
    return ruled is not Emergency.GENERAL or any(any(_reported(family, said)) for family in families)


def _danger_of_the_signs(said: str, known: str) -> float:
    """An errand beside a sign waters it down, so its clause is also read alone, after what is known of her."""
    pregnant = bool(known or pattern("pregnant").search(said))
    clauses = (each for each in dict.fromkeys(pattern("break").split(said)) if by_rules(each, pregnant=pregnant))
    return max((_CLAUSE_WEIGHT * _danger(known + each)[0] for each in islice(clauses, _MOST_CLAUSES)), default=0)


def _danger(text: str) -> tuple[float, Emergency]:
    """The classifier's chance of any emergency, lessened when it also sees an everyday complaint, and its kind."""
    chances = intent_chances(_LISTED_NUMBERS.sub("", text))
    everyday = max(chances[Intent.SYMPTOM], chances[Intent.DISCOMFORT])
    danger = min(sum(chances[intent] for intent in _KINDS), 1) * (1 - _EVERYDAY_DISCOUNT * everyday)
    return danger, _KINDS[max(_KINDS, key=chances.__getitem__)]


def _pieces(text: str) -> Iterator[str]:
    """The text, and of a long one also overlapping pieces, as long as the messages that the classifier learnt from."""
    yield text
    words = text.split()
    if len(words) > 4 * _STEP:
        yield from (" ".join(words[at : at + 2 * _STEP]) for at in range(0, len(words) - _STEP, _STEP))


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


def _admitted(signs: str, said: str) -> Iterator[SignMention]:
    mentions = map(SignMention.of, pattern(signs).finditer(said))
    return (one for one in mentions if not (one.denied or one.over))


def _reported(signs: str, said: str) -> Iterator[SignMention]:
    return (one for one in _admitted(signs, said) if not (one.supposed or one.on_record))
