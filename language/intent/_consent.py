"""Whether an answer to a read-back is a yes: only when every part of it is assent, courtesy or a repeated fact."""

import re
from enum import Enum, auto

from language.intent._lexicon import pattern, ways
from language.intent._proposal import ReadBackFacts, repeated_facts
from language.intent._spelling import spell

_LONGEST_YES = 400
_ASSENT = ("plain_yes", "go_ahead", "all_is_right", "will_come")
_PARTS_OF_A_CANCELLING_YES = ("gratitude", "apology", "vocative", "interjection", "regret")
_COURTESY = ("greeting_with_a_yes", "gratitude", "delight", "reassurance", "apology", "vocative", "interjection")


class ConsentAnswer(Enum):
    YES = auto()
    NO = auto()
    UNSURE = auto()
    """Leans to yes, but not certainly: ask for a plain yes."""
    OTHER = auto()
    """A question, a correction or anything else."""


def read_consent(text: str, proposal: ReadBackFacts | None = None) -> ConsentAnswer:
    """Reads the answer to a read-back. Without `proposal`, one that holds a day, time or name is never a yes."""
    said = spell(text)
    if len(said) > _LONGEST_YES:
        return ConsentAnswer.OTHER
    facts = [repeated_facts(proposal, text)] if proposal else []
    change = proposal and proposal.change
    if change == "cancel":
        assents, unexplained = _account_for(said, ("yes_to_cancel",), _PARTS_OF_A_CANCELLING_YES, facts)
    else:
        assents, unexplained = _account_for(said, (*_ASSENT, "yes_to_move") if change else _ASSENT, _COURTESY, facts)
    if assents and not unexplained:
        is_hedged = pattern("hedged").search(said) or (change == "move" and pattern("keeps_it").search(said))
        return ConsentAnswer.UNSURE if is_hedged else ConsentAnswer.YES
    if pattern("refusal").search(said) and not (change == "cancel" and pattern("yes_to_cancel").match(said)):
        return ConsentAnswer.NO
    return (
        ConsentAnswer.UNSURE
        if assents and not pattern("objection").search(" ".join(unexplained))
        else ConsentAnswer.OTHER
    )


def _account_for(
    said: str, assent: tuple[str, ...], courtesy: tuple[str, ...], facts: list[re.Pattern[str]]
) -> tuple[bool, list[str]]:
    """Takes the longest part at each word: whether one of them assents, and the words that none explains."""
    assenting = [way for name in assent for way in ways(name)]
    assents, unexplained, position = False, [], 0
    while position < len(said):
        parts = [way for name in (*courtesy, *assent) if pattern(name).match(said, position) for way in ways(name)]
        found = [match for part in (*parts, *facts) if (match := part.match(said, position))]
        if longest := max(found, key=lambda match: match.end(), default=None):
            assents |= longest.re in assenting
            position = longest.end() + 1
        else:
            unexplained.append(said[position:].partition(" ")[0])
            position += len(unexplained[-1]) + 1
    return assents, unexplained
