"""Plays a script on a stage of its own."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NoReturn

from agent import TOOLS
from otimus.testing import scripted_model
from otimus.testing.replay._compare import differences
from otimus.testing.replay._script import AgendaEntry, Mode, ModelAnswer, Outage, Script, Step
from otimus.testing.replay._transcript import Happened, describe_step
from otimus.testing.sandbox import InjectedFault
from otimus.testing.scripted_model import Call, ScriptedModel
from otimus.testing.stage import Stage, open_stage
from scheduling import BookingFailed, CalendarError, Clinic, InvalidField, Patient, Refused, StaffAgenda, VisitRequest

_OUTSIDE = ("calendar", "functions", "notifications", "sms", "pilot")
_ARGUMENTS = {tool.name: dict.fromkeys(tool.args, "") for tool in TOOLS}
_REFUSALS = 100


@dataclass(frozen=True)
class Outcome:
    transcript: str
    """The conversation, up to the step that differed."""
    differences: Sequence[str] = ()
    """Empty when the script passed."""

    def __str__(self) -> str:
        return "\n\n".join(filter(None, [self.transcript, "\n".join(self.differences)]))


class _Unusable(Exception):
    """An entry cannot be put in this clinic's agenda."""


async def play(script: Script, clinic: Clinic, mode: Mode) -> Outcome:
    """The clinic keeps its rules and gets an empty agenda of its own. Nothing outside is reached."""
    clinic = clinic.model_copy(update={name: Clinic.model_fields[name].default for name in _OUTSIDE})
    model, told, place = ScriptedModel(), [], "agenda"
    now = script.now.replace(tzinfo=clinic.zone)
    async with open_stage(clinic, now=now, model=model if mode is Mode.MODEL else None) as stage:
        player = _Player(stage, clinic, model, script.phone)
        try:
            await player.fill_agenda(script.agenda)
            for number, step in enumerate(script.steps, 1):
                place = f"Step {number}"
                happened = await player.take(step)
                told.append(describe_step(number, step, happened))
                if found := differences(clinic, step, mode, happened):
                    return Outcome("\n".join(told), [f"{place}: {each}" for each in found])
        except _Unusable as error:
            return Outcome("\n".join(told), [f"{place}: {error}"])
    return Outcome("\n".join(told))


class _Player:
    def __init__(self, stage: Stage, clinic: Clinic, model: ScriptedModel, phone: str) -> None:
        self._stage, self._clinic, self._model = stage, clinic, model
        self._chats = [stage.wts.open_chat(phone)]

    async def fill_agenda(self, entries: Sequence[AgendaEntry]) -> None:
        for number, entry in enumerate(entries, 1):
            try:
                await self._book(entry)
            except (InvalidField, _Unusable) as error:
                raise _Unusable(f"entry {number} cannot be put in the agenda: {error}") from None

    async def take(self, step: Step) -> Happened:
        await self.fill_agenda(step.agenda)
        self._model.script.clear()
        self._model.script.extend(map(_as_scripted, step.model))
        before = await self._so_far()
        with self._outage(step.broken):
            await self._act(step)
        after = await self._so_far()
        known, standing = ({(exam.id, exam.start) for exam in each.booked} for each in (before, after))
        return Happened(
            replies=after.replies[len(before.replies) :],
            trace=after.trace[len(before.trace) :],
            booked=[exam for exam in after.booked if (exam.id, exam.start) not in known],
            lost=[exam for exam in before.booked if (exam.id, exam.start) not in standing],
            reasons=after.reasons[len(before.reasons) :],
            departments=after.departments[len(before.departments) :],
            notes=after.notes[len(before.notes) :],
            model_requests=after.model_requests - before.model_requests,
            attended=after.attended,
        )

    async def _act(self, step: Step) -> None:
        stage = self._stage
        if step.wait:
            await stage.advance(step.wait)
        if step.new_session:
            await stage.post(self._chats[-1].completes())
            self._chats.append(stage.wts.open_chat(self._chats[-1].phone))
        if step.attendant:
            await stage.post(self._chats[-1].attendant_writes(step.attendant))
            await stage.settle()
        if step.media:
            await stage.say(self._chats[-1], "\n".join(step.patient) or None, type=step.media.upper())
        elif step.patient:
            await stage.say(self._chats[-1], *step.patient)

    async def _so_far(self) -> Happened:
        stage, chats = self._stage, self._chats
        return Happened(
            replies=[text for chat in chats for text in chat.received],
            trace=[each for chat in chats for turn in await stage.turns(chat) for each in turn.trace],
            booked=await stage.appointments(),
            lost=[],
            reasons=[row.reason for chat in chats for row in await stage.transfers(chat)],
            departments=[each for chat in chats for each in chat.transfers],
            notes=[text for chat in chats for text in chat.notes],
            model_requests=len(self._model.requests),
            attended=any(line.who == "attendant" for line in chats[-1].lines),
        )

    async def _book(self, entry: AgendaEntry) -> None:
        if not (entry.procedure and entry.doctor and entry.start):
            raise _Unusable("it needs a procedure, a doctor and a start")
        insurance = entry.insurance or (self._clinic.private or self._clinic.insurances[0]).name
        outcome = await StaffAgenda(self._stage.database, self._clinic).book(
            VisitRequest((entry.procedure,), insurance, entry.plan or "", entry.doctor),
            entry.start,
            Patient(entry.patient or "Outra Paciente", entry.cpf or "", entry.birth_date, entry.guardian or ""),
            self._stage.clock(),
            key=uuid.uuid4().hex,
            phone=entry.phone or "",
            unit=entry.unit or "",
            minutes=entry.minutes,
            override_by="replay",
        )
        if isinstance(outcome, Refused):
            raise _Unusable(outcome.why.replace("_", " "))

    @contextmanager
    def _outage(self, broken: Outage | None) -> Iterator[None]:
        tenants, faults = self._stage.program.services.tenants, self._stage.wts.faults
        tenant = tenants[self._clinic.id]
        if broken is Outage.TRANSFER:
            faults["transfer"].extend([InjectedFault(429)] * _REFUSALS)
        if broken is Outage.CALENDAR:
            tenants[self._clinic.id] = replace(tenant, calendar=_DeadCalendar())
        try:
            yield
        finally:
            faults.clear()
            tenants[self._clinic.id] = tenant


class _DeadCalendar:
    async def book(self, *_: object, **__: object) -> BookingFailed:
        return BookingFailed("the script broke the calendar", "A agenda está fora do ar.")

    change = book

    async def _fail(self, *_: object, **__: object) -> NoReturn:
        raise CalendarError("the script broke the calendar")

    availability = find = upcoming = upcoming_by_cpf = history = patients = on_day = confirm = _fail


def _as_scripted(answer: ModelAnswer) -> scripted_model.Answer:
    return answer.fails or [_as_call(call) for call in answer.calls] or answer.text or ""


def _as_call(answer: ModelAnswer) -> Call:
    name, given = answer.call or "", answer.arguments
    if isinstance(given, str):
        return Call(name, given)
    return Call(name, _ARGUMENTS.get(name, {}) | {key: value or "" for key, value in given.items()})
