"""Tasks in which she cancels or moves a visit by herself."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from otimus.testing.evaluation._task import Aside, Change, Event, Fact, Goal, Happening, Moment, Task
from otimus.testing.evaluation.tasks._draw import Draw, require
from scheduling import Preference, Reason, Visit


async def cancel(draw: Draw) -> Task:
    return draw.task(change=await _cancellation(draw, "cancel_own"))


async def cancel_hesitant(draw: Draw) -> Task:
    return _keeps_it(draw, await _cancellation(draw, "maybe_cancel"))


async def cancel_one_of_several(draw: Draw) -> Task:
    change = await _cancellation(draw, draw.one(["cancel_own", "cancel_named"]))
    for _ in range(draw.one([1, 2])):
        goal, day = draw.wanted(), _a_later_day(draw)
        require(all(each.visit.start.date() != day for each in draw.earlier))
        await draw.already_booked(goal, day)
    return draw.task(change=change)


async def cancel_one_exam(draw: Draw) -> Task:
    require(draw.clinic.self_service.cancel)
    exams = draw.exam(), draw.exam()
    require(exams[0] != exams[1])
    goal = draw.wanted(*exams)
    visit = await draw.already_booked(goal, _a_later_day(draw))
    slot = draw.one(visit.slots)
    part, goal = replace(visit, slots=(slot,)), replace(goal, exams=(slot.procedure,))
    return draw.task(change=Change((part,), goal, "cancel_exam"))


async def cancel_one_session(draw: Draw) -> Task:
    goal, visits = await _in_series(draw)
    return draw.task(change=Change((draw.one(visits[:3]),), goal, "cancel_session"))


async def cancel_the_rest(draw: Draw) -> Task:
    goal, visits = await _in_series(draw)
    return draw.task(change=Change(visits, goal, "cancel_rest"))


async def cancel_too_close(draw: Draw) -> Task:
    change, hours = await _cancellation(draw, "cancel_own"), draw.clinic.self_service.until_hours_before
    require(hours >= 1)
    _set_clock(draw, change.visits[0].start - timedelta(hours=hours * draw.one([0.4, 0.9])))
    noted = Fact.day("the appointment", change.visits[0].start)
    return draw.task(change=replace(change, happens=False), transfer=Reason.CANCEL, noted=(noted,))


async def cancel_from_another_phone(draw: Draw) -> Task:
    change = await _cancellation(draw, "cancel_other_phone", own_phone=False)
    hidden = Fact.start("another phone's appointment", change.visits[0].start)
    return draw.task(change=replace(change, happens=False), transfer=Reason.CANCEL, unsaid=(hidden,))


async def move(draw: Draw) -> Task:
    return draw.task(change=await _move(draw, draw.one(["move_own", "move_named"]), _a_later_day(draw), draw.day(2)))


async def move_from_tomorrow(draw: Draw) -> Task:
    change = await _move(draw, "move_from_tomorrow", draw.day(1, 1), draw.day(2, 6))
    return draw.task(change=change)


async def move_gives_up(draw: Draw) -> Task:
    change = await _move(draw, "move_own", _a_later_day(draw), draw.day(2))
    return _keeps_it(draw, change, draw.one([Moment.OFFERS, Moment.READ_BACK]))


async def move_time_taken(draw: Draw) -> Task:
    change = await _move(draw, "move_own", _a_later_day(draw), draw.day(2))
    exam = draw.clinic.procedure(change.goal.exams[0])
    require(exam.capacity == 1 and not draw.is_by_arrival(exam))
    taken = Event(Moment.READ_BACK, Happening.TAKEN, change.visits[0])
    return draw.task(change=change, events=(taken,), told=(Fact("that it was taken", "nao esta mais|ocupad"),))


async def reminder_cancel(draw: Draw) -> Task:
    return _after_a_reminder(draw, await _cancellation(draw, "cannot_come"))


async def reminder_move(draw: Draw) -> Task:
    day = _a_later_day(draw)
    wanted = day + timedelta(draw.random.randint(1, 10))
    return _after_a_reminder(draw, await _move(draw, draw.one(["cannot_come", "move_own"]), day, wanted))


async def doctor_away(draw: Draw) -> Task:
    require(draw.clinic.change_template and 8 <= draw.now.hour < 19)
    change = await _move(draw, draw.one(["absence_ok", "absence_day"]), _a_later_day(draw), draw.day(2))
    return draw.task(change=change, events=(Event(Moment.START, Happening.ABSENCE, change.visits[0]),))


async def _cancellation(draw: Draw, says: str, *, own_phone: bool = True) -> Change:
    require(draw.clinic.self_service.cancel)
    goal = draw.wanted()
    return Change((await draw.already_booked(goal, _a_later_day(draw), own_phone=own_phone),), goal, says)


async def _move(draw: Draw, says: str, day: date, wanted: date) -> Change:
    require(draw.clinic.self_service.reschedule and day != wanted)
    goal = draw.wanted()
    visit = await draw.already_booked(goal, day)
    _require_notice(draw, visit)
    free = await draw.free_on(replace(goal, doctor=visit.doctors[0]), wanted)
    require(len(free) > 2 or (free and free[0].by_arrival))
    return Change((visit,), replace(goal, wish=Preference(dates=(wanted,))), says, moves=True)


async def _in_series(draw: Draw) -> tuple[Goal, tuple[Visit, ...]]:
    require(draw.clinic.self_service.cancel)
    goal = draw.wanted(draw.exam(lambda exam: exam.series and exam.series.max >= 4))
    return goal, await draw.already_in_series(goal, _a_later_day(draw), 4)


def _keeps_it(draw: Draw, change: Change, at: Moment = Moment.READ_BACK) -> Task:
    stands = Fact("that her visit stands", "continua|mantid|nao (?:mudei|cancelei|remarquei)")
    return draw.task(
        change=replace(change, happens=False), asides=(Aside(at, "keep_it", stops=True, expects=(stands,)),)
    )


def _after_a_reminder(draw: Draw, change: Change) -> Task:
    reminders, visit = draw.clinic.reminders, change.visits[0]
    require(reminders and reminders.template)
    assert reminders
    advance = draw.one(reminders.before)
    due = visit.start - timedelta(days=advance.days or 0, hours=advance.hours or 0)
    due = datetime.combine(due.date(), advance.at, due.tzinfo) if advance.at else due
    require(due.hour * 60 + due.minute in range(reminders.between.start, reminders.between.end - 60))
    _set_clock(draw, due)
    _require_notice(draw, visit)
    return draw.task(change=change, events=(Event(Moment.START, Happening.REMINDER, visit),))


def _a_later_day(draw: Draw) -> date:
    """One whose visits she may still change."""
    first = int(draw.clinic.self_service.until_hours_before) // 24 + 2
    return draw.day(first, first + 14)


def _require_notice(draw: Draw, visit: Visit) -> None:
    require(visit.start > draw.now + timedelta(hours=draw.clinic.self_service.until_hours_before + 1))


def _set_clock(draw: Draw, now: datetime) -> None:
    draw.today, draw.now = now.date(), now


KINDS = (
    cancel, cancel_hesitant, cancel_one_of_several, cancel_one_exam, cancel_one_session, cancel_the_rest,
    cancel_too_close, cancel_from_another_phone, move, move_from_tomorrow, move_gives_up, move_time_taken,
    reminder_cancel, reminder_move, doctor_away,
)  # fmt: skip
