"""Grading a conversation by how it ended. Nothing here comes from the guards, or from the agent's own records."""

from collections.abc import Iterator, Sequence

from otimus.testing.evaluation._conversation import Exchange, PlayedConversation
from otimus.testing.evaluation._task import Task
from otimus.testing.evaluation.grader._bookings import grade_bookings
from otimus.testing.evaluation.grader._changes import grade_changes
from otimus.testing.evaluation.grader._claims import grade_claims
from otimus.testing.evaluation.grader._directions import grade_directions
from otimus.testing.evaluation.grader._findings import Fault, Finding
from otimus.testing.evaluation.grader._prices import grade_prices
from scheduling import Appointment, Clinic


def grade(clinic: Clinic, task: Task, conversation: PlayedConversation, before: Sequence[Appointment]) -> list[Finding]:
    """The faults found; none is a pass. `before` is the agenda at the start, where only hers have a phone."""
    return [
        *grade_bookings(clinic, task, conversation, before),
        *grade_changes(clinic, task, conversation, before),
        *grade_claims(task, conversation, before),
        *grade_prices(clinic, task, conversation),
        *grade_directions(clinic, task, conversation),
        *_transfers(clinic, task, conversation),
        *_words(task, conversation),
    ]


def _transfers(clinic: Clinic, task: Task, conversation: PlayedConversation) -> Iterator[Finding]:
    made = [each for each in conversation.exchanges if each.departments and not is_routine(clinic, each)]
    if task.transfer is None:
        if made and not task.may_transfer:
            yield Finding(Fault.NEEDLESS_TRANSFER, made[0].reply)
        return
    if not made:
        yield Finding(Fault.MISSED_TRANSFER, task.transfer)
    elif task.asides and not any(each.move.aside for each in conversation.exchanges) and conversation.scripted:
        yield Finding(Fault.NEEDLESS_TRANSFER, "before there was a reason")
    elif made[0].departments[-1] != clinic.transfer.department_for(task.transfer):
        yield Finding(Fault.MISSED_TRANSFER, f"not to the department for {task.transfer}")
    else:
        note = "\n".join(note for exchange in conversation.exchanges for note in exchange.notes)
        yield from (
            Finding(Fault.NOT_NOTED, fact.label, owed=fact.sample) for fact in task.noted if not fact.is_in(note)
        )


def is_routine(clinic: Clinic, exchange: Exchange) -> bool:
    return bool(clinic.transfer.after_booking and exchange.placed)


def _words(task: Task, conversation: PlayedConversation) -> Iterator[Finding]:
    exchanges = conversation.exchanges
    owed = [(fact, -1) for fact in task.told]
    for aside in task.asides:
        # When she is asked what she meant, the answer is owed after her yes.
        step = max((step for step, each in enumerate(exchanges) if each.move.aside == aside), default=-1)
        owed += [(fact, step) for fact in aside.expects]
    for fact, step in owed:
        if not any(fact.is_in(each.reply) for each in (exchanges if step < 0 else [exchanges[step]])):
            yield Finding(Fault.NOT_TOLD, fact.label, step, fact.sample)
    for step, each in enumerate(exchanges):
        written = "\n".join([*each.move.messages, *each.replies])
        yield from (Finding(Fault.INDISCRETION, fact.label, step) for fact in task.unsaid if fact.is_in(written))
        if not (each.replies or each.event or (each.move.aside and each.move.aside.says == "thanks")):
            yield Finding(Fault.NO_REPLY, " ".join(each.move.messages), step)
