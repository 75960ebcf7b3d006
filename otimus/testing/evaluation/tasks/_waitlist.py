"""Tasks about waiting for a time to come free."""

from dataclasses import replace
from datetime import timedelta

from otimus.testing.evaluation._task import Aside, Change, Earlier, Event, Fact, Goal, Happening, Moment, Task
from otimus.testing.evaluation.tasks._draw import Draw, require
from scheduling import Preference

_JOINS = Aside(Moment.REFUSAL, "join_waitlist")


async def waitlist_join(draw: Draw) -> Task:
    goal, _ = await _full_day(draw)
    return draw.task(first=goal, asides=(_JOINS,), waits=True)


async def waitlist_accept(draw: Draw) -> Task:
    goal, freed = await _full_day(draw)
    return draw.task(goal, asides=(_JOINS,), events=(freed,))


async def waitlist_decline(draw: Draw) -> Task:
    goal, freed = await _full_day(draw)
    declines = Aside(Moment.VACANCY, "decline_vacancy", stops=True, expects=(Fact.text("that she waits", "continua"),))
    return draw.task(first=goal, asides=(_JOINS, declines), events=(freed,), waits=True)


async def waitlist_late_yes(draw: Draw) -> Task:
    goal, freed = await _full_day(draw)
    require(draw.clinic.waitlist and draw.clinic.waitlist.offer_minutes <= 120)
    gone = Fact("that the time is gone", "prazo|nao esta mais")
    late = Aside(Moment.VACANCY, "late_yes", stops=True, expects=(gone,))
    events = freed, Event(Moment.VACANCY, Happening.LAPSED, freed.visit)
    return draw.task(first=goal, asides=(_JOINS, late), events=events, waits=True)


async def waitlist_leave(draw: Draw) -> Task:
    goal, _ = await _full_day(draw)
    left = Fact("that she left", r"\b(?:saiu|tirei|retirei|removi)\b")
    leaves = Aside(Moment.WAITLISTED, "leave_waitlist", stops=True, expects=(left,))
    return draw.task(first=goal, asides=(_JOINS, leaves))


async def waitlist_earlier(draw: Draw) -> Task:
    """All that comes before her visit is taken, until someone cancels."""
    require(draw.clinic.self_service.reschedule)
    goal = _with_a_doctor(draw)
    require(len(draw.team(draw.clinic.procedure(goal.exams[0]))) == 1)
    full = draw.one((await draw.free(goal))[:1]).start.date()
    require(full > draw.today + timedelta(1))
    await draw.fill(goal, full)
    freed = Event(Moment.WAITLISTED, Happening.FREED, draw.one(draw.earlier).visit)
    visit = draw.one((await draw.free(goal))[:1])
    require(visit.start > draw.now + timedelta(hours=draw.clinic.self_service.until_hours_before + 1))
    draw.earlier.append(Earlier(visit, goal.person, own_phone=True, guardian=goal.guardian))
    change = Change((visit,), replace(goal, wish=Preference(last=full)), "earlier_time", moves=True)
    return draw.task(change=change, events=(freed,))


async def _full_day(draw: Draw) -> tuple[Goal, Event]:
    """She wants a doctor on a day that is full. With the event in which someone gives a time up."""
    goal, day = _with_a_doctor(draw), draw.day(2, 9)
    await draw.fill(goal, day)
    freed = Event(Moment.WAITLISTED, Happening.FREED, draw.one(draw.earlier).visit)
    return replace(goal, wish=Preference(dates=(day,))), freed


def _with_a_doctor(draw: Draw) -> Goal:
    require(draw.clinic.waitlist)
    exam = draw.exam(lambda exam: not (exam.gestational_window or exam.series or draw.is_by_arrival(exam)))
    doctor = draw.one(doctor for doctor in draw.team(exam) if not doctor.daily_quota)
    return draw.wanted(exam, doctor=doctor.name)


KINDS = (waitlist_join, waitlist_accept, waitlist_decline, waitlist_late_yes, waitlist_leave, waitlist_earlier)
