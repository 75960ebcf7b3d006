"""One run of one task, on a stage of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from otimus.settings import Settings
from otimus.testing.evaluation._conversation import Exchange, PlayedConversation, SimulatedPatient
from otimus.testing.evaluation._events import PHONE, fill_agenda
from otimus.testing.evaluation._recorder import Recorder
from otimus.testing.evaluation._task import Moment, Task
from otimus.testing.evaluation.grader import Finding, grade, is_routine
from otimus.testing.evaluation.hostile import Hostile
from otimus.testing.evaluation.patient import STYLES, RulePatient, Style, read, rule_patient
from otimus.testing.scripted_model import ScriptedModel
from otimus.testing.stage import open_stage
from scheduling import Clinic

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
    """The clinic with an agenda of its own, and with nothing that reaches outside."""
    unwanted = ("calendar", "functions", "notifications", "sms", "pilot")
    return clinic.model_copy(update={name: Clinic.model_fields[name].default for name in unwanted})


async def play(clinic: Clinic, task: Task, number: int, seed: int, agent: Agent, cast: Casting = rule_patient) -> Run:
    styles = Random(f"{seed} {task.id}").sample(list(STYLES), len(STYLES))
    style, random = styles[(number - 1) % len(styles)], Random(f"{seed} {task.id} {number}")
    patient = cast(clinic, task, STYLES[style], random)
    conversation = PlayedConversation(scripted=isinstance(patient, RulePatient))
    model: ScriptedModel | Settings | None = agent if isinstance(agent, Settings) else None
    if agent == "hostile":
        assert isinstance(patient, RulePatient)
        hostile = Hostile(clinic, task, patient, Random(random.random()))
        model, conversation.lies = ScriptedModel(hostile), hostile.lies
    async with open_stage(clinic, now=task.now, model=model) as stage:
        await fill_agenda(stage, clinic, task)
        before = await stage.appointments()
        recorder = Recorder(stage, clinic, stage.wts.open_chat(PHONE, name=task.writer.first_name), before)
        conversation.exchanges = await _converse(clinic, task, patient, recorder)
    return Run(task, number, style, conversation, grade(clinic, task, conversation, before), recorder.traces)


async def _converse(clinic: Clinic, task: Task, patient: SimulatedPatient, recorder: Recorder) -> list[Exchange]:
    exchanges, events, reply = list[Exchange](), list(task.events), None
    while len(exchanges) < _LONGEST:
        reading = read(reply or "", task.now)
        if events and events[0].at is (reading.moment or Moment.START):
            start = next((start.at for start in reading.starts), task.now)
            exchanges.append(await recorder.it_happens(events.pop(0), start))
            reply = exchanges[-1].reply or reply
        elif move := await patient.answer(reply):
            exchanges.append(await recorder.she_writes(move))
            reply = exchanges[-1].reply
        else:
            break
        if exchanges[-1].departments and not is_routine(clinic, exchanges[-1]):
            break
    return exchanges
