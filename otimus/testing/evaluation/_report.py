"""The results as JSON, and as a page in which each failed conversation can be read."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from otimus.testing.evaluation._evaluate import EvaluationSetup
from otimus.testing.evaluation._figures import figures
from otimus.testing.evaluation._play import Run
from otimus.testing.evaluation._task import Goal, Task
from scheduling import Appointment


def as_json(setup: EvaluationSetup, runs: Sequence[Run]) -> dict[str, Any]:
    return {"method": setup.method, "figures": asdict(figures(runs)), "runs": [_run(run) for run in runs]}


def as_html(setup: EvaluationSetup, runs: Sequence[Run]) -> str:
    source = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    kinds = groupby(sorted(runs, key=lambda run: run.task.kind), key=lambda run: run.task.kind)
    return (
        Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        .from_string(source)
        .render(
            method=setup.method,
            figures=figures(runs),
            kinds=[(kind, [(run.name, not run.findings) for run in group]) for kind, group in kinds],
            failures=[_run(run) for run in runs if run.findings],
        )
    )


def expected(task: Task) -> str:
    outcomes = [f"books {_goal(goal)}" for goal in task.goals] or ["books nothing"]
    if change := task.change:
        verb = "keeps" if not change.happens else "moves" if change.moves else "cancels"
        starts = ", ".join(f"{visit.start:%d/%m %H:%M}" for visit in change.visits)
        outcomes = [f"{verb} {' + '.join(change.goal.exams)} of {starts}"]
    if task.waits:
        outcomes.append("is on the waitlist")
    if task.transfer:
        outcomes.append(f"goes to the staff ({task.transfer})")
    return "; ".join(outcomes)


def _goal(goal: Goal) -> str:
    how = {"twins": goal.twins, "by video": goal.remote, "a return": goal.follow_up}
    how[f"{goal.sessions} sessions"] = goal.sessions > 1
    details = [goal.insurance, goal.plan, goal.doctor, *(label for label, holds in how.items() if holds)]
    return f"{' + '.join(goal.exams)} for {goal.person.name} ({', '.join(filter(None, details))})"


def _run(run: Run) -> dict[str, Any]:
    return {
        "name": run.name,
        "task": run.task.id,
        "style": run.style,
        "now": run.task.now.isoformat(),
        "expected": expected(run.task),
        "passed": not run.findings,
        "findings": [asdict(finding) for finding in run.findings],
        "exchanges": [
            {
                "event": exchange.event,
                "patient": exchange.move.messages,
                "photo": exchange.move.photo,
                "insists": exchange.move.insists,
                "steps": trace,
                "clinic": exchange.replies,
                "booked": [_appointment(exam) for exam in exchange.booked],
                "cancelled": [_appointment(exam) for exam in exchange.cancelled],
                "moved": [f"{_appointment(new)}, from {old.start:%d/%m/%Y %H:%M}" for old, new in exchange.moved],
                "on_waitlist": exchange.waiting,
                "transferred_to": exchange.departments,
                "notes": exchange.notes,
            }
            for exchange, trace in zip(run.conversation.exchanges, run.traces, strict=True)
        ],
    }


def _appointment(exam: Appointment) -> str:
    return f"{exam.procedure}, {exam.start:%d/%m/%Y %H:%M}, {exam.doctor}, {exam.insurance}, for {exam.patient.name}"
