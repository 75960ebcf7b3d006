"""Whether a burst reports an emergency."""

from language.intent import read_emergency
from reception.state import Turn
from reception.state.commands import Alarm


def find_emergency(turn: Turn, *, unmistakable: bool = False) -> Alarm | None:
    """Returns the emergency that the messages report, or None.

    They are read together, as a sentence may be split, and then one by one.
    """
    texts = [said.text for said in turn.said if said.text]
    pregnant = turn.dialogue.pregnant or turn.draft.last_period is not None
    for text in dict.fromkeys([" ".join(texts), *texts]):
        if emergency := read_emergency(text, pregnant=pregnant, unmistakable=unmistakable):
            return Alarm(emergency)
    return None
