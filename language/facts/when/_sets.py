"""Wishes as sets of times: one less another, and several as few."""

from dataclasses import replace
from datetime import date, time, timedelta

from language.facts._types import Days, Hours, When
from language.facts.when._hours import shifted
from language.facts.when._leaning import ANY_HOUR, ANY_WEEKDAY

_DAWN = time(7)
_SHORTEST = 25
"""Minutes. A shorter gap that a refusal leaves is no time to come."""


def without(wish: When, refused: When, today: date) -> list[When]:
    """The pieces of the wish that are left: its other days, and the refused days at its other hours."""
    has_hours = bool(refused.hours or refused.times)
    inside = _on_days_of(wish, refused)
    rest = _at_other_hours(inside, refused) if has_hours and inside is not None else None
    if has_hours and (inside is None or rest == inside or not has_a_day(inside, today)):
        return [wish]
    pieces = [rest]
    if refused.days:
        pieces.append(replace(wish, not_days=wish.not_days + refused.days))
    if refused.weekdays and (others := _on_days_of(wish, When(refused.days, ANY_WEEKDAY - refused.weekdays))):
        pieces.append(others if refused.weekdays != ANY_WEEKDAY else None)
    if refused.odd_days is not None:
        pieces.append(_on_days_of(wish, When(odd_days=not refused.odd_days)))
    return [piece for piece in pieces if piece is not None and has_a_day(piece, today)]


def merged(wishes: list[When]) -> list[When]:
    """The same times in fewer wishes. Those that differ only in their days, or in their weekdays, become one."""
    kept: list[When] = []
    for wish in wishes:
        for at, other in enumerate(kept):
            if wish == other or (wish.days and other.days and replace(wish, days=other.days) == other):
                kept[at] = replace(other, days=tuple(sorted({*other.days, *wish.days})))
                break
            if wish.weekdays and other.weekdays and replace(wish, weekdays=other.weekdays) == other:
                kept[at] = replace(other, weekdays=other.weekdays | wish.weekdays)
                break
        else:
            kept.append(wish)
    return kept


def has_a_day(wish: When, today: date) -> bool:
    """Whether any day from today on suits it. Every stretch of days that it allows starts at one of these."""
    starts = [today, *(days.first for days in wish.days), *(days.last for days in wish.not_days)]
    return any(
        wish.allows_day(start + timedelta(ahead))
        for start in starts
        if today <= start < date.max
        for ahead in range(15)
    )


def _on_days_of(wish: When, other: When) -> When | None:
    common = [Days(max(a.first, b.first), min(a.last, b.last)) for a in wish.days for b in other.days]
    days = tuple(one for one in common if one.first <= one.last) if common else wish.days or other.days
    weekdays = (wish.weekdays or ANY_WEEKDAY) & (other.weekdays or ANY_WEEKDAY)
    if (common and not days) or not weekdays or {wish.odd_days, other.odd_days} == {True, False}:
        return None
    odd_days = wish.odd_days if other.odd_days is None else other.odd_days
    return replace(wish, days=days, weekdays=frozenset() if weekdays == ANY_WEEKDAY else weekdays, odd_days=odd_days)


def _at_other_hours(wish: When, refused: When) -> When | None:
    hours = list(wish.hours) if wish.hours or wish.times else [ANY_HOUR]
    for gap in (*refused.hours, *(Hours(at, at) for at in refused.times)):
        hours = [piece for one in hours for piece in _outside(one, gap)]
    times = tuple(at for at in wish.times if not refused.allows_time(at))
    return replace(wish, hours=tuple(hours), times=times) if hours or times else None


def _outside(hours: Hours, gap: Hours) -> list[Hours]:
    if gap.last < hours.first or hours.last < gap.first:
        return [hours]
    pieces = [Hours(hours.first, shifted(gap.first, -1))] if hours.first < gap.first else []
    pieces += [Hours(shifted(gap.last, 1), hours.last)] if gap.last < min(hours.last, time(23, 59)) else []
    return [piece for piece in pieces if shifted(piece.first, _SHORTEST) <= piece.last and piece.last >= _DAWN]
