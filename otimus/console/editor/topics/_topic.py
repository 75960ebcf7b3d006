"""A part of the clinic that has a page of its own, and the fields that several parts share."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from hashlib import sha256
from typing import Any

from language.facts import write_date
from otimus.console.editor.fields import Day, Field, Lines, Options, Periods, Rows, Times, Weekdays, flattened
from scheduling import CatalogueItem, Clinic


@dataclass(frozen=True)
class Topic:
    slug: str
    title: str
    about: str
    icon: str
    groups: dict[str, tuple[Field, ...]]
    """The form's fields, under their headings."""
    _: KW_ONLY
    key: str = ""
    """The file's list, for a topic whose form edits one item of it."""
    new: str = ""
    """What a new item is called."""
    summary: Callable[[Any, Clinic], str] = lambda *_: ""
    warning: Callable[[Any, Clinic], str] = lambda *_: ""
    """Why patients cannot book an item that is valid."""

    @property
    def fields(self) -> tuple[Field, ...]:
        return tuple(field for fields in self.groups.values() for field in fields)

    @property
    def every_field(self) -> list[Field]:
        return list(flattened(self.fields))

    def items(self, clinic: Clinic) -> dict[str, Any]:
        """By the id in their address, which outlasts another manager's adding or removing others."""
        items, seen = {}, Counter[str]()
        for item in getattr(clinic, self.key):
            items[digest((name := name_of(item), seen[name]))] = item
            seen[name] += 1
        return items


def name_of(item: Any) -> str:
    return str(item.name if isinstance(item, CatalogueItem) else item.question)


def digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:16]


def named(key: str) -> Options:
    return lambda clinic: as_options(item.name for item in getattr(clinic, key))


def as_options(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


def aliases(example: str) -> Field:
    return Lines("aliases", "Outros nomes", f"Um por linha, como {example}. Ao mudar o nome, o antigo entra aqui.")


DAYS = Weekdays("days", "Dias")
TIMES = Times("times", "Horários", "Como 08:00-12:00, 14:00-18:00")


def weekly_hours(key: str, label: str, hint: str) -> Field:
    return Rows(key, label, hint, fields=(DAYS, TIMES), add="Adicionar horário")


def periods(key: str, label: str, hint: str, add: str) -> Field:
    fields = (
        Day("from", "De"),
        Day("to", "Até", "Em branco, só um dia"),
        Times("times", "Horários", blank="O dia todo"),
    )
    return Periods(key, label, hint, fields=fields, add=add, say=_period)


def _period(period: Any) -> str:
    days = " a ".join(dict.fromkeys(map(write_date, (period.first, period.last))))
    return ", ".join([days, *map(str, period.times)])
