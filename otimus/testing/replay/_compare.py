"""Where what happened differs from what a step expects."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta

from language import fold
from otimus.testing.replay._script import AgendaEntry, Mode, Outage, Step
from otimus.testing.replay._transcript import Happened, describe_exam
from scheduling import Appointment, Clinic


def differences(clinic: Clinic, step: Step, mode: Mode, happened: Happened) -> list[str]:
    return [
        *(_of_model(step, happened) if mode is Mode.MODEL else ()),
        *_of_tools(step, happened),
        *_of_reply(step, happened),
        *_of_agenda(step, happened),
        *_of_transfer(clinic, step, happened),
        *_missing("the staff's note", step.note, "\n".join(happened.notes)),
    ]


def holds(text: str, part: str) -> bool:
    """Whatever the case, accents, bold and spacing. `part` starts a word, so HORARIOS is not in SEM_HORARIOS."""
    text, part = _plain(text), _plain(part)
    start, end = r"(?<![^\W_])(?<!\w_)" if part[:1].isalnum() else "", r"(?!\d)" if part[-1:].isdigit() else ""
    return re.search(start + re.escape(part) + end, text) is not None


def _plain(text: str) -> str:
    return " ".join(fold(text).replace("*", "").split())


def _missing(what: str, parts: Iterable[str], text: str) -> Iterator[str]:
    return (f"{what} lacks {part!r}" for part in parts if not holds(text, part))


def _of_model(step: Step, happened: Happened) -> Iterator[str]:
    """Answers that the step did not need are ignored."""
    if happened.model_requests > len(step.model):
        yield f"calls to the model: {happened.model_requests}; answers in the script: {len(step.model)}"
    made = iter(happened.tools)
    for call in (call for answer in step.model[: happened.model_requests] for call in answer.calls):
        tool = next((each for each in made if each["name"] == call.call), None)
        if call.result and tool is None:
            yield f"{call.call} did not run"
        elif tool:
            yield from _missing(f"the result of {call.call}", call.result, tool["result"])


def _of_tools(step: Step, happened: Happened) -> Iterator[str]:
    made = [f"{each['name']} {each['result'].partition(':')[0]}" for each in happened.tools]
    if step.tools is not None and not (len(made) == len(step.tools) and all(map(holds, made, step.tools))):
        yield f"tool calls: {_listed(made)}; expected: {_listed(step.tools)}"


def _of_reply(step: Step, happened: Happened) -> Iterator[str]:
    text = "\n".join(happened.replies)
    # A wait can bring any number of reminders; a patient's burst gets exactly one message.
    expected = 0 if step.silent else 1 if step.writes else len(happened.replies)
    if len(happened.replies) != expected:
        yield f"messages to the patient: {len(happened.replies)}; expected: {expected}"
    yield from _missing("the reply", step.reply, text)
    yield from (f"the reply holds {part!r}" for part in step.never if holds(text, part))


def _of_agenda(step: Step, happened: Happened) -> Iterator[str]:
    if step.freed:
        yield from _of_entries("freed", step.freed, happened.lost)
    else:
        yield from (f"no longer in the agenda: {describe_exam(exam)}" for exam in happened.lost)
    yield from _of_entries("booked", step.booked, happened.booked)


def _of_entries(what: str, entries: Sequence[AgendaEntry], exams: Sequence[Appointment]) -> Iterator[str]:
    if len(exams) != len(entries):
        yield f"exams {what}: {len(exams)}; expected: {len(entries)}"
        return
    for expected, exam in zip(entries, exams, strict=True):
        actual = entry_of(exam)
        for key, value in expected:
            if value is not None and _comparable(key, value) != _comparable(key, getattr(actual, key)):
                yield f"{what} {key}: {getattr(actual, key) or 'none'}; expected: {value}"


def entry_of(exam: Appointment) -> AgendaEntry:
    return AgendaEntry.model_construct(
        procedure=exam.procedure,
        doctor=exam.doctor,
        start=exam.start.replace(tzinfo=None),
        minutes=(exam.end - exam.start) // timedelta(minutes=1),
        unit=exam.unit or None,
        insurance=exam.insurance,
        plan=exam.plan or None,
        price=exam.price,
        patient=exam.patient.name,
        cpf=exam.patient.cpf or None,
        birth_date=exam.patient.birth_date,
        guardian=exam.patient.guardian or None,
        phone=exam.phone or None,
    )


def _comparable(key: str, value: object) -> object:
    if key == "cpf":
        return re.sub(r"\D", "", str(value))
    return _plain(value or "") if isinstance(value, str | None) else value


def _of_transfer(clinic: Clinic, step: Step, happened: Happened) -> Iterator[str]:
    reasons = [str(step.transfer)] if step.transfer else []
    if happened.reasons != reasons:
        yield f"transfer: {_listed(happened.reasons)}; expected: {_listed(reasons)}"
    elif step.transfer and step.broken is not Outage.TRANSFER:
        department = clinic.transfer.department_for(step.transfer)
        if department not in happened.departments and not happened.attended:
            yield f"department: {_listed(happened.departments)}; expected: {department}"
        if not happened.notes:
            yield "the staff got no note"


def _listed(items: Sequence[str]) -> str:
    return ", ".join(items) or "none"
