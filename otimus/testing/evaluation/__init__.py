"""`otimus eval`: simulated patients, played through the whole product and graded by how things end."""

from otimus.testing.evaluation._evaluate import EvaluationSetup, draw_tasks, evaluate
from otimus.testing.evaluation._figures import figures
from otimus.testing.evaluation._play import Run
from otimus.testing.evaluation._report import as_html, as_json, expected
from otimus.testing.evaluation._script import as_script
from otimus.testing.evaluation.grader import Fault

__all__ = [
    "EvaluationSetup",
    "Fault",
    "Run",
    "as_html",
    "as_json",
    "as_script",
    "draw_tasks",
    "evaluate",
    "expected",
    "figures",
]
