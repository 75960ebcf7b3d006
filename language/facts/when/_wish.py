"""Puts all that was said about days and hours together: what she wants, less what she rules out."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from language.facts._grammar import ParsedMessage
from language.facts._types import Alternative, DateProblem, Days, Trouble, When
from language.facts.when._alternatives import WEEKEND, compose
from language.facts.when._constraints import TRAVEL, join_statements, resolve_limits, ruled_out, settle_turning_points
from language.facts.when._days import WORKDAYS
from language.facts.when._hours import PERIODS
from language.facts.when._leaning import ANY_HOUR, ANY_WEEKDAY
from language.facts.when._mentions import read_mentions
from language.facts.when._parts import DAY_SYMBOLS, HOUR_SYMBOLS, WISHED, Limit, Mention, Part, Side, Stance
from language.facts.when._ranges import days_before
from language.facts.when._sets import has_a_day, merged, without

MOST_WISHES = 6
_MOST_PARTS = 40
_POINTING = (Side.SAME, Side.OTHER)
_DEADLINE = (
    "levar|mostrar|apresentar|entregar|pronto|resultado|laudo|vence|vencer|expira|vale|valido|valida|validade|prazo"
)


class Wishes(NamedTuple):
    wishes: tuple[When, ...]
    """Any one of them suits her. There is always one, which may be empty."""
    is_unclear: bool = False


def read_wishes(sentence: ParsedMessage, today: date, leaning: When) -> Wishes:
    if sum(token.word in DAY_SYMBOLS or token.word in HOUR_SYMBOLS for token in sentence.tokens) > _MOST_PARTS:
        return Wishes((leaning,), is_unclear=True)
    travel = max(sentence.values("TRAVEL"), default=TRAVEL)
    mentions, has_unread = read_mentions(sentence)
    mentions = join_statements(mentions[:_MOST_PARTS])
    loose = resolve_limits(mentions, today, travel)
    mentions = [settle_turning_points(one, today, travel) for one in mentions if one.parts]
    mentions, is_unclear = _about_the_visit(sentence, _without_the_incidental(mentions), today)
    if leaning.move in {Alternative.LATER, Alternative.EARLIER}:  # In "8h é muito cedo" the move says it all.
        mentions = [one for one in mentions if one.stance in WISHED or one.has_days]
    _apply_corrections(mentions)
    wishes = _wanted_less_refused(mentions, today, travel)
    is_unclear = is_unclear or not 0 < len(wishes) <= MOST_WISHES or _is_loose(loose, mentions)
    first, *others = wishes[:MOST_WISHES] or [When()]
    move = leaning.move or next(
        (_move(limit) for limit in loose if not (first or limit.names_a_thing or limit.side in _POINTING)), None
    )
    first = replace(
        first,
        soonest=leaning.soonest,
        no_preference=leaning.no_preference,
        move=None
        if first.times or ((first.days or 0 < len(first.weekdays) < 5) and move is Alternative.OTHER_DAY)
        else move,
        problem=_problem(mentions, today),
    )
    return Wishes((first, *others), is_unclear or has_unread)


def _move(limit: Limit) -> Alternative:
    return Alternative.EARLIER if limit.side is Side.BEFORE else Alternative.MORE


def _is_loose(limits: list[Limit], mentions: list[Mention]) -> bool:
    """Whether she wants "depois da aula" and never says when that is."""
    parts = [part for mention in mentions for part in mention.parts]
    names_a_limit = any(
        part.symbol in HOUR_SYMBOLS or (part.symbol == "DAYS" and part.value.first != part.value.last) for part in parts
    )
    return any(limit.names_a_thing for limit in limits) and not names_a_limit


def _without_the_incidental(mentions: list[Mention]) -> list[Mention]:
    """What she asks for outweighs what she only names: "a nenê mama às 9, marca às 10"."""
    asked = [
        one
        for one in mentions
        if one.stance in WISHED
        and not one.is_incidental
        and one.parts[0].link != "ou"
        and one.parts[0].value not in (ANY_HOUR, ANY_WEEKDAY)
    ]

    def is_outweighed(one: Mention) -> bool:
        rivals = [
            other for other in asked if (other.has_days and one.has_days) or (other.has_hours and not one.has_days)
        ]
        return (
            one.is_incidental
            and one.stance in WISHED
            and one.parts[0].link != "ou"
            and any(not _go_together(one, other) for other in rivals)
        )

    return [one for one in mentions if not is_outweighed(one)]


def _go_together(one: Mention, other: Mention) -> bool:
    """Whether one may narrow the other, as a week and a weekday do, or two periods that overlap."""
    first, second = one.parts[0], other.parts[0]
    if first.symbol == second.symbol and first.symbol in {"DAYS", "HOURS"}:
        return bool(max(first.value.first, second.value.first) <= min(first.value.last, second.value.last))
    if first.symbol == second.symbol == "WEEKDAYS":
        return bool(first.value & second.value)
    return first.symbol != second.symbol


def _about_the_visit(sentence: ParsedMessage, mentions: list[Mention], today: date) -> tuple[list[Mention], bool]:
    """Leaves only what is wanted or ruled out, and says whether that took a guess."""
    kept: list[Mention] = []
    is_a_guess = False
    wants_days = any(one.stance in WISHED and one.has_days for one in mentions)
    wants_hours = any(one.stance in WISHED and one.has_hours for one in mentions)
    wants_any = wants_days or wants_hours
    for mention in mentions:
        dates = [part.value for part in mention.parts if part.symbol == "DAYS"]
        is_ahead = mention.stance is Stance.STORY and any(_may_be_the_visit(part, today) for part in mention.parts)
        if is_ahead or (mention.stance in {Stance.UNKNOWN, Stance.EVENT} and sentence.has("aproveitar|aproveito")):
            mention.stance = Stance.WANTED
        if mention.stance is Stance.EVENT and wants_days and not mention.has_hours:
            continue
        if mention.stance is Stance.EVENT and dates and sentence.has(_DEADLINE):
            mention = Mention([Part("DAYS", days_before(today, min(dates)), ",")], Stance.WANTED)
        elif mention.stance in {Stance.EVENT, Stance.UNKNOWN}:
            mention.stance = Stance.BUSY if wants_any else Stance.WANTED
            is_settled = wants_days if mention.has_days else wants_hours
            is_a_guess = is_a_guess or not (is_settled or (wants_any and mention.is_a_reason))
        if mention.stance not in {Stance.PAST, Stance.STORY}:
            kept.append(mention)
    return kept, is_a_guess


def _may_be_the_visit(part: Part, today: date) -> bool:
    """A story has its months and its parts of the day, but seldom a day or an hour still to come."""
    if part.symbol == "DAYS":
        return bool(today < part.value.last and not 26 < (part.value.last - part.value.first).days < 31)
    return part.symbol != "HOURS" or part.value not in PERIODS


def _apply_corrections(mentions: list[Mention]) -> None:
    """A new day replaces the days and a new hour the hours. The rest stands, as does the week around a weekday."""
    wanted = [one for one in mentions if one.stance in WISHED]
    for at, correction in enumerate(wanted):
        if not correction.corrects:
            continue
        correction.parts[0] = correction.parts[0]._replace(link=",")
        keeps_weeks = all(part.symbol != "DAYS" for part in correction.parts)
        replaced = (DAY_SYMBOLS if correction.has_days else frozenset()) | (
            HOUR_SYMBOLS if correction.has_hours else frozenset()
        )
        for earlier in wanted[:at]:
            earlier.parts = [
                part
                for part in earlier.parts
                if part.symbol not in replaced
                or (keeps_weeks and part.symbol == "DAYS" and part.value.first != part.value.last)
            ]


def _problem(mentions: list[Mention], today: date) -> DateProblem | None:
    for part in (part for mention in mentions for part in mention.parts if mention.stance in WISHED):
        if part.symbol == "PROBLEM":
            return DateProblem(**vars(part.value))
        if part.symbol == "DAYS" and part.value.last < today:
            return DateProblem(Trouble.PAST, part.value.last)
    return None


def _wanted_less_refused(mentions: list[Mention], today: date, travel: int) -> list[When]:
    wanted = [one for one in mentions if one.stance in WISHED and one.parts]
    names_hours = any(part.symbol in HOUR_SYMBOLS and part.value != ANY_HOUR for one in wanted for part in one.parts)
    days_off = _wished([one for one in wanted if one.stance is Stance.FREE and not one.has_hours], today)
    wishes = _wished(wanted, today)
    if not wishes or (mentions[0].stance not in WISHED and wanted[0].parts[0].link == "ou" and not names_hours):
        wishes.insert(0, When())  # "trabalho até as 17, ou então sábado"
    for at, mention in enumerate(mentions):
        if mention.stance in WISHED:
            continue
        for refused in compose(ruled_out(mention, travel, names_her_hours=names_hours).parts, today):
            if _is_the_day_in_question(refused, wishes):
                wishes = [replace(wish, days=refused.days, weekdays=refused.weekdays) for wish in wishes]
            # A wish that lies wholly in her busy time, or in what she had ruled out, is her own exception.
            is_overruled = mention.stance is Stance.BUSY or any(
                not without(later, refused, today) for later in _wished(mentions[at:], today)
            )
            left: list[When] = []
            for wish in wishes:
                pieces = [wish] if _is_exempt(wish, refused, mention, days_off) else without(wish, refused, today)
                left += pieces or ([wish] if is_overruled else [])
            wishes = merged(left)[: MOST_WISHES + 1]
    wishes = [wish for wish in merged(wishes) if has_a_day(wish, today)]
    return [wish for wish in wishes if wish.weekdays != {6}] or wishes


def _wished(mentions: list[Mention], today: date) -> list[When]:
    parts = [part for one in mentions if one.stance in WISHED for part in one.parts if part.symbol != "PROBLEM"]
    return [_from_today(wish, today) for wish in compose(parts, today)]


def _from_today(wish: When, today: date) -> When:
    return replace(wish, days=tuple(Days(max(first, today), last) for first, last in wish.days if last >= today))


def _is_the_day_in_question(refused: When, wishes: list[When]) -> bool:
    """Whether she means that same day, as in "sexta de manhã não, só à tarde"."""
    is_one_day = bool(refused.day or len(refused.weekdays) == 1) and bool(refused.hours or refused.times)
    return is_one_day and all((wish.hours or wish.times) and not (wish.days or wish.weekdays) for wish in wishes)


def _is_exempt(wish: When, refused: When, mention: Mention, days_off: list[When]) -> bool:
    """Whether the wish is her own exception to the refusal."""
    has_days = bool(refused.days or refused.weekdays or refused.odd_days is not None)
    if not (refused.hours or refused.times):
        # "Trabalho a semana toda, só posso à noite"
        is_all_week = mention.stance is Stance.BUSY and refused.weekdays >= WORKDAYS and not refused.days
        return not has_days or (is_all_week and bool(wish.hours or wish.times or wish.edge))
    is_weekend = (bool(wish.weekdays) and wish.weekdays <= WEEKEND) or bool(wish.day and wish.day.weekday() in WEEKEND)
    is_off = any((wish.days, wish.weekdays) == (off.days, off.weekdays) for off in days_off)
    return is_off or (is_weekend and not has_days and mention.stance is Stance.BUSY)
