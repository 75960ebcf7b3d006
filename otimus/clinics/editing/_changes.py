"""Changes to a clinic file, each named by its path."""

import json
import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from otimus.clinics.editing._nodes import Value, parse
from otimus.clinics.editing._rewriting import rewrite
from spelling import fold_name

_LINE_BREAK = re.compile(r"\r\n?|\n")


def written(source: str) -> dict[str, Any]:
    """The file's values as they were typed: each is a text, a list or a mapping."""
    values = parse(source).value
    assert isinstance(values, dict)
    return values


def edit(source: str, changes: Mapping[tuple[str | int, ...], object]) -> str:
    """The text of a file that loads, with other values at some paths, such as `("procedures", 3, "price")`.

    None removes a key or an item, and an index past the end adds one. Indexes are those of `source`, whatever else is
    removed. The result is not checked: `parse_clinic` does that.
    """
    text = _LINE_BREAK.sub("\n", source).removesuffix("\n") + "\n"
    root = parse(text)
    wanted = json.loads(json.dumps(root.value))  # a copy in which an alias shares nothing with its anchor
    for path, value in changes.items():
        wanted = _with(wanted, path, _as_written(value))
    edited = rewrite(text, root, _without_removed(wanted))
    its_own = _LINE_BREAK.search(source)
    return edited.replace("\n", its_own[0]) if its_own else edited


def _with(held: Value, path: tuple[str | int, ...], value: Value) -> Value:
    if not path:
        return value
    if held is None and value is None:
        return None
    step, rest = path[0], path[1:]
    if isinstance(step, str):
        mapping = held if isinstance(held, dict) else {}
        key = next((key for key in mapping if fold_name(key) == fold_name(step)), step)
        return mapping | {key: _with(mapping.get(key), rest, value)}
    items: list[Value] = held if isinstance(held, list) else [held]
    items += [None] * (step + 1 - len(items))
    items[step] = _with(items[step], rest, value)
    is_still_alone = held is not None and not isinstance(held, list) and len(items) == 1
    return items[0] if is_still_alone else items


def _as_written(value: object) -> Value:
    if isinstance(value, Mapping):
        return {str(key): _as_written(held) for key, held in value.items()}
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):  # a span of hours is one text
        return [_as_written(each) for each in value]
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Decimal):
        return f"{value:.2f}".removesuffix(".00")
    return None if value is None else str(value)


def _without_removed(value: Value) -> Value:
    if isinstance(value, dict):
        return {key: _without_removed(held) for key, held in value.items() if held is not None}
    if isinstance(value, list):
        return [_without_removed(each) for each in value if each is not None]
    return value
