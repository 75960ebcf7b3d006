"""Writes new values in the style of the example clinics."""

import json
import re

from otimus.clinics.editing._nodes import NULLS, Value

_NEEDS_NO_QUOTES = re.compile(r"[^\W\d_](?:[\w ./()+ºª$%!?'-]|, )*(?<! )|\d+(?:\.\d\d)?|\d{4}-\d\d-\d\d")
_WIDEST = 90


def inline(value: Value, *, in_brackets: bool = False) -> str:
    if isinstance(value, dict):
        pairs = (f"{inline(key, in_brackets=True)}: {inline(held, in_brackets=True)}" for key, held in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(inline(item, in_brackets=True) for item in value)}]"
    if value is None:
        return "null"
    if _NEEDS_NO_QUOTES.fullmatch(value) and value not in NULLS and not (in_brackets and re.search("[,?]", value)):
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in quoted)


def entry(key: str, value: Value, indent: int) -> str:
    """A key with its value. The first line is not indented, and the last has no line break."""
    return inline(key) + after_key(value, indent)


def after_key(value: Value, indent: int) -> str:
    margin = "\n" + " " * (indent + 2)
    if isinstance(value, list) and not fits_a_line(value):
        return ":" + "".join(margin + item(each, indent + 2) for each in value)
    if isinstance(value, dict) and not fits_a_line(value):
        return ":" + "".join(margin + entry(key, held, indent + 2) for key, held in value.items())
    return f": {inline(value)}"


def item(value: Value, indent: int) -> str:
    """A list's item, with its dash."""
    if isinstance(value, dict) and ("name" in value or "question" in value or not fits_a_line(value)):
        margin = "\n" + " " * (indent + 2)
        return "- " + margin.join(entry(key, held, indent + 2) for key, held in value.items())
    return f"- {inline(value)}"


def fits_a_line(value: Value) -> bool:
    if isinstance(value, list):
        return not any(isinstance(each, dict) for each in value) and len(inline(value)) <= _WIDEST
    if isinstance(value, dict):
        return all(map(fits_a_line, value.values())) and len(inline(value)) <= _WIDEST
    return True
