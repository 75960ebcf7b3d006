"""Asks whether she meant what we think she did."""

from language.intent import Intent
from reception.state import Turn
from reception.state.commands import Guess

_NAMED = (
    "cancel reschedule running_late results invoice certificate fit_in privacy stop_reminders person "
    "own_appointment price payment coverage address opening_hours doctors preparation duration"
)
GUESSES = {Intent(name): f"guess_{name}" for name in _NAMED.split()} | {Intent.CANNOT_ATTEND: "guess_cancel"}


def write_guess(turn: Turn, guess: Guess) -> str:
    if guess.faq_question:
        return turn.text("guess_faq", question=guess.faq_question)
    return turn.text("guess", question=turn.text(GUESSES[guess.intent]))
