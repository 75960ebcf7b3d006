"""The moments of a phone call that are not an utterance, and the last step of each reply, which makes it speech."""

from language.speech import say
from reception.state import Question, Reply, Turn


def speak(turn: Turn, text: str) -> str:
    """The words that the voice reads for a reply. All before this step works with written dates, hours and prices."""
    return say(text, turn.today)


def greet(turn: Turn) -> None:
    """Sets the reply that opens a call, which says that it is automated."""
    turn.dialogue.greeted = True
    turn.say(Reply(turn.text("call_greeting")))
    turn.dialogue.last_reply = turn.reply


def interrupt(turn: Turn) -> None:
    """Call it before the turn when she spoke over the last reply. No yes then counts until she hears the read-back."""
    proposal = turn.draft.read_back
    if proposal and turn.dialogue.question in (Question.READ_BACK, Question.CANCEL):
        turn.draft.propose(proposal.model_copy(update={"heard": False}))


def answer_silence(turn: Turn) -> None:
    """Sets the reply to a silence: first the last question again, and then a goodbye."""
    dialogue = turn.dialogue
    dialogue.call.silences += 1
    turn.hangs_up = dialogue.call.silences > 1
    turn.reply = turn.text("call_no_answer") if turn.hangs_up else f"{turn.text('call_silence')} {dialogue.last_reply}"


def answer_failed_transfer(turn: Turn) -> None:
    """Sets the reply for a call that could not be put through: the staff will call back."""
    turn.say(Reply(" ".join(map(turn.text, ("call_transfer_failed", "call_back", "call_anything_else")))))
    turn.dialogue.last_reply = turn.reply
