"""Tasks about a series of sessions."""

from dataclasses import replace
from datetime import timedelta

from otimus.testing.evaluation._task import Aside, Fact, Goal, Moment, Task
from otimus.testing.evaluation.grader import is_holiday
from otimus.testing.evaluation.tasks._draw import Draw, require
from scheduling import Preference, Visit


async def series(draw: Draw) -> Task:
    goal, _ = await _weekly(draw)
    return draw.task(goal)


async def series_over_holiday(draw: Draw) -> Task:
    require(any(exam.series for exam in draw.clinic.procedures))  # first, since holidays are slow to look up
    day = draw.day(20, 365)
    holiday = draw.one(each for ahead in range(90) if is_holiday(draw.clinic, each := day + timedelta(ahead)))
    draw.move_to(holiday - timedelta(draw.random.randint(9, 13)))
    goal, free = await _weekly(draw)
    require(holiday.weekday() in goal.wish.weekdays and free[0].start.date() < holiday < free[-1].start.date())
    return draw.task(replace(goal, soonest=free[0].start), told=(Fact.text("why a day is skipped", "feriado"),))


async def series_over_taken_time(draw: Draw) -> Task:
    goal, free = await _weekly(draw)
    exam = draw.clinic.procedure(goal.exams[0])
    require(exam.capacity == 1 and len(draw.team(exam)) == 1)
    draw.take(draw.one(free[1:-1]))
    return draw.task(replace(goal, soonest=free[0].start))


async def sessions_left(draw: Draw) -> Task:
    exam, today = draw.exam(lambda exam: exam.series and exam.series.max >= 4), draw.today
    assert exam.series
    draw.move_to(today - timedelta(21))
    sessions = draw.random.randint(4, min(exam.series.max, 8))
    visits = await draw.already_in_series(draw.wanted(exam), draw.day(8, 20), sessions)
    draw.move_to(today)
    require(all(visit.start.date() != today for visit in visits))
    left = sum(visit.start > draw.now for visit in visits)
    count = Fact("how many remain", rf"(?<![\d/:]){left} sess|(?:faltam|restam) {left}\b", str(left))
    return draw.task(asides=(Aside(Moment.START, "sessions_left", stops=True, expects=(count,)),))


async def _weekly(draw: Draw) -> tuple[Goal, tuple[Visit, ...]]:
    """Once or twice a week at one hour, and the times that its sessions would have from the soonest on."""
    exam = draw.exam(lambda exam: exam.series and exam.series.max >= 4)
    assert exam.series
    goal = draw.wanted(exam, sessions=draw.random.randint(4, min(exam.series.max, 10)))
    if exam.requires:
        require((exam.requires.within_days or 120) >= 120)
        await draw.already_had(replace(goal, exams=(exam.requires.procedure,)), draw.random.randint(3, 10))
    at = draw.one(await draw.free(goal)).start.time()
    days = draw.one([(0, 2), (1, 3), (draw.random.randrange(5),)])
    goal = replace(goal, wish=Preference(weekdays=days, earliest=at, latest=at))
    free = (await draw.free(goal, None))[: goal.sessions]
    require(len(free) == goal.sessions and {visit.start.weekday() for visit in free} == set(days))
    return goal, free


KINDS = (series, series_over_holiday, series_over_taken_time, sessions_left)
