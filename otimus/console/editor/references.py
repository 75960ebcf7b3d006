"""Keeps the rest of the clinic in step when a doctor, procedure, insurer or unit is renamed or removed."""

from collections.abc import Iterator
from typing import Any

from scheduling import Clinic, KeyPath, Section

_KEYS = {
    "procedures": ("procedures", "prices", "procedure"),
    "insurances": ("insurances", "authorization", "daily_quota"),
    "doctors": ("doctors",),
    "units": ("unit",),
}
"""By the list that they refer to."""


def renaming(clinic: Clinic, key: str, old: str, new: str) -> dict[KeyPath, object]:
    changes: dict[KeyPath, object] = {}
    for path, held in _references(clinic, key, old):
        if isinstance(held, dict):
            changes[path] = {new if name == old else name: value for name, value in held.items()}
        else:
            changes[path] = new if held == old else [new if name == old else name for name in held]
    return changes


def removing(clinic: Clinic, key: str, old: str) -> dict[KeyPath, object]:
    """A list that becomes empty stays, since without it everything would be allowed.

    A shift's unit and a prerequisite are left for the manager to choose anew, unless no unit remains.
    """
    changes: dict[KeyPath, object] = {}
    for path, held in _references(clinic, key, old):
        if isinstance(held, dict):
            changes[path] = {name: value for name, value in held.items() if name != old} or None
        elif isinstance(held, tuple):
            changes[path] = [name for name in held if name != old]
        elif key == "units" and len(clinic.units) == 1:
            changes[path] = None
    return changes


def _references(clinic: Clinic, key: str, name: str) -> Iterator[tuple[KeyPath, Any]]:
    for listed in ("insurances", "procedures", "doctors"):
        for path, held in _values((listed,), getattr(clinic, listed)):
            if path[-1] in _KEYS.get(key, ()) and (held == name if isinstance(held, str) else name in (held or ())):
                yield path, held


def _values(path: KeyPath, value: Any) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(value, Section):
        for key, held in value:
            yield from _values((*path, key), held)
    elif isinstance(value, tuple) and value and isinstance(value[0], Section):
        for index, item in enumerate(value):
            yield from _values((*path, index), item)
    else:
        yield path, value
