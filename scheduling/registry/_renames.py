"""Carries ids from one version of a clinic file to the next."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from scheduling.clinic._catalogue import CatalogueItem
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._ids import IdEntry, IdMap, Ids
from spelling import fold_name

_TITLES = frozenset(("dr", "dra", "doutor", "doutora", "prof", "profa"))


class _Item(NamedTuple):
    """One thing in the new version."""

    name: str
    aliases: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()


class _Rule(NamedTuple):
    fits: Callable[[IdEntry, _Item], object]
    merges: bool
    """Whether the item may also continue another entry."""


def _same_name(old: IdEntry, new: _Item) -> bool:
    return fold_name(old.name) == fold_name(new.name)


def _untitled(name: str) -> list[str]:
    return [word for word in fold_name(name).split() if word not in _TITLES]


def _among(name: str, names: Iterable[str]) -> bool:
    return fold_name(name) in map(fold_name, names)


def _has_its_traits(old: IdEntry, new: _Item) -> bool:
    return bool(old.traits) and set(old.traits) <= set(new.traits)


# The surest first. Traits come before the name alone, so that units or rooms that swap names keep their ids.
_RULES = (
    _Rule(lambda old, new: set(old.traits) & set(new.traits) and _same_name(old, new), merges=True),
    _Rule(lambda old, new: old.traits and old.traits == new.traits, merges=False),
    _Rule(_same_name, merges=True),
    _Rule(lambda old, new: _among(old.name, new.aliases), merges=True),
    _Rule(lambda old, new: _untitled(old.name) == _untitled(new.name), merges=False),
    _Rule(lambda old, new: _among(new.name, (*old.aliases, *old.former_names)), merges=False),
    _Rule(_has_its_traits, merges=False),
    _Rule(_has_its_traits, merges=True),
)
# Whoever takes the name of something that was removed, and has a past of her own, is someone else.
_RULES_FOR_REMOVED = (
    _Rule(_same_name, merges=False),
    _Rule(lambda old, new: _among(old.name, new.aliases), merges=True),
    _Rule(lambda old, new: old.traits and old.traits == new.traits, merges=False),
)


def follow(ids: Ids, clinic: Clinic) -> Ids:
    """The ids for this version. What it lacks stays listed, as removed."""
    procedures = _follow(ids.procedure.entries, _items(clinic.procedures))
    places = [_Item(unit.name, unit.aliases, (fold_name(unit.address),)) for unit in clinic.units]
    units = _follow(ids.unit.entries, places or [_Item("", traits=(fold_name(clinic.address),))])
    rooms = {
        unit_id: _follow_rooms(ids.of("room", unit_id), clinic, unit.name, procedures)
        for unit in units.entries
        for unit_id in unit.ids
        if not unit.removed
    }
    return Ids(
        doctor=_follow(ids.doctor.entries, _items(clinic.doctors)),
        procedure=procedures,
        insurance=_follow(ids.insurance.entries, _items(clinic.insurances)),
        unit=units,
        rooms=ids.rooms | rooms,
    )


def fresh_id(name: str, used: Collection[str]) -> str:
    return name if name not in used else next(id for n in count(2) if (id := f"{name}-{n}") not in used)


def _items(named: Iterable[CatalogueItem]) -> list[_Item]:
    return [_Item(each.name, each.aliases) for each in named]


def _follow_rooms(rooms: IdMap, clinic: Clinic, unit: str, procedures: IdMap) -> IdMap:
    def traits(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(set(map(procedures.id_of, names))))

    old = [
        replace(room, traits=traits(procedures.name_of(id) for id in room.traits if not procedures.is_removed(id)))
        for room in rooms.entries
    ]
    listed = clinic.unit(unit).rooms if unit else None
    names = dict.fromkeys(listed or clinic.rooms(unit))
    return _follow(old, [_Item(n, traits=traits(p.name for p in clinic.procedures if n in p.rooms)) for n in names])


def _follow(entries: Sequence[IdEntry], items: Sequence[_Item]) -> IdMap:
    continued: dict[_Item, list[IdEntry]] = {item: [] for item in items}
    by_name, doubtful = {item.name: item for item in items}, []
    for entry in (entry for entry in entries if not entry.removed):
        if entry.name in by_name and not entry.traits:  # the usual case, which need not be compared with every item
            continued[by_name[entry.name]].append(entry)
        else:
            doubtful.append(entry)
    left = _match(doubtful, continued, _RULES)
    left += _match([entry for entry in entries if entry.removed], continued, _RULES_FOR_REMOVED)
    used = {id for entry in entries for id in entry.ids}
    present = []
    for item, olds in continued.items():
        ids = tuple(id for old in olds for id in old.ids) or (fresh_id(item.name, used),)
        used.update(ids)
        former = dict.fromkeys(name for old in olds for name in (old.name, *old.former_names) if name not in by_name)
        present.append(IdEntry(item.name, ids, tuple(former), item.aliases, item.traits))
    return IdMap((*present, *(replace(entry, removed=True) for entry in left)))


def _match(left: list[IdEntry], continued: dict[_Item, list[IdEntry]], rules: Iterable[_Rule]) -> list[IdEntry]:
    """Files each entry under the item that continues it, and returns those that none does."""
    for rule in rules:
        for old in list(left):
            free = (item for item, olds in continued.items() if rule.merges or not olds)
            if item := next((new for new in free if rule.fits(old, new)), None):
                continued[item].append(old)
                left.remove(old)
    return left
