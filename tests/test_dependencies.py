"""Whatever is imported is declared in pyproject.toml, and not merely brought in by another package."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
REQUIRED, EXTRAS = PYPROJECT["project"]["dependencies"], PYPROJECT["project"]["optional-dependencies"]
EVERY_EXTRA = [requirement for extra in EXTRAS.values() for requirement in extra]
SHIPPED = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
UNSHIPPED = ["tests", "benchmarks", "training"]
OURS = {Path(place).stem for place in SHIPPED + UNSHIPPED}
# An extra that is not installed cannot say which modules are its own.
OTHER_NAMES = {"sklearn": ["scikit-learn"]}


def names(requirements):
    return {re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", each)[0]).lower() for each in requirements}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("places", "allowed"),
    [
        (SHIPPED, [*REQUIRED, *EXTRAS["whisper"], *EXTRAS["ocr"], *EXTRAS["calls"], *EXTRAS["mcp"]]),
        (UNSHIPPED, REQUIRED + EVERY_EXTRA),
    ],
    ids=["shipped", "unshipped"],
)
def test_every_import_is_declared(places, allowed):
    providers, declared = OTHER_NAMES | packages_distributions(), names(allowed)
    paths = [path for place in places for path in ROOT.glob(place if place.endswith(".py") else f"{place}/**/*.py")]
    undeclared = {
        module: str(path.relative_to(ROOT))
        for path in paths
        for module in set(imports(path)) - sys.stdlib_module_names - OURS
        if not names(providers.get(module, [module])) & declared
        and (module, path.name) != ("pytest", "pytest_plugin.py")  # only pytest loads that file
    }
    assert paths and undeclared == {}


def test_every_dependency_is_pinned():
    pinned = names(re.findall(r"^(\S+)==", (ROOT / "constraints.txt").read_text("utf-8"), re.MULTILINE))
    assert names(REQUIRED + EVERY_EXTRA) - pinned <= {"otimus"}
