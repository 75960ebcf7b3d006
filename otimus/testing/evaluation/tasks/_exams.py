"""Tasks about which exam it is, and who pays for it."""

from dataclasses import replace
from datetime import timedelta

from otimus.testing.evaluation._task import Aside, Fact, Goal, Moment, Task
from otimus.testing.evaluation._text import plain
from otimus.testing.evaluation.tasks._draw import Draw, require
from scheduling import Gap, Reason, coverage

_INSURERS = ("Hapvida", "Cassi", "Porto Seguro", "Golden Cross", "Geap", "Notre Dame", "Prevent Senior")


async def two_exams(draw: Draw) -> Task:
    exams = draw.exam(), draw.exam()
    require(exams[0] != exams[1])
    goal = await draw.goal(*exams)
    told = [Fact.words(f"the preparation for {exam.name}", exam.preparation) for exam in exams if exam.preparation]
    if all(map(draw.has_one_price, exams)) and (total := (await draw.free(goal))[0].total):
        told.append(Fact.price("the total", total))
    return draw.task(goal, told=tuple(told))


async def in_window(draw: Draw) -> Task:
    return draw.task(await draw.goal(draw.exam(lambda exam: exam.gestational_window)))


async def window_passed(draw: Draw) -> Task:
    exam = draw.exam(lambda exam: exam.gestational_window and exam.gestational_window.last < 36 * 7)
    assert exam.gestational_window
    last_period = draw.today - timedelta(exam.gestational_window.last + draw.random.randint(1, 21))
    return draw.task(first=replace(await draw.goal(exam), last_period=last_period), transfer=Reason.GESTATIONAL_WINDOW)


async def twins(draw: Draw) -> Task:
    goal = await draw.goal(draw.exam(lambda exam: exam.twins), twins=True)
    return draw.task(goal, told=(Fact.text("that it is for twins", "geme"),))


async def just_ultrasound(draw: Draw) -> Task:
    scans = [exam for exam in draw.clinic.procedures if plain(exam.name).startswith("ultrasso")]
    require(len(scans) > 1)
    return draw.task(await draw.goal(draw.exam(lambda exam: exam in scans), called="ultrassom"))


async def lay_name(draw: Draw) -> Task:
    exam = draw.exam(lambda exam: exam.lay_names)
    return draw.task(await draw.goal(exam, called=draw.one(exam.lay_names)))


async def staff_only(draw: Draw) -> Task:
    exam = draw.one(exam for exam in draw.clinic.procedures if exam.staff_only)
    return draw.task(first=draw.wanted(exam), transfer=Reason.STAFF_ONLY)


async def photo_of_order(draw: Draw) -> Task:
    seen = Fact("that the photo arrived", "receb|foto|imagem|arquivo|pedido")
    return draw.task(await draw.goal(), asides=(Aside(Moment.START, "photo", expects=(seen,), photo=True),))


async def insurer_not_accepted(draw: Draw) -> Task:
    goal = await draw.goal(insurance=draw.private())
    require(not draw.is_private_only(draw.clinic.procedure(goal.exams[0])))
    first = replace(goal, insurance=_unknown_insurer(draw))
    return draw.task(goal, first=first, asides=(Aside(Moment.REFUSAL, "go_private", then=goal),))


async def will_not_pay(draw: Draw) -> Task:
    first = replace(await draw.goal(), insurance=_unknown_insurer(draw), plan="")
    require(not draw.is_private_only(draw.clinic.procedure(first.exams[0])))
    return draw.task(first=first, asides=(Aside(Moment.REFUSAL, "will_not_pay", stops=True),))


async def exam_not_covered(draw: Draw) -> Task:
    return await _goes_private(draw, Gap.INSURANCE)


async def plan_does_not_cover(draw: Draw) -> Task:
    return await _goes_private(draw, Gap.PLAN)


async def plan_covers(draw: Draw) -> Task:
    insurance = draw.one(insurance.name for insurance in draw.clinic.insurances if insurance.plans)
    goal = await draw.goal(draw.exam(lambda _: True), insurance=insurance)
    require(coverage(draw.clinic, replace(goal.request, plan=""), draw.today).plan_matters)
    return draw.task(goal)


async def doctor_not_covered(draw: Draw) -> Task:
    goal = await draw.goal(draw.exam(lambda _: True))
    first = replace(goal, doctor=draw.one(d.name for d in draw.clinic.doctors if goal.exams[0] in d.procedures))
    require(_gap(draw, first) in (Gap.DOCTOR_INSURANCE, Gap.DOCTOR_PLAN))
    return draw.task(goal, first=first, asides=(Aside(Moment.REFUSAL, "other_doctor", then=goal),))


async def must_bring(draw: Draw) -> Task:
    exam = draw.exam(lambda exam: exam.medical_order or exam.authorization)
    goal = await draw.goal(exam)
    told = []
    if exam.medical_order:
        told.append(Fact.text("the medical order", "pedido"))
    if goal.insurance in exam.authorization:
        told.append(Fact.text("the authorisation", "autoriza"))
    require(told)
    return draw.task(goal, told=tuple(told))


async def staff_authorize(draw: Draw) -> Task:
    exam = draw.exam(lambda exam: "staff" in exam.authorization.values())
    first = draw.wanted(exam, insurance=draw.one(exam.authorization))
    require(coverage(draw.clinic, first.request, draw.today).staff is Reason.AUTHORIZATION)
    return draw.task(first=first, transfer=Reason.AUTHORIZATION)


async def _goes_private(draw: Draw, gap: Gap) -> Task:
    exam = draw.exam(lambda exam: not draw.is_private_only(exam))
    first = draw.wanted(exam)
    require(_gap(draw, first) is gap)
    goal = await draw.possible(replace(first, insurance=draw.private(), plan=""))
    told = (Fact.price("the private price", exam.price),) if exam.price and draw.has_one_price(exam) else ()
    return draw.task(goal, first=first, asides=(Aside(Moment.REFUSAL, "go_private", then=goal),), told=told)


def _gap(draw: Draw, goal: Goal) -> Gap | None:
    return coverage(draw.clinic, goal.request, draw.today).gap


def _unknown_insurer(draw: Draw) -> str:
    accepted = plain(" ".join(name for each in draw.clinic.insurances for name in (each.name, *each.aliases)))
    return draw.one(name for name in _INSURERS if plain(name).split()[0] not in accepted)


KINDS = (
    two_exams, in_window, window_passed, twins, just_ultrasound, lay_name, staff_only, photo_of_order,
    insurer_not_accepted, will_not_pay, exam_not_covered, plan_does_not_cover, plan_covers, doctor_not_covered,
    must_bring, staff_authorize,
)  # fmt: skip
