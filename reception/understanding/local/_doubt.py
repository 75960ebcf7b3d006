"""An intent that is too doubtful to act on is asked about. Her yes then settles it."""

from language.facts import ForWhom
from language.intent import QUESTIONS, Intent, intent_chances, is_undecided, keeps_reminders, read_consent, read_intents
from language.intent import ConsentAnswer as Answer
from reception.state import Question, Turn
from reception.state.commands import Guess
from reception.understanding.local._errands import ERRANDS, is_an_errand
from reception.understanding.local._faq import find_entries
from reception.understanding.local._message import COURTESIES, Heard
from reception.wording import GUESSES

_ABOUT_THAT_DAY = (Intent.RESCHEDULE, Intent.CANCEL, Intent.RUNNING_LATE, Intent.OWN_APPOINTMENT)
_SAY_ENOUGH = {Intent.BOOK, Intent.STAFF, Intent.GIVE_UP, Intent.WAIT, Intent.REPEAT, *COURTESIES, *QUESTIONS}


def guess(turn: Turn, heard: Heard) -> Guess | None:
    """Returns what to ask about, unless something else in the message is sure or answers our question."""
    question = turn.dialogue.question
    answers_us = question is not Question.NOTHING and (turn.work.progressed or heard.yes or heard.no)
    if answers_us or question is Question.MEANT:
        return None
    if heard.intents & _SAY_ENOUGH <= {Intent.BOOK} and _names_only_the_day_of_her_visit(turn, heard):
        return Guess(max(_ABOUT_THAT_DAY, key=intent_chances(heard.text).__getitem__))
    if heard.intents & _SAY_ENOUGH:
        return None
    for intent in heard.possible:
        if intent is Intent.BOOK and not turn.work.appointments:
            return None
        if intent in QUESTIONS and (entries := find_entries(turn.clinic, heard, intent)):
            return Guess(intent, entries[0].question)
        if intent in GUESSES and (intent not in ERRANDS or is_an_errand(turn, heard, intent)):
            return Guess(intent)
    return None


def _names_only_the_day_of_her_visit(turn: Turn, heard: Heard) -> bool:
    """With no service and nobody else, "dia 4 não tenho carona, arruma pro dia 9" is hardly a new booking."""
    when, days = heard.stated.when, {one.start.date() for one in turn.work.appointments or ()}
    named = {span.first for span in (*when.days, *when.not_days) if span.first == span.last}
    return bool(days & named) and not (heard.mentions or turn.draft.exams or heard.stated.for_whom is ForWhom.OTHER)


def confirmed_guess(turn: Turn) -> Intent | None:
    """Returns the intent that we asked about, if this turn says yes to it."""
    if turn.dialogue.question is not Question.MEANT:
        return None
    text = "\n".join(said.text for said in turn.said)
    guessed, intents = turn.dialogue.guess, read_intents(text).sure
    if Intent.NO in intents or is_undecided(text) or (guessed is Intent.STOP_REMINDERS and keeps_reminders(text)):
        return None
    return guessed if read_consent(text) is Answer.YES or intents & {Intent.YES, guessed} else None
