"""The kinds of field. Each shows a value of the clinic in a form, reads it back, writes it and says it in words.

None of them checks anything: what was typed goes into the clinic's text, which is checked as any file is.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar

from starlette.datastructures import ImmutableMultiDict

from language.facts import write_date, write_list, write_money
from otimus.console.staff import words
from scheduling import Clinic, KeyPath

Posted = ImmutableMultiDict[str, Any]
Options = Callable[[Clinic], Mapping[str, str]]
"""Labels by value."""

ALL = "*"
_DAYS = {"mon": "seg", "tue": "ter", "wed": "qua", "thu": "qui", "fri": "sex", "sat": "sáb", "sun": "dom"}


@dataclass(frozen=True)
class Field:
    """A line of text, and what the other kinds have in common."""

    key: str
    """As in the clinic file, with dots between levels."""
    label: str
    hint: str = ""
    _: KW_ONLY
    rare: bool = False
    """In a row, it is folded away until it is used."""
    wide: bool = False
    blank: str = ""
    """What no value means."""
    options: Options = lambda _: {}
    """For a line of text, these are suggestions."""

    widget: ClassVar[str] = "text"
    is_list: ClassVar[bool] = False

    @property
    def path(self) -> KeyPath:
        return tuple(self.key.split("."))

    def value_in(self, section: Any) -> Any:
        for key in self.path:
            if section is not None:
                keys = type(section).model_fields
                section = getattr(section, next(name for name, each in keys.items() if (each.alias or name) == key))
        return section

    def shown(self, value: Any) -> Any:
        """As `read` would return it, were the form sent back untouched."""
        return "" if value is None else " ".join(_clean(str(value)).split())

    def read(self, posted: Posted, name: str) -> Any:
        return " ".join(_clean(str(posted.get(name, ""))).split())

    def written(self, typed: Any) -> object:
        """For the clinic's text. None leaves the key out."""
        return typed or None

    def lines(self, value: Any, clinic: Clinic) -> list[str]:
        """In words. There are none for a blank value."""
        return [shown] if (shown := self.shown(value)) else []

    def input_at(self, below: KeyPath, typed: Any) -> str:
        """The name of the input that holds what lies at that path below this field."""
        return self.key


class Paragraph(Field):
    widget = "paragraph"

    def shown(self, value: Any) -> Any:
        return _clean(value or "")

    def read(self, posted: Posted, name: str) -> Any:
        return _clean(str(posted.get(name, "")))


class Lines(Field):
    """A list of names, one to a line."""

    widget, is_list = "lines", True

    def shown(self, value: Any) -> Any:
        return "\n".join(self._each(value or ()))

    def read(self, posted: Posted, name: str) -> Any:
        return "\n".join(
            filter(None, (" ".join(line.split()) for line in _clean(str(posted.get(name, ""))).split("\n")))
        )

    def written(self, typed: Any) -> object:
        return typed.split("\n") if typed else None

    def lines(self, value: Any, clinic: Clinic) -> list[str]:
        return self._each(value or ())

    def _each(self, values: tuple[str, ...]) -> list[str]:
        return list(map(_clean, values))


class Phones(Lines):
    def _each(self, values: tuple[str, ...]) -> list[str]:
        return list(map(words.phone, values))


class Phone(Field):
    def shown(self, value: Any) -> Any:
        return words.phone(value) if value else ""


class Number(Field):
    """A value that `blank` spells is left out, being the file's default."""

    widget = "number"

    def shown(self, value: Any) -> Any:
        text = "" if value is None else f"{value:.10g}".replace(".", ",")
        return "" if text == self.blank else text


class Money(Field):
    widget = "money"

    def shown(self, value: Any) -> Any:
        return "" if value is None else write_money(value).removeprefix("R$ ")

    def lines(self, value: Any, clinic: Clinic) -> list[str]:
        return [] if value is None else [write_money(value)]


class Weeks(Field):
    """Of pregnancy, held as days."""

    def shown(self, value: Any) -> Any:
        return "" if value is None else f"{value // 7}s{value % 7}d"


class Day(Field):
    widget = "date"

    def lines(self, value: Any, clinic: Clinic) -> list[str]:
        return [write_date(value)] if value else []


class Clock(Field):
    widget = "time"

    def shown(self, value: Any) -> Any:
        return "" if value is None else f"{value:%H:%M}"


class Times(Field):
    def shown(self, value: Any) -> Any:
        return ", ".join(map(str, value or ()))


@dataclass(frozen=True)
class Flag(Field):
    _: KW_ONLY
    blank: str = "Não"

    widget = "flag"

    def shown(self, value: Any) -> Any:
        return "true" if value else ""

    def written(self, typed: Any) -> object:
        return bool(typed)

    def lines(self, value: Any, clinic: Clinic) -> list[str]:
        return ["Sim"] if value else []


@dataclass(frozen=True)
class Switch(Flag):
    """A section that the file may leave out. Its fields count only while it is on."""

    _: KW_ONLY
    fields: tuple[Field, ...]

    widget = "switch"

    def written(self, typed: Any) -> object:
        return {} if typed else None


class Choice(Field):
    widget = "choice"

    def lines(self, value: Any, clinic: Clinic) -> list[str]:
        return [self.options(clinic).get(value, value)] if value else []


class Choices(Field):
    """With `blank`, a key that is left out means all of them."""

    widget, is_list = "choices", True

    def shown(self, value: Any) -> Any:
        return [ALL] if value is None and self.blank else sorted(map(str, value or ()))

    def read(self, posted: Posted, name: str) -> Any:
        chosen = sorted(set(map(str, posted.getlist(name))))
        return [ALL] if ALL in chosen and self.blank else chosen

    def written(self, typed: Any) -> object:
        return None if typed == [ALL] else typed

    def lines(self, value: Any, clinic: Clinic) -> list[str]:
        if self.blank and value == ():
            return ["Nenhum"]
        labels = self.options(clinic) if value else {}
        return [labels.get(each, each) for each in value or ()]


@dataclass(frozen=True)
class Weekdays(Choices):
    _: KW_ONLY
    options: Options = lambda _: {str(number): label for number, label in enumerate(_DAYS.values())}

    widget, is_list = "days", False

    def written(self, typed: Any) -> object:
        days = [number for number in range(7) if str(number) in typed]
        names = [list(_DAYS)[number] for number in days]
        return f"{names[0]}-{names[-1]}" if _is_a_run(days) else ", ".join(names) or None

    def lines(self, value: Any, clinic: Clinic) -> list[str]:
        names = [list(_DAYS.values())[number] for number in value or ()]
        if not names:
            return []
        return [f"{names[0]} a {names[-1]}" if _is_a_run(list(value)) else write_list(names)]


@dataclass(frozen=True)
class Rows(Field):
    """A list whose items have fields of their own. Its inputs are named as in `hours.0.times`."""

    _: KW_ONLY
    fields: tuple[Field, ...]
    add: str
    """The label of the button."""
    say: Callable[[Any], str] | None = None

    widget, is_list = "rows", True

    @property
    def blank_row(self) -> dict[str, Any]:
        return {field.key: field.shown(None) for field in self.fields}

    def shown(self, value: Any) -> Any:
        return [
            {field.key: field.shown(held) for field, held in zip(self.fields, row, strict=True)}
            for row in self._values(value)
        ]

    def read(self, posted: Posted, name: str) -> Any:
        rows = (
            {field.key: field.read(posted, f"{name}.{number}.{field.key}") for field in self.fields}
            for number in dict.fromkeys(posted.getlist(name))
        )
        return [row for row in rows if row != self.blank_row]

    def written(self, typed: Any) -> object:
        return [self.written_row(row) for row in typed] or None

    def written_row(self, row: dict[str, Any]) -> dict[str, object]:
        return {field.key: field.written(row[field.key]) for field in self.fields}

    def lines(self, value: Any, clinic: Clinic) -> list[str]:
        if self.say:
            return list(map(self.say, value or ()))
        return [" · ".join(self._said(row, clinic)) for row in self._values(value)]

    def input_at(self, below: KeyPath, typed: Any) -> str:
        if not (below and isinstance(below[0], int) and below[0] < len(typed)):
            return self.key
        keys = [field.key for field in self.fields if field.key in below[1:2]]
        return ".".join([self.key, str(below[0]), *keys])

    def _values(self, value: Any) -> list[tuple[Any, ...]]:
        return [tuple(field.value_in(item) for field in self.fields) for item in value or ()]

    def _said(self, row: tuple[Any, ...], clinic: Clinic) -> Iterator[str]:
        for field, held in zip(self.fields, row, strict=True):
            if said := ", ".join(field.lines(held, clinic)):
                yield f"{field.label.lower()}: {said}" if field.rare else said


class Periods(Rows):
    def written_row(self, row: dict[str, Any]) -> dict[str, object]:
        return super().written_row(row | {"to": row["to"] or row["from"]})


class Pairs(Rows):
    """A mapping. Of its two fields, the first is the key."""

    def written(self, typed: Any) -> object:
        key, value = self.fields
        return {row[key.key]: value.written(row[value.key]) for row in typed} or None

    def input_at(self, below: KeyPath, typed: Any) -> str:
        key, value = self.fields
        number = next((number for number, row in enumerate(typed) if row[key.key] in below[:1]), None)
        return self.key if number is None else f"{self.key}.{number}.{value.key}"

    def gaps(self, typed: Any) -> Iterator[tuple[str, str]]:
        """The inputs, each with its problem, that a mapping would drop without a word."""
        key, seen = self.fields[0], set()
        for number, row in enumerate(typed):
            if row[key.key] in seen:
                yield f"{self.key}.{number}.{key.key}", "Este já aparece em outra linha."
            seen.add(row[key.key])
            yield from ((f"{self.key}.{number}.{name}", "Preencha este campo.") for name in row if not row[name])

    def _values(self, value: Any) -> list[tuple[Any, ...]]:
        return list((value or {}).items())


def flattened(fields: tuple[Field, ...]) -> Iterator[Field]:
    for field in fields:
        yield field
        if isinstance(field, Switch):
            yield from flattened(field.fields)


def _is_a_run(days: list[int]) -> bool:
    return len(days) > 2 and days[-1] - days[0] == len(days) - 1


def _clean(text: str) -> str:
    """As a file's text is read. A browser sends its own line breaks, and pasted text brings control characters."""
    text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", text)).replace("\xa0", " ")
    return re.sub(r"[\0-\x08\x0b-\x1f\x7f]", "", text).strip()
