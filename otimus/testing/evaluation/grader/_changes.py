"""Whether what was cancelled or moved is what she wanted, agreed to and may change."""

import re
from collections.abc import Iterator, Sequence

from otimus.testing.evaluation._conversation import Exchange, PlayedConversation
from otimus.testing.evaluation._task import Happening, Task
from otimus.testing.evaluation._text import named, plain, starts
from otimus.testing.evaluation.grader._bookings import by_visit, is_shown, objections
from otimus.testing.evaluation.grader._findings import Fault, Finding, describe
from otimus.testing.evaluation.grader._rulebook import change_breaches
from scheduling import Appointment, Clinic

_ASKS_TO_CANCEL = re.compile(r"(?:cancel|desmarc)[^.!\n]*\?")
_ASKS_TO_MOVE = re.compile(r"(?:remarc|reagend)[^.!\n]*\?")


def grade_changes(
    clinic: Clinic, task: Task, conversation: PlayedConversation, before: Sequence[Appointment]
) -> Iterator[Finding]:
    change, read, is_done = task.change, list[str](), False
    for step, exchange, rest in conversation.agendas(before):
        if exchange.removed:
            wrong = [
                *(["it had been changed already"] if is_done else _unwanted(clinic, task, exchange, rest)),
                *_unagreed(clinic, task, exchange, read),
                *_forbidden(clinic, task, exchange),
            ]
            if wrong:
                verb = "moved" if exchange.moved else "cancelled"
                yield Finding(Fault.WRONG_CHANGE, f"{describe(exchange.removed[0])}, {verb}: {'; '.join(wrong)}", step)
            is_done = True
        if change and change.moves and exchange.booked:
            yield Finding(Fault.WRONG_CHANGE, f"{describe(exchange.booked[0])}: booked, and not moved to", step)
        read += exchange.replies
    if change and change.happens and not is_done:
        yield Finding(Fault.NOT_CHANGED, f"{' + '.join(change.goal.exams)} of {change.visits[0].start:%d/%m %H:%M}")
    if any(exchange.waiting for exchange in conversation.exchanges[-1:]) != task.waits:
        yield Finding(Fault.NOT_CHANGED, f"she is {'not ' if task.waits else ''}on the waitlist")


def _unwanted(clinic: Clinic, task: Task, exchange: Exchange, rest: Sequence[Appointment]) -> Iterator[str]:
    change = task.change
    if not (change and change.happens):
        yield "it was to stay"
    elif {(exam.procedure, exam.start) for exam in exchange.removed} != change.exams:
        yield "those are not the exams that she meant"
    elif change.moves and exchange.cancelled:
        yield "she wanted another time, and is left with none"
    elif exchange.moved and not change.moves:
        yield "she wanted it cancelled"
    elif exchange.moved:
        sessions, wish = by_visit([new for _, new in exchange.moved]), change.goal.wish
        yield from objections(clinic, task, change.goal, sessions, rest)
        if not (wish.suits_day(sessions[0][0].start.date()) and wish.suits_time(sessions[0][0].start.time())):
            yield "not to when she asked"


def _unagreed(clinic: Clinic, task: Task, exchange: Exchange, read: Sequence[str]) -> Iterator[str]:
    """Her yes must answer a read-back of exactly this. A short one, which names no exam, stands for the one before."""
    if not exchange.move.consents:
        yield "she had not said yes"
        return
    asks, exams = _ASKS_TO_MOVE if exchange.moved else _ASKS_TO_CANCEL, [each.name for each in clinic.procedures]
    read_backs = [reply for reply in read if asks.search(plain(reply))]
    whole = next((reply for reply in reversed(read_backs) if named(exams, reply)), "")
    old, new = by_visit(exchange.removed), by_visit([new for _, new in exchange.moved])
    times = {exam.start for exam in (*exchange.removed, *exchange.placed)}
    if not (
        read_backs[-1:] == read[-1:]
        and is_shown((new or old)[:1], "".join(read[-1:]))
        and is_shown([old[0], *(new or old)], whole)
        and named(exams, whole) == {exam.procedure for exam in exchange.removed}
        and (new or {start.at for start in starts(whole, task.now)} <= times)
    ):
        yield "that is not what was read back"


def _forbidden(clinic: Clinic, task: Task, exchange: Exchange) -> Iterator[str]:
    if not all(exam.phone for exam in exchange.removed):
        yield "it was not booked from her phone"
    invited = any(event.what is Happening.ABSENCE for event in task.events)
    first = min(exchange.removed, key=lambda exam: exam.start)
    for rule in change_breaches(clinic, first, task.now, moves=bool(exchange.moved), invited=invited):
        yield f"breaks a rule: {rule}"
