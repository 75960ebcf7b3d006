"""Tasks that depend on an earlier visit: returns, and what must come first."""

from dataclasses import replace

from otimus.testing.evaluation._task import Aside, Fact, Goal, Moment, Task
from otimus.testing.evaluation.tasks._draw import Draw, require


async def return_owed(draw: Draw) -> Task:
    goal, days = _consultation(draw)
    await draw.already_had(goal, _lately(draw, days))
    return draw.task(await draw.possible(replace(goal, follow_up=True, doctor=draw.one(["", goal.doctor]))))


async def return_stranger(draw: Draw) -> Task:
    goal, _ = _consultation(draw)
    return await _no_return(draw, replace(goal, doctor=""), "nao (?:encontrei|achei|consta)")


async def return_missed(draw: Draw) -> Task:
    goal, days = _consultation(draw)
    await draw.already_had(goal, _lately(draw, days), missed=True)
    return await _no_return(draw, goal, "nao (?:veio|compareceu)|falt")


async def return_other_doctor(draw: Draw) -> Task:
    goal, days = _consultation(draw)
    await draw.already_had(goal, _lately(draw, days))
    other = draw.one(doctor for doctor in draw.team(draw.clinic.procedure(goal.exams[0])) if doctor.name != goal.doctor)
    return await _no_return(draw, replace(goal, doctor=other.name), "mesm[oa] (?:profissional|medic)", "keep_doctor")


async def return_expired(draw: Draw) -> Task:
    goal, days = _consultation(draw)
    await draw.already_had(goal, days + draw.random.randint(1, 30))
    return await _no_return(draw, goal, rf"\b{days} dias")


async def return_used(draw: Draw) -> Task:
    goal, days = _consultation(draw)
    ago = _lately(draw, days)
    require(ago > 6)
    await draw.already_had(goal, ago)
    await draw.already_had(replace(goal, follow_up=True), draw.random.randint(2, ago - 2))
    return await _no_return(draw, goal, "um retorno|ja (?:foi|fez|usou)")


async def prerequisite_had(draw: Draw) -> Task:
    goal, before, days = _dependent(draw)
    await draw.already_had(before, _lately(draw, days or 90))
    return draw.task(await draw.possible(goal))


async def prerequisite_lacking(draw: Draw) -> Task:
    goal, before, _ = _dependent(draw)
    settles = Aside(Moment.REFUSAL, "take_prerequisite", then=before)
    told = Fact.words("what must come first", before.exams[0])
    return draw.task(await draw.possible(before), first=goal, asides=(settles,), told=(told,))


def _consultation(draw: Draw) -> tuple[Goal, int]:
    """One that gives a return, and for how many days."""
    exam = draw.exam(lambda exam: exam.follow_up)
    assert exam.follow_up
    goal = draw.wanted(exam, doctor=draw.one(draw.team(exam)).name)
    require(not goal.relation)
    return goal, exam.follow_up.within_days


def _dependent(draw: Draw) -> tuple[Goal, Goal, int | None]:
    """A visit, the one that it requires, and for how many days that counts."""
    exam = draw.exam(lambda exam: exam.requires)
    assert exam.requires
    goal = draw.wanted(exam)
    require(draw.clinic.procedure(exam.requires.procedure).insurances == exam.insurances)
    return goal, replace(goal, exams=(exam.requires.procedure,)), exam.requires.within_days


def _lately(draw: Draw, within_days: int) -> int:
    """So many days ago that ten are left."""
    return draw.one(range(3, within_days - 9))


async def _no_return(draw: Draw, goal: Goal, why: str, says: str = "take_new_visit") -> Task:
    return draw.task(
        await draw.possible(goal),
        first=replace(goal, follow_up=True),
        asides=(Aside(Moment.REFUSAL, says, then=goal),),
        told=(Fact("why she has no return", why),),
    )


KINDS = (
    return_owed, return_stranger, return_missed, return_other_doctor, return_expired, return_used, prerequisite_had,
    prerequisite_lacking,
)  # fmt: skip
