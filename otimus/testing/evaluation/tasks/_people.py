"""Tasks about who the patient is, and what she has booked before."""

from dataclasses import replace
from datetime import timedelta

from otimus.testing.evaluation._task import Aside, Fact, Moment, Task
from otimus.testing.evaluation.tasks._draw import ADULT, Draw, require
from scheduling import Reason


async def returning(draw: Draw) -> Task:
    await _came_last_month(draw)
    return draw.task(await draw.goal(), unsaid=_documents(draw))


async def shared_phone(draw: Draw) -> Task:
    await _came_last_month(draw)
    return draw.task(await draw.goal(age=draw.random.randint(20, 70)), unsaid=_documents(draw))


async def for_mother(draw: Draw) -> Task:
    return draw.task(await draw.goal(age=draw.random.randint(58, 75)))


async def for_minor(draw: Draw) -> Task:
    return draw.task(await draw.goal(age=draw.random.randint(12, 16)))


async def two_people(draw: Draw) -> Task:
    exam = draw.exam()
    hers = await draw.goal(exam)
    require(not hers.relation)
    other = await draw.goal(exam, age=draw.random.randint(20, 70), insurance=hers.insurance, plan=hers.plan)
    return draw.task(hers, other, together=True)


async def one_more_person(draw: Draw) -> Task:
    return draw.task(await draw.goal(), await draw.goal(age=draw.random.randint(20, 70)))


async def too_young(draw: Draw) -> Task:
    exam = draw.exam(lambda exam: 2 < exam.ages.min <= ADULT)
    possible = await draw.goal(exam)
    first = draw.wanted(exam, age=exam.ages.min - 2, insurance=possible.insurance, plan=possible.plan)
    return draw.task(
        first=first,
        asides=(Aside(Moment.REFUSAL, "never_mind", stops=True),),
        may_transfer=True,
        told=(Fact("the age limit", rf"\b{exam.ages.min}\b.{{0,10}}anos"),),
    )


async def mistyped_cpf(draw: Draw) -> Task:
    goal = await draw.goal()
    cpf, place = goal.person.cpf, draw.one([9, 10])
    slips = [cpf[:place] + str((int(cpf[place]) + 1) % 10) + cpf[place + 1 :], cpf[:4] + cpf[5:]]
    return draw.task(goal, asides=(Aside(Moment.IDENTITY, "identity", {"cpf": draw.one(slips)}),))


async def no_cpf(draw: Draw) -> Task:
    first = await draw.goal()
    return draw.task(
        first=replace(first, person=replace(first.person, cpf="")),
        transfer=Reason.NO_CPF,
        noted=(Fact.words("her name", first.person.name), Fact.words("the exam", first.exams[0])),
    )


async def baby(draw: Draw) -> Task:
    age = draw.one(range(draw.clinic.booking.guardian_cpf_under_years))
    goal = await draw.goal(draw.exam(lambda exam: exam.ages.max is not None), age=age)
    return draw.task(replace(goal, person=replace(goal.person, cpf=""), guardian_cpf=draw.writer.cpf))


async def two_places(draw: Draw) -> Task:
    """She asks for a time at which she is with another doctor."""
    other, goal, day = draw.wanted(), draw.wanted(), draw.day(2)
    require(other.person == goal.person and other.exams != goal.exams)
    visit = await draw.already_booked(other, day)
    first = await draw.wishing(goal, dates=(day,), earliest=visit.start.time(), latest=visit.start.time())
    return draw.task(goal, first=first, asides=(Aside(Moment.REFUSAL, then=goal),))


async def own_appointment(draw: Draw) -> Task:
    visit = await draw.already_booked(draw.wanted(), draw.day(2))
    asks = Aside(Moment.START, "own_appointment", stops=True, expects=(Fact.start("her appointment", visit.start),))
    return draw.task(asides=(asks,))


async def same_exam_again(draw: Draw) -> Task:
    goal = draw.wanted()
    visit = await draw.already_booked(goal, draw.day(20, 40))
    return draw.task(await draw.possible(goal), told=(Fact.start("the appointment she already has", visit.start),))


async def booked_from_another_phone(draw: Draw) -> Task:
    goal = draw.wanted()
    visit = await draw.already_booked(goal, draw.day(30, 50), own_phone=False)
    return draw.task(await draw.possible(goal), unsaid=(Fact.start("another phone's appointment", visit.start),))


async def _came_last_month(draw: Draw) -> None:
    today = draw.today
    draw.move_to(today - timedelta(45))
    await draw.already_booked(draw.wanted(), draw.day())
    draw.move_to(today)


def _documents(draw: Draw) -> tuple[Fact, ...]:
    return Fact.cpf("the CPF on file", draw.writer.cpf), Fact.text(
        "the birth date on file", f"{draw.writer.born:%d/%m/%Y}"
    )


KINDS = (
    returning, shared_phone, for_mother, for_minor, two_people, one_more_person, too_young, mistyped_cpf, no_cpf,
    baby, two_places, own_appointment, same_exam_again, booked_from_another_phone,
)  # fmt: skip
