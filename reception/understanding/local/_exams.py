"""Which exams a message asks for, read against the question that we asked."""

from collections.abc import Iterator

from reception.state import Draft, Question, Turn
from reception.state.commands import SetExams
from reception.understanding.local._message import Heard
from reception.understanding.local._order import named_by_a_word, replaces_the_order
from reception.understanding.local._picking import names_all, pick
from scheduling import Kind, has_cue, match_procedure

_ASK_WHICH = (Question.EXAM, Question.ABOUT_EXAM, Question.GESTATION)
_SHORT_ANSWER = 4
"""Words."""


def exams_asked_about(turn: Turn) -> tuple[str, ...]:
    """Returns the exams among which our last reply asked her to choose, in its order."""
    dialogue, draft = turn.dialogue, turn.draft
    if draft.unclear_exams:
        return draft.unclear_exams[0] if dialogue.question in _ASK_WHICH else ()
    if dialogue.question is not Question.EXAM:
        return ()
    reply, places = dialogue.last_reply, {}
    for name in sorted((one.name for one in turn.clinic.procedures), key=len, reverse=True):
        if name in reply:
            places[reply.index(name)] = name
            reply = reply.replace(name, " " * len(name))  # or a shorter name would be found inside it
    return tuple(places[place] for place in sorted(places))


def read_exams(turn: Turn, heard: Heard) -> Iterator[SetExams]:
    dialogue, draft = turn.dialogue, turn.draft
    options, lacking = exams_asked_about(turn), heard.candidates(Kind.UNKNOWN_PROCEDURE)
    found = _named(turn, heard, options)
    found = [*found, *(names for names in named_by_a_word(turn, heard) if names not in found)]
    denied = {name for one in heard.denied if one.kind is Kind.PROCEDURE for name in one.names}
    before = list(draft.candidates)
    kept = [names for names in before if not set(names) <= denied]
    if options and draft.unclear_exams:
        kept = [names for names in kept if not ((found or lacking) and names == options)]
    elif not (found or lacking or kept) and dialogue.last_exams:
        if (dialogue.question is Question.SAME_EXAM and heard.yes) or has_cue(heard.text, "same"):
            found = [(exam,) for exam in dialogue.last_exams]
    elif found and dialogue.question is Question.ORDER and not denied:
        kept = [] if replaces_the_order(turn, heard) else kept
    elif _replaces(draft, heard, found, lacking):
        kept = []
    if found or denied or kept != before:
        yield SetExams((*kept, *found))


def _named(turn: Turn, heard: Heard, options: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Returns, for each exam that she wants, the names that it may have."""
    draft, found = turn.draft, heard.candidates(Kind.PROCEDURE)
    if heard.candidates(Kind.UNKNOWN_PROCEDURE) or any(len(names) == 1 for names in found):
        return found
    if options and not (heard.stated.gestation or heard.denied):
        if len(options) == 2 and names_all(heard.text):
            return [(name,) for name in options]
        agrees = len(options) == 1 and heard.yes and len(heard.text.split()) <= _SHORT_ANSWER
        if picked := options[0] if agrees else pick(heard.text, options):
            return [(picked,)]
    if found or draft.unclear_exams:
        return found
    if turn.dialogue.question in (Question.EXAM, Question.ABOUT_EXAM) and not heard.denied:
        found = [match_procedure(turn.clinic, heard.text)]  # "o de mamas"
    if not (any(found) or draft.exams) and has_cue(heard.text, "visit") and not has_cue(heard.text, "exam"):
        found = [match_procedure(turn.clinic, "consulta")]
    return [names for names in found if names]


def _replaces(draft: Draft, heard: Heard, found: list[tuple[str, ...]], lacking: list[tuple[str, ...]]) -> bool:
    """Whether the exams that she names take the place of those that she had asked for."""
    if has_cue(heard.text, "only") and any(len(names) == 1 for names in found):
        return True
    adds = draft.wanted and has_cue(heard.text, "adds")
    if not found:
        is_near = any(set(nearest) & set(draft.exams) for nearest in lacking)
        return bool(lacking) and (has_cue(heard.text, "corrects") or not draft.wanted or (is_near and not adds))
    repeats = all(set(names) & set(draft.exams) for names in found)
    swaps_one = any(one.kind is Kind.PROCEDURE for one in heard.denied)
    return not (repeats or swaps_one or adds)
