"""Tasks about when, where and with whom."""

from dataclasses import replace
from datetime import date, time, timedelta

from otimus.testing.evaluation._task import Aside, Fact, Goal, Moment, Task
from otimus.testing.evaluation.grader import is_holiday
from otimus.testing.evaluation.tasks._draw import Draw, require
from scheduling import Preference, Reason


async def soonest(draw: Draw) -> Task:
    goal = await draw.goal()
    for _ in range(draw.random.randrange(3)):
        draw.take(draw.one((await draw.free(goal))[:1]))
    return draw.task(replace(goal, soonest=draw.one((await draw.free(goal))[:1]).start))


async def given_doctor(draw: Draw) -> Task:
    return draw.task(await draw.goal(doctor=draw.one(draw.clinic.doctors).name))


async def given_day(draw: Draw) -> Task:
    return draw.task(await draw.wishing(draw.wanted(), dates=(draw.day(),)))


async def given_time(draw: Draw) -> Task:
    goal, day = draw.wanted(), draw.day()
    at = draw.one(await draw.free_on(goal, day)).start.time()
    return draw.task(await draw.wishing(goal, dates=(day,), earliest=at, latest=at))


async def period(draw: Draw) -> Task:
    return draw.task(await draw.wishing(draw.wanted(), **draw.one([{"latest": time(11, 59)}, {"earliest": time(12)}])))


async def hour_range(draw: Draw) -> Task:
    hour = draw.random.randint(9, 16)
    after, before = {"earliest": time(hour)}, {"latest": time(hour)}
    return draw.task(await draw.wishing(draw.wanted(), **draw.one([after, before, after | {"latest": time(hour + 2)}])))


async def weekdays(draw: Draw) -> Task:
    days = sorted(draw.random.sample(range(6), draw.one([1, 2])))
    return draw.task(await draw.wishing(draw.wanted(), weekdays=tuple(days)))


async def next_week(draw: Draw) -> Task:
    require(draw.today.weekday() < 5)  # at a weekend people disagree on which week is next
    monday = draw.today + timedelta(7 - draw.today.weekday())
    return draw.task(await draw.wishing(draw.wanted(), first=monday, last=monday + timedelta(6)))


async def woman_doctor(draw: Draw) -> Task:
    goal = draw.wanted()
    await draw.wishing(goal, gender="male")
    return draw.task(await draw.wishing(goal, gender="female"))


async def unit(draw: Draw) -> Task:
    require(len(draw.clinic.units) > 1)
    chosen = draw.one(draw.clinic.units)
    goal = await draw.wishing(draw.wanted(), unit=chosen.name)
    return draw.task(goal, told=(Fact.words("the unit's address", chosen.address),))


async def more_times(draw: Draw) -> Task:
    goal = draw.wanted()
    require(len(await draw.free(goal, 20)) == 20)
    return draw.task(goal, asides=(Aside(Moment.OFFERS, "more_times"),))


async def holiday(draw: Draw) -> Task:
    day = draw.day(7, 365)
    closed = [period.first for period in draw.clinic.closed.dates if period.first > draw.today and not period.times]
    coming = (day + timedelta(ahead) for ahead in range(90))
    return await _settles_for_another_day(draw, draw.one([*closed, *(d for d in coming if is_holiday(draw.clinic, d))]))


async def absence(draw: Draw) -> Task:
    doctor = draw.one(draw.clinic.doctors)
    away = draw.one(period for period in doctor.absences if period.first > draw.today)
    return await _settles_for_another_day(draw, away.first, doctor.name)


async def week_off(draw: Draw) -> Task:
    doctor = draw.one(draw.clinic.doctors)
    shift, day = draw.one(shift for shift in doctor.hours if shift.alternate_weeks_from), draw.day(7, 60)
    day += timedelta(shift.days[0] - day.weekday())
    if shift.falls_on(day):
        day += timedelta(7)
    return await _settles_for_another_day(draw, day, doctor.name)


async def extra_day(draw: Draw) -> Task:
    doctor = draw.one(draw.clinic.doctors)
    day = draw.one(extra.date for extra in doctor.extra_days if extra.date > draw.today)
    draw.move_to(day - timedelta(draw.random.randint(2, 12)))
    exam = draw.exam(lambda exam: exam.name in doctor.procedures)
    return draw.task(await draw.wishing(draw.wanted(exam), dates=(day,)))


async def quota_reached(draw: Draw) -> Task:
    doctor, day = draw.one(draw.clinic.doctors), draw.day(2, 12)
    insurance = draw.one(doctor.daily_quota)
    goal = await draw.goal(doctor=doctor.name, insurance=insurance)
    for _ in range(doctor.daily_quota[insurance]):
        draw.take(draw.one(await draw.free_on(goal, day)))
    return await _refused_day(draw, goal, day)


async def fit_in(draw: Draw) -> Task:
    goal, day = await draw.goal(doctor=draw.one(draw.clinic.doctors).name), draw.day(2, 9)
    await draw.fill(goal, day)
    return draw.task(
        first=replace(goal, wish=Preference(dates=(day,))),
        asides=(Aside(Moment.REFUSAL, "fit_in", stops=True),),
        transfer=Reason.FIT_IN,
        noted=(Fact.day("the day she wants", day), Fact.words("the exam", goal.exams[0])),
    )


async def full_period(draw: Draw) -> Task:
    goal, day = await draw.goal(draw.exam(draw.is_by_arrival)), draw.day(2, 9)
    await draw.fill(goal, day)
    return await _refused_day(draw, goal, day)


async def _settles_for_another_day(draw: Draw, day: date, doctor: str = "") -> Task:
    draw.move_to(day - timedelta(draw.random.randint(2, 12)))
    return await _refused_day(draw, await draw.goal(doctor=doctor), day)


async def _refused_day(draw: Draw, goal: Goal, day: date) -> Task:
    require(not await draw.free_on(goal, day))
    first = replace(goal, wish=Preference(dates=(day,)))
    return draw.task(await draw.possible(goal), first=first, asides=(Aside(Moment.REFUSAL, then=goal),))


KINDS = (
    soonest, given_doctor, given_day, given_time, period, hour_range, weekdays, next_week, woman_doctor, unit,
    more_times, holiday, absence, week_off, extra_day, quota_reached, fit_in, full_period,
)  # fmt: skip
