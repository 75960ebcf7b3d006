"""Reads errands: requests that only the staff can serve, such as a cancellation or an invoice."""

from language import fold
from language.intent import Intent
from reception.state import Question, Turn, first_name
from reception.state.commands import HandOver
from reception.understanding.local._faq import find_answer
from reception.understanding.local._message import CHANGES, PAPERWORK, Heard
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

_MOVES = (
    r"(mud|troc|alter|pass|jog|transfer)(a|e|ar|ir) (pr[ao]|para|p|de (dia|data|horario)|(o|a) (dia|data|hora|horario))"
)
_A_PERSON = (
    r"atendentes?|human[oa]s?|pessoas?|gente|recep\w+|secretari\w+|funcionari\w+|equipe|gerente|responsavel|robo|bot"
    r"|maquina|virtual|automatic\w+|(fal|convers|lig|transf)\w+|telefone|(com|por|pra|para|chama\w*) alguem"
)
_A_NUMBER_AT_MOST = 12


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
    names_a_new_time = heard.says(r"(remarc|reagend|mud|troc|pass|adi|antecip|alter|jog)\w* .*(pra|para|pro|p)")
    clues = (
        [one for one in appointments if one.procedure in exams],
        [one for one in appointments if one.doctor in doctors],
        [one for one in appointments if fold(first_name(one.patient.name)) in (word.strip(".?!") for word in words)],
        [one for one in appointments if when and not names_a_new_time and when.allows(one.start)],
    )
    for fitting in clues:
        appointments = [one for one in appointments if one in fitting] or appointments
    return tuple(appointments)


def only_wants_a_time(turn: Turn, heard: Heard) -> bool:
    """Whether what looks like a request for a person asks for a time: "a doutora pode me atender dia 12?"."""
    is_a_request = turn.draft.wanted and heard.mentions and (heard.stated.when or Intent.BOOK in heard.intents)
    return bool(is_a_request) and not heard.says(_A_PERSON)


def _reason(turn: Turn, heard: Heard) -> Reason | None:
    """Returns the reason for the transfer that the patient asks for or agrees to, or None."""
    question = turn.dialogue.question
    if heard.yes and not turn.work.progressed and question in (Question.STAFF, Question.FIT_IN):
        return Reason.FIT_IN if question is Question.FIT_IN else Reason.UNANSWERED
    asked = (reason for intent, reason in ERRANDS.items() if intent in heard.intents and _is_meant(turn, heard, intent))
    reason = next(asked, None)
    if turn.work.appointments and not (reason or turn.draft.offers) and heard.says(_MOVES):
        return Reason.RESCHEDULE
    if reason is Reason.CANCEL and Intent.CANNOT_ATTEND in heard.intents and heard.says(r"outr[oa] (dia|data|horario)"):
        return Reason.RESCHEDULE
    return reason


def _is_meant(turn: Turn, heard: Heard, intent: Intent) -> bool:
    """Whether the intent is an errand at this point, and not part of the booking or a question for the FAQ."""
    draft, question = turn.draft, turn.dialogue.question
    if intent in CHANGES and draft.wanted and question is not Question.NOTHING:
        # In mid-booking, "não vou poder" and "cancela" are about what is being offered.
        names_another = heard.says(
            r"(meu|minha|outr[oa]) (consulta|exame|agendamento|ultrassom)|anterior|ja (tenho|tinha|marquei)"
        )
        return intent is not Intent.CANNOT_ATTEND and (
            names_another or (bool(turn.work.appointments) and heard.says(r"remarc\w+|reagend\w+"))
        )
    if intent is Intent.CANNOT_ATTEND:
        return Intent.BOOK not in heard.intents or bool(turn.work.appointments)
    if intent in PAPERWORK:
        is_general = heard.asks and not heard.says(r"meus?|minhas?|fiz|mand\w+|envi\w+")
        return not (is_general and find_answer(turn.clinic, heard.text, at_least=2))
    if intent is Intent.FIT_IN:  # "tem um encaixe amanhã?" is first a search
        return bool(draft.offers) or not (draft.exams or draft.unclear_exams) or question is Question.FIT_IN
    return True
