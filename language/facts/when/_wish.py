"""Puts all that was said about days and hours together: what she wants, less what she rules out."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from language.facts._grammar import ParsedMessage
from language.facts._types import Alternative, DateProblem, Days, Trouble, When
from language.facts.when._alternatives import WEEKEND, compose
from language.facts.when._constraints import (
    TRAVEL,
    is_a_period,
    join_statements,
    resolve_limits,
    ruled_out,
    settle_turning_points,
)
from language.facts.when._days import WORKDAYS
from language.facts.when._guesses import do_not_add_up, may_be_her_chance, tells_of_one_date
from language.facts.when._leaning import ANY_HOUR
from language.facts.when._mentions import read_mentions
from language.facts.when._parts import DAY_SYMBOLS, HOUR_SYMBOLS, WISHED, Limit, Mention, Side, Stance
from language.facts.when._relevance import (
    about_the_visit,
    apply_corrections,
    take_as_her_chance,
    without_the_incidental,
)
from language.facts.when._sets import has_a_day, merged, without

MOST_WISHES = 6
_MOST_PARTS = 40


class Wishes(NamedTuple):
    wishes: tuple[When, ...]
    """Any one of them suits her. There is always one, which may be empty."""
    is_unclear: bool = False
    beside: str = ""


def read_wishes(sentence: ParsedMessage, today: date, leaning: When, *, has_options: bool) -> Wishes:
    if sum(token.word in DAY_SYMBOLS or token.word in HOUR_SYMBOLS for token in sentence.tokens) > _MOST_PARTS:
        return Wishes((leaning,), is_unclear=True)
    travel = max(sentence.values("TRAVEL"), default=TRAVEL)
    mentions, has_unread = read_mentions(sentence)
    if len(mentions) == 1 and not (leaning.move or has_options):
        take_as_her_chance(sentence, mentions[0])
    is_a_guess = may_be_her_chance(sentence, mentions) or (not has_options and tells_of_one_date(mentions, today))
    if sum(one.has_hours for one in mentions) > 1:  # "Largo tarde" says less than the hour that she goes on to give.
        mentions = [one for one in mentions if one.stance is not Stance.ENDS or not all(map(is_a_period, one.parts))]
    mentions = join_statements(mentions[:_MOST_PARTS])
    loose = resolve_limits(mentions, today, travel)
    mentions = [settle_turning_points(one, today, travel) for one in mentions if one.parts]
    mentions, is_unclear = about_the_visit(sentence, without_the_incidental(mentions), today)
    if leaning.move in {Alternative.LATER, Alternative.EARLIER}:  # In "8h é muito cedo" the move says it all.
        mentions = [one for one in mentions if one.stance in WISHED or one.has_days]
    apply_corrections(mentions)
    wishes = _wanted_less_refused(mentions, today, travel)
    is_unclear = is_unclear or is_a_guess or do_not_add_up(mentions)
    is_unclear = is_unclear or not 0 < len(wishes) <= MOST_WISHES or _is_loose(loose, mentions)
    first, *others = wishes[:MOST_WISHES] or [When()]
    first = replace(
        first,
        soonest=leaning.soonest,
        no_preference=leaning.no_preference,
        move=_move(leaning.move, first, loose),
        problem=_problem(mentions, today),
    )
    beside = (sentence.raw(token) for one in mentions if one.stance in WISHED and one.parts for token in one.beside)
    return Wishes((first, *others), is_unclear or has_unread, " ".join(dict.fromkeys(beside)))


def _move(said: Alternative | None, wish: When, loose: list[Limit]) -> Alternative | None:
    """A bare "tem antes?" counts from the offers. An exact hour, or the other day's name, says more than a move."""
    sides = [limit.side for limit in loose if not (limit.names_a_thing or limit.side in {Side.SAME, Side.OTHER})]
    if sides and not (said or wish):
        return Alternative.EARLIER if sides[0] is Side.BEFORE else Alternative.MORE
    names_a_day = wish.days or 0 < len(wish.weekdays) < len(WORKDAYS)
    return None if wish.times or (names_a_day and said is Alternative.OTHER_DAY) else said


def _is_loose(limits: list[Limit], mentions: list[Mention]) -> bool:
    """Whether she wants "depois da aula" and never says when that is."""
    parts = [part for mention in mentions for part in mention.parts]
    names_a_limit = any(
        part.symbol in HOUR_SYMBOLS or (part.symbol == "DAYS" and part.value.first != part.value.last) for part in parts
    )
    return any(limit.names_a_thing for limit in limits) and not names_a_limit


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
            if refused.days and not refused.hours and all(one.is_bare for one in wanted):
                is_overruled = False  # A day that she only names does not undo her being away.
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
