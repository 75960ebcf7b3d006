import ast
from datetime import date
from pathlib import Path
from random import Random

import pytest
from brutils import is_valid_cpf

from otimus.settings import StartError
from otimus.testing import evaluation
from otimus.testing.evaluation import EvaluationSetup, draw_tasks
from otimus.testing.evaluation.patient._voice import Voice, wordings
from otimus.testing.evaluation.tasks import KINDS

TODAY = date(2027, 1, 4)


async def test_the_example_clinic_has_over_a_hundred_tasks_of_every_kind(clinic):
    tasks = await draw_tasks(EvaluationSetup(clinic, TODAY, seed=100))
    assert len(tasks) >= 100
    assert {task.kind for task in tasks} == set(KINDS)
    assert all(is_valid_cpf(goal.person.cpf) for task in tasks for goal in task.goals)
    for task in tasks:
        voice, goal = Voice(clinic, task.now, Random(0)), task.first or next(iter(task.goals), None)
        for aside in task.asides * 20:
            assert not set("[]{}|") & set(voice.say(aside.says or "another_day", aside.then or goal, aside.facts))


async def test_a_task_depends_on_the_seed_and_not_on_the_others(clinic):
    some = await draw_tasks(EvaluationSetup(clinic, TODAY, seed=100, only=["soonest", "twins"]))
    assert await draw_tasks(EvaluationSetup(clinic, TODAY, seed=100, only=["twins-2"])) == some[-1:]
    assert await draw_tasks(EvaluationSetup(clinic, TODAY, seed=101, only=["twins-2"])) != some[-1:]


async def test_a_plain_clinic_gets_the_kinds_that_suit_it(plain_clinic):
    tasks = {task.kind: task for task in await draw_tasks(EvaluationSetup(plain_clinic, TODAY, seed=100, rounds=1))}
    assert {"soonest", "cancels", "emergency", "mistyped_cpf"} <= set(tasks)
    assert not {"twins", "unit", "two_exams", "asks_price"} & set(tasks)
    assert tasks["soonest"].goals[0].guardian == tasks["soonest"].writer.name


@pytest.mark.parametrize(
    ("only", "message"), [("twin", "did you mean twins"), ("twins-x", "no task is called"), ("twins", "has nothing")]
)
async def test_a_task_that_cannot_be_had_is_explained(plain_clinic, only, message):
    with pytest.raises(StartError, match=message):
        await draw_tasks(EvaluationSetup(plain_clinic, TODAY, only=[only]))


def test_every_wording_is_text():
    assert all(isinstance(line, str) for lines in wordings().values() for line in lines)


def test_the_evaluation_imports_nothing_from_what_it_measures():
    imported = set()
    for file in Path(evaluation.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
            elif isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
    assert "scheduling" in imported
    assert not imported & {"language", "reception", "prompts", "agent"}
