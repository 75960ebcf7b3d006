"""The JSON Schema of a function's input: which schemas are taken, and what they make of an input."""

from collections.abc import Iterator
from typing import Any

Schema = dict[str, Any]

_MAX_PARTS = 2_000
_MAX_DEPTH = 20
_FORMATS = ("date", "email", "uuid")
_HOLD_ONE = (
    *("items", "contains", "additionalProperties", "propertyNames", "unevaluatedItems", "unevaluatedProperties"),
    *("not", "if", "then", "else"),
)
_HOLD_LIST = ("allOf", "anyOf", "oneOf", "prefixItems")
_HOLD_MAP = ("properties", "dependentSchemas", "$defs", "definitions")


def check_schema(schema: Schema, *, strict: bool) -> None:
    """Raise ValueError unless an input can be checked against it quickly and without the network."""
    # Imported here, as below, so that a clinic without functions never loads it.
    from jsonschema import Draft202012Validator, SchemaError

    for count, part in enumerate(_parts(schema, schema, 0)):
        if count > _MAX_PARTS:
            raise ValueError(f"the schema has more than {_MAX_PARTS} parts once its references are followed")
        if isinstance(part.get("type"), list):  # YAML reads the unquoted word null as no value
            part["type"] = ["null" if name is None else name for name in part["type"]]
        if {"pattern", "patternProperties"} & part.keys() or part.get("format") == "regex":
            raise ValueError("regular expressions are not allowed; use enum, minLength and maxLength")
        if foreign := {"$id", "$schema", "$dynamicRef"} & part.keys():
            raise ValueError(f"external references are not allowed; remove {min(foreign)}")
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        raise ValueError(f"not a valid JSON Schema at {error.json_path}: {error.message[:160]}") from None
    if schema.get("type") != "object":
        raise ValueError("the input must have 'type: object'")
    for part in _parts(schema, schema, 0) if strict else ():
        _check_strict(part)


def input_problem(schema: Schema, values: object) -> str | None:
    """What is wrong with an input. It never quotes a value, which may be a patient's and ends up in logs."""
    from jsonschema import Draft202012Validator, FormatChecker
    from jsonschema.exceptions import best_match

    error = best_match(Draft202012Validator(schema, format_checker=FormatChecker(_FORMATS)).iter_errors(values))
    if error is None:
        return None
    place = "input" + error.json_path.removeprefix("$")
    if error.validator in ("required", "additionalProperties"):
        return f"{place}: {error.message}"[:300]
    return f"{place}: does not meet {error.validator}: {error.validator_value}"[:300]


def _parts(part: object, root: Schema, depth: int) -> Iterator[Schema]:
    """Every schema within one. Going by keyword leaves a property free to be named `pattern`."""
    if not isinstance(part, dict):
        return
    if depth > _MAX_DEPTH:
        raise ValueError(f"the schema refers to itself, or is more than {_MAX_DEPTH} levels deep")
    yield part
    inner = [part.get(key) for key in _HOLD_ONE]
    inner += [each for key in _HOLD_LIST if isinstance(part.get(key), list) for each in part[key]]
    inner += [each for key in _HOLD_MAP if isinstance(part.get(key), dict) for each in part[key].values()]
    if "$ref" in part:
        inner.append(_target(str(part["$ref"]), root))
    for each in inner:
        yield from _parts(each, root, depth + 1)


def _target(reference: str, root: Schema) -> object:
    if not reference.startswith("#"):
        raise ValueError(f"external references are not allowed: {reference[:80]!r}")
    match reference.split("/"):
        case ["#", "$defs" | "definitions" as key, name] if isinstance(root.get(key), dict) and name in root[key]:
            if not {"%", "~"} & set(name):  # escapes, which the validator would resolve to another name
                return root[key][name]
    raise ValueError(f"{reference[:80]!r} names nothing under $defs")


def _check_strict(part: Schema) -> None:
    kinds = part.get("type", [])
    if "properties" not in part and "object" not in ([kinds] if isinstance(kinds, str) else kinds):
        return
    if part.get("additionalProperties") is not False:
        raise ValueError("with strict, every object needs 'additionalProperties: false'")
    if optional := [name for name in part.get("properties", {}) if name not in part.get("required", [])]:
        raise ValueError(f"with strict, every property is required; add {', '.join(optional)} to 'required'")
