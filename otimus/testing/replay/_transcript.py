"""What one step brought about, and how it is shown."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from otimus.testing.replay._script import Step
from scheduling import Appointment, write_insurance


@dataclass(frozen=True)
class Happened:
    replies: list[str]
    trace: list[dict[str, Any]]
    booked: list[Appointment]
    lost: list[Appointment]
    """Appointments that stood before the step and no longer do."""
    reasons: list[str]
    """Of each transfer that was begun."""
    departments: list[str]
    """Of each transfer that WTS took."""
    notes: list[str]
    model_requests: int
    attended: bool
    """Whether an attendant has written in this session, so that there is nobody to transfer to."""

    @property
    def tools(self) -> list[dict[str, Any]]:
        return [each for each in self.trace if each["step"] == "tool"]


def describe_trace(trace: Iterable[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    """A label and a text for each thing that the patient does not see."""
    for each in trace:
        match each["step"]:
            case "tool":
                arguments = json.dumps(each["arguments"], ensure_ascii=False)
                yield "tool", f"{each['name']} {arguments}\n→ {each['result']}"
            case "blocked":
                yield "blocked", f"{each['text']}\n→ {each['reason']}"
            case "model_failed":
                yield "model", f"failed: {each['error']}"


def describe_exam(exam: Appointment) -> str:
    details = [exam.procedure, exam.doctor, exam.unit, write_insurance(exam.insurance, exam.plan), exam.patient.name]
    return ", ".join([f"{exam.start:%Y-%m-%d %H:%M}", *filter(None, details)])


def describe_step(number: int, step: Step, happened: Happened) -> str:
    lines = [
        *([("wait", str(step.wait))] if step.wait else []),
        *([("session", "a new one")] if step.new_session else []),
        *([("attendant", step.attendant)] if step.attendant else []),
        *([("patient", f"({step.media})")] if step.media else []),
        *(("patient", text) for text in step.patient),
        *describe_trace(happened.trace),
        *(("clinic", text) for text in happened.replies),
        *(("booked", describe_exam(exam)) for exam in happened.booked),
        *(("transfer", reason) for reason in happened.reasons),
        *(("note", text) for text in happened.notes),
    ]
    return "\n".join([f"Step {number}", *(f"  {label:<10}{indent(text, ' ' * 12).lstrip()}" for label, text in lines)])
