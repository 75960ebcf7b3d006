"""Whether a message reports an emergency. Rules find named danger signs, and the classifier weighs the whole."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from operator import itemgetter

from language.intent._context import SignMention
from language.intent._intents import intent_chances
from language.intent._labels import Intent
from language.intent._lexicon import pattern
from language.intent._spelling import spell

_ALONE, _BESIDE_A_SIGN = (0.17, 0.5), (0.02, 0.1)
"""The danger from which there is a doubt, and from which there is none: by the classifier alone, and with a rule."""
_EVERYDAY_DISCOUNT = 0.5
_CLAUSE_WEIGHT, _MOST_CLAUSES = 0.15, 12
_STEP = 12


class Emergency(Enum):
    OBSTETRIC = auto()
    GENERAL = auto()
    SELF_HARM = auto()
    VIOLENCE = auto()


_OF_THE_BODY = (Emergency.GENERAL, Emergency.OBSTETRIC)
_KINDS = {
    Intent.EMERGENCY: Emergency.GENERAL,
    Intent.SELF_HARM: Emergency.SELF_HARM,
    Intent.VIOLENCE: Emergency.VIOLENCE,
}


def read_emergency(text: str, *, pregnant: bool = False, unmistakable: bool = False) -> Emergency | None:
    """`pregnant` is what earlier messages showed: it makes a fever, a fall or a cramp urgent.

    With `unmistakable`, a doubtful one does not count.
    """
    emergency, is_sure = _read(text, pregnant)
    return emergency if is_sure or not unmistakable else None


@lru_cache(maxsize=256)  # A message is read on arrival, and again in its turn.
def _read(text: str, was_pregnant: bool) -> tuple[Emergency | None, bool]:
    said = literal(text)
    pregnant = was_pregnant or bool(pattern("pregnant").search(said))
    ruled = by_rules(said, pregnant=pregnant)
    told = f"estou grávida, {text}" if was_pregnant and ruled else text
    danger, kind = max(map(_danger, _pieces(told)), key=itemgetter(0))
    if ruled:  # an errand beside a sign waters it down
        clauses = (each for each in pattern("break").split(said)[:_MOST_CLAUSES] if by_rules(each, pregnant=pregnant))
        danger = max(danger, *(_CLAUSE_WEIGHT * _danger(each)[0] for each in clauses), 0)
    doubt, certainty = _BESIDE_A_SIGN if ruled else _ALONE
    is_sure = danger >= certainty or bool(ruled and any(_reported("unmistakable", said)))
    is_one_word = not ruled and " " not in said  # a word that is enough by itself is in the rules
    if is_one_word or (danger < doubt and not is_sure):
        return None, False
    knows_better = danger >= _ALONE[1] and kind is not Emergency.GENERAL and ruled in _OF_THE_BODY
    found = kind if ruled is None or knows_better else ruled
    return Emergency.OBSTETRIC if pregnant and found is Emergency.GENERAL else found, is_sure


def _danger(text: str) -> tuple[float, Emergency]:
    """The classifier's chance of any emergency, lessened when it also sees an everyday complaint, and its kind."""
    chances = intent_chances(text)
    danger = min(sum(chances[intent] for intent in _KINDS), 1) * (1 - _EVERYDAY_DISCOUNT * chances[Intent.SYMPTOM])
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
