"""How one version of a clinic differs from another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from scheduling import CatalogueItem, Clinic, Section
from spelling import fold_name


@dataclass(frozen=True)
class Difference:
    path: tuple[str, ...]
    """The file's keys, with names in place of indexes: `("procedures", "Pilates", "price")`."""
    before: Any
    """None for what was added."""
    after: Any
    """None for what was removed."""


def differences(before: Clinic, after: Clinic) -> list[Difference]:
    """In the order of the file's keys. A list whose items have no names, such as a doctor's hours, is one value."""
    return list(_compare((), before, after))


def _compare(path: tuple[str, ...], before: Any, after: Any) -> Iterator[Difference]:
    if isinstance(before, Section) and type(before) is type(after):
        for name, field in type(before).model_fields.items():
            yield from _compare((*path, field.alias or name), getattr(before, name), getattr(after, name))
    elif isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _compare((*path, str(key)), before.get(key), after.get(key))
    elif isinstance(before, tuple) and isinstance(after, tuple) and _are_named((*before, *after)):
        yield from _compare_named(path, before, after)
    elif before != after:
        yield Difference(path, before, after)


def _are_named(items: Sequence[object]) -> bool:
    return all(isinstance(item, CatalogueItem) for item in items)


def _compare_named(
    path: tuple[str, ...], before: Sequence[CatalogueItem], after: Sequence[CatalogueItem]
) -> Iterator[Difference]:
    """An item was renamed when its old name is among its aliases."""
    left = {fold_name(item.name): item for item in before}
    same = {item.name: left.pop(fold_name(item.name), None) for item in after}
    for item in after:
        renamed = (left.pop(alias) for alias in map(fold_name, item.aliases) if alias in left)
        yield from _compare((*path, item.name), same[item.name] or next(renamed, None), item)
    for item in left.values():
        yield Difference((*path, item.name), item, None)
