import ast
from datetime import date
from pathlib import Path
from random import Random

import pytest
from brutils import is_valid_cpf

from otimus.settings import StartError
from otimus.testing import evaluation
from otimus.testing.evaluation import EvaluationSetup, draw_tasks, grader
from otimus.testing.evaluation.patient._voice import Voice, wordings
from otimus.testing.evaluation.tasks import KINDS

TODAY = date(2027, 1, 4)


async def test_the_two_examples_have_tasks_of_every_kind_between_them(clinic, general):
    drawn = [
        (example, task)
        for example in (clinic, general)
        for task in await draw_tasks(EvaluationSetup(example, TODAY, seed=100, rounds=1))
    ]
    assert {task.kind for _, task in drawn} == set(KINDS)
    for example, task in drawn:
        assert all(is_valid_cpf(goal.person.cpf or goal.guardian_cpf) for goal in task.goals)
        voice, goal = Voice(example, task.now, Random(0)), task.first or next(iter(task.goals), None)
        lines = [voice.say(each.says or "another_day", each.then or goal, each.facts) for each in task.asides * 20]
        if change := task.change:
            lines += [voice.say(change.says, change.goal, voice.about(change)) for _ in range(20)]
        assert not set("[]{}|") & set("".join(lines))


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


def test_the_grader_takes_only_data_from_scheduling():
    nodes = [
        node
        for file in Path(grader.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("scheduling")
    ]
    taken = {alias.name for node in nodes for alias in node.names}
    assert taken == {"Appointment", "Clinic", "Doctor", "Procedure", "Status"}
