"""When she wants to come: a choice among the offers, or a wish for the next search."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from language.facts import Alternative, Days, ForWhom, Hours, When
from language.intent import Intent
from reception.state import Draft, Question, Turn
from reception.state.commands import Choose, Filling, Set, SetWish
from reception.understanding.local._message import Heard
from reception.understanding.local._plain import has_a_plain_wish

_MAX_DAYS_REFUSED = 20
_CHOOSING = (Question.OPTION, Question.NEAREST)
_WEEKDAY = "(segunda|terca|quarta|quinta|sexta|sabado|domingo)"
_EVERY_WEEK = rf"{_WEEKDAY}s|(tod[oa]|qualquer|alguma?) {_WEEKDAY}|sempre|so|somente|apenas|folg\w+"
_ELSEWHERE = {Intent.OWN_APPOINTMENT, Intent.CANCEL, Intent.CANNOT_ATTEND, Intent.RUNNING_LATE}


def read_time(turn: Turn, heard: Heard) -> Iterator[Filling]:
    draft, question = turn.draft, turn.dialogue.question
    wish, chosen = heard.stated.when, heard.stated.chosen
    if _is_about_something_else(turn, heard):
        return
    if (
        heard.topics
        and Intent.BOOK not in heard.intents
        and not (draft.wanted and (wish.times or wish.days or wish.weekdays))
    ):
        wish = When()
    if turn.work.appointments and heard.says("mesmo dia") and not (wish.days or len(draft.exams) > 1 or draft.choice):
        day = max(turn.work.appointments, key=lambda one: one.id).start.date()
        wish = replace(wish, days=(Days(day, day),))
    wish = _next_or_previous_day(draft, wish, heard)
    if question in (Question.CHANGE, Question.READ_BACK) and not wish and not chosen:
        wish = _unsaid_change(heard, question)
    if draft.for_whom is ForWhom.TWO_PEOPLE and len(chosen) == len(wish.times) == 2:  # one time for each
        yield Set({"companions_choice": chosen[1]})
        chosen = chosen[:1]
    if heard.sides and wish:
        yield SetWish(heard.sides)
    elif command := _choice_or_wish(turn, heard, wish, chosen):
        yield command


def _choice_or_wish(turn: Turn, heard: Heard, wish: When, chosen: tuple[datetime, ...]) -> Choose | SetWish | None:
    draft = turn.draft
    is_choosing = turn.dialogue.question in _CHOOSING and bool(turn.draft.shown)
    if len(chosen) == 1 and not wish.move and not wish.problem and (wish.times or not wish or len(draft.shown) > 1):
        return Choose(chosen)
    if len(chosen) > 1 and wish == When(times=wish.times) and not heard.asks:
        return Choose(chosen)  # that hour is on offer on several days
    if start := _option_picked_by_day(draft, wish):
        return Choose((start,))
    if wish and not (is_choosing and _takes_the_first(wish)):
        is_firm = not (heard.asks or heard.says("tem|teria"))
        # What it keeps of an earlier wish is no surer than that one was.
        is_plain = has_a_plain_wish(heard, turn.today) and (draft.wish_is_plain or not draft.when or bool(draft.offers))
        return replace(
            _updated_wish(draft, _weekday_as_date(draft, wish, heard, turn.today)), is_plain=is_plain, is_firm=is_firm
        )
    accepts = heard.yes or heard.stated.identity.cpf or heard.stated.identity.invalid_cpf
    if is_choosing and not heard.no and (wish or (len(draft.shown) == 1 and accepts)):
        return Choose((draft.shown[0].start,))
    return None


def _is_about_something_else(turn: Turn, heard: Heard) -> bool:
    """Whether the message's days are no wish: those of an appointment that she has, or "fica para outro dia"."""
    draft, wish = turn.draft, heard.stated.when
    is_booking = draft.shown or (draft.wanted and not turn.work.appointments)
    return (
        (Intent.GIVE_UP in heard.intents and wish == When(move=wish.move))
        or turn.dialogue.question is Question.APPOINTMENT
        or bool(heard.intents & _ELSEWHERE and not is_booking)
    )


def _next_or_previous_day(draft: Draft, wish: When, heard: Heard) -> When:
    """Returns the wish with "no dia seguinte" or "um dia antes" counted from the one day under discussion."""
    days = {draft.choice.date()} if draft.choice else {visit.start.date() for visit in draft.shown}
    after = heard.says("dia seguinte|um dia depois")
    before = heard.says("dia anterior|um dia antes|vespera")
    if after == before or len(days) != 1 or wish.days or heard.topics:
        return wish
    day = days.pop() + timedelta(1 if after else -1)
    return replace(wish, days=(Days(day, day),), move=None)


def _option_picked_by_day(draft: Draft, wish: When) -> datetime | None:
    """Returns the option that the wish picks by its day, when the options differ only by day, or None."""
    fitting = [visit.start for visit in draft.shown if wish.allows(visit.start)]
    same_hour = len(draft.shown) > 1 and len({visit.start.time() for visit in draft.shown}) == 1
    return fitting[0] if same_hour and len(fitting) == 1 and not (wish.move or wish.problem) else None


def _weekday_as_date(draft: Draft, wish: When, heard: Heard, today: date) -> When:
    """Returns the wish with a lone weekday made a date: the coming one, or that among the days under discussion.

    "Às quintas" means any Thursday, and is left as it is.
    """
    if len(wish.weekdays) != 1 or wish.days or wish.not_days or heard.says(_EVERY_WEEK):
        return wish
    (weekday,) = wish.weekdays
    shown = [visit.start.date() for visit in draft.shown]
    spans = [days.first for days in draft.when.days if days.first != days.last]
    tomorrow = today + timedelta(1)
    first = max(min(spans or shown, default=today), today) if spans or today in shown else tomorrow
    if shown and not spans and min(shown) - today > timedelta(7):
        first = min(shown)
        if not draft.last_period:
            first -= timedelta(first.weekday())  # that week's Monday
    day = next(
        (day for day in sorted(shown) if day.weekday() == weekday), first + timedelta((weekday - first.weekday()) % 7)
    )
    return replace(wish, days=(Days(day, day),))


def _takes_the_first(wish: When) -> bool:
    """Whether the wish is only "tanto faz" or "o quanto antes", which picks a list's first option."""
    return replace(wish, soonest=False, no_preference=False) == When()


def _unsaid_change(heard: Heard, question: Question) -> When:
    """Returns the wish for other times in "quero mudar o horário", which does not say to what."""
    if (
        heard.topics
        or heard.says("nascimento")
        or not (question is Question.CHANGE or heard.says("mudar|trocar|errad."))
    ):
        return When()
    if heard.says("dia|data"):
        return When(move=Alternative.OTHER_DAY)
    return When(move=Alternative.MORE) if heard.says("hora|horario") else When()


def _updated_wish(draft: Draft, wish: When) -> SetWish:
    anchors = [draft.choice] if draft.choice else [visit.start for visit in draft.shown]
    days = {start.date() for start in anchors}
    if wish.times and len(draft.when.weekdays) == 1 and days:
        days = {min(days)}  # of several Thursdays, the first
    if len(days) == 1 and not (wish.days or wish.weekdays or wish.not_days or wish.soonest or wish.no_preference):
        # "Tem às 11h?" is about the day in front of her.
        (day,) = days
        if wish.times or wish.move in (Alternative.LATER, Alternative.EARLIER):
            wish = replace(wish, days=(Days(day, day),))
    when = draft.when.updated(wish)
    if wish.soonest and not (wish.days or wish.weekdays):
        when = replace(when, days=())
    if wish.move and anchors:
        when = _moved(when, wish, sorted(anchors))
    passed_over = tuple(anchors) if draft.choice else draft.seen
    when = replace(when, move=None, not_days=when.not_days[-_MAX_DAYS_REFUSED:])
    others = draft.or_when if wish == When(move=wish.move) else ()  # "tem mais?" keeps both sides of an "ou"
    return SetWish((when, *others), passed_over if wish.move and not wish.times else ())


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
    if wish.times or wish.hours:
        return when
    if wish.move not in (Alternative.LATER, Alternative.EARLIER):
        return replace(when, times=())
    # Within one day she has seen the whole range; over several days, later means later than most.
    times = sorted(start.time() for start in anchors)
    minute = timedelta(minutes=1)
    middle = times[(len(times) - 1) // 2]
    if wish.move is Alternative.LATER:
        hours = Hours(_shifted(times[-1] if len(days) == 1 else middle, minute), time.max)
    else:
        hours = Hours(time.min, _shifted(times[0] if len(days) == 1 else middle, -minute))
    return replace(when, times=(), hours=(hours,))


def _shifted(at: time, by: timedelta) -> time:
    return (datetime.combine(date(2000, 1, 2), at) + by).time()
