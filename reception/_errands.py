"""What only the staff can do, and which appointment it is about."""

from langchain_core.messages import AIMessage

from language.facts import write_list, write_start
from language.intent import Intent
from reception._calls import call_transfer
from reception._facts import Question
from reception._faq import find_answer
from reception._heard import pick
from reception._noting_patient import first_name
from reception._questions import numbered
from reception._recall import meant
from reception._transfer import ERRANDS
from reception._turn import Turn
from scheduling import Appointment, Reason, visits_of

_CHANGES = (Intent.CANCEL, Intent.RESCHEDULE, Intent.CANNOT_ATTEND)
_MOVES = (
    r"(mud|troc|alter|pass|jog|transfer)(a|e|ar|ir) (pr[ao]|para|p|de (dia|data|horario)|(o|a) (dia|data|hora|horario))"
)
_PAPERS = (Intent.RESULTS, Intent.INVOICE, Intent.CERTIFICATE)


def run_errand(turn: Turn) -> AIMessage | None:
    """The transfer, if the message asks for one. The turn is settled instead when she must say which appointment."""
    facts, heard = turn.facts, turn.work.heard
    visits = visits_of(turn.work.appointments or [])
    if facts.errand and facts.question is Question.APPOINTMENT and not (heard.no or Intent.GIVE_UP in heard.intents):
        place = pick(heard.text, tuple(map(_describe, visits))) if len(heard.text) < 12 else None
        turn.work.concerned = next((visit for visit in visits if _describe(visit) == place), [])
        return call_transfer(facts.errand)
    facts.errand = None
    reason = errand(turn)
    is_unclear = len(visits_of(meant(turn.work.appointments or [], heard))) > 1 and not heard.says(
        "tod[oa]s|tudo|[oa]s (dois|duas)"
    )
    if reason in (Reason.CANCEL, Reason.RESCHEDULE) and is_unclear:
        facts.errand = reason
        options = numbered([_describe(visit) for visit in visits])
        turn.settle(turn.text("ask_which_appointment", appointments=options), question=Question.APPOINTMENT)
        return None
    return call_transfer(reason) if reason else None


def errand(turn: Turn) -> Reason | None:
    """What she asks of the staff, or agrees to have asked."""
    facts, heard = turn.facts, turn.work.heard
    if heard.yes and not turn.work.progressed and facts.question in (Question.STAFF, Question.FIT_IN):
        return Reason.FIT_IN if facts.question is Question.FIT_IN else Reason.UNANSWERED
    reason = next(
        (reason for intent, reason in ERRANDS.items() if intent in heard.intents and _is_meant(turn, intent)), None
    )
    if turn.work.appointments and not (reason or facts.draft.offers) and heard.says(_MOVES):
        return Reason.RESCHEDULE
    if reason is Reason.CANCEL and Intent.CANNOT_ATTEND in heard.intents and heard.says(r"outr[oa] (dia|data|horario)"):
        return Reason.RESCHEDULE
    return reason


def _is_meant(turn: Turn, intent: Intent) -> bool:
    heard, draft = turn.work.heard, turn.facts.draft
    if intent in _CHANGES and draft.wanted and turn.facts.question is not Question.NOTHING:
        # In mid-booking, "não vou poder" and "cancela" are about what is being offered.
        names_another = heard.says(
            r"(meu|minha|outr[oa]) (consulta|exame|agendamento|ultrassom)|anterior|ja (tenho|tinha|marquei)"
        )
        return intent is not Intent.CANNOT_ATTEND and (
            names_another or (bool(turn.work.appointments) and heard.says(r"remarc\w+|reagend\w+"))
        )
    if intent is Intent.CANNOT_ATTEND:
        return Intent.BOOK not in heard.intents or bool(turn.work.appointments)
    if intent in _PAPERS:
        is_general = heard.asks and not heard.says("meus?|minhas?|fiz|mand\\w+|envi\\w+")
        return not (is_general and find_answer(turn.clinic, heard.text, at_least=2))
    if intent is Intent.FIT_IN:  # "tem um encaixe amanhã?" is first a search
        return bool(draft.offers) or not (draft.exams or draft.unclear_exams) or turn.facts.question is Question.FIT_IN
    return True


def _describe(visit: list[Appointment]) -> str:
    exams = write_list(one.procedure for one in visit)
    return f"{first_name(visit[0].patient.name)}: {exams}, {write_start(visit[0].start)}"
