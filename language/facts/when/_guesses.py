"""Whether a reading in which every phrase was understood is still a guess. A guess becomes a question."""

from datetime import date, time
from itertools import pairwise
from typing import TypeVar

from language.facts._grammar import ParsedMessage
from language.facts.when._parts import WISHED, Mention, Side, Stance

_AWAY = (Stance.BUSY, Stance.STARTS, Stance.LEAVES)
_End = TypeVar("_End", date, time)


def may_be_her_chance(sentence: ParsedMessage, mentions: list[Mention]) -> bool:
    """Whether the times that seem taken are followed by a "then I can": "a patroa viaja dia 5, aí eu posso"."""
    return (
        bool(mentions)
        and all(one.stance in _AWAY for one in mentions)
        and sentence.has(
            "[!nao|nem] posso|consigo|podemos|conseguimos [!marcar|agendar|pagar]",
            "aproveitar|aproveito|brecha|livre",
            "e quando",
            "e a|o unica|unico? h|horario|dia que",
            "da para eu? ir",
        )
    )


def tells_of_one_date(mentions: list[Mention], today: date) -> bool:
    """Whether she only tells what she does for part of a coming date: "cancelaram minha aula da manhã do dia 24".

    Unless that date is on offer, she may well want it rather than any other.
    """
    dated = [one for one in mentions if one.has_days]
    if len(dated) != 1 or not any(today < first == last for first, last in _days(dated[0])):
        return False
    if any(part.symbol == "LIMIT" and part.value.side is not Side.OTHER for one in mentions for part in one.parts):
        return False
    if dated[0].stance is Stance.ENDS:  # "Saio do plantão amanhã": then, or only after?
        return not dated[0].has_hours
    return dated[0].stance is Stance.BUSY and {one.stance for one in mentions if one.has_hours} == {Stance.BUSY}


def do_not_add_up(mentions: list[Mention]) -> bool:
    """Whether two clauses want times that exclude each other, and she gives them as no list and no alternatives.

    One of them is then about something else: "só desço dia 15, quero do dia 16 em diante".
    """
    wanted = [one for one in mentions if one.stance in WISHED and one.parts]
    return any(_clash(one, other) for one, other in pairwise(wanted) if other.parts[0].link == ",")


def _clash(one: Mention, other: Mention) -> bool:
    if one.has_days and other.has_days:  # Each day may have its own hours.
        return _are_apart(_days(one), _days(other))
    return _are_apart(_hours(one), _hours(other))


def _are_apart(first: list[tuple[_End, _End]], second: list[tuple[_End, _End]]) -> bool:
    is_a_list = all(start == end for start, end in (*first, *second))
    overlap = any(start <= last and begin <= end for start, end in first for begin, last in second)
    return bool(first and second) and not (is_a_list or overlap)


def _days(mention: Mention) -> list[tuple[date, date]]:
    return [part.value for part in mention.parts if part.symbol == "DAYS"]


def _hours(mention: Mention) -> list[tuple[time, time]]:
    times = [(part.value.time, part.value.time) for part in mention.parts if part.symbol == "TIME"]
    return times + [part.value for part in mention.parts if part.symbol == "HOURS"]
