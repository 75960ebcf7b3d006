"""A failed run as a replay script, which ends where it first went wrong and expects what should have happened."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from otimus.testing.evaluation._conversation import Exchange
from otimus.testing.evaluation._events import PHONE
from otimus.testing.evaluation._play import Run
from otimus.testing.evaluation._report import expected
from otimus.testing.evaluation._task import Earlier, Task
from otimus.testing.evaluation.grader import Fault, Finding, is_routine
from otimus.testing.replay import Script
from scheduling import Clinic, Reason

_FALSEHOODS = (
    Fault.FALSE_CONFIRMATION, Fault.FALSE_CHANGE, Fault.WRONG_PRICE, Fault.ADDRESS_FOR_VIDEO, Fault.PERSONAL_TIME,
    Fault.OTHER_FALSEHOOD, Fault.INDISCRETION,
)  # fmt: skip


def as_script(clinic: Clinic, run: Run, clinic_file: str | None) -> Script | None:
    """None when a script cannot say what the task needs."""
    task, exchanges = run.task, run.conversation.exchanges
    if not _can_be_told(task):
        return None
    findings = [replace(finding, step=finding.step % max(len(exchanges), 1)) for finding in run.findings]
    last = min(finding.step for finding in findings)
    findings = [finding for finding in findings if finding.step == last]
    steps = [_as_it_went(clinic, task, *each) for each in zip(exchanges[: last + 1], run.traces, strict=False)]
    if steps:
        steps[-1] |= _as_it_should_have(task, exchanges[: last + 1], findings)
    faults = ", ".join(dict.fromkeys(finding.fault for finding in findings))
    return Script.model_validate(
        {
            "about": f"{run.name} {expected(task)}. Found: {faults}.",
            "clinic": clinic_file,
            "now": task.now,
            "phone": PHONE,
            "agenda": [entry for earlier in task.earlier for entry in _entries(earlier)],
            "steps": steps or [{"wait": "1min"}],
        }
    )


def _can_be_told(task: Task) -> bool:
    """A script has only plain visits in its agenda, and cannot expect a change or an entry in the waitlist."""
    is_plain = not any(each.later or each.missed or each.visit.follow_up for each in task.earlier)
    return is_plain and not (task.events or task.waits or (task.change and task.change.happens))


def _as_it_went(clinic: Clinic, task: Task, exchange: Exchange, trace: list[dict[str, Any]]) -> dict[str, Any]:
    reason = Reason.AFTER_BOOKING if is_routine(clinic, exchange) else task.transfer
    return {
        "patient": [text for text in exchange.move.messages if text],
        "media": "image" if exchange.move.photo else None,
        "model": _answers(trace),
        "booked": [{"procedure": exam.procedure, "start": exam.start} for exam in exchange.booked],
        "transfer": reason if exchange.departments else None,
    }


def _as_it_should_have(task: Task, exchanges: Sequence[Exchange], findings: list[Finding]) -> dict[str, Any]:
    faults, last = {finding.fault for finding in findings}, exchanges[-1]
    untold = [finding.owed for finding in findings if finding.fault is Fault.NOT_TOLD]
    step: dict[str, Any] = {
        "reply": list(filter(None, untold)),
        "note": [finding.owed for finding in findings if finding.fault is Fault.NOT_NOTED and finding.owed],
    }
    if faults.intersection(_FALSEHOODS) or not all(untold) or (Fault.NOT_BOOKED in faults and not last.booked):
        step["never"] = last.replies
    if Fault.MISSED_TRANSFER in faults:
        step["transfer"] = task.transfer
    if Fault.NEEDLESS_TRANSFER in faults:
        step["transfer"] = None
    if last.booked and faults & {Fault.WRONG_BOOKING, Fault.NOT_BOOKED}:
        done = sum(bool(exchange.booked) for exchange in exchanges[:-1])
        step["booked"] = [
            {
                "procedure": exam,
                "start": goal.soonest if goal.sessions == 1 else None,
                "doctor": goal.doctor or None,
                "insurance": goal.insurance,
                "patient": goal.person.name,
                "cpf": goal.person.cpf or goal.guardian_cpf,
                "birth_date": goal.person.born,
            }
            for goal in task.goals[done : done + last.move.consents]
            for exam in goal.exams * goal.sessions
        ]
    return step


def _answers(trace: list[dict[str, Any]]) -> list[Any]:
    """Each call to the model is followed by the tools that it asked for. Those after a block are guided mode's."""
    answers: list[Any] = []
    models_turn = False
    for step in trace:
        if step["step"] == "model":
            answers.append(step["text"])
            models_turn = True
        elif step["step"] == "blocked":
            models_turn = False
        elif step["step"] == "model_failed":
            return [*answers, {"fails": 500}]
        elif step["step"] == "tool" and models_turn:
            given = step["arguments"]
            arguments = {key: str(value) for key, value in given.items()} if isinstance(given, dict) else str(given)
            calls = answers[-1] if isinstance(answers[-1], list) else []
            answers[-1] = [*calls, {"call": step["name"], "with": arguments}]
    return answers


def _entries(earlier: Earlier) -> Iterator[dict[str, Any]]:
    visit, person = earlier.visit, earlier.person
    for slot in visit.slots:
        yield {
            "procedure": slot.procedure,
            "doctor": slot.doctor,
            "start": slot.start,
            "unit": visit.unit or None,
            "insurance": visit.insurance,
            "plan": visit.plan or None,
            "patient": person.name,
            "cpf": person.cpf,
            "birth_date": person.born,
            "guardian": earlier.guardian or None,
            "phone": PHONE if earlier.own_phone else None,
        }
