"""Which of the clinic file's entries a name in the spreadsheet is, and what the rows say of each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Generic, TypeVar

from rapidfuzz.distance import OSA

from otimus.clinics.importing._tables import Row
from scheduling import CatalogueItem, Invalid, Span
from spelling import fold_name

Item = TypeVar("Item", bound=CatalogueItem)
Period = tuple[int, Span, str]
"""A weekday, hours in it, and the unit."""

_UNTELLING = frozenset({"de", "do", "da", "dos", "das", "em", "dr", "dra", "doutor", "doutora"})
_TITLE = re.compile(r"dra?\b", re.IGNORECASE)
_SHORTEST_MISTYPED = 4
_KEYS = {"price": "preço", "minutes": "duração", "speciality": "especialidade", "preparation": "preparo"}


@dataclass(eq=False)
class Entry(Generic[Item]):
    name: str
    index: int
    known: Item | None
    """None for one that the spreadsheet adds."""
    row: Row | None = None
    """The first that names it."""
    values: dict[str, Any] = field(default_factory=dict)
    """By the file's key."""
    insurers: dict[str, bool] = field(default_factory=dict)
    """Whether it takes each of those that the rows speak of."""
    takes_others: bool | None = None
    """Whether it takes the rest, where a row gives its whole list."""
    procedures: dict[str, Decimal | None] = field(default_factory=dict)
    """Of a doctor, each with her price."""
    periods: list[Period] = field(default_factory=list)
    _rows: dict[str, Row] = field(default_factory=dict)

    def set(self, key: str, value: object, row: Row) -> None:
        first = self._rows.setdefault(key, row)
        if self.values.setdefault(key, value) != value:
            of_sheet = (f" of {first.sheet}", f" da aba {first.sheet}") if first.sheet != row.sheet else ("", "")
            raise Invalid(
                f"row {first.number}{of_sheet[0]} gives {self.name!r} another value for {key}; keep one",
                f"A linha {first.number}{of_sheet[1]} dá a “{self.name}” outro valor de {_KEYS.get(key, key)}.",
            )


class Entries(Generic[Item]):
    """One of the file's lists."""

    def __init__(self, key: str, items: Sequence[Item]) -> None:
        self.key = key
        self.all = [Entry(item.name, index, item) for index, item in enumerate(items)]
        names = [(name, one) for item, one in zip(items, self.all, strict=True) for name in (item.name, *item.aliases)]
        self._exact = {fold_name(name): entry for name, entry in names}
        self._in_the_file = [(_words(name), entry) for name, entry in names]
        self._added: dict[tuple[str, ...], Entry[Item]] = {}

    def find(self, name: str) -> Entry[Item] | None:
        """Whatever its case, accents, title and small words."""
        words = _words(name)
        same = {entry for known, entry in self._in_the_file if known == words}
        return self._exact.get(fold_name(name)) or (same.pop() if len(same) == 1 else self._added.get(words))

    def take(self, name: str, row: Row) -> Entry[Item]:
        """Finds it or adds it. Raises `Invalid` when it may be either."""
        name = " ".join(name.split())
        if not (entry := self.find(name)):
            words = _words(name)
            if not re.search(r"[^\W\d]", name):
                raise Invalid(f"{name!r} is not a name", f"“{name}” não é um nome.")
            if near := next((one for known, one in self._in_the_file if self._resembles(words, known)), None):
                raise is_it_the_same(name, near.name)
            entry = self._added[words] = Entry[Item](name, len(self.all), None)
            self.all.append(entry)
        entry.row = entry.row or row
        return entry

    def split(self, cell: str) -> list[str]:
        """The names in a cell. One may itself hold "e" or "/", as "Mamas e axilas" and "Ana Costa e Silva" do."""
        if self.find(cell):
            return [cell]
        names: list[str] = []
        for piece in filter(None, map(str.strip, re.split(r"[,;|]", cell))):
            lines = piece.splitlines()
            for line in lines if self.key != "doctors" or self._are_names(lines) else [piece]:
                parts = [part.strip() for part in re.split(r"/| e ", line, flags=re.IGNORECASE) if part.strip()]
                names += parts if self._are_names(parts) and not self.find(line) else [line]
        return names

    def _are_names(self, parts: list[str]) -> bool:
        return self.key == "insurances" or all(self.find(part) or _TITLE.match(part) for part in parts)

    def _resembles(self, words: tuple[str, ...], known: tuple[str, ...]) -> bool:
        ours, theirs = set(known) - set(words), set(words) - set(known)
        is_a_part = not (ours and theirs)  # of "Dra. Ana Lins", "Dra. Ana" is; but "Ultrassom" may be another exam
        if not (ours or theirs) or (is_a_part and self.key != "procedures"):
            return True
        if len(ours) != 1 or len(theirs) != 1:
            return False
        one, other = ours.pop(), theirs.pop()
        are_words = (one + other).isalpha() and min(len(one), len(other)) >= _SHORTEST_MISTYPED
        return are_words and OSA.distance(one, other) == 1


def is_it_the_same(name: str, known: str) -> Invalid:
    return Invalid(
        f"is {name!r} the file's {known!r}? Write it the same, or add it to the file first",
        f"“{name}” é o mesmo que “{known}”? Se for, escreva igual. Se não for, cadastre-o antes.",
    )


def _words(name: str) -> tuple[str, ...]:
    return tuple(word for word in fold_name(name).split() if word not in _UNTELLING)
