"""A search's outcome in words: numbered options for the patient, and a report for the model."""

from collections.abc import Iterable
from itertools import groupby

from language.facts import (
    DateProblem,
    Trouble,
    When,
    write_day,
    write_list,
    write_start,
    write_time,
    write_weekday,
    write_wish,
)
from reception.state import Code, Question, Reply, Turn
from reception.wording._visits import numbered, write_doctors, write_on_day, write_payment
from scheduling import Offers, Visit, Why, Window

_WHOLE_DAY_UP_TO = 6
"""In a longer list, her "8" could be the eighth option or eight o'clock."""
_DAY_TEXTS = {
    Why.PAST: "day_too_soon",
    Why.TOO_SOON: "day_too_soon",
    Why.BEYOND_HORIZON: "day_too_far",
    Why.HOLIDAY: "day_holiday",
    Why.CLOSED: "day_closed",
    Why.NOBODY_WORKS: "day_not_worked",
    Why.FULL: "day_full",
    Why.QUOTA: "day_full",
}


def write_found(
    turn: Turn, visits: tuple[Visit, ...], searched: Offers, wishes: tuple[When, ...], unmet: tuple[When, ...]
) -> Reply:
    """Writes the offer, after the wishes that it honours and those for which nothing is free."""
    options = _spread(visits)
    text = write_options(turn, options)
    if wish := _write_wishes(turn, unmet):
        text = f"{turn.text('wish_unmet', wish=wish)} {text}"
    if wish := _write_wishes(turn, wishes):
        text = f"{turn.text('searched_for', wish=wish)} {text}"
    if len(options) < len(visits):
        text += f" {turn.text('more_that_day')}"
    heading = f"{' + '.join(visits[0].procedures)} ({write_payment(visits[0])})"
    extent = "É uma amostra: há outros." if searched.more and not wishes[0].day else ""
    report = f"{heading}\n{_report(visits)}\nO sistema enviou as opções à paciente. {extent}"
    return Reply(text, Question.OPTION, options, Code.TIMES, report)


def write_not_found(turn: Turn, why: str, nearest: tuple[Visit, ...]) -> Reply:
    text = f"{why} {write_options(turn, nearest, nearest=True)}"
    return Reply(text, Question.NEAREST, nearest, Code.NO_TIMES, f"{why} Os mais próximos:\n{_report(nearest)}")


def write_options(turn: Turn, visits: tuple[Visit, ...], *, nearest: bool = False) -> str:
    """Writes the times as a numbered list, saying once the doctor or unit that they all share."""
    teams = [f", com {write_doctors(visit.doctors)}" for visit in visits]
    units = [f", na unidade {visit.unit}" if visit.unit else "" for visit in visits]
    shared = "".join(parts[0] for parts in (teams, units) if len(set(parts)) == 1)
    exams = write_list(visits[0].procedures)
    if len(visits) == 1:
        name = "offer_one_nearest" if nearest else "offer_one"
        offer = turn.text(name, start=write_start(visits[0].start), shared=shared)
        return f"{turn.text('offer_is_for', exams=exams)} {offer}"
    differing = [parts for parts in (teams, units) if len(set(parts)) > 1]
    lines = ("".join(parts) for parts in zip((write_start(visit.start) for visit in visits), *differing, strict=True))
    return turn.text("offers_nearest" if nearest else "offers", exams=exams, shared=shared, options=numbered(lines))


def write_why_not(turn: Turn, searched: Offers, wishes: tuple[When, ...], window: Window | None) -> str:
    when = wishes[0]
    obstacle = searched.obstacle
    if obstacle and obstacle.why is Why.OUTSIDE_WINDOW and window:
        name = "day_after_window" if window[0] <= turn.today else "day_outside_window"
        return turn.text(name, first=f"{window[0]:%d/%m}", last=f"{window[1]:%d/%m}")
    if when.day is None or len(wishes) > 1:
        wish = _write_wishes(turn, wishes)
        return f"{turn.text('searched_for', wish=wish) if wish else ''} {turn.text('nothing_fits')}".lstrip()
    day = write_on_day(when.day)
    if obstacle and obstacle.why in _DAY_TEXTS:
        refusal = turn.text(_DAY_TEXTS[obstacle.why], day=day, holiday=obstacle.holiday)
        return f"{refusal} {_why_too_soon(turn, obstacle.why)}".rstrip()
    if not when.times and any(when.allows(visit.start) for visit in searched.visits):
        return turn.text("nothing_more_that_day")
    if turn.draft.gender or turn.draft.unit or not (when.hours or when.times):
        return turn.text("nothing_fits")
    if when.times:
        return turn.text("time_not_free", day=day, times=write_list(map(write_time, when.times), "nem às"))
    return turn.text("period_not_free", day=day)


def write_date_problem(turn: Turn, problem: DateProblem) -> str:
    if problem.trouble is Trouble.UNCLEAR:
        return turn.text("wish_unclear", exams=write_list(turn.draft.exams))
    if problem.day is None:
        return turn.text("date_impossible")
    day = f"{problem.day:%d/%m}"
    if problem.trouble is Trouble.PAST or problem.weekday is None:
        return turn.text("date_past", day=day)
    actual = write_weekday(problem.day.weekday())
    said = write_weekday(problem.weekday)
    return turn.text("date_disagrees", day=day, weekday=actual, said=said)


def _write_wishes(turn: Turn, wishes: Iterable[When]) -> str:
    """Writes the wishes, or nothing if one of them is for any time at all."""
    written = [write_wish(wish, turn.today) for wish in wishes]
    return (
        ("; ou " if any("," in one or " ou " in one for one in written) else " ou ").join(written)
        if all(written)
        else ""
    )


def _why_too_soon(turn: Turn, why: Why) -> str:
    if why is Why.TOO_SOON:
        minutes = round(turn.clinic.booking.min_notice_hours * 60)
        notice = f"{minutes} minutos" if minutes % 60 else f"{minutes // 60} hora{'s' if minutes > 60 else ''}"
        return turn.text("needs_notice", notice=notice)
    return turn.text("day_is_over") if why is Why.PAST else ""


def _spread(visits: tuple[Visit, ...]) -> tuple[Visit, ...]:
    if len(visits) <= _WHOLE_DAY_UP_TO:
        return visits
    return tuple(visits[place * (len(visits) - 1) // (_WHOLE_DAY_UP_TO - 1)] for place in range(_WHOLE_DAY_UP_TO))


def _report(visits: tuple[Visit, ...]) -> str:
    def place(visit: Visit) -> str:
        return ", ".join(filter(None, [write_list(visit.doctors), visit.unit and f"unidade {visit.unit}"]))

    days = groupby(visits, key=lambda visit: (visit.start.date(), place(visit)))
    return "\n".join(
        f"- {write_day(day)} ({day}), {who}: {', '.join(write_time(visit.start) for visit in same)}"
        for (day, who), same in days
    )
