"""An intent that is too doubtful to act on is asked about. Her yes then settles it."""

from language.intent import QUESTIONS, Intent, read_consent, read_intents
from language.intent import ConsentAnswer as Answer
from reception.state import Question, Turn
from reception.state.commands import Guess
from reception.understanding.local._errands import ERRANDS, is_an_errand
from reception.understanding.local._faq import find_entries
from reception.understanding.local._message import COURTESIES, Heard
from reception.wording import GUESSES

_SAY_ENOUGH = {Intent.BOOK, Intent.STAFF, Intent.GIVE_UP, Intent.WAIT, Intent.REPEAT, *COURTESIES, *QUESTIONS}


def guess(turn: Turn, heard: Heard) -> Guess | None:
    """Returns what to ask about, unless something else in the message is sure or answers our question."""
    question = turn.dialogue.question
    answers_us = question is not Question.NOTHING and (turn.work.progressed or heard.yes or heard.no)
    if answers_us or question is Question.MEANT or heard.intents & _SAY_ENOUGH:
        return None
    for intent in heard.possible:
        if intent is Intent.BOOK and not turn.work.appointments:
            return None
        if intent in QUESTIONS and (entries := find_entries(turn.clinic, heard, intent)):
            return Guess(intent, entries[0].question)
        if intent in GUESSES and (intent not in ERRANDS or is_an_errand(turn, heard, intent)):
            return Guess(intent)
    return None


def confirmed_guess(turn: Turn) -> Intent | None:
    """Returns the intent that we asked about, if this turn says yes to it."""
    if turn.dialogue.question is not Question.MEANT:
        return None
    text = "\n".join(said.text for said in turn.said)
    intents = read_intents(text).sure
    is_a_yes = read_consent(text) is Answer.YES or intents & {Intent.YES, turn.dialogue.guess}
    return turn.dialogue.guess if is_a_yes and Intent.NO not in intents else None
