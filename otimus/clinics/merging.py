"""The one rule for two edits of the same clinic: each keeps what it changed, and the later wins where both did."""

from functools import lru_cache
from typing import Any

from otimus.clinics.editing import edit, written
from spelling import fold_name

_Place = tuple[str, ...]
_ONE_VALUE = ("days", "times")
"""They may be written as lists."""


@lru_cache(maxsize=8)
def merge(base: str, earlier: str, later: str) -> tuple[str, tuple[str, ...]]:
    """The later text with the earlier one's changes to `base`, and the places at which it overruled them.

    All three are texts of clinic files. The result is not checked.
    """
    if earlier in (base, later):
        return later, ()
    overruled: list[_Place] = []
    own = written(later)
    merged = _merge((), written(base), written(earlier), own, overruled)
    return later if merged == own else edit(later, {(): merged}), tuple(": ".join(place) for place in overruled)


def _merge(place: _Place, base: Any, earlier: Any, later: Any, overruled: list[_Place]) -> Any:
    """None is a value that is absent."""
    if earlier in (base, later):
        return later
    if later == base:
        return earlier
    if isinstance(earlier, dict) and isinstance(later, dict) and isinstance(base, dict | None):
        return _merge_keys(place, base or {}, earlier, later, overruled)
    is_list = any(isinstance(each, list) for each in (base, earlier, later))
    if is_list and fold_name(place[-1]) not in _ONE_VALUE and None not in (earlier, later):
        return _merge_lists(place, _listed(base), _listed(earlier), _listed(later), overruled)
    overruled.append(place)
    return later


def _merge_keys(
    place: _Place, base: dict[str, Any], earlier: dict[str, Any], later: dict[str, Any], overruled: list[_Place]
) -> dict[str, Any]:
    sides = [{fold_name(key): value for key, value in side.items()} for side in (base, earlier, later)]
    spellings = {fold_name(key): key for key in (*later, *earlier, *later)}
    merged = {}
    for folded, key in spellings.items():
        in_base, in_earlier, in_later = (side.get(folded) for side in sides)
        if (value := _merge((*place, key), in_base, in_earlier, in_later, overruled)) is not None:
            merged[key] = value
    return merged


def _merge_lists(place: _Place, base: list[Any], earlier: list[Any], later: list[Any], overruled: list[_Place]) -> Any:
    """Named items are merged one by one. Of two changes to a doctor's hours, say, both stay only if one just adds."""
    in_base, in_earlier, in_later = (_by_name(side, base) for side in (base, earlier, later))
    if (len(in_base), len(in_earlier), len(in_later)) == (len(base), len(earlier), len(later)):
        return list(_merge_keys(place, in_base, in_earlier, in_later, overruled).values())
    are_names = all(isinstance(item, str) for item in (*earlier, *later))
    if are_names or any(all(item in side for item in base) for side in (earlier, later)):
        kept = [item for item in later if item in earlier or item not in base]
        return kept + [item for item in earlier if item not in base and item not in later]
    overruled.append(place)
    return later


def _by_name(items: list[Any], base: list[Any]) -> dict[str, Any]:
    """The named items. One that was renamed goes by its name in `base`, which is among its aliases."""
    gone = {fold_name(_name(item)) for item in base} - {fold_name(_name(item)) for item in items}
    named = {}
    for item in filter(_name, items):
        former = (alias for alias in _listed(_value(item, "aliases")) if fold_name(alias) in gone)
        name = next(former, _name(item))
        named[fold_name(name)] = (name, item)
    return dict(named.values())


def _name(item: Any) -> str:
    return _value(item, "name") or _value(item, "question") or ""


def _value(item: Any, key: str) -> Any:
    return (
        next((held for name, held in item.items() if fold_name(name) == key), None) if isinstance(item, dict) else None
    )


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
