"""Whether a tool takes what a function's schema lets through, judged by its properties' names, types and choices."""

from collections.abc import Iterator

from integrations._input_schema import Schema

_MAX_DEPTH = 3


def differences(ours: Schema, theirs: Schema) -> Iterator[str]:
    for name in theirs.get("required", ()):
        if name not in ours.get("required", ()):
            yield f"the tool requires {name}, and the schema does not"
    for name, part in ours.get("properties", {}).items():
        if name in theirs.get("properties", {}):
            yield from _compare(name, _options(part, ours), _options(theirs["properties"][name], theirs))
        elif not theirs.get("additionalProperties"):  # most servers would drop it without a word
            yield f"the tool does not take {name}"


def _compare(name: str, ours: list[Schema], theirs: list[Schema]) -> Iterator[str]:
    taken = _types(theirs)
    if all("type" in each for each in theirs) and _types(ours) - taken - ({"integer"} if "number" in taken else set()):
        yield f"the tool takes {name} as {' or '.join(sorted(taken))}"
    elif all(map(_choices, theirs)):
        choices = [choice for each in theirs for choice in _choices(each)]
        if not all(map(_choices, ours)) or any(choice not in choices for each in ours for choice in _choices(each)):
            yield f"the tool takes {name} only as {', '.join(map(str, choices))[:200]}"


def _options(part: object, root: Schema, depth: int = 0) -> list[Schema]:
    """The schemas of which a value must meet one."""
    if not isinstance(part, dict) or depth > _MAX_DEPTH:
        return [{}]
    if "$ref" in part:
        definitions = root.get("$defs") or root.get("definitions") or {}
        return _options(definitions.get(str(part["$ref"]).rpartition("/")[2]), root, depth + 1)
    options = part.get("anyOf") or part.get("oneOf") or ()
    return [each for option in options for each in _options(option, root, depth + 1)] or [part]


def _types(options: list[Schema]) -> set[str]:
    kinds = (each.get("type", []) for each in options)
    return {name for kind in kinds for name in ([kind] if isinstance(kind, str) else kind)}


def _choices(part: Schema) -> list[object]:
    """The values that it is limited to, if any."""
    if part.get("type") == "null":
        return [None]
    return [part["const"]] if "const" in part else list(part.get("enum", ()))
