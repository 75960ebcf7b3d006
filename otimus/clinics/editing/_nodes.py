"""A YAML text's values, each with the place where it is written."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ruamel.yaml import YAML
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, MappingStartEvent, NodeEvent, ScalarEvent

Value: TypeAlias = "str | list[Value] | dict[str, Value] | None"

NULLS = ("", "~", "null", "Null", "NULL")
MERGE = "<<"


@dataclass
class Node:
    value: Value
    start: int
    end: int
    children: list["Node"] = field(default_factory=list)
    """A list's items, or a mapping's keys and values in turn."""
    is_block: bool = False
    """A list or mapping that is laid out by indentation, and not in brackets."""
    anchor: str = ""
    alias: str = ""

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def parse(text: str) -> Node:
    """The text must be one that loads, which limits its size and its aliases."""
    events = iter(YAML(typ="safe", pure=True).parse(text))
    first = next(event for event in events if isinstance(event, NodeEvent))
    return _node(text, first, events, {})


def _node(text: str, event: Any, events: Iterator[Any], anchors: dict[str, Value]) -> Node:
    node = Node(None, event.start_mark.index, event.end_mark.index)
    if isinstance(event, AliasEvent):
        node.alias, node.value = event.anchor, anchors[event.anchor]
        return node
    if isinstance(event, ScalarEvent):
        node.value = None if not event.style and event.value in NULLS else event.value
        node.end = node.start + len(text[node.start : node.end].rstrip())
    else:
        while not isinstance(inner := next(events), CollectionEndEvent):
            node.children.append(_node(text, inner, events, anchors))
        is_mapping = isinstance(event, MappingStartEvent)
        node.value = _mapping(text, node) if is_mapping else [child.value for child in node.children]
        node.is_block = not event.flow_style
        node.end = node.children[-1].end if node.is_block else inner.end_mark.index
    if event.anchor:
        node.anchor, anchors[event.anchor] = event.anchor, node.value
    return node


def _mapping(text: str, node: Node) -> Value:
    own: dict[str, Value] = {}
    inherited: dict[str, Value] = {}
    for key, held in node.pairs:
        if held.start == held.end:  # the parser places an empty value at whatever follows it
            held.start = held.end = key.end + text.startswith(":", key.end)
        if key.value != MERGE:
            own[str(key.value)] = held.value
            continue
        for base in held.value if isinstance(held.value, list) else [held.value]:
            assert isinstance(base, dict)
            inherited = base | inherited
    return {key: value for key, value in (inherited | own).items() if value is not None}
