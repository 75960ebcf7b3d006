"""When she wants to come: a choice among the offers, or a wish for the next search."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from language.facts import (
    MOST_WISHES,
    Alternative,
    Asked,
    DateProblem,
    Days,
    ForWhom,
    Hint,
    Hours,
    Trouble,
    When,
    read_facts,
    read_hints,
)
from language.intent import Intent
from reception.state import Draft, Question, Turn, suits
from reception.state.commands import Choose, Filling, Set, SetWish
from reception.understanding.local._message import Heard
from reception.understanding.local._plain import has_a_doubtful_wish, has_a_plain_wish
from reception.understanding.local._waitlist import wants_to_wait

_MAX_DAYS_REFUSED = 20
_CHOOSING = (Question.OPTION, Question.NEAREST)
_ELSEWHERE = {Intent.OWN_APPOINTMENT, Intent.CANCEL, Intent.CANNOT_ATTEND, Intent.RUNNING_LATE}


def read_time(turn: Turn, heard: Heard) -> Iterator[Filling]:
    draft, question = turn.draft, turn.dialogue.question
    wish, chosen = heard.stated.when, heard.stated.chosen
    if _is_about_something_else(turn, heard):
        return
    if draft.shown and wants_to_wait(turn, heard) and (meanwhile := _choice_before_a_condition(turn, heard)):
        yield from (Set({"waits": True}), meanwhile)
        return
    if draft.series and heard.stated.series and len(wish.weekdays) > 1:
        chosen = ()  # "terça e quinta" are the series' days, and no option
    hints = read_hints(heard.text)
    if (
        heard.topics
        and Intent.BOOK not in heard.intents
        and not (draft.wanted and (wish.times or wish.days or wish.weekdays))
    ):
        wish = When()
    wish = _like_her_visit(turn, wish, hints)
    if not heard.topics or Hint.ASKS_IF_FREE in hints:
        wish = _next_or_previous_day(draft, wish, hints)
    if question in (Question.CHANGE, Question.READ_BACK) and not (wish or chosen or heard.topics):
        wish = _unsaid_change(hints, question)
    if draft.for_whom is ForWhom.TWO_PEOPLE and len(chosen) == len(wish.times) == 2:  # one time for each
        yield Set({"companions_choice": chosen[1]})
        chosen = chosen[:1]
    if only := _the_only_one_that_day(turn, heard, wish):
        yield only
    elif wish == heard.stated.when and _is_to_be_asked(turn, heard):
        yield SetWish((replace(draft.when, problem=DateProblem(Trouble.UNCLEAR)), *draft.or_when))
    elif wish and heard.stated.or_when and len(chosen) != 1:
        said = (wish, *heard.stated.or_when)
        yield SetWish(tuple(replace(_earlier_wish(draft, one).updated(one), move=None) for one in said))
    elif command := _choice_or_wish(turn, heard, hints, wish, chosen):
        yield command


def _like_her_visit(turn: Turn, wish: When, hints: frozenset[Hint]) -> When:
    """The wish with "no mesmo dia" and "no mesmo horário" taken from a visit that she has."""
    draft = turn.draft
    if turn.work.appointments and Hint.SAME_DAY in hints and not (wish.days or len(draft.exams) > 1 or draft.choice):
        day = max(turn.work.appointments, key=lambda one: one.id).start.date()
        wish = replace(wish, days=(Days(day, day),))
    if turn.moving and Hint.SAME_HOUR in hints and not wish.times:
        wish = replace(wish, times=(turn.moving[0].start.time(),), no_preference=False)
    return wish


def _choice_before_a_condition(turn: Turn, heard: Heard) -> Choose | None:
    """As in "fico com o 1, mas me avisa se vagar dia 8", whose day is for the waitlist."""
    opening = re.split(r"\b(?:mas|se|e me)\b", heard.text, maxsplit=1, flags=re.IGNORECASE)[0]
    chosen = read_facts(opening, turn.today, Asked.OPTION, [visit.start for visit in turn.draft.shown]).chosen
    return (
        Choose(chosen)
        if len(chosen) == 1 and not wants_to_wait(turn, replace(heard, text=opening, intents=frozenset()))
        else None
    )


def _the_only_one_that_day(turn: Turn, heard: Heard, wish: When) -> Choose | None:
    """Naming a day chooses the one offer that she was made, or that day's one period by order of arrival."""
    shown = turn.draft.shown
    if (
        turn.dialogue.question not in _CHOOSING
        or heard.asks
        or heard.no
        or wish.move
        or not (wish.day or wish.weekdays)
    ):
        return None
    fitting = [visit for visit in shown if suits(wish, visit)]
    if not fitting or len(wish.weekdays) > 1 or not (len(shown) == 1 or fitting[0].by_arrival):
        return None
    is_alone = sum(visit.start.date() == fitting[0].start.date() for visit in fitting) == 1
    return Choose((fitting[0].start,)) if is_alone else None


def _is_to_be_asked(turn: Turn, heard: Heard) -> bool:
    """Whether she is looking for a time, and said something about it that could not be read."""
    if not (turn.draft.wanted and has_a_doubtful_wish(heard)) or len(heard.stated.chosen) == 1:
        return False
    return bool(heard.stated.when) or not (turn.draft.choice or (heard.topics and Intent.BOOK not in heard.intents))


def _choice_or_wish(
    turn: Turn, heard: Heard, hints: frozenset[Hint], wish: When, chosen: tuple[datetime, ...]
) -> Choose | SetWish | None:
    draft = turn.draft
    is_choosing = turn.dialogue.question in _CHOOSING and bool(turn.draft.shown)
    if len(chosen) == 1 and not wish.move and not wish.problem and (wish.times or not wish or len(draft.shown) > 1):
        return Choose(chosen)
    if len(chosen) > 1 and wish == When(times=wish.times) and not heard.asks:
        return Choose(chosen)  # that hour is on offer on several days
    if start := _option_picked_by_day(draft, wish):
        return Choose((start,))
    if wish and not (is_choosing and _takes_the_first(wish)):
        is_firm = not (heard.asks or Hint.ASKS_IF_FREE in hints)
        # What it keeps of an earlier wish is no surer than that one was.
        is_plain = has_a_plain_wish(heard, turn.today) and (draft.wish_is_plain or not draft.when or bool(draft.offers))
        if Hint.EVERY_WEEK not in hints and not draft.series:
            wish = _weekday_as_date(draft, wish, turn.today)
        return replace(_updated_wish(draft, wish, chosen), is_plain=is_plain, is_firm=is_firm)
    accepts = (
        (heard.yes and not wants_to_wait(turn, heard)) or heard.stated.identity.cpf or heard.stated.identity.invalid_cpf
    )
    if is_choosing and not heard.no and (wish or (len(draft.shown) == 1 and accepts)):
        return Choose((draft.shown[0].start,))
    return None


def _is_about_something_else(turn: Turn, heard: Heard) -> bool:
    """Whether the message's days are no wish: those of an appointment that she has, or "fica para outro dia"."""
    draft, wish = turn.draft, heard.stated.when
    names_a_time = wish.days or wish.weekdays or wish.times or wish.hours or heard.stated.chosen
    is_booking = draft.shown or draft.moving or (draft.wanted and not turn.work.appointments)
    return (
        (Intent.GIVE_UP in heard.intents and wish == When(move=wish.move))
        or turn.dialogue.question is Question.APPOINTMENT
        or bool(draft.unmet and wish.move and not names_a_time and wants_to_wait(turn, heard))  # "só posso nesse"
        or bool(heard.intents & _ELSEWHERE and not is_booking)
    )


def _next_or_previous_day(draft: Draft, wish: When, hints: frozenset[Hint]) -> When:
    """Returns the wish with "no dia seguinte" or "um dia antes" counted from the one day under discussion."""
    days = {draft.choice.date()} if draft.choice else {visit.start.date() for visit in draft.shown}
    after, before = Hint.NEXT_DAY in hints, Hint.PREVIOUS_DAY in hints
    if after == before or len(days) != 1 or wish.days:
        return wish
    day = days.pop() + timedelta(1 if after else -1)
    return replace(wish, days=(Days(day, day),), move=None)


def _option_picked_by_day(draft: Draft, wish: When) -> datetime | None:
    """Returns the option that the wish picks by its day, when the options differ only by day, or None."""
    fitting = [visit.start for visit in draft.shown if suits(wish, visit)]
    same_hour = len(draft.shown) > 1 and len({visit.start.time() for visit in draft.shown}) == 1
    return fitting[0] if same_hour and len(fitting) == 1 and not (wish.move or wish.problem) else None


def _weekday_as_date(draft: Draft, wish: When, today: date) -> When:
    """Returns the wish with a lone weekday made a date: the coming one, or that among the days under discussion."""
    if len(wish.weekdays) != 1 or wish.days or wish.not_days:
        return wish
    (weekday,) = wish.weekdays
    shown = [visit.start.date() for visit in draft.shown]
    spans = [days.first for days in draft.when.days if days.first != days.last]
    first = max(min(spans or shown, default=today), today) if spans or today in shown else today + timedelta(1)
    if shown and not spans and min(shown) - today > timedelta(7):
        first = min(shown)
        if not draft.pregnancy.last_period:
            first -= timedelta(first.weekday())  # that week's Monday
    day = next(
        (day for day in sorted(shown) if day.weekday() == weekday), first + timedelta((weekday - first.weekday()) % 7)
    )
    return replace(wish, days=(Days(day, day),))


def _takes_the_first(wish: When) -> bool:
    """Whether the wish is only "tanto faz" or "o quanto antes", which picks a list's first option."""
    return replace(wish, soonest=False, no_preference=False) == When()


def _unsaid_change(hints: frozenset[Hint], question: Question) -> When:
    """Returns the wish for other times in "quero mudar o horário", which does not say to what."""
    if Hint.BIRTH in hints or not (question is Question.CHANGE or Hint.CHANGE in hints):
        return When()
    if Hint.A_DAY in hints:
        return When(move=Alternative.OTHER_DAY)
    return When(move=Alternative.MORE) if Hint.AN_HOUR in hints else When()


def _updated_wish(draft: Draft, wish: When, named: tuple[datetime, ...]) -> SetWish:
    """`named` are the options that she points at, as in "8h é muito cedo"."""
    anchors = [draft.choice] if draft.choice else [visit.start for visit in draft.shown]
    anchors = list(named) if named and wish.move in (Alternative.LATER, Alternative.EARLIER) else anchors
    days = {start.date() for start in anchors}
    if wish.times and len(draft.when.weekdays) == 1 and days:
        days = {min(days)}  # of several Thursdays, the first
    if len(days) == 1 and not (wish.days or wish.weekdays or wish.not_days or wish.soonest or wish.no_preference):
        # "Tem às 11h?" is about the day in front of her.
        (day,) = days
        if wish.times or wish.move in (Alternative.LATER, Alternative.EARLIER):
            wish = replace(wish, days=(Days(day, day),))
    when = _earlier_wish(draft, wish).updated(wish)
    if wish.soonest and not (wish.days or wish.weekdays):
        when = replace(when, days=())
    if wish.move and anchors:
        when = _moved(when, wish, sorted(anchors))
    passed_over = tuple(anchors) if draft.choice else draft.seen
    when = replace(when, move=None, not_days=when.not_days[-_MAX_DAYS_REFUSED:])
    others: tuple[When, ...] = ()
    if not (wish.days or 0 < len(wish.weekdays) < 6 or wish.no_preference):  # it picks no side of an "ou"
        others = tuple(replace(one.updated(wish), move=None) for one in draft.or_when)
        others = tuple(_moved(one, wish, sorted(anchors)) for one in others) if wish.move and anchors else others
    wishes = tuple(dict.fromkeys((when, *others)))[:MOST_WISHES]
    return SetWish(wishes, passed_over if wish.move and not wish.times else ())


def _earlier_wish(draft: Draft, wish: When) -> When:
    """Returns the earlier wish that this one amends: after "à noite ou sábado", a "sábado" keeps no evening hours."""
    if not (draft.or_when and (wish.days or wish.weekdays)):
        return draft.when
    weekdays = wish.weekdays or {days.first.weekday() for days in wish.days}
    alike = (one for one in draft.wishes if weekdays <= (one.weekdays or {days.first.weekday() for days in one.days}))
    any_day = (one for one in draft.wishes if not (one.days or one.weekdays))
    return next(alike, next(any_day, When(not_days=draft.when.not_days)))


def _moved(when: When, wish: When, anchors: list[datetime]) -> When:
    """The wish after "mais tarde", "mais cedo", "outro dia" or "tem mais?"."""
    days = sorted({start.date() for start in anchors})
    if wish.move is Alternative.OTHER_DAY and not (wish.days or wish.weekdays):
        return replace(
            when,
            days=(Days(days[0], date.max),) if when.day else when.days,
            weekdays=when.weekdays if len(when.weekdays) > 1 else frozenset(),
            not_days=(*when.not_days, *(Days(day, day) for day in days)),
        )
    times = sorted(start.time() for start in anchors)
    later = _shifted(times[-1], 1)
    if wish.move is Alternative.LATER and wish.hours:  # "mais pro fim do dia"
        return replace(when, hours=tuple(Hours(max(one.first, later), time.max) for one in wish.hours[:1]))
    if wish.times or wish.hours:
        return when
    if wish.move not in (Alternative.LATER, Alternative.EARLIER):
        return replace(when, times=(), edge=None)
    earlier = _shifted(times[0], -1)
    hours = Hours(later, time.max) if wish.move is Alternative.LATER else Hours(time.min, earlier)
    return replace(when, times=(), hours=(hours,), edge=None)


def _shifted(at: time, minutes: int) -> time:
    return (datetime.combine(date(2000, 1, 2), at) + timedelta(minutes=minutes)).time()
