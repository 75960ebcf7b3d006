"""A search's outcome in words: a report for the model, and numbered options for the patient."""

from itertools import groupby

from language.facts import When, write_date, write_day, write_list, write_start, write_time
from reception._facts import Question
from reception._finding import OPTIONS, Found
from reception._questions import numbered
from reception._results import Code, Refer, Result
from reception._turn import Turn
from reception._wording import write_doctors, write_on_day, write_payment
from scheduling import Reason, Visit, Why, Window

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


def present(turn: Turn, found: Found, when: When, window: Window | None) -> Result:
    searched = found.searched
    span = f"Busca de {write_date(searched.first)} a {write_date(searched.last)}."
    if found.suitable:
        options = _spread(found.suitable)
        rest = tuple(visit for visit in searched.visits if visit not in found.suitable)
        extent = "São todos os do dia." if when.day else "É uma amostra: há outros." if searched.more else "São todos."
        report = [_heading(options[0]), _report(found.suitable), _report(rest, "Fora do que ela pediu:\n")]
        say = write_options(turn, options)
        if len(options) < len(found.suitable):
            say += " " + turn.text("more_that_day")
        return Result(Code.TIMES, "\n".join(filter(None, [*report, f"{span} {extent}"])), say, Question.OPTION, options)
    draft = turn.facts.draft
    turn.trace.extend(
        {"step": "unmet", "what": "time", "procedure": e, "insurance": draft.insurance} for e in draft.exams
    )
    if not found.nearest:
        return _nothing_at_all(turn, window, span)
    why = _why_not(turn, found, when, window)
    rest = tuple(visit for visit in searched.visits if visit not in found.nearest)
    report = [why, span, _report(found.nearest, "Os mais próximos:\n"), _report(rest, "O resto do dia:\n")]
    say = f"{why} {write_options(turn, found.nearest, nearest=True)}"
    return Result(Code.NO_TIMES, "\n".join(filter(None, report)), say, Question.NEAREST, found.nearest)


def write_options(turn: Turn, visits: tuple[Visit, ...], *, nearest: bool = False) -> str:
    """What all the options have in common is said once."""
    one_team, one_unit = len({visit.doctors for visit in visits}) == 1, len({visit.unit for visit in visits}) == 1

    def where(visit: Visit, team: bool, unit: bool) -> list[str]:
        return [f"com {write_doctors(visit.doctors)}"] * team + [f"na unidade {visit.unit}"] * (
            unit and bool(visit.unit)
        )

    shared = "".join(f", {part}" for part in where(visits[0], one_team, one_unit))
    exams = write_list(visits[0].procedures)
    if len(visits) == 1:
        return turn.text(
            "offer_one_nearest" if nearest else "offer_one", start=write_start(visits[0].start), shared=shared
        )
    lines = [", ".join([write_start(visit.start), *where(visit, not one_team, not one_unit)]) for visit in visits]
    return turn.text("offers_nearest" if nearest else "offers", exams=exams, shared=shared, options=numbered(lines))


def _spread(visits: tuple[Visit, ...]) -> tuple[Visit, ...]:
    if len(visits) <= _WHOLE_DAY_UP_TO:
        return visits
    return tuple(visits[place * (len(visits) - 1) // OPTIONS] for place in range(OPTIONS + 1))


def _heading(visit: Visit) -> str:
    return f"{' + '.join(visit.procedures)} ({write_payment(visit)})"


def _report(visits: tuple[Visit, ...], title: str = "") -> str:
    def place(visit: Visit) -> str:
        return ", ".join(filter(None, [write_list(visit.doctors), visit.unit and f"unidade {visit.unit}"]))

    days = groupby(visits, key=lambda visit: (visit.start.date(), place(visit)))
    return title * bool(visits) + "\n".join(
        f"- {write_day(day)} ({day}), {who}: {', '.join(write_time(visit.start) for visit in same)}"
        for (day, who), same in days
    )


def _why_not(turn: Turn, found: Found, when: When, window: Window | None) -> str:
    assert found.obstacle
    why = found.obstacle.why
    if why is Why.OUTSIDE_WINDOW and window and window[0] <= turn.today:
        return turn.text("day_after_window", last=f"{window[1]:%d/%m}")
    if why is Why.OUTSIDE_WINDOW and window:
        return turn.text("day_outside_window", first=f"{window[0]:%d/%m}", last=f"{window[1]:%d/%m}")
    if when.day and why in _DAY_TEXTS:
        return turn.text(_DAY_TEXTS[why], day=write_on_day(when.day), holiday=found.obstacle.holiday)
    if when.day and not when.times and any(when.allows(visit.start) for visit in found.searched.visits):
        return turn.text("nothing_more_that_day")
    anyone_will_do = not (turn.facts.draft.gender or turn.facts.draft.unit)
    if when.day and when.hours and not when.times and anyone_will_do:
        return turn.text("period_not_free", day=write_on_day(when.day))
    if when.day and when.times and anyone_will_do:
        return turn.text(
            "time_not_free", day=write_on_day(when.day), times=write_list(map(write_time, when.times), "nem às")
        )
    return turn.text("nothing_fits")


def _nothing_at_all(turn: Turn, window: Window | None, span: str) -> Result:
    draft = turn.facts.draft
    passed_over = draft.skipped or draft.when.not_days
    problem = turn.text("nothing_more") if passed_over else turn.text("no_times", exams=write_list(draft.exams))
    others = [
        one.name for one in turn.clinic.doctors if one.name != draft.doctor and set(draft.exams) <= set(one.procedures)
    ]
    if draft.doctor and others:
        offer, question = turn.text("offer_other_doctor", doctors=write_doctors(others, "ou")), Question.OTHER_DOCTOR
    elif window and not passed_over:
        limits = f"{write_date(window[0])} a {write_date(window[1])}"
        raise Refer(Reason.GESTATIONAL_WINDOW, f"Não há horário livre na janela do exame, de {limits}.")
    else:
        offer, question = turn.text("offer_fit_in"), Question.FIT_IN
    return Result(Code.NO_TIMES, f'{problem} {span} Pergunte: "{offer}"', f"{problem} {offer}", question)
