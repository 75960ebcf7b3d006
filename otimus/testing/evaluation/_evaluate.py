"""A whole evaluation: its tasks, each played k times."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from functools import partial

from otimus.settings import Settings, StartError
from otimus.testing.evaluation._play import Agent, Casting, Run, play, rehearsal_copy
from otimus.testing.evaluation._task import Task
from otimus.testing.evaluation.patient import rule_patient
from otimus.testing.evaluation.tasks import KINDS, generate
from scheduling import Clinic


@dataclass(frozen=True)
class EvaluationSetup:
    clinic: Clinic
    today: date
    seed: int = 1
    rounds: int = 2
    """Tasks of each kind."""
    k: int = 4
    only: Sequence[str] = ()
    """Kinds or single tasks."""
    agent: Agent = "guided"
    player: tuple[Settings, str] | None = None
    """The provider and the model that play the patient."""

    @property
    def method(self) -> dict[str, str | int]:
        """All that a figure depends on."""
        agents = {"guided": "guided mode (rule-based)", "hostile": "hostile model (scripted)"}
        return {
            "clinic": self.clinic.name,
            "agent": self.agent.model if isinstance(self.agent, Settings) else agents[self.agent],
            "patient": self.player[1] if self.player else "rule-based",
            "seed": self.seed,
            "today": self.today.isoformat(),
            "k": self.k,
        }


async def draw_tasks(setup: EvaluationSetup) -> list[Task]:
    wanted = [each for name in setup.only or KINDS for each in _numbered(name, setup.rounds)]
    drawn = [
        await generate(setup.clinic, kind, number, setup.seed, setup.today) for kind, number in dict.fromkeys(wanted)
    ]
    if not any(drawn):
        raise StartError(f"{setup.clinic.name} has nothing to make a task of {', '.join(setup.only)} from.")
    return [task for task in drawn if task]


async def evaluate(
    setup: EvaluationSetup, tasks: Sequence[Task], *, parallel: int = 1, done: Callable[[Run], object] = lambda _: None
) -> list[Run]:
    clinic, cast = rehearsal_copy(setup.clinic), _casting(setup)
    places = asyncio.Semaphore(parallel)
    model_answered = False

    async def one(task: Task, number: int) -> Run:
        nonlocal model_answered
        async with places:
            run = await play(clinic, task, number, setup.seed, setup.agent, cast)
        model_answered = model_answered or bool(run.steps("model"))
        if isinstance(setup.agent, Settings) and not model_answered and (failures := run.steps("model_failed")):
            # Guided mode would take every turn, and its figures would pass for the model's.
            raise StartError(
                f"{setup.agent.model} does not answer ({failures[0]['error']}). Check the OPENAI_ settings."
            )
        done(run)
        return run

    try:
        async with asyncio.TaskGroup() as group:
            runs = [group.create_task(one(task, number)) for task in tasks for number in range(1, setup.k + 1)]
    except* StartError as errors:
        raise errors.exceptions[0] from None
    return [run.result() for run in runs]


def _numbered(name: str, rounds: int) -> list[tuple[str, int]]:
    kind, _, number = name.partition("-")
    if kind not in KINDS or not (number or "1").isdecimal():
        meant = get_close_matches(kind, KINDS, 1)
        raise StartError(
            f"--only: no task is called {name}; " + (f"did you mean {meant[0]}?" if meant else "see --list.")
        )
    return [(kind, int(number))] if number else [(kind, each) for each in range(1, rounds + 1)]


def _casting(setup: EvaluationSetup) -> Casting:
    if setup.player is None:
        return rule_patient
    from otimus.testing.evaluation.patient._model import ModelPatient, open_player  # slow to import

    return partial(ModelPatient, player=open_player(*setup.player))
