"""`transferir_atendimento`: works out the reason, which picks the department and the notice."""

import re

from language import fold
from language.intent import Emergency, Intent, read_emergency, read_intents, wants_person
from reception._emergency import give_guidance
from reception._handover import hand_over
from reception._results import Code, Result
from reception._staff_note import SUBJECTS
from reception._tool import answers_as_a_tool
from reception._turn import Turn
from scheduling import Reason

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
"""What only the staff can do. Of several, the first names the transfer."""

# Their notices state a fact about the clinic or the agenda, which only code can know.
_ONLY_BY_CODE = (Reason.AFTER_BOOKING, Reason.FAILURE, Reason.STAFF_ONLY, Reason.AUTHORIZATION)
_URGENT = re.compile(
    r"(?<!sem )(?<!nao e )(?<!nao e uma )\b(emergencia|urgencia(?! (em|para|n[oa]) (marc|agend|exame|result)))"
)


@answers_as_a_tool
async def transfer(turn: Turn, motive: str) -> Result:
    subject, _, rest = motive.partition(":")
    named = next((reason for reason, name in SUBJECTS.items() if fold(name) == fold(subject).strip()), None)
    detail = rest.strip() if named else motive.strip()
    if emergency := _emergency(turn, motive, named):
        give_guidance(turn, emergency, detail)
        return Result(Code.TRANSFERRED)
    reason = named if named and named not in _ONLY_BY_CODE else _reason(turn, motive)
    if await hand_over(turn, reason, detail):
        return Result(Code.TRANSFERRED)
    return Result(
        Code.FAILURE, "a transferência ainda não foi aceita. A paciente foi avisada, e o sistema tenta de novo."
    )


def _emergency(turn: Turn, motive: str, named: Reason | None) -> Emergency | None:
    """One that only the model noticed."""
    if not turn.work.model_calls or turn.guided:
        return None
    pregnant = turn.facts.pregnant
    if named is Reason.EMERGENCY or (not named and _URGENT.search(fold(motive))):
        return read_emergency(motive, pregnant=pregnant) or (Emergency.OBSTETRIC if pregnant else Emergency.GENERAL)
    return read_emergency(motive, pregnant=pregnant)


def _reason(turn: Turn, motive: str) -> Reason:
    exams = turn.facts.draft.exams
    for intents in (read_intents(motive), turn.work.heard.intents):
        if reason := next((reason for intent, reason in ERRANDS.items() if intent in intents), None):
            return reason
    if any(turn.clinic.procedure(exam).staff_only for exam in exams):
        return Reason.STAFF_ONLY
    if turn.facts.draft.no_cpf:
        return Reason.NO_CPF
    return Reason.UNANSWERED if turn.work.heard.asks and not wants_person(motive) else Reason.PERSON
