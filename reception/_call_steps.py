"""The moments of a phone call that are not an utterance, and the last step of each reply, which makes it speech."""

from language.speech import say
from reception import flows
from reception.state import Reply, Turn

_SILENCES, _SILENCES_ON_HOLD = 2, 6
"""The one that ends the call."""


def speak(turn: Turn, text: str) -> str:
    """The words that the voice reads for a reply. All before this step works with written dates, hours and prices."""
    words = say(text, turn.today)
    return words.replace(", ", "... ") if turn.work.is_slow else words  # a voice pauses there


def greet(turn: Turn) -> None:
    """Sets the reply that opens a call, which says that it is automated."""
    turn.dialogue.greeted = True
    _say(turn, Reply(turn.text("call_greeting")))


def interrupt(turn: Turn) -> None:
    """Call it before the turn when she spoke over the last reply. No yes then counts until she hears the read-back."""
    flows.set_heard(turn, heard=False)
    turn.work.missed_news = turn.dialogue.call.news


def answer_silence(turn: Turn) -> None:
    """Sets the reply to a silence: first the last question again, and then a goodbye. On hold it waits longer."""
    call = turn.dialogue.call
    call.silences += 1
    turn.hangs_up = call.silences >= (_SILENCES_ON_HOLD if call.is_on_hold else _SILENCES)
    if turn.hangs_up:
        turn.reply = f"{flows.write_what_is_undone(turn)} {turn.text('call_no_answer')}".lstrip()
    elif call.is_on_hold:
        turn.reply = turn.text("call_still_here")
    elif call.dictated:
        turn.reply = turn.text("call_rest_of_it")
    elif turn.dialogue.is_alarmed(turn.now):
        turn.reply = turn.text("after_guidance")
    else:
        turn.reply = f"{turn.text('call_silence')} {flows.what_was_asked(turn)}"


def answer_failed_transfer(turn: Turn) -> None:
    """Sets the reply for a call that could not be put through: the staff will call back."""
    turn.puts_through = False
    notice = flows.tell_of_the_transfer(turn)
    if turn.dialogue.is_alarmed(turn.now):
        notice = Reply(turn.text("after_guidance"))
    closing = "" if "?" in notice.text or turn.dialogue.is_alarmed(turn.now) else turn.text("call_anything_else")
    _say(turn, Reply(f"{turn.text('call_transfer_failed')} {notice.text} {closing}", notice.question))


def _say(turn: Turn, reply: Reply) -> None:
    turn.say(reply)
    turn.dialogue.last_reply = turn.dialogue.call.last_said = turn.reply
