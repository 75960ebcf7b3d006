"""Reads an utterance before the local reader does: words about the call itself, and then her details."""

import re
from collections.abc import Sequence
from dataclasses import replace

from language import fold
from language.intent import ConsentAnswer, Intent, read_consent, read_intents
from language.speech import Signal, is_unfinished, read_signal, with_question_mark
from reception.state import Question, Turn
from reception.state.commands import (
    Abandon,
    Affirm,
    Ask,
    Chat,
    Command,
    Deny,
    Guess,
    HandOver,
    Named,
    OnTheLine,
    Waitlist,
)
from reception.understanding.local import Reading, asks_for_something
from reception.understanding.spoken._details import read_details
from reception.understanding.spoken._mishearing import (
    keeping_the_booking,
    keeping_the_offer,
    read_answer_to_a_guess,
    without_an_invented_question,
)
from reception.understanding.spoken._names import read_spelling

_READ_BACKS = (Question.READ_BACK, Question.CANCEL)
_SIGNALS = {
    Signal.SLOWER: OnTheLine("slower"),
    Signal.REPEAT: OnTheLine("repeat"),
    Signal.GOODBYE: OnTheLine("goodbye"),
    Signal.WHO_IS_IT: OnTheLine("who_is_it"),
    Signal.HELLO: OnTheLine("hello"),
    Signal.HOLD_ON: OnTheLine("hold_on"),
}
_CLOSING = (Chat("thanks"), Chat("goodbye"), Deny(), Affirm(), Abandon(), Abandon(for_good=False))
_A_VISIT = r"(?:consulta|exame|horario|sessao|sessoes|agendamento|retorno|ultrassom)"
_HER_VISIT = re.compile(
    rf"\bconfirm\w+ (?:[ao] |uma? )?(?:minha |meu )?(?:{_A_VISIT}|presenca)"
    r"|\b(?:adiantar|antecipar|adiar) (?:[ao] )?(?:minha|meu)\b"
    rf"|(?<!nao )\b(?:tenho|tem|to com|estou com) (?:uma? )?{_A_VISIT}(?: \w+){{0,3}} (?:marcad|agendad)"
    r"|\b(?:trocar|mudar|alterar) (?:[ao] |de |meu |minha )+(?:dia|data|hora|horario)\b"
    r"|\b(?:vagar|desisti\w+|desistencia)\b.*\b(?:antes|mais cedo)\b"
    rf"|\b(?:meus?|minhas?) {_A_VISIT}s? (?:marcad|agendad)|(?<!nao )\b(?:marquei|agendei) (?:uma? |[ao] )?{_A_VISIT}"
)
_A_RELATIVE = re.compile(
    r"\b(?:d[ao]|pr[ao]|para|[ao]) (?:meu|minha) (?:(?:filh|net|espos|sogr|sobrinh|ti|namorad|patro|amig|vizinh)[ao]"
    r"|mae|pai|marido|mulher|irmao?|avo)\b"
)
_A_SHORT_ANSWER = 5
"""Words."""


async def read(turn: Turn) -> list[Command]:
    """Returns the commands that settle the turn, or none. `turn.said` is left as she would have typed it."""
    text = " ".join(said.text for said in turn.said if said.readable)
    if command := _about_the_call(turn, text):
        return [command]
    turn.dialogue.call.unsaid = ()
    turn.work.speaks_of_another = bool(_A_RELATIVE.search(fold(text)))
    text, commands = read_answer_to_a_guess(turn, text)
    if not commands:
        text, commands = read_spelling(turn, text)
    if not commands and turn.dialogue.question in _READ_BACKS and is_unfinished(text):
        commands = [] if read_consent(text) is ConsentAnswer.NO else [OnTheLine("unfinished")]
    text, details = await read_details(turn, with_question_mark(text))
    heard = [said for said in turn.said if said.readable]
    turn.said = [*(said for said in turn.said if not said.readable), *(replace(said, text=text) for said in heard[:1])]
    return commands or details or await _about_her_visit(turn, text)


async def _about_her_visit(turn: Turn, text: str) -> list[Command]:
    """With her visits hidden, the local reader would take "confirmar minha consulta" for a new booking."""
    if turn.draft.offers or turn.work.has_just_given_birth_date or not _HER_VISIT.search(fold(text)):
        return []
    await turn.recall()
    is_known = turn.has_an_open_file and not turn.work.speaks_of_another
    return [] if is_known or Intent.PERSON in read_intents(text).sure else [Ask(Intent.OWN_APPOINTMENT, Named())]


def amend(turn: Turn, reading: Reading) -> Reading:
    """The local reader's reading, in the light of what was asked on the call."""
    for mend in (without_an_invented_question, keeping_the_offer, keeping_the_booking):
        reading = mend(turn, reading)
    if _ends_the_call(turn, reading.commands):
        return Reading([OnTheLine("goodbye")])
    asks = (each for each in reading.commands if isinstance(each, HandOver | Waitlist | Ask | Guess))
    if turn.work.only_born_on and all(each == Guess(Intent.OWN_APPOINTMENT) for each in asks):
        hers = Named(appointments=tuple(turn.work.appointments or ()))  # she gave the date in order to speak of them
        return Reading([Ask(Intent.OWN_APPOINTMENT, hers)], is_certain=False)
    return reading


def speaks_of_reminders(turn: Turn) -> bool:
    """Without that, her "pode parar" is about our talk."""
    words = " ".join([turn.dialogue.last_reply, *(said.text for said in turn.said)])
    return bool(re.search("lembrete|mensage", fold(words)))


def _ends_the_call(turn: Turn, commands: Sequence[Command]) -> bool:
    """Whether the local reader found only a no or thanks, in answer to "algo mais?"."""
    closes = any(each != Affirm() for each in commands) and all(each in _CLOSING for each in commands)
    is_a_bare_yes = Affirm() in commands and Chat("thanks") not in commands
    return closes and not is_a_bare_yes and _was_asked_for_more(turn)


def _was_asked_for_more(turn: Turn) -> bool:
    return turn.dialogue.last_reply.endswith(turn.text("call_anything_else"))


def _about_the_call(turn: Turn, text: str) -> Command | None:
    dialogue, signal = turn.dialogue, read_signal(text)
    if dialogue.call.unsaid and signal in (None, Signal.GO_ON, Signal.THAT_IS_ALL):
        return _to_going_on(text, signal)
    if dialogue.question in _READ_BACKS and signal is Signal.GOODBYE and read_consent(text) is ConsentAnswer.YES:
        return None
    if signal is Signal.THAT_IS_ALL and _was_asked_for_more(turn):
        return OnTheLine("goodbye")
    if _was_asked_for_more(turn) and text.strip(" .!,").lower() in ("sim", "pode", "pode sim", "quero", "sim, pode"):
        return Chat("will_ask")
    return _SIGNALS.get(signal) if signal else None


def _to_going_on(text: str, signal: Signal | None) -> Command | None:
    """Her answer to "posso continuar?", which must never be taken for one to the question that she has yet to hear."""
    if signal:
        return OnTheLine("go_on" if signal is Signal.GO_ON else "skip")
    consent, intents = read_consent(text), read_intents(text).sure
    if len(text.split()) > _A_SHORT_ANSWER or (consent is ConsentAnswer.OTHER and asks_for_something(text)):
        return None
    if consent is ConsentAnswer.NO or Intent.NO in intents:
        return OnTheLine("skip")
    return OnTheLine("go_on") if consent is not ConsentAnswer.OTHER or Intent.YES in intents else None
