"""A topic's form. Only what she changed is written, so that two managers can edit at the same time."""

from collections.abc import Collection, Mapping
from typing import Any

from otimus.clinics.editing import edit, written
from otimus.clinics.files import parse_version
from otimus.console.editor.fields import Field, Pairs, Posted, Rows, Switch, flattened
from otimus.console.editor.references import removing, renaming
from otimus.console.editor.topics import OPERATORS_KEYS, TOPICS, UNITS, Topic, digest
from scheduling import CatalogueItem, Clinic, ClinicFileError, KeyPath, Problem
from spelling import fold_name

_CHANGED = (
    "Outra pessoa mudou este campo enquanto você editava. Agora ele diz: {}. Para ficar com o seu, salve de novo."
)
_TOO_MUCH = "O cadastro da clínica ficaria grande demais. Encurte os textos, ou remova o que não é mais usado."


class TopicForm:
    def __init__(self, topic: Topic, clinic: Clinic, index: int | None = None, *, locked: Collection[str] = ()) -> None:
        """`index` is the item's place in the topic's list, and None for a new one. `locked` fields are only shown."""
        self.topic, self.clinic, self.locked = topic, clinic, locked
        items = getattr(clinic, topic.key) if topic.key else ()
        self.item = None if index is None else items[index]
        self._path: KeyPath = (topic.key, len(items) if index is None else index) if topic.key else ()
        section = self.item if topic.key else clinic
        self._values = {field.key: field.value_in(section) for field in topic.every_field}
        self._shown = {field.key: field.shown(self._values[field.key]) for field in topic.every_field}
        self.typed = dict(self._shown)
        self.problems: dict[str, str] = {}
        """By the name of the input."""
        self.other_problems: list[str] = []

    def seen(self, key: str) -> str:
        """Comes back with the form, and tells what she changed from what someone else did."""
        return digest(self._shown[key])

    def fill(self, posted: Posted) -> None:
        """Takes what she changed. A field that someone else changed too becomes a problem."""
        self._fill(self.topic.fields, posted)

    def saved(self, source: str, published: Clinic) -> str | None:
        """The draft's text with her changes, or None if there are problems. It blocks."""
        if self.problems:
            return None
        changes: dict[KeyPath, object] = {self._path: {}} if self.topic.key and not self.item else {}
        changes |= self._changes(self.topic.fields, source) | self._following_the_name(published)
        return self._checked(source, changes, self._path) if changes else source

    def removed(self, source: str) -> str | None:
        """The draft's text without the item, or None if there are problems. It blocks."""
        name = self.item.name if isinstance(self.item, CatalogueItem) else ""
        return self._checked(source, removing(self.clinic, self.topic.key, name) | {self._path: None}, None)

    def _fill(self, fields: tuple[Field, ...], posted: Posted) -> None:
        def is_touched(field: Field) -> bool:
            seen = posted.get(f"seen:{field.key}")
            return seen is not None and field.key not in self.locked and seen != digest(field.read(posted, field.key))

        for field in fields:
            if not any(map(is_touched, flattened((field,)))):
                continue
            typed = self.typed[field.key] = field.read(posted, field.key)
            if self.seen(field.key) not in (posted.get(f"seen:{field.key}"), digest(typed)):
                now = "; ".join(field.lines(self._values[field.key], self.clinic)) or field.blank or "nada"
                self.problems[field.key] = _CHANGED.format(now.rstrip("."))
            if isinstance(field, Pairs):
                self.problems.update(field.gaps(typed))
            if isinstance(field, Switch) and typed:
                self._fill(field.fields, posted)

    def _changes(self, fields: tuple[Field, ...], source: str) -> dict[KeyPath, object]:
        changes: dict[KeyPath, object] = {}
        for field in fields:
            typed, path = self.typed[field.key], (*self._path, *field.path)
            if typed != self._shown[field.key]:
                is_listed = isinstance(field, Rows) and not isinstance(field, Pairs) and typed
                changes[path] = self._rows(field, _at(written(source), path)) if is_listed else field.written(typed)
            if isinstance(field, Switch) and typed:
                changes |= self._changes(field.fields, source)
        return changes

    def _rows(self, field: Any, held: Any) -> list[object]:
        """The rows that she left alone stay as they were written."""
        old = held if isinstance(held, list) else [held]
        kept = {digest(row): as_written for row, as_written in zip(self._shown[field.key], old, strict=False)}
        return [kept.get(digest(row)) or field.written_row(row) for row in self.typed[field.key]]

    def _following_the_name(self, published: Clinic) -> dict[KeyPath, object]:
        """A published name stays as an alias, by which its appointments follow it."""
        clinic, key = self.clinic, self.topic.key
        if self.topic is UNITS and not self.item and len(clinic.units) == 1:  # shifts did not have to name it
            return renaming(clinic, key, clinic.units[0].name, clinic.units[0].name)
        if not isinstance(self.item, CatalogueItem):
            return {}
        old, new = self.item.name, self.typed["name"]
        if not new or (new, self.typed["aliases"]) == (old, self._shown["aliases"]):
            return {}
        former = [old] if any(item.name == old for item in getattr(published, key)) else []
        aliases = dict.fromkeys([*self.typed["aliases"].splitlines(), *former])
        others = [alias for alias in aliases if fold_name(alias) != fold_name(new)]
        return renaming(clinic, key, old, new) | {(*self._path, "aliases"): others or None}

    def _checked(self, source: str, changes: Mapping[KeyPath, object], own: KeyPath | None) -> str | None:
        edited = edit(source, changes)
        try:
            parse_version(edited)
        except ClinicFileError as error:
            for problem in error.problems:
                if name := own is not None and self._input_of(problem.path, own):
                    self.problems.setdefault(name, problem.portuguese)
                else:
                    self.other_problems.append(_elsewhere(problem, edited))
            self.other_problems = list(dict.fromkeys(self.other_problems)) if error.problems else [_TOO_MUCH]
            return None
        return edited

    def _input_of(self, path: KeyPath, own: KeyPath) -> str:
        if own and path[0] == own[0] and path[2:] in (("name",), ("aliases",)) and path[1] != own[1]:
            return "name" if self.typed["name"] != self._shown["name"] else "aliases"  # the later namesake is blamed
        if path[: len(own)] != own or not (below := path[len(own) :]):
            return ""
        fields = self.topic.every_field
        holding = [field for field in fields if below[: len(field.path)] == field.path]
        field = holding[-1] if holding else next((each for each in fields if each.path[: len(below)] == below), None)
        return field.input_at(below[len(field.path) :], self.typed[field.key]) if field else ""


def _elsewhere(problem: Problem, source: str) -> str:
    """A problem that the change causes in another part of the clinic."""
    key = problem.path[0] if problem.path else ""
    if key in OPERATORS_KEYS:
        return f"Isto afeta {OPERATORS_KEYS[str(key)]}; fale com quem instalou o otimus. {problem.portuguese}"
    owners = (t for t in TOPICS.values() if key == t.key or (not t.key and any(key == f.path[0] for f in t.fields)))
    topic = next(owners, None)
    name = _at(written(source), (*problem.path[:2], "name")) if topic and topic.key and problem.path[1:] else None
    return f"Em {name or topic.title}: {problem.portuguese}" if topic else problem.portuguese


def _at(values: Any, path: KeyPath) -> Any:
    """In a text's values, whose keys are in any case and whose lists may be a lone item."""
    for step in path:
        if isinstance(step, int):
            values = next(iter((values if isinstance(values, list) else [values])[step:]), None)
        else:
            pairs = values.items() if isinstance(values, dict) else ()
            values = next((held for key, held in pairs if fold_name(key) == fold_name(step)), None)
    return values
