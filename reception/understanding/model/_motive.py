"""From the motive that the model writes for a transfer, to its reason, which picks the department and the notice."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from language import fold
from language.facts import When
from language.intent import Emergency, Intent, read_emergency, read_intents
from reception.state import Turn
from reception.state.commands import Alarm, Ask, Command, HandOver, NotUnderstood, Set, SetExams, SetWish, Waitlist
from reception.understanding.local import ERRANDS, Heard, hear_alone, join_or_keep, meant, read_change
from reception.understanding.model._tools import kept_of_local
from reception.understanding.model._wish import read_wishes
from reception.wording import SUBJECTS
from scheduling import Appointment, Kind, Reason

# Their notices state a fact about the clinic or the agenda, which only code can know.
_ONLY_BY_CODE = (Reason.AFTER_BOOKING, Reason.FAILURE, Reason.STAFF_ONLY, Reason.AUTHORIZATION)
_URGENT = re.compile(
    r"(?<!sem )(?<!nao e )(?<!nao e uma )\b(emergencia|urgencia(?! (em|para|n[oa]) (marc|agend|exame|result)))"
)


def read_transfer(turn: Turn, motive: str, wish: str) -> list[Command]:
    subject, _, rest = motive.partition(":")
    wishes, _ = read_wishes(wish, turn.today)
    if fold(subject).strip() in ("lista de espera", "sair da lista"):
        return _waitlist(turn, hear_alone(turn, motive), wishes)
    named = next((reason for reason, name in SUBJECTS.items() if fold(name) == fold(subject).strip()), None)
    detail = rest.strip() if named else motive.strip()
    if emergency := _emergency(turn, motive, named):
        return [Alarm(emergency, detail)]
    local = next((each for each in turn.work.local if isinstance(each, HandOver)), None)
    reason = named if named and named not in _ONLY_BY_CODE else _reason(turn, motive, local)
    heard = hear_alone(turn, f"{turn.work.transcript}\n{detail}")
    if reason not in (Reason.CANCEL, Reason.RESCHEDULE):
        return [*kept_of_local(turn), HandOver(reason, detail, meant(turn, heard))]
    # The visit that the model names stands. Her own words only tell apart those that it leaves.
    change = read_change(turn, hear_alone(turn, detail), reason)
    if not change.is_exact and change.about:
        reminded = local.about if local and turn.reminder_answer else ()
        hers = reminded or meant(turn, hear_alone(turn, turn.work.transcript), change.about)
        change = replace(change, about=tuple(one for one in change.about if one in hers) or change.about)
    is_the_same = local is not None and local.reason is reason
    if local and is_the_same and local.is_exact and not change.is_exact and set(local.about) & set(change.about):
        change = local
    # She is asked which visit only when neither she nor the model has said.
    may_ask_which = local is not None and is_the_same and local.may_ask_which
    wishes = wishes or change.wishes or (local.wishes if local and is_the_same else ())
    return [
        *kept_of_local(turn),
        *(_what_else_changes(hear_alone(turn, detail), change.about) if reason is Reason.RESCHEDULE else ()),
        replace(change, reason=reason, detail=detail, may_ask_which=may_ask_which, wishes=wishes),
    ]


def _what_else_changes(motive: Heard, visit: Sequence[Appointment]) -> Iterator[Set]:
    """A doctor, an insurer or a unit that the motive of a move names, and that the visit does not have."""
    if doctors := [name for name in motive.named(Kind.DOCTOR) if all(one.doctor != name for one in visit)]:
        yield Set({"doctor": doctors[-1]})
    if insurers := [name for name in motive.named(Kind.INSURANCE) if all(one.insurance != name for one in visit)]:
        yield Set({"insurance": insurers[-1]})
    if units := [name for name in motive.named(Kind.UNIT) if all(one.unit != name for one in visit)]:
        yield Set({"unit": units[-1]})


def _waitlist(turn: Turn, motive: Heard, wishes: tuple[When, ...]) -> list[Command]:
    exams = motive.named(Kind.PROCEDURE)
    if fold(motive.text).lstrip().startswith("sair"):
        return [Waitlist("leave", tuple(one.id for one in turn.waitlist if set(exams) & set(one.request.procedures)))]
    joining = join_or_keep(turn, motive if turn.draft.wanted else hear_alone(turn, turn.work.transcript))
    if isinstance(joining, HandOver):
        return [replace(joining, wishes=wishes)]
    named = [SetExams(tuple((exam,) for exam in exams))] if exams and not turn.draft.exams else []
    return [*kept_of_local(turn), *named, *([SetWish(wishes)] if wishes else []), joining]


def _emergency(turn: Turn, motive: str, named: Reason | None) -> Emergency | None:
    pregnant = turn.dialogue.pregnant
    if named is Reason.EMERGENCY or (not named and _URGENT.search(fold(motive))):
        return read_emergency(motive, pregnant=pregnant) or (Emergency.OBSTETRIC if pregnant else Emergency.GENERAL)
    return read_emergency(motive, pregnant=pregnant, unmistakable=True)


def _reason(turn: Turn, motive: str, local: HandOver | None) -> Reason:
    intents = read_intents(motive).sure
    if reason := next((reason for intent, reason in ERRANDS.items() if intent in intents), local and local.reason):
        return reason
    trial = turn.draft.model_copy()
    for each in turn.work.local:
        if isinstance(each, SetExams):
            trial.set_exams(each.candidates)
    if any(turn.clinic.procedure(exam).staff_only for exam in trial.exams):
        return Reason.STAFF_ONLY
    if turn.draft.no_cpf:
        return Reason.NO_CPF
    asks = any(isinstance(each, Ask) or each == NotUnderstood(is_a_question=True) for each in turn.work.local)
    return Reason.UNANSWERED if asks and Intent.PERSON not in intents else Reason.PERSON
