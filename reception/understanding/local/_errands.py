"""Reads errands: requests other than a booking, such as a cancellation or an invoice."""

from language.intent import QUESTIONS, Intent, read_intents
from reception.state import Question, Turn
from reception.state.commands import HandOver, Waitlist
from reception.understanding.local._changes import meant, read_change, read_which
from reception.understanding.local._message import CHANGES, Heard
from reception.understanding.local._waitlist import read_waitlist
from scheduling import Kind, Reason

ERRANDS = {
    Intent.PRIVACY: Reason.PRIVACY,
    Intent.RESCHEDULE: Reason.RESCHEDULE,
    Intent.CANCEL: Reason.CANCEL,
    Intent.RUNNING_LATE: Reason.LATE,
    Intent.CANNOT_ATTEND: Reason.CANCEL,
    Intent.RESULTS: Reason.RESULTS,
    Intent.INVOICE: Reason.INVOICE,
    Intent.PAID: Reason.PAYMENT,
    Intent.CERTIFICATE: Reason.CERTIFICATE,
    Intent.FIT_IN: Reason.FIT_IN,
    Intent.ABUSE: Reason.ABUSE,
    Intent.SPAM: Reason.ABUSE,
}
"""The reason for which each intent is transferred. In a message with several, the first listed here wins."""
REQUESTS = frozenset({*ERRANDS, *QUESTIONS, Intent.BOOK, Intent.PERSON, Intent.JOIN_WAITLIST, Intent.LEAVE_WAITLIST})
_REPLACES = r"remarc\w+|reagend\w+|(trocar|mudar|passar) [ao] (d[eao]|minha|meu|outr[ao])|no lugar d[aeo]"
_DOES_NOT_REPLACE = rf"nao( e| eh| quero| vou| pra| para)* ({_REPLACES})"
_A_RECEIPT = "pix|paguei|pago|comprovante|deposito"
_DROPS = r"(tira|tire|pode tirar) (so|apenas|somente)"
_HAS_BEEN = r"(?<!nao )(?<!nunca )(ja )?(fiz|fez|pass(ei|ou)|fui|consult(ei|ou)|(es)?tive|foi (em|dia|n[oa]|mes))"


def asks_for_something(text: str) -> bool:
    return bool(read_intents(text).sure & REQUESTS)


def read_errand(turn: Turn, heard: Heard) -> HandOver | Waitlist | None:
    """Returns the errand that the message asks for, with the appointments that it concerns, or None."""
    dialogue = turn.dialogue
    declines = (heard.no or Intent.GIVE_UP in heard.intents) and not (heard.stated.when or heard.mentions)
    is_answering = dialogue.question is Question.APPOINTMENT and not declines
    if dialogue.errand and is_answering and not heard.topics:
        return read_which(turn, heard, dialogue.errand)
    if waitlist := read_waitlist(turn, heard):
        return waitlist
    reason = _reason(turn, heard)
    if reason in (Reason.CANCEL, Reason.RESCHEDULE):
        same = [one for one in turn.work.appointments or () if turn.draft.offers and one.procedure in turn.draft.exams]
        return read_change(turn, heard, reason, () if heard.mentions else turn.moving or same)
    return HandOver(reason, about=meant(turn, heard)) if reason else None


def is_an_errand(turn: Turn, heard: Heard, intent: Intent) -> bool:
    """Whether the intent is an errand at this point, and not part of the booking."""
    draft, question = turn.draft, turn.dialogue.question
    if intent is Intent.RESCHEDULE and heard.says(_DOES_NOT_REPLACE):
        return False
    if intent in CHANGES and draft.moving:
        return intent is Intent.CANCEL and not heard.says("remarc\\w+|troca|mudanca")
    if intent in CHANGES and draft.wanted and question not in (Question.NOTHING, Question.MEANT, Question.CANCEL):
        # In mid-booking, "não vou poder" and "cancela" are about what is being offered.
        names_another = heard.says(
            r"(meu|minha|outr[oa]) (consulta|exame|agendamento|ultrassom)|anterior|ja (tenho|tinha|marquei)"
        )
        names_another = names_another or _names_hers(turn, heard) or bool(turn.work.appointments and not draft.exams)
        return intent is not Intent.CANNOT_ATTEND and (
            names_another or (bool(turn.work.appointments) and heard.says(r"remarc\w+|reagend\w+"))
        )
    if intent is Intent.CANNOT_ATTEND:
        return Intent.BOOK not in heard.intents or bool(turn.work.appointments)
    if intent is Intent.FIT_IN:  # "tem um encaixe amanhã?" is first a search
        if turn.work.progressed and draft.choice:  # "o quinto encaixa direitinho"
            return False
        return bool(draft.offers) or not (draft.exams or draft.unclear_exams) or question is Question.FIT_IN
    return True


def _names_hers(turn: Turn, heard: Heard) -> bool:
    return any(one.procedure in heard.named(Kind.PROCEDURE) for one in turn.work.appointments or ())


def _is_in_place_of_hers(turn: Turn, heard: Heard) -> bool:
    """Whether she says that the visit being arranged is to replace the one that she has for the same exam."""
    draft = turn.draft
    has_one = any(one.procedure in draft.exams for one in turn.work.appointments or ())
    is_asked = heard.says(_REPLACES) and not (heard.topics or heard.says(_DOES_NOT_REPLACE))
    return has_one and draft.wanted and not draft.moving and is_asked


def _reason(turn: Turn, heard: Heard) -> Reason | None:
    """Returns the reason for the transfer that the patient asks for or agrees to, or None."""
    question = turn.dialogue.question
    if heard.yes and not turn.work.progressed and question in (Question.STAFF, Question.FIT_IN):
        return Reason.FIT_IN if question is Question.FIT_IN else Reason.UNANSWERED
    if heard.says(_A_RECEIPT) and not heard.asks and any(said.kind in ("image", "document") for said in turn.said):
        return Reason.PAYMENT
    if _is_in_place_of_hers(turn, heard):
        return Reason.RESCHEDULE
    if heard.says(_DROPS) and _names_hers(turn, heard) and not turn.draft.offers:
        return Reason.CANCEL
    if question is Question.INSTEAD and heard.says(_HAS_BEEN) and not turn.draft.remote:
        return Reason.EARLIER_VISIT
    asked = (one for one in ERRANDS if one in heard.intents and is_an_errand(turn, heard, one))
    return next(map(ERRANDS.get, asked), None)
