"""Text from outside, in a form that a database can hold."""

from typing import Any


def storable(value: Any) -> Any:
    """JSON can carry NUL and half an emoji. What is not text is left for its validator to refuse."""
    return value.replace("\0", "").encode(errors="replace").decode() if isinstance(value, str) else value
