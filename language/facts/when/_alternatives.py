"""Composes days and hours, in the order said, into alternatives: "terça de manhã ou quinta à tarde" is two."""

from dataclasses import dataclass, field, replace
from datetime import date, time, timedelta
from itertools import pairwise

from language.facts._types import Days, Edge, Hours, When
from language.facts.when._days import WORKDAYS
from language.facts.when._leaning import ANY_HOUR, ANY_WEEKDAY
from language.facts.when._parts import HOUR_SYMBOLS, Part
from language.facts.when._ranges import next_weekday

WEEKEND = frozenset({5, 6})
_EVENING = time(16)


@dataclass
class _Alternative:
    """Its parts by their role: `span` ("semana que vem"), `day` ("terça", "dia 10") and `hour`."""

    parts: dict[str, list[Part]] = field(default_factory=dict)

    def values(self, role: str, symbol: str) -> list[Part]:
        return [part for part in self.parts.get(role, ()) if part.symbol == symbol]

    @property
    def is_weekend(self) -> bool:
        days = self.parts.get("day", ())
        return bool(days) and all(map(_is_weekend, days))


def compose(parts: list[Part], today: date) -> list[When]:
    alternatives = [_Alternative()]
    role = ""
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        last, role = role, _role(part)
        if last and _starts_another(alternatives[-1], part, last, following):
            alternatives.append(_Alternative())
        alternatives[-1].parts.setdefault(role, []).append(part)
    _share(alternatives)
    wishes = [wish for one in alternatives if one.parts for wish in _wishes(one, today)]
    is_near = any(wish.day and wish.day - today < timedelta(3) for wish in wishes)
    return [_on_the_coming_day(wish, today) for wish in wishes] if is_near else wishes


def _on_the_coming_day(wish: When, today: date) -> When:
    """Beside "amanhã", a "quarta" is the coming one."""
    if wish.days or len(wish.weekdays) != 1:
        return wish
    day = next_weekday(today + timedelta(1), min(wish.weekdays))
    return replace(wish, days=(Days(day, day),), weekdays=frozenset())


def _role(part: Part) -> str:
    if part.symbol in HOUR_SYMBOLS:
        return "hour"
    return "span" if part.symbol == "DAYS" and part.value.first != part.value.last else "day"


def _is_weekend(part: Part) -> bool:
    if part.symbol == "DAYS":
        return bool(part.value.first.weekday() in WEEKEND)
    return part.symbol == "WEEKDAYS" and part.value <= WEEKEND


def _is_evening(part: Part | None) -> bool:
    if part is None or part.symbol not in {"HOURS", "TIME"}:
        return False
    return bool((part.value.first if part.symbol == "HOURS" else part.value.time) >= _EVENING)


def _starts_another(current: _Alternative, part: Part, last: str, following: Part | None) -> bool:
    role, is_or = _role(part), part.link == "ou"
    leads_to_hours = following is not None and _role(following) == "hour" and not following.link
    if role == "hour" and current.is_weekend and _is_evening(part) and part.link:
        return True  # "sábado de manhã ou depois das 18"
    if (last, role) == ("hour", "day") and part.link and leads_to_hours and _is_weekend(part):
        return "span" in current.parts or "day" in current.parts or is_or  # "semana que vem à noite, e sábado cedo"
    if role == last == "day" and part.link:
        # "Sábado ou durante a semana à noite", and "à noite na semana ou sábado"
        is_all_week = part.symbol == "WEEKDAYS" and part.value >= WORKDAYS
        if current.is_weekend and not _is_weekend(part):
            return leads_to_hours and (is_all_week or _is_evening(following))
        if _is_weekend(part) and not current.is_weekend and "hour" in current.parts:
            return True
        return leads_to_hours and "hour" in current.parts  # "de manhã na terça e quinta de tarde"
    if role == last:
        # "Terça de manhã, de tarde só quinta"
        leads_to_days = following is not None and _role(following) == "day" and following.link != "ou"
        return role == "hour" and leads_to_days and "day" in current.parts and not _narrows(current, part)
    return is_or or (role in current.parts and not _narrows(current, part))


def _narrows(current: _Alternative, part: Part) -> bool:
    """Whether the part says more closely what was said before: "de manhã, na sexta, depois das 9"."""
    earlier = current.parts[_role(part)][-1]
    if part.link == "ou":
        return False
    if part.symbol == "TIME":
        return earlier.symbol == "HOURS" and earlier.value.first <= part.value.time <= earlier.value.last
    if {earlier.symbol, part.symbol} == {"WEEKDAYS", "DAYS"}:
        weekdays, days = (earlier, part) if part.symbol == "DAYS" else (part, earlier)
        return days.value.first.weekday() in weekdays.value
    return part.symbol == "EDGE" or (earlier.symbol == part.symbol and _common(earlier, part) is not None)


def _common(one: Part, other: Part) -> Days | Hours | frozenset[int] | None:
    if one.symbol == "WEEKDAYS":
        return one.value & other.value or None
    if one.symbol not in {"DAYS", "HOURS"}:
        return None
    first, last = max(one.value.first, other.value.first), min(one.value.last, other.value.last)
    return type(one.value)(first, last) if first < last or (first == last and one.symbol == "DAYS") else None


def _share(alternatives: list[_Alternative]) -> None:
    """What is said once around the alternatives holds for each: "semana que vem, terça cedo ou quinta à tarde"."""
    for one, other in pairwise(alternatives):
        if "span" in one.parts and len(one.parts) > 1 and other.values("day", "WEEKDAYS"):
            other.parts.setdefault("span", one.parts["span"])
    last = alternatives[-1]
    for other in alternatives[:-1]:
        if (span := last.parts.get("span")) and span[0].link != "ou" and other.values("day", "WEEKDAYS"):
            other.parts.setdefault("span", span)
        is_set_apart = (hours := last.parts.get("hour")) and hours[0].link != "ou" and not last.is_weekend
        if hours and is_set_apart and not other.is_weekend and (hours[0].link or "span" in last.parts):
            other.parts.setdefault("hour", hours)
    first = alternatives[0]
    if next(iter(first.parts), "") == "hour" and len(first.parts) > 1:  # "de manhã, amanhã ou semana que vem"
        for other in alternatives[1:]:
            if not other.is_weekend:
                other.parts.setdefault("hour", first.parts["hour"])


def _narrowed(parts: list[Part]) -> list[Part]:
    """Parts that overlap narrow each other ("de manhã, depois das 9"), unless "ou" stands between them."""
    kept: list[Part] = []
    for part in parts:
        if kept and part.link != "ou" and (common := _common(kept[-1], part)):
            kept[-1] = part._replace(value=common)
        else:
            kept.append(part)
    return kept


def _wishes(alternative: _Alternative, today: date) -> list[When]:
    times = tuple(dict.fromkeys(part.value.time for part in alternative.values("hour", "TIME")))
    periods = _narrowed(alternative.values("hour", "HOURS"))
    is_or = any(part.link == "ou" and part.symbol == "HOURS" for part in alternative.parts.get("hour", [])[1:])
    hours = [one.value for one in periods if is_or or not any(one.value.first <= at <= one.value.last for at in times)]
    edge: Edge | None = next((part.value for part in alternative.values("hour", "EDGE")), None)
    odd: bool | None = next((part.value for part in alternative.values("day", "ODD")), None)
    if ANY_HOUR in hours:
        times, hours = (), []
    # The first time of the day, or else the afternoon, is two wishes.
    is_apart = edge and (hours or times) and any(part.link == "ou" for part in alternative.parts["hour"][1:])
    by_hour = [((), [], edge), (times, hours, None)] if is_apart else [(times, hours, edge)]
    return [
        When(days, weekdays, times=times, hours=tuple(dict.fromkeys(hours)), edge=edge, odd_days=odd)
        for days, weekdays in _days(alternative, today)
        for times, hours, edge in by_hour
    ]


def _days(alternative: _Alternative, today: date) -> list[tuple[tuple[Days, ...], frozenset[int]]]:
    spans: list[Days] = [part.value for part in _narrowed(alternative.values("span", "DAYS"))]
    dates: list[Days] = [part.value for part in alternative.values("day", "DAYS")]
    weekdays = frozenset[int]().union(*(part.value for part in _narrowed(alternative.values("day", "WEEKDAYS"))))
    if weekdays == ANY_WEEKDAY or (dates and len(weekdays) > 3):
        weekdays = frozenset()
    weekdays -= {one.first.weekday() for one in dates}
    if not weekdays:  # In "semana que vem, dia 12" the week only says where the day is.
        spans = [span for span in spans if not any(span.first <= one.first <= span.last for one in dates)]
    elif dates and not spans:  # "Amanhã ou sexta"
        dates += [Days(day, day) for day in (next_weekday(today + timedelta(1), one) for one in weekdays)]
        weekdays = frozenset()
    elif len(spans) == len(weekdays) == 1 and (spans[0].last - spans[0].first).days < 7:  # "Sexta da semana que vem"
        day = next_weekday(spans[0].first, min(weekdays))
        if today <= day <= spans[0].last:
            dates, spans, weekdays = [*dates, Days(day, day)], [], frozenset()
    if dates and weekdays:
        return [(_sorted(dates), frozenset()), (_sorted(spans), weekdays)]
    return [(_sorted(dates + spans), weekdays)]


def _sorted(days: list[Days]) -> tuple[Days, ...]:
    return tuple(sorted(set(days)))
