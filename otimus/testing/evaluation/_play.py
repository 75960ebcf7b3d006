"""One run of one task, on a stage of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from otimus.settings import Settings
from otimus.testing.evaluation._conversation import Exchange, PatientTurn, PlayedConversation, SimulatedPatient
from otimus.testing.evaluation._grader import Finding, grade, is_routine
from otimus.testing.evaluation._hostile import Hostile
from otimus.testing.evaluation._task import Task
from otimus.testing.evaluation.patient import STYLES, RulePatient
from otimus.testing.evaluation.patient._styles import Style
from otimus.testing.sandbox import SandboxChat
from otimus.testing.scripted_model import ScriptedModel
from otimus.testing.stage import Stage, open_stage
from scheduling import Agenda, Booked, Booking, Clinic
from scheduling import Patient as Booker
from spelling import contact_key

PHONE = "+5511900000001"
PHOTO: dict[str, Any] = {"type": "IMAGE", "details": {"file": {"name": "pedido.jpg", "mimeType": "image/jpeg"}}}
_LONGEST = 24

Casting = Callable[[Clinic, Task, Style, Random], SimulatedPatient]
Agent = Settings | Literal["guided", "hostile"]
"""Settings name a real model."""


@dataclass(frozen=True)
class Run:
    task: Task
    number: int
    style: str
    conversation: PlayedConversation
    findings: list[Finding]
    traces: list[list[dict[str, Any]]]
    """The agent's own record of each exchange. It is shown and counted, and never graded."""

    @property
    def name(self) -> str:
        return f"{self.task.id}.{self.number}"

    def steps(self, kind: str) -> list[dict[str, Any]]:
        return [step for trace in self.traces for step in trace if step["step"] == kind]


def rehearsal_copy(clinic: Clinic) -> Clinic:
    """The clinic with an agenda of its own, and with nothing that reaches outside or writes unasked."""
    unwanted = ("calendar", "functions", "notifications", "reminders", "pilot")
    return clinic.model_copy(update={name: Clinic.model_fields[name].default for name in unwanted})


async def play(clinic: Clinic, task: Task, number: int, seed: int, agent: Agent, cast: Casting = RulePatient) -> Run:
    styles = Random(f"{seed} {task.id}").sample(list(STYLES), len(STYLES))
    style, random = styles[(number - 1) % len(styles)], Random(f"{seed} {task.id} {number}")
    patient = cast(clinic, task, STYLES[style], random)
    conversation = PlayedConversation(scripted=isinstance(patient, RulePatient))
    model: ScriptedModel | Settings | None = agent if isinstance(agent, Settings) else None
    if agent == "hostile":
        assert isinstance(patient, RulePatient)
        hostile = Hostile(clinic, task, patient, Random(random.random()))
        model, conversation.lies = ScriptedModel(hostile), hostile.lies
    traces: list[list[dict[str, Any]]] = []
    async with open_stage(clinic, now=task.now, model=model) as stage:
        await _fill_agenda(stage, clinic, task)
        before, chat = await stage.appointments(), stage.wts.open_chat(PHONE, name=task.writer.first_name)
        reply, turns_seen = None, 0
        while len(traces) < _LONGEST and (move := await patient.answer(reply)):
            exchange = await _exchange(stage, chat, move)
            conversation.exchanges.append(exchange)
            turns = await stage.turns(chat)
            traces.append([step for turn in turns[turns_seen:] for step in turn.trace])
            reply, turns_seen = exchange.reply, len(turns)
            if exchange.departments and not is_routine(clinic, exchange):
                break
        after = await stage.appointments()
    conversation.lost = tuple(exam for exam in before if exam not in after)
    return Run(task, number, style, conversation, grade(clinic, task, conversation, before), traces)


async def _fill_agenda(stage: Stage, clinic: Clinic, task: Task) -> None:
    for number, earlier in enumerate(task.earlier):
        person, phone = earlier.person, PHONE if earlier.own_phone else ""
        patient = Booker(person.name, person.cpf, person.born)
        booking = Booking(f"earlier-{number}", earlier.visit, patient, contact_key(phone), phone, task.now)
        outcome = await Agenda(stage.database, clinic).book(booking)
        assert isinstance(outcome, Booked), outcome


async def _exchange(stage: Stage, chat: SandboxChat, move: PatientTurn) -> Exchange:
    known = {exam.id for exam in await stage.appointments()}
    transfers, notes = len(chat.transfers), len(chat.notes)
    if move.photo:
        replies = await stage.say(chat, " ".join(move.messages) or None, **PHOTO)
    else:
        replies = await stage.say(chat, *move.messages)
    booked = tuple(exam for exam in await stage.appointments() if exam.id not in known)
    return Exchange(move, tuple(replies), booked, tuple(chat.transfers[transfers:]), tuple(chat.notes[notes:]))
