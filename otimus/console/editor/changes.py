"""What differs between two versions of a clinic, in the words of its forms."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from otimus.console.editor.fields import Choice, Choices, Field, Switch
from otimus.console.editor.topics import OPERATORS_KEYS, TOPICS, Topic, name_of
from scheduling import Clinic
from spelling import fold_name


@dataclass(frozen=True)
class FieldChange:
    label: str
    before: list[str]
    after: list[str]
    """Of a list, only what left it and what entered it."""
    is_list: bool


@dataclass(frozen=True)
class ItemChange:
    topic: Topic
    name: str
    """Empty for a topic that has no items."""
    how: Literal["added", "changed", "removed"]
    fields: list[FieldChange]
    warning: str = ""


@lru_cache(maxsize=16)
def changes(before: Clinic | None, after: Clinic) -> list[ItemChange]:
    """With nothing before, it describes the whole clinic."""
    pairs = {slug: _paired(topic, before, after) for slug, topic in TOPICS.items()}
    renamed = {
        name_of(old): name_of(new) for slug in pairs if TOPICS[slug].key for old, new in pairs[slug] if old and new
    }
    found = []
    for slug, topic in TOPICS.items():
        for old, new in pairs[slug]:
            name = name_of(new or old) if topic.key else ""
            if not new:
                found.append(ItemChange(topic, name, "removed", []))
            elif old != new and (fields := list(_fields(topic, old, new, after, renamed))):
                how: Literal["added", "changed"] = "changed" if old else "added"
                found.append(ItemChange(topic, name, how, fields, topic.warning(new, after)))
            elif not old and topic.key:
                found.append(ItemChange(topic, name, "added", []))
    return found


def operators_changes(before: Clinic, after: Clinic) -> list[str]:
    return [said for key, said in OPERATORS_KEYS.items() if getattr(before, key) != getattr(after, key)]


def _paired(topic: Topic, before: Clinic | None, after: Clinic) -> list[tuple[Any, Any]]:
    """An item was renamed when one version has its other name among its aliases."""
    if not topic.key:
        return [(before, after)]
    left = topic.items(before) if before else {}
    same = [(left.pop(id, None), item) for id, item in topic.items(after).items()]
    pairs = []
    for old, new in same:
        former = None if old else next((id for id, item in left.items() if _is_renamed(item, new)), None)
        pairs.append((left.pop(former) if former else old, new))
    return pairs + [(old, None) for old in left.values()]


def _is_renamed(old: Any, new: Any) -> bool:
    def knows(one: Any, other: Any) -> bool:
        return fold_name(name_of(other)) in map(fold_name, (name_of(one), *getattr(one, "aliases", ())))

    return knows(old, new) or knows(new, old)


def _fields(topic: Topic, old: Any, new: Any, clinic: Clinic, renamed: Mapping[str, str]) -> Iterator[FieldChange]:
    for field in _in_force(topic.fields, new):
        was, now = (field.lines(field.value_in(section), clinic) for section in (old, new))
        if isinstance(field, Choice | Choices):
            was = [renamed.get(line, line) for line in was]
        is_its_title = not old and topic.key and field is topic.fields[0]
        if set(was) != set(now) and not is_its_title:
            yield _change(field, was, now) if old else FieldChange(field.label, [], now, field.is_list)


def _in_force(fields: tuple[Field, ...], section: Any) -> Iterator[Field]:
    for field in fields:
        yield field
        if isinstance(field, Switch) and field.value_in(section):
            yield from _in_force(field.fields, section)


def _change(field: Field, was: list[str], now: list[str]) -> FieldChange:
    if field.is_list if was and now else not field.blank:
        return FieldChange(field.label, [x for x in was if x not in now], [x for x in now if x not in was], True)
    return FieldChange(field.label, was or [field.blank], now or [field.blank], False)
