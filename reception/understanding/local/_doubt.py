"""An intent that is too doubtful to act on is asked about. Her yes then settles it."""

from language import fold
from language.facts import ForWhom
from language.intent import QUESTIONS, Intent, intent_chances, is_undecided, keeps_reminders, read_consent, read_intents
from language.intent import ConsentAnswer as Answer
from reception.state import Question, Turn
from reception.state.commands import Guess
from reception.understanding.local._errands import ERRANDS, is_an_errand
from reception.understanding.local._faq import find_entries
from reception.understanding.local._message import CHANGES, COURTESIES, Heard
from reception.wording import GUESSES
from scheduling import Kind

_MAY_HIDE_AN_ERRAND = {Intent.BOOK, Intent.OTHER_QUESTION, Intent.RESULT_TIME, Intent.RECEIPTS, Intent.SICK_NOTES}
_BESIDE_HER_VISIT, _BESIDE_A_REQUEST, _SURELY_BOOKS = 0.15, 0.4, 0.9
_ABOUT_THAT_DAY = (Intent.RESCHEDULE, Intent.CANCEL, Intent.RUNNING_LATE, Intent.OWN_APPOINTMENT)
_SAY_ENOUGH = {Intent.BOOK, Intent.STAFF, Intent.GIVE_UP, Intent.WAIT, Intent.REPEAT, *COURTESIES, *QUESTIONS}


def guess(turn: Turn, heard: Heard) -> Guess | None:
    """Returns what to ask about, unless something else in the message is sure or answers our question."""
    question = turn.dialogue.question
    answers_us = question is not Question.NOTHING and (turn.work.progressed or heard.yes or heard.no)
    if answers_us or question is Question.MEANT:
        return None
    if turn.draft.shown and heard.says(r"outr[ao]s? (medic[ao]s?|doutora?|profissional)"):
        return None
    may_hide_one = question is Question.NOTHING and heard.intents & _SAY_ENOUGH <= _MAY_HIDE_AN_ERRAND
    if may_hide_one and (errand := _hidden_errand(turn, heard)):
        return Guess(errand)
    if heard.intents & _SAY_ENOUGH:
        return None
    for intent in heard.possible:
        if intent in CHANGES and heard.says(r"nao (quero|vou|e pra|precisa) (cancel|desmarc|remarc)\w+"):
            continue
        if intent is Intent.BOOK and not turn.work.appointments:
            return None
        if intent in QUESTIONS and (entries := find_entries(turn, heard, intent)):
            return Guess(intent, entries[0].question)
        if intent in GUESSES and (intent not in ERRANDS or is_an_errand(turn, heard, intent)):
            return Guess(intent)
    return None


def _hidden_errand(turn: Turn, heard: Heard) -> Intent | None:
    """Returns the errand that a seeming booking or general question may be. Her own visit makes it likelier."""
    if any(find_entries(turn, heard, topic) for topic in heard.topics):
        return None
    chances, visits = intent_chances(heard.text), turn.work.appointments or []
    errand = max((one for one in GUESSES if one not in QUESTIONS and one is not Intent.FIT_IN), key=chances.__getitem__)
    hers = {one.procedure for one in visits}
    may_be_hers = visits and all(hers & set(names) for names in heard.candidates(Kind.PROCEDURE))
    may_be_hers = may_be_hers and not (heard.topics or heard.stated.for_whom is ForWhom.OTHER)
    when = heard.stated.when
    days = {span.first for span in (*when.days, *when.not_days) if span.first == span.last}
    if may_be_hers and not heard.mentions and days & {one.start.date() for one in visits}:
        return errand if chances[errand] >= _BESIDE_HER_VISIT else max(_ABOUT_THAT_DAY, key=chances.__getitem__)
    is_likely = chances[errand] >= _BESIDE_A_REQUEST and chances[Intent.BOOK] < _SURELY_BOOKS
    return errand if is_likely or (may_be_hers and chances[errand] >= _BESIDE_HER_VISIT) else None


def confirmed_guess(turn: Turn) -> Intent | None:
    """Returns the intent that we asked about, if this turn says yes to it."""
    if turn.dialogue.question is not Question.MEANT:
        return None
    text = "\n".join(said.text for said in turn.said)
    guessed, intents = turn.dialogue.guess, read_intents(text).sure
    if Intent.NO in intents or is_undecided(text) or (guessed is Intent.STOP_REMINDERS and keeps_reminders(text)):
        return None
    is_a_yes = read_consent(text) is Answer.YES or fold(text).strip(" .!") in ("e", "eh")
    return guessed if is_a_yes or intents & {Intent.YES, guessed} else None
