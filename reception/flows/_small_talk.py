"""Replies to a greeting, to thanks, and to media that cannot be read."""

from language.intent import Intent
from reception.state import Question, Reply, Turn
from reception.state.commands import Affirm, Ask, Chat, Deny, Named
from reception.wording import answer

ATTACHMENTS = ("image", "document")
_CANNOT_READ = {
    "audio": "cannot_hear",
    "unclear_audio": "unclear_audio",
    "long_audio": "long_audio",
    "long": "too_long",
}


def acknowledge_media(turn: Turn) -> None:
    """Opens the reply by saying what could not be read. If that was all that came, the turn ends there."""
    unread = [
        said.kind for said in turn.said if not said.readable and said.kind not in (*ATTACHMENTS, "sticker", "video")
    ]
    attached = any(said.kind in ATTACHMENTS for said in turn.said)
    if attached and not turn.order:
        turn.work.preface.append(turn.text("attachment"))
    turn.work.preface += dict.fromkeys(turn.text(_CANNOT_READ.get(kind, "cannot_read")) for kind in unread)
    if unread and not attached and not any(said.readable for said in turn.said):
        turn.say(Reply(question=turn.dialogue.standing_question))


def small_talk(turn: Turn) -> Reply:
    """Returns the reply to a greeting, thanks or a request to repeat, when no flow is under way."""
    dialogue = turn.dialogue
    is_closing = turn.has(Chat("thanks"), Chat("goodbye"), Chat("nothing"))
    if turn.has(Chat("guessed_wrong")) and dialogue.guessed_faq and not turn.work.preface:
        return Reply(f"{turn.text('cannot_answer')} {turn.text('offer_staff')}", Question.STAFF)
    if turn.has(Chat("complaint")) and not turn.command(Ask):
        return Reply(f"{turn.text('sorry_to_hear')} {turn.text('offer_booking')}", Question.START)
    if turn.work.preface:
        return Reply(question=Question.START if dialogue.question is Question.START else Question.NOTHING)
    if turn.has(Chat("greeting")) or (is_closing and not dialogue.greeted):
        return Reply(f"{turn.text('hello_again') if dialogue.greeted else ''} {turn.text('how_can_i_help')}")
    if turn.has(Chat("repeat")) and dialogue.last_reply:
        hers = Ask(Intent.OWN_APPOINTMENT, Named(appointments=tuple(turn.work.appointments or ())))
        return Reply((answer(turn, hers) if dialogue.last_exams else "") or dialogue.last_reply, dialogue.question)
    if is_closing or turn.has(Deny()) or (turn.has(Affirm()) and dialogue.last_exams):
        return Reply(_farewell(turn))
    return Reply(turn.text("what_i_do"))


def _farewell(turn: Turn) -> str:
    welcome = turn.text("goodbye")
    anything_else = turn.text("anything_else")
    smile = turn.text("smile")
    if turn.dialogue.last_reply in (welcome, anything_else, smile):
        return smile
    return welcome if turn.has(Chat("thanks")) else anything_else
