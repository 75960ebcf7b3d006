"""`otimus eval`: simulated patients, played through the whole product and graded by how things end."""

from otimus._evaluation._evaluate import Setup, draw_tasks, evaluate
from otimus._evaluation._figures import figures
from otimus._evaluation._grader import Fault
from otimus._evaluation._play import Run
from otimus._evaluation._report import as_html, as_json, expected
from otimus._evaluation._script import as_script

__all__ = ["Fault", "Run", "Setup", "as_html", "as_json", "as_script", "draw_tasks", "evaluate", "expected", "figures"]
