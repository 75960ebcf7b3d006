"""Replies that need no understanding: to a greeting, to thanks, and to media that cannot be read."""

from language.intent import Intent
from reception._facts import Question
from reception._turn import Turn

ATTACHMENTS = ("image", "document")
_CANNOT_READ = {
    "audio": "cannot_hear",
    "unclear_audio": "unclear_audio",
    "long_audio": "long_audio",
    "long": "too_long",
}


def answer_media(turn: Turn) -> None:
    """What cannot be read is said so. When nothing else came, there is nothing for a model to understand."""
    unread = [said.kind for said in turn.said if not said.readable and said.kind not in (*ATTACHMENTS, "sticker")]
    apologies = dict.fromkeys(turn.text(_CANNOT_READ.get(kind, "cannot_read")) for kind in unread)
    attached = any(said.kind in ATTACHMENTS for said in turn.said)
    turn.work.preface += [*[turn.text("attachment")] * attached, *apologies]
    if turn.work.heard.text:
        return
    if apologies and not attached:
        # The question stands, but a yes counts only after the read-back itself.
        turn.settle(question=Question.NOTHING if turn.facts.question is Question.READ_BACK else turn.facts.question)
        return
    turn.guided = True
    turn.facts.draft.wanted |= attached and not turn.facts.last_exams


def answer_small_talk(turn: Turn) -> None:
    facts, intents = turn.facts, turn.work.heard.intents
    if turn.settled or turn.work.preface or facts.draft.wanted:
        return
    if Intent.GREETING in intents or (not facts.greeted and (Intent.THANKS in intents or not turn.work.heard.text)):
        turn.settle(f"{turn.text('hello_again') if facts.greeted else ''} {turn.text('how_can_i_help')}")
    elif (Intent.THANKS in intents or not turn.work.heard.text) and "?" not in facts.last_reply:
        turn.settle(farewell(turn))


def farewell(turn: Turn) -> str:
    goodbyes = (turn.text("goodbye"), turn.text("anything_else"), turn.text("smile"))
    if turn.facts.last_reply in goodbyes:
        return goodbyes[2]
    return goodbyes[0] if turn.work.heard.says(r"\w*brigad\w+|obg\w*|valeu|vlw|agrade\w+|grat\w+") else goodbyes[1]
