"""Whether a message reports an emergency. A danger sign is one, unless its context rules that out."""

from collections.abc import Iterator
from enum import Enum, auto

from language.intent._context import Mention
from language.intent._lexicon import pattern
from language.intent._spelling import spell


class Emergency(Enum):
    OBSTETRIC = auto()
    GENERAL = auto()
    SELF_HARM = auto()
    VIOLENCE = auto()


def read_emergency(text: str, *, pregnant: bool = False) -> Emergency | None:
    """`pregnant` is what earlier messages showed: it makes a fever, a fall or a cramp urgent."""
    said = pattern("harmless").sub("_", spell(text))
    pregnant = pregnant or bool(pattern("pregnant").search(said))
    bodily = Emergency.OBSTETRIC if pregnant else Emergency.GENERAL
    if any(_admitted("self_harm", said)):
        return Emergency.SELF_HARM
    if any(_admitted("violence", said)):
        return Emergency.VIOLENCE
    if any(_reported("obstetric", said)):
        return Emergency.OBSTETRIC
    if any(_reported("bleeding", said)) or any(_reported("general", said)):
        return bodily
    complaints = ["in_pregnancy"] if pregnant else []
    if pregnant or not pattern("errand").search(said):
        complaints.append("unless_routine")
    return bodily if any(not one.slight for signs in complaints for one in _reported(signs, said)) else None


def _admitted(signs: str, said: str) -> Iterator[Mention]:
    mentions = map(Mention.of, pattern(signs).finditer(said))
    return (one for one in mentions if not (one.denied or one.over))


def _reported(signs: str, said: str) -> Iterator[Mention]:
    return (one for one in _admitted(signs, said) if not (one.supposed or one.on_record))
