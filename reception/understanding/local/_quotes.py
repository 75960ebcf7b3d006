"""Messages that quote one of ours, or react to it."""

from language.facts import Asked, read_facts
from reception.state import Question, Turn
from scheduling import Visit


def quoted_list(turn: Turn) -> tuple[Visit, ...]:
    """Returns the times of an earlier list that the patient quotes and chooses from, or none."""
    for said in reversed(turn.said):
        if said.quote and said.quote.options and not said.quote.is_latest:
            stated = read_facts(said.text, turn.today, Asked.OPTION, [visit.start for visit in said.quote.options])
            if stated.chosen or stated.when:
                return said.quote.options
    return ()


def drop_idle_reactions(turn: Turn) -> None:
    """Removes from `turn.said` the reactions that answer no question, such as a heart on our goodbye."""
    asked = turn.dialogue.question is not Question.NOTHING or "?" in turn.dialogue.last_reply
    turn.said = [
        said
        for said in turn.said
        if said.kind != "reaction" or turn.draft.read_back or (asked and said.quote and said.quote.is_latest)
    ]
