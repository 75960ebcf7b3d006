"""Joining and leaving the waitlist."""

from dataclasses import replace

from language.facts import Hint, read_hints
from language.intent import Intent
from reception.state import Question, Turn
from reception.state.commands import HandOver, Waitlist
from reception.understanding.local._changes import read_change
from reception.understanding.local._message import Heard
from scheduling import Kind, Reason

_LEAVING = r"nao|n|(remov|exclu|apag|retir|esquec|dispens|desconsider)\w+"


def read_waitlist(turn: Turn, heard: Heard) -> HandOver | Waitlist | None:
    exams = {name for names in heard.candidates(Kind.PROCEDURE) for name in names}
    quits_it = heard.says(r"espera|fila|lista") and heard.says(r"(?<!nao )(?<!nao me )(cancel|desist[io]\b|tir|sai)\w*")
    # Just after the list is offered, "pode ser a lista" takes it up, though it sounds like "pode tirar da lista".
    accepts = turn.draft.unmet and wants_to_wait(turn, heard) and not (quits_it or heard.says(_LEAVING))
    if (Intent.LEAVE_WAITLIST in heard.intents and not accepts) or (turn.waitlist and quits_it and not heard.asks):
        return Waitlist("leave", tuple(one.id for one in turn.waitlist if exams & set(one.request.procedures)))
    agrees = turn.dialogue.question is Question.WAITLIST and heard.yes
    if not (agrees or wants_to_wait(turn, heard)):
        return None
    return join_or_keep(turn, heard)


def wants_to_wait(turn: Turn, heard: Heard) -> bool:
    """Once the waitlist has been offered, fewer words ask for it."""
    if heard.says(r"(nao|n|nem|sem)( \w+){0,3} (lista|fila|esperar|aguardar)"):
        return False
    if (
        turn.draft.unmet
        and turn.clinic.waitlist
        and heard.says(r"lista|fila|desistencia|(prefiro|vou|posso|quero) (esperar|aguardar)")
    ):
        return True
    names_it = Intent.JOIN_WAITLIST in heard.possible and heard.says("(lista|fila) de espera")
    return names_it or Intent.JOIN_WAITLIST in heard.intents


def join_or_keep(turn: Turn, heard: Heard) -> HandOver | Waitlist:
    """She joins for the visit being arranged, or else for an earlier time of one that she has."""
    exams = {name for names in heard.candidates(Kind.PROCEDURE) for name in names}
    hers = [one for one in turn.work.appointments or () if not exams or one.procedure in exams]
    is_arranging = turn.draft.offers or turn.draft.unmet or (exams and Hint.SOONER not in read_hints(heard.text))
    if hers and turn.clinic.waitlist and not is_arranging:
        return replace(read_change(turn, heard, Reason.RESCHEDULE, hers), waits=True)
    return Waitlist("join")
