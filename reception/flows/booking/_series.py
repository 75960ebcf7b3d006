"""A series of sessions: how many, on which days, and their dates."""

from datetime import datetime

from language.facts import write_list
from reception.flows.booking._history import last_day_owed
from reception.state import Question, Reply, Turn
from scheduling import Appointment, Series, Visit, plan_series, visits_of


def ask_about_the_series(turn: Turn) -> Reply | None:
    """Asks what is missing of a series, or says how it differs from what she asked."""
    draft = turn.draft
    if (series := draft.series) is None:
        return None
    if draft.moving:  # as many sessions move as she has
        sessions = len(visits_of(turn.moving))
        draft.set({"series": series.model_copy(update={"sessions": sessions}) if sessions > 1 else None})
        return None
    limit = turn.clinic.procedure(draft.exams[0]).series if len(draft.exams) == 1 else None
    if limit is None or series.count == 1:
        if series.is_explicit and series.count != 1:
            turn.work.preface.append(turn.text("one_at_a_time", exams=write_list(draft.exams)))
        draft.set({"series": None})
    elif series.lacks_days:
        return Reply(turn.text("ask_series_days", count=series.per_week), Question.DAY)
    elif not series.count:
        return Reply(turn.text("ask_sessions", most=limit.max), Question.SESSIONS)
    elif series.count > limit.max:
        turn.work.preface.append(turn.text("series_too_long", most=limit.max))
        draft.set({"series": series.model_copy(update={"sessions": limit.max})})
    return None


async def sessions_from(turn: Turn, first: Visit, own: list[Appointment]) -> Series:
    """The draft's sessions, starting with this one and clear of her `own` appointments. With no series, it is alone."""
    series = turn.draft.series
    if series is None or not series.count:
        return Series((first,))
    last, start = await last_day_owed(turn), first.start.astimezone(turn.clinic.zone)
    return await plan_series(
        turn.clinic,
        turn.calendar,
        turn.request,
        first,
        turn.now,
        sessions=series.count,
        times=series.times(start),
        every_weeks=series.every_weeks or 1,
        window=(turn.today, last) if last else None,
        own=own,
        days_off=series.days_off,
        dates=[datetime.combine(day, at or start.time(), turn.clinic.zone) for day, at in series.dates],
    )
