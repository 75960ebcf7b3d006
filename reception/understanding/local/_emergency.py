"""Whether a burst reports an emergency, and what she says after an alarm."""

from language.intent import Emergency, Intent, read_emergency, read_intents
from reception.state import Question, Turn
from reception.state.commands import Alarm, Caution

_ANSWERS_TO_AN_ALARM = {Intent.NOT_EMERGENCY, Intent.SEEKING_CARE}


def find_emergency(turn: Turn) -> Alarm | None:
    """Returns the unmistakable emergency that the messages report, or None."""
    emergency = _read(turn, unmistakable=True)
    if emergency is None or (turn.dialogue.is_alarmed(turn.now) and _intents(turn) & _ANSWERS_TO_AN_ALARM):
        return None
    return Alarm(emergency)


def find_doubtful_emergency(turn: Turn) -> Caution | None:
    emergency = _read(turn, unmistakable=False)
    return Caution(emergency) if emergency else None


def withdraws_the_alarm(turn: Turn) -> bool:
    """Whether, after our guidance, she says that it is no emergency or goes back to booking."""
    is_calm = bool(_intents(turn) & {Intent.NOT_EMERGENCY, Intent.BOOK})
    return turn.dialogue.is_alarmed(turn.now) and is_calm and not find_emergency(turn)


def _intents(turn: Turn) -> frozenset[Intent]:
    return read_intents(" ".join(said.text for said in turn.said if said.text)).sure


def _read(turn: Turn, *, unmistakable: bool) -> Emergency | None:
    """The messages are read together, as a sentence may be split, and then one by one."""
    texts = [said.text for said in turn.said if said.text]
    pregnant = turn.dialogue.pregnant or turn.draft.last_period is not None
    answering = turn.draft.wanted and turn.dialogue.question is not Question.NOTHING
    readings = (
        read_emergency(text, pregnant=pregnant, answering=answering, unmistakable=unmistakable)
        for text in dict.fromkeys([" ".join(texts), *texts])
    )
    return next(filter(None, readings), None)
