"""Turns what she says of her life into times wanted and times ruled out: "saio às 17", "viajo dia 20, quero antes"."""

from dataclasses import replace
from datetime import date, time
from itertools import pairwise

from language.facts._types import Days, Hours
from language.facts.when._hours import AFTERNOON, MORNING, OFFICE_HOURS, shifted
from language.facts.when._leaning import ANY_HOUR, ANY_WEEKDAY
from language.facts.when._parts import TURNING, WISHED, Limit, Mention, Part, Side, Stance
from language.facts.when._ranges import days_after, days_before, next_weekday

TRAVEL = 30
"""Minutes from her work to the clinic, unless she says."""
_VISIT = 30
_COMMITMENT = 90
"""How long one lasts when she gives only its start."""
_MORNING_SHIFT = time(9)
"""Who starts by then is not offered the dawn, unless she asks for it."""


def join_statements(mentions: list[Mention]) -> list[Mention]:
    """Makes one mention of "segunda trabalho de manhã", and a range of "entro às 8 e saio às 17"."""
    joined: list[Mention] = []
    for mention in mentions:
        last = joined[-1] if joined else None
        if last and last.stance is mention.stance and not mention.parts[0].link:
            last.parts += mention.parts
        elif last and (span := _from_start_to_end(last, mention)):
            joined[-1] = Mention([*last.parts[:-1], span] if span.symbol == "HOURS" else [span], Stance.BUSY)
        elif last and _goes_back(last, mention):
            joined.append(replace(mention, stance=Stance.LEAVES if mention.has_days else Stance.STARTS))
        else:
            joined.append(mention)
    return joined


def _goes_back(first: Mention, second: Mention) -> bool:
    """As in "chego dia 10 e volto dia 15" and "o ônibus chega às 9 e volta às 15"."""
    stances = {first.stance, second.stance}
    is_a_stay = Stance.ARRIVES in stances and stances <= {Stance.ARRIVES, Stance.ENDS}
    return is_a_stay and first.has_days == second.has_days and (second.has_days or second.stance is Stance.ARRIVES)


def _from_start_to_end(start: Mention, end: Mention) -> Part | None:
    if start.stance not in {Stance.STARTS, Stance.LEAVES} or end.stance not in {Stance.ENDS, Stance.ARRIVES}:
        return None
    place = 0 if start.stance is Stance.LEAVES else -1
    first, last = start.parts[place], end.parts[place]
    if first.symbol == last.symbol == "TIME" and first.value.time < last.value.time:
        return Part("HOURS", Hours(first.value.time, last.value.time), first.link)
    if first.symbol == last.symbol == "DAYS" and first.value.first <= last.value.last:
        return Part("DAYS", Days(first.value.first, last.value.last), first.link)
    if (first.symbol, last.symbol) == ("DAYS", "WEEKDAYS"):
        return Part("DAYS", Days(first.value.first, next_weekday(first.value.first, max(last.value))), first.link)
    return None


def resolve_limits(mentions: list[Mention], today: date, travel: int) -> list[Limit]:
    """Gives each "antes disso" the days or hours that it means. Returns those wanted with nothing to count from."""
    loose: list[Limit] = []
    spent: list[Mention] = []
    anchors = [one for one in mentions if one.has_days or one.has_hours]
    for at, mention in enumerate(mentions):
        _count_from_its_own_date(mention, today)
        for part in [part for part in mention.parts if part.symbol == "LIMIT"]:
            limit: Limit = part.value
            later = (one for one in mentions[at + 1 :] if one.stance is not Stance.WANTED)
            nearest_first = [one for one in (*mentions[at::-1], *later) if one in anchors]
            if limit.names_a_thing:
                nearest_first.sort(key=lambda one: one.stance is Stance.WANTED)
            anchor = next((one for one in nearest_first if _may_anchor(one, mention, limit)), None)
            counted = anchor and _count_from(anchor, limit.side, today, travel)
            if anchor and limit.side is Side.OTHER and any(one.has_hours for one in mentions[at : at + 2]):
                counted = _other_weekdays(anchor)  # "terça de tarde, nos outros dias de manhã"
            place = mention.parts.index(part)
            mention.parts[place : place + 1] = [counted._replace(link=part.link)] if counted else []
            if mention.stance not in WISHED:
                if anchor and limit.side is Side.SAME and (anchor.is_incidental or anchor.stance is Stance.UNKNOWN):
                    anchor.stance = Stance.REFUSED  # "nesses dias não posso"
                continue
            if not anchor:
                loose.append(limit)
            elif limit.side in {Side.SAME, Side.OTHER}:
                for one in anchors if limit.side is Side.OTHER else [anchor]:
                    _take_a_side(one, limit.side)
            elif counted and part.link != "ou" and anchor.stance not in {Stance.BUSY, Stance.REFUSED}:
                spent.append(anchor)
    for anchor in spent:  # It was said only to count from. The weekday of "sexta saio às 15" still holds.
        is_a_shift = anchor.has_hours and anchor.stance in {Stance.STARTS, Stance.ENDS}
        anchor.parts = anchor.parts if is_a_shift else []
    return loose


def _count_from_its_own_date(mention: Mention, today: date) -> None:
    """As in "antes de viajar dia 20". In "depois da aula amanhã" the day is the visit's."""
    if [part.symbol for part in mention.parts[:2]] != ["LIMIT", "DAYS"] or mention.parts[1].link:
        return
    limit, days = mention.parts[:2]
    if limit.value.names_a_thing and (days.value.first - today).days > 2:
        span = days_before(today, days.value) if limit.value.side is Side.BEFORE else days_after(days.value)
        mention.parts[:2] = [Part("DAYS", span, limit.link)]


def _other_weekdays(anchor: Mention) -> Part | None:
    named = [part.value for part in anchor.parts if part.symbol == "WEEKDAYS"]
    return Part("WEEKDAYS", ANY_WEEKDAY.difference(*named)) if named and anchor.has_hours else None


def _take_a_side(anchor: Mention, side: Side) -> None:
    """What she does on a day says less than that she wants "esse dia" or "outro dia"."""
    anchor.beside = ()
    if side is Side.SAME and anchor.stance in {Stance.ARRIVES, Stance.UNKNOWN, Stance.EVENT}:
        anchor.stance = Stance.WANTED
    elif side is Side.OTHER and (anchor.is_incidental or anchor.stance in {Stance.UNKNOWN, Stance.EVENT}):
        anchor.stance = Stance.REFUSED


def _may_anchor(anchor: Mention, mention: Mention, limit: Limit) -> bool:
    if anchor.stance is Stance.PAST or (anchor.stance is Stance.STORY and limit.names_a_thing) or anchor is mention:
        return False
    return not limit.names_a_thing or anchor.is_incidental or anchor.stance is not Stance.WANTED


def _count_from(anchor: Mention, side: Side, today: date, travel: int) -> Part | None:
    if side in {Side.SAME, Side.OTHER}:
        return None
    parts = [part for part in anchor.parts if part.symbol in {"DAYS", "WEEKDAYS", "TIME", "HOURS"}]
    hours = [_as_hours(part) for part in parts if part.symbol in {"TIME", "HOURS"} and part.value != ANY_HOUR]
    if hours and not (anchor.has_days and anchor.stance in {Stance.EVENT, Stance.ARRIVES, Stance.LEAVES}):
        first, last = min(hours).first, max(one.last for one in hours)
        is_busy = anchor.is_incidental or anchor.stance in (Stance.BUSY, Stance.EVENT, Stance.UNKNOWN, *TURNING)
        if side is Side.BEFORE:
            edge = shifted(first, -(_VISIT + travel) if is_busy else -1)
            return Part("HOURS", Hours(time.min, edge)) if first != time.min else None
        return (
            Part("HOURS", Hours(shifted(last, travel if is_busy else side is Side.AFTER), time.max))
            if last != time.max
            else None
        )
    if not (days := [_as_days(part, today) for part in parts if part.symbol in {"DAYS", "WEEKDAYS"}]):
        return None
    span = Days(min(days).first, max(one.last for one in days))
    if side is Side.BEFORE:
        return Part("DAYS", days_before(today, span)) if span.first > today else None
    if side is Side.FROM:
        return Part("DAYS", Days(span.first, date.max))
    return Part("DAYS", days_after(span)) if span.last != date.max else None


def settle_turning_points(mention: Mention, today: date, travel: int) -> Mention:
    """Returns a mention of when something starts or ends as one of the times before or after it."""
    if mention.stance is Stance.FREE and sum(part.symbol == "TIME" for part in mention.parts) < 2:
        return replace(mention, parts=[_while_free(part) for part in mention.parts])
    if mention.stance not in TURNING:
        return mention
    starts = mention.stance in {Stance.STARTS, Stance.LEAVES}
    is_a_trip = mention.stance in {Stance.LEAVES, Stance.ARRIVES} and mention.has_days
    clock = [part for part in mention.parts if part.symbol in {"TIME", "HOURS"} and not is_a_period(part)]
    if clock and not is_a_trip and mention.stance is not Stance.ARRIVES:
        # On the days that she names, she wants the free side. With no day, the busy side is ruled out on any.
        parts = [_side(part, starts, mention.has_days, travel) if part in clock else part for part in mention.parts]
        return replace(mention, parts=parts, stance=Stance.WANTED if mention.has_days else Stance.BUSY)
    if mention.has_hours and not is_a_trip:
        return replace(mention, stance=Stance.BUSY if starts else Stance.WANTED)
    days = [_as_days(part, today) for part in mention.parts if part.symbol in {"DAYS", "WEEKDAYS"}]
    if not days:
        return replace(mention, stance=Stance.WANTED)
    if mention.stance is Stance.STARTS and all(part.symbol == "WEEKDAYS" for part in mention.parts):
        return replace(mention, stance=Stance.BUSY)  # "terça busco meu filho"
    if starts:
        return Mention([Part("DAYS", Days(min(days).first, date.max))], Stance.BUSY)
    back = max(days)
    if mention.stance is Stance.ENDS and back.last == today:
        return replace(mention, stance=Stance.WANTED)  # "saio hoje do trabalho e vou direto"
    free = days_after(back) if (back.last - back.first).days < 6 or back.first <= today else Days(back.first, date.max)
    return Mention([Part("DAYS", Days(today, days_before(today, free).last))], Stance.BUSY)


def _while_free(part: Part) -> Part:
    """The visit has to fit in her break, and "fico livre às 14" is from then on."""
    if part.symbol == "TIME":
        return Part("HOURS", Hours(part.value.time, time.max), part.link)
    if part.symbol == "HOURS" and part.value.last.minute != 59:
        return part._replace(value=Hours(part.value.first, max(part.value.first, shifted(part.value.last, -_VISIT))))
    return part


def _side(part: Part, starts: bool, is_wanted: bool, travel: int) -> Part:
    first, last = _as_hours(part)
    if first != time.min and last != time.max and first != last:  # "lá pelas 17"
        first = last = shifted(first, (last.hour * 60 + last.minute - first.hour * 60 - first.minute) // 2)
    at = last if first == time.min else first
    if is_wanted:
        hours = Hours(time.min, shifted(at, -_VISIT - travel)) if starts else Hours(shifted(at, travel), time.max)
    else:
        hours = Hours(at, time.max) if starts else Hours(time.min, at)
    return Part("HOURS", hours, part.link)


def ruled_out(mention: Mention, travel: int, *, names_her_hours: bool) -> Mention:
    """Returns the mention with the hours that it costs her. One who names her own hours has counted the way here."""
    parts = [
        Part("HOURS", _lost(part, mention, 0 if names_her_hours else travel), part.link)
        if part.symbol == "HOURS" or (part.symbol == "TIME" and mention.stance is Stance.BUSY)
        else part
        for part in mention.parts
    ]
    for at, (one, other) in enumerate(pairwise(parts), 1):  # Hours ruled out add up, even if they overlap.
        if one.symbol == other.symbol == "HOURS" and other.link == "e":
            parts[at] = other._replace(link="ou")
    return replace(mention, parts=parts)


def _lost(part: Part, mention: Mention, travel: int) -> Hours:
    first, last = hours = _as_hours(part)
    if hours == ANY_HOUR:
        return hours if mention.has_days else _lost(part._replace(value=OFFICE_HOURS), mention, travel)
    if hours == AFTERNOON and travel:  # For most people the afternoon runs until the clinic closes.
        last = time.max
    if mention.stance is not Stance.BUSY or not travel:
        # "Depois das 17 não posso" leaves 16:30, and "até as 10 não posso" leaves 10:30.
        return Hours(first, shifted(last, -1) if mention.stance is Stance.BUSY and first < last < time.max else last)
    if first == last:
        last = shifted(first, _COMMITMENT) if first.hour < 12 else time.max
    if last != time.max:
        last = time(12, 59) if hours == MORNING else shifted(last, travel - 1 + (last.minute == 59))
    is_a_shift = first <= _MORNING_SHIFT and last != time.max
    return Hours(time.min if is_a_shift else shifted(first, 1 - _VISIT - travel), last)


def is_a_period(part: Part) -> bool:
    return part.symbol == "HOURS" and part.value in {MORNING, AFTERNOON, ANY_HOUR}


def _as_hours(part: Part) -> Hours:
    return Hours(part.value.time, part.value.time) if part.symbol == "TIME" else Hours(*part.value)


def _as_days(part: Part, today: date) -> Days:
    if part.symbol == "DAYS":
        return Days(*part.value)
    first = next_weekday(today, min(part.value))
    return Days(first, next_weekday(first, max(part.value)))
