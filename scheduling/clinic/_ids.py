"""The ids under which a clinic's doctors, procedures, insurers, units and rooms are stored.

An id is the first name that the thing had. The rest of the program uses today's names, and `_rows.py` translates.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args

IdKind = Literal["doctor", "procedure", "insurance", "unit", "room"]
ID_KINDS: tuple[IdKind, ...] = get_args(IdKind)
"""Each is also a column of `appointments`."""


class RowNames(NamedTuple):
    doctor: str
    procedure: str
    insurance: str
    unit: str
    room: str


@dataclass(frozen=True)
class IdEntry:
    name: str
    """Today's, or the last one if it was removed."""
    ids: tuple[str, ...]
    """Several once entries were merged. New rows get the first."""
    former_names: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    """What else it is known by: a unit's address, or the ids of the procedures that use a room."""
    removed: bool = False


@dataclass(frozen=True)
class IdMap:
    """The things of one kind. For what it does not list, the id is the name."""

    entries: tuple[IdEntry, ...] = ()

    def name_of(self, id: str) -> str:
        return self._by_id[id].name if id in self._by_id else id

    def id_of(self, name: str) -> str:
        return self.ids_of(name)[0]

    def ids_of(self, name: str) -> tuple[str, ...]:
        return self._by_name[name].ids if name in self._by_name else (name,)

    def current_name(self, name: str) -> str:
        return self._by_name[name].name if name in self._by_name else name

    def is_removed(self, id: str) -> bool:
        return id in self._by_id and self._by_id[id].removed

    @cached_property
    def _by_id(self) -> dict[str, IdEntry]:
        return {id: entry for entry in self.entries for id in entry.ids}

    @cached_property
    def _by_name(self) -> dict[str, IdEntry]:
        """Where two entries claim a name, it belongs to the one that bears it today."""
        return (
            {name: entry for entry in self.entries for name in entry.aliases}
            | {name: entry for entry in self.entries for name in entry.former_names}
            | {entry.name: entry for entry in self.entries if entry.removed}
            | {entry.name: entry for entry in self.entries if not entry.removed}
        )


_UNLISTED = IdMap()


@dataclass(frozen=True)
class Ids:
    doctor: IdMap = _UNLISTED
    procedure: IdMap = _UNLISTED
    insurance: IdMap = _UNLISTED
    unit: IdMap = _UNLISTED
    """A clinic with no units has one, whose name is empty."""
    rooms: dict[str, IdMap] = field(default_factory=dict)
    """By the unit's id, as rooms of one name in two units are two rooms."""

    def of(self, kind: IdKind, unit_id: str = "") -> IdMap:
        found: IdMap = self.rooms.get(unit_id, _UNLISTED) if kind == "room" else getattr(self, kind)
        return found

    def place(self, unit: str, room: str) -> dict[str, str]:
        """The columns that store this unit and room."""
        unit_id = self.unit.id_of(unit)
        return {"unit": unit_id, "room": self.of("room", unit_id).id_of(room)}

    def names(self, row: Any) -> RowNames:
        """Today's names for a row of `appointments`."""
        is_nowhere = not (row.unit or row.room or row.procedure)  # a doctor's block holds in every unit
        return RowNames(
            self.doctor.name_of(row.doctor),
            self.procedure.name_of(row.procedure),
            self.insurance.name_of(row.insurance),
            "" if is_nowhere else self.unit.name_of(row.unit),
            self.of("room", row.unit).name_of(row.room),
        )
