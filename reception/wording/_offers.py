"""A search's outcome in words: numbered options for the patient, and a report for the model."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from language.facts import (
    DateProblem,
    Trouble,
    When,
    write_day,
    write_hour,
    write_list,
    write_money,
    write_time,
    write_weekday,
    write_when,
    write_wish,
)
from reception.state import Code, Question, Reply, Turn
from reception.wording._spoken import write_choices, write_spoken_times
from reception.wording._visits import (
    write_doctors,
    write_exams,
    write_on_day,
    write_payment,
    write_price,
    write_total,
)
from scheduling import Offers, Visit, VisitRequest, Why, Window, prices_by_doctor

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
    Why.PATIENT_BUSY: "day_clashes",
}


def write_found(
    turn: Turn, visits: tuple[Visit, ...], searched: Offers, wishes: tuple[When, ...], unmet: tuple[When, ...]
) -> Reply:
    """Writes the offer, after the wishes that it honours and those for which nothing is free."""
    options = _for_the_ear(visits, wishes) if turn.on_a_call else _spread(visits, _WHOLE_DAY_UP_TO)
    text = write_options(turn, options)
    if len({visit.total for visit in options}) < len(_totals(turn, turn.request)) and options[0].total is not None:
        text = f"{turn.text('price_depends', price=write_price_range(turn, turn.request))} {text}"
    if wish := write_wishes(turn, unmet):
        text = f"{turn.text('wish_unmet', wish=wish)} {text}"
    is_the_offer_itself = len(options) == len(wishes) == 1 and wishes[0].day and wishes[0].times
    if not is_the_offer_itself and (wish := write_wishes(turn, wishes)):
        text = f"{turn.text('searched_for', wish=wish)} {text}"
    if len(options) < len(visits):
        text += f" {turn.text('more_that_day')}"
    payment = write_payment(visits[0]) if len({one.total for one in visits}) == 1 else "Particular"
    heading = f"{' + '.join(visits[0].procedures)} ({payment})"
    extent = "É uma amostra: há outros." if searched.more and not wishes[0].day else ""
    report = f"{heading}\n{_report(visits)}\nO sistema enviou as opções à paciente. {extent}"
    return Reply(text, Question.OPTION, options, Code.TIMES, report)


def write_not_found(turn: Turn, why: str, nearest: tuple[Visit, ...]) -> Reply:
    nearest = nearest[:2] if turn.on_a_call else nearest
    text = f"{why} {write_options(turn, nearest, nearest=True)}"
    return Reply(text, Question.NEAREST, nearest, Code.NO_TIMES, f"{why} Os mais próximos:\n{_report(nearest)}")


def write_options(turn: Turn, visits: tuple[Visit, ...], *, nearest: bool = False) -> str:
    """Writes the times as a numbered list, saying once the doctor or unit that they all share."""
    teams = [f", com {write_doctors(visit.doctors)}" for visit in visits]
    units = [f", na unidade {visit.unit}" if visit.unit else "" for visit in visits]
    has_a_range = len(set(map(write_total, visits))) > 1 or len(_totals(turn, replace(turn.request, doctor=""))) > 1
    prices = [f", {write_total(visit)}" if has_a_range and visit.total is not None else "" for visit in visits]
    prices = [price.replace(", R$", ", por R$") for price in prices] if turn.on_a_call else prices
    shared = "".join(parts[0] for parts in (teams, units, prices) if len(set(parts)) == 1)
    exams = write_exams(visits[0].procedures, visits[0])
    if turn.draft.series and (turn.draft.series.count or 1) > 1:
        exams = turn.text("first_session", exams=exams.removeprefix("Sessão de "), count=turn.draft.series.count)
    if len(visits) == 1:
        name = "offer_one_nearest" if nearest else "offer_one"
        offer = turn.text(name, start=write_when(visits[0]), shared=shared)
        return f"{turn.text('offer_is_for', exams=exams)} {offer}"
    differing = [parts for parts in (teams, units, prices) if len(set(parts)) > 1]
    remarks = ["".join(parts[at] for parts in differing) for at in range(len(visits))]
    lines = (write_when(visit) + remark for visit, remark in zip(visits, remarks, strict=True))
    options = write_spoken_times(visits, remarks) if turn.on_a_call else write_choices(turn, lines)
    return turn.text("offers_nearest" if nearest else "offers", exams=exams, shared=shared, options=options)


def write_price_range(turn: Turn, request: VisitRequest) -> str:
    """What the visit costs a private patient: "R$ 350,00", or "de R$ 350,00 a R$ 500,00". Empty if it is not known."""
    if not (totals := _totals(turn, request)):
        return ""
    is_the_least = any(turn.clinic.procedure(exam).price_from for exam in request.procedures) and not request.follow_up
    if len(totals) == 1 or is_the_least:
        return write_price(totals[0], is_the_least)
    return f"de {write_money(totals[0])} a {write_money(totals[-1])}"


def _totals(turn: Turn, request: VisitRequest) -> list[Decimal]:
    """The least and the most that the request's doctors charge, or the one price, or none if any is unknown."""
    clinic = turn.clinic
    each = [prices_by_doctor(clinic, request, clinic.procedure(exam)).values() for exam in request.procedures]
    known = [[price for price in prices if price is not None] for prices in each]
    if not known or sum(map(len, known)) < sum(map(len, each)):
        return []
    return sorted({sum(map(pick, known), Decimal()) for pick in (min, max)})


def write_why_not(turn: Turn, searched: Offers, wishes: tuple[When, ...], window: Window | None) -> str:
    when = wishes[0]
    obstacle = searched.obstacle
    if obstacle and obstacle.why is Why.OUTSIDE_WINDOW and window:
        if not turn.draft.pregnancy.window(turn.clinic, turn.draft.exams):
            is_too_far = (window[1] - turn.today).days == turn.clinic.booking.horizon_days
            name = "too_far" if is_too_far else "after_return_window" if turn.draft.follow_up else "after_prerequisite"
            return turn.text(name)
        name = "day_after_window" if window[0] <= turn.today else "day_outside_window"
        return turn.text(name, first=f"{window[0]:%d/%m}", last=f"{window[1]:%d/%m}")
    if when.day is None or len(wishes) > 1:
        wish = write_wishes(turn, wishes)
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


def write_wishes(turn: Turn, wishes: Iterable[When]) -> str:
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


def _for_the_ear(visits: tuple[Visit, ...], wishes: tuple[When, ...]) -> tuple[Visit, ...]:
    """Up to three times on one or two days, or only two if each needs its own doctor, unit, price or period.

    The second day is offered at another hour, so that "o das oito" is clear, unless she asked for several days.
    """
    first, *later = (tuple(same) for _, same in groupby(visits, key=lambda visit: visit.start.date()))
    three, two = _spread(first, 3), _spread(first, 2)
    others = [one for day in later for one in day if one.start.time() not in {each.start.time() for each in two}]
    wants_days = len(wishes) > 1 or len(wishes[0].weekdays) > 1 or len(wishes[0].days) > 1
    if later and (wants_days or (len(first) == 1 and not others)):
        others = [one for one in others if one in later[0]] or [later[0][0]]
    if others:
        three, two = (*two, others[0]), (first[0], others[0])
    are_alike = len({(one.doctors, one.unit, one.total) for one in three}) == 1
    return three if are_alike and not any(one.by_arrival for one in three) else two


def _spread(visits: tuple[Visit, ...], most: int) -> tuple[Visit, ...]:
    if len(visits) <= most:
        return visits
    return tuple(visits[place * (len(visits) - 1) // (most - 1)] for place in range(most))


def _report(visits: tuple[Visit, ...]) -> str:
    are_priced_apart = len({visit.total for visit in visits}) > 1

    def place(visit: Visit) -> str:
        price = write_total(visit) if are_priced_apart else ""
        return ", ".join(filter(None, [write_list(visit.doctors), visit.unit and f"unidade {visit.unit}", price]))

    days = groupby(visits, key=lambda visit: (visit.start.date(), place(visit)))
    return "\n".join(
        f"- {write_day(day)} ({day}), {who}: {', '.join(write_hour(visit).removeprefix('às ') for visit in same)}"
        for (day, who), same in days
    )
