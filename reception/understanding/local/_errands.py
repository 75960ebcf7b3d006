"""Reads errands: requests that only the staff can serve, such as a cancellation or an invoice."""

from language import fold
from language.intent import QUESTIONS, Intent, read_intents
from reception.state import Question, Turn, first_name
from reception.state.commands import HandOver
from reception.understanding.local._message import CHANGES, Heard
from reception.understanding.local._picking import names_all, pick_several
from reception.wording import write_visit_label
from scheduling import Appointment, Kind, Reason, visits_of

ERRANDS = {
    Intent.PRIVACY: Reason.PRIVACY,
    Intent.RESCHEDULE: Reason.RESCHEDULE,
    Intent.CANCEL: Reason.CANCEL,
    Intent.RUNNING_LATE: Reason.LATE,
    Intent.CANNOT_ATTEND: Reason.CANCEL,
    Intent.RESULTS: Reason.RESULTS,
    Intent.INVOICE: Reason.INVOICE,
    Intent.CERTIFICATE: Reason.CERTIFICATE,
    Intent.FIT_IN: Reason.FIT_IN,
    Intent.ABUSE: Reason.ABUSE,
    Intent.SPAM: Reason.ABUSE,
}
"""The reason for which each intent is transferred. In a message with several, the first listed here wins."""
REQUESTS = frozenset({*ERRANDS, *QUESTIONS, Intent.BOOK, Intent.PERSON})

_A_NUMBER_AT_MOST = 12


def asks_for_something(text: str) -> bool:
    return bool(read_intents(text).sure & REQUESTS)


def read_errand(turn: Turn, heard: Heard) -> HandOver | None:
    """Returns the transfer that the message asks for, with the appointments that it concerns, or None."""
    dialogue = turn.dialogue
    if (
        dialogue.errand
        and dialogue.question is Question.APPOINTMENT
        and not (heard.no or Intent.GIVE_UP in heard.intents)
    ):
        visits = visits_of(turn.work.appointments or [])
        places = (
            pick_several(heard.text, list(map(write_visit_label, visits)))
            if len(heard.text) < _A_NUMBER_AT_MOST
            else []
        )
        return HandOver(dialogue.errand, about=tuple(one for at in places for one in visits[at]) or meant(turn, heard))
    if (reason := _reason(turn, heard)) is None:
        return None
    may_ask_which = reason in (Reason.CANCEL, Reason.RESCHEDULE) and not names_all(heard.text)
    return HandOver(reason, about=meant(turn, heard), may_ask_which=may_ask_which)


def meant(turn: Turn, heard: Heard) -> tuple[Appointment, ...]:
    """Returns the patient's appointments that her words may be about. Each clue narrows them, unless it fits none."""
    appointments = turn.work.appointments or []
    exams = {name for names in heard.candidates(Kind.PROCEDURE) for name in names}
    doctors = heard.named(Kind.DOCTOR)
    words = fold(heard.text).replace(",", " ").split()
    when = heard.stated.when
    # In "remarcar para sexta" the day is the new one.
    names_a_new_time = Intent.RESCHEDULE in heard.intents and heard.says("pra|para|pro|p")
    clues = (
        [one for one in appointments if one.procedure in exams],
        [one for one in appointments if one.doctor in doctors],
        [one for one in appointments if fold(first_name(one.patient.name)) in (word.strip(".?!") for word in words)],
        [one for one in appointments if when and not names_a_new_time and when.allows(one.start)],
    )
    for fitting in clues:
        appointments = [one for one in appointments if one in fitting] or appointments
    return tuple(appointments)


def is_an_errand(turn: Turn, heard: Heard, intent: Intent) -> bool:
    """Whether the intent is an errand at this point, and not part of the booking."""
    draft, question = turn.draft, turn.dialogue.question
    if intent in CHANGES and draft.wanted and question not in (Question.NOTHING, Question.MEANT):
        # In mid-booking, "não vou poder" and "cancela" are about what is being offered.
        names_another = heard.says(
            r"(meu|minha|outr[oa]) (consulta|exame|agendamento|ultrassom)|anterior|ja (tenho|tinha|marquei)"
        )
        return intent is not Intent.CANNOT_ATTEND and (
            names_another or (bool(turn.work.appointments) and heard.says(r"remarc\w+|reagend\w+"))
        )
    if intent is Intent.CANNOT_ATTEND:
        return Intent.BOOK not in heard.intents or bool(turn.work.appointments)
    if intent is Intent.FIT_IN:  # "tem um encaixe amanhã?" is first a search
        return bool(draft.offers) or not (draft.exams or draft.unclear_exams) or question is Question.FIT_IN
    return True


def _reason(turn: Turn, heard: Heard) -> Reason | None:
    """Returns the reason for the transfer that the patient asks for or agrees to, or None."""
    question = turn.dialogue.question
    if heard.yes and not turn.work.progressed and question in (Question.STAFF, Question.FIT_IN):
        return Reason.FIT_IN if question is Question.FIT_IN else Reason.UNANSWERED
    asked = (one for one in ERRANDS if one in heard.intents and is_an_errand(turn, heard, one))
    return next(map(ERRANDS.get, asked), None)
