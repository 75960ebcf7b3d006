"""No module imports itself through others, not even inside a function or for type checking alone."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from tests.test_dependencies import ROOT, SHIPPED


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def imported(path, modules):
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                submodule = f"{source}.{alias.name}"
                yield submodule if submodule in modules else source


def test_imports_form_no_cycle():
    paths = [path for place in SHIPPED for path in ROOT.glob(place if place.endswith(".py") else f"{place}/**/*.py")]
    modules = {module_name(path): path for path in paths}
    graph = {name: set(imported(path, modules)) for name, path in modules.items()}
    assert "reception" in graph["agent"]
    TopologicalSorter(graph).prepare()  # raises CycleError, which lists the modules
