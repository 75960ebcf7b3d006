"""Finds all of a clinic file's mistakes at once.

A wrong value keeps the checks above it from running, and those of references are the last. So each wrong value is set
aside, and what remains is checked again.
"""

from typing import Any

from pydantic import ValidationError

from scheduling.clinic._clinic import Clinic
from scheduling.clinic._problems import KeyPath, Problem, problems_of
from scheduling.clinic._sections import ClinicSections
from scheduling.clinic._yaml import comparable

_TOP_LEVEL_STAND_INS = {"name": "-", "timezone": "UTC", "channel": "+551130000000", "transfer": {"department_id": "-"}}
_STAND_INS = {
    "department_id": "-",
    "address": "-",
    "minutes": 30,
    "staff_only": True,
    "procedures": [],
    "days": "mon",
    "times": "00:00-00:01",
    "date": "2000-01-01",
    "url": "https://example.com",
}
"""So that one wrong value does not take its doctor or procedure out of the file."""
_REFERRED_TO = ("units", "insurances", "procedures", "doctors", "functions")
"""Without one of these lists, every reference to it would look wrong."""


def all_problems(data: Any) -> list[Problem]:
    """It changes `data`."""
    found: list[Problem] = []
    set_aside: set[KeyPath] = set()
    while wrong_values := _problems(ClinicSections, data):
        found += [problem for problem in wrong_values if not _follows(problem, set_aside)]
        paths = {_nearest_key(data, problem.path, set_aside) for problem in wrong_values}
        if any(not path or (len(path) == 1 and path[0] in _REFERRED_TO) for path in paths):
            break
        for path in sorted(paths, key=len, reverse=True):
            _set_aside(data, path)
        set_aside |= paths
    else:
        found += [problem for problem in _problems(Clinic, data) if not _follows(problem, set_aside)]
    return list(dict.fromkeys(found))


def _problems(model: type[ClinicSections], data: Any) -> list[Problem]:
    try:
        model.model_validate(data)
    except ValidationError as invalid:
        return problems_of(invalid)
    return []


def _follows(problem: Problem, set_aside: set[KeyPath]) -> bool:
    """Whether it may be there only because a value was set aside."""
    path = tuple(map(comparable, problem.path))
    if path[:1] == ("complaints",) and any(aside[-1] == "speciality" for aside in set_aside):
        return True
    return any(aside[: len(path)] == path or path[: len(aside)] == aside for aside in set_aside)


def _nearest_key(data: Any, path: KeyPath, set_aside: set[KeyPath]) -> KeyPath:
    """The innermost key on the path that can still be removed or given a stand-in. List items keep their places."""
    path = tuple(map(comparable, path))
    while path:
        section = _section(data, path[:-1])
        is_open = isinstance(path[-1], str) and path not in set_aside
        if section is not None and is_open and (_stand_in(path) is not None or path[-1] in map(comparable, section)):
            break
        path = path[:-1]
    return path


def _set_aside(data: Any, path: KeyPath) -> None:
    section = _section(data, path[:-1])
    assert section is not None
    for key in [key for key in section if comparable(key) == path[-1]]:
        del section[key]
    if (stand_in := _stand_in(path)) is not None:
        section[str(path[-1])] = stand_in


def _stand_in(path: KeyPath) -> object:
    if len(path) == 1:
        return _TOP_LEVEL_STAND_INS.get(str(path[0]))
    return _STAND_INS.get(str(path[-1]))


def _section(data: Any, path: KeyPath) -> dict[str, Any] | None:
    for step in path:
        if isinstance(data, list):
            data = data[step] if isinstance(step, int) and step < len(data) else None
        elif isinstance(data, dict) and isinstance(step, str):  # else it is a lone item, which counts as a list
            data = next((value for key, value in data.items() if comparable(key) == step), None)
    return data if isinstance(data, dict) else None
