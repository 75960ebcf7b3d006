"""A choice that quotes one of our lists is from that list, whatever we have shown since."""

from language.facts import Asked, When, read_facts
from reception._facts import Question
from reception._turn import Said, Turn
from scheduling import Visit


def turn_to_quoted_list(turn: Turn) -> bool:
    """Whether she chose from one, which is then before her again."""
    shown = next(filter(None, (_chosen_from(turn, said) for said in reversed(turn.said))), ())
    if not shown:
        return False
    draft, first = turn.facts.draft, shown[0]
    draft.wanted, draft.exams, draft.unclear_exams = True, first.procedures, ()
    draft.insurance, draft.plan, draft.twins = first.insurance, first.plan, first.twins
    if not all(map(draft.is_served_by, shown)):
        draft.doctor = draft.unit = ""
    if not all(draft.when.allows(visit.start) for visit in shown):
        draft.when = When()
    draft.offer(shown)
    draft.show(shown)
    turn.facts.question = Question.OPTION
    options = "; ".join(f"{number}. {visit.start:%d/%m %H:%M}" for number, visit in enumerate(shown, 1))
    turn.work.transcript = f"(Ela cita uma lista anterior: {options}.)\n{turn.work.transcript}"
    return True


def _chosen_from(turn: Turn, said: Said) -> tuple[Visit, ...]:
    if said.quote is None or said.quote.is_latest or not said.quote.options:
        return ()
    stated = read_facts(said.text, turn.today, Asked.OPTION, [visit.start for visit in said.quote.options])
    return said.quote.options if stated.chosen or stated.when else ()
