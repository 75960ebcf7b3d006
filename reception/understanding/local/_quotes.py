"""Messages that quote one of ours, or react to it."""

from language.facts import Asked, read_facts
from reception.state import Question, Turn
from scheduling import Visit


def quoted_list(turn: Turn) -> tuple[Visit, ...]:
    """An earlier list of times, if she quotes it and chooses from it."""
    for said in reversed(turn.said):
        if said.quote and said.quote.options and not said.quote.is_latest:
            stated = read_facts(said.text, turn.today, Asked.OPTION, [visit.start for visit in said.quote.options])
            if stated.chosen or stated.when:
                return said.quote.options
    return ()


def drop_idle_reactions(turn: Turn) -> None:
    """A heart on our goodbye needs no reply."""
    asked = turn.dialogue.question is not Question.NOTHING or "?" in turn.dialogue.last_reply
    turn.said = [
        said
        for said in turn.said
        if said.kind != "reaction" or turn.draft.read_back or (asked and said.quote and said.quote.is_latest)
    ]
