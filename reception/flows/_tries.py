"""A caller who is not understood goes to the staff, and does not hear the same question for ever."""

from reception.state import Question, Reply, Turn
from reception.state.commands import Affirm, Ask, Chat, Dictating, OnTheLine, SetWish, Spelled, Tell

_MAX_FAILED_ANSWERS = 3


def is_no_try(turn: Turn) -> bool:
    """Whether she spoke of something else, or said yes too early. Ask before the flows run."""
    read_back = turn.draft.read_back
    is_early = bool(read_back and not read_back.heard) and turn.has(Affirm())
    is_aside = any(isinstance(each, Ask | Tell | OnTheLine) for each in turn.work.commands)
    return is_early or is_aside or turn.has(Chat("wait"), Chat("repeat"), Chat("will_ask"))


def was_the_last_try(turn: Turn, asked: Question, reply: Reply) -> bool:
    """Counts her answer as failed if the reply has to ask for it again."""
    call = turn.dialogue.call
    is_a_new_guess = call.guessed_insurer and reply.text not in call.last_said
    is_asked_again = reply.question is asked or {asked, reply.question} == {Question.READ_BACK, Question.CHANGE}
    if reply.question is Question.NOTHING or turn.handover or _has_advanced(turn):
        call.failed_answers = 0
    elif (is_asked_again and not is_a_new_guess) or turn.has(Spelled("")):
        call.failed_answers += 1
    if call.failed_answers < _MAX_FAILED_ANSWERS:
        return False
    call.failed_answers, call.guessed_insurer, call.dictated = 0, "", ""
    return True


def _has_advanced(turn: Turn) -> bool:
    wish, part = turn.command(SetWish), turn.command(Dictating)
    is_incomplete = (wish and wish.wishes and wish.wishes[0].problem) or (part and part.lacks)
    return bool(turn.work.progressed or turn.booked or turn.changed) and not is_incomplete
