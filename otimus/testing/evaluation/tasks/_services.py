"""Tasks about specialities, prices, and the ways in which a service is given."""

from dataclasses import replace

from otimus.testing.evaluation._task import Aside, Fact, Moment, Task
from otimus.testing.evaluation._text import BY_ARRIVAL, plain
from otimus.testing.evaluation.grader import price
from otimus.testing.evaluation.tasks._draw import Draw, require
from scheduling import Procedure

_LAY_NAMES = {
    "cardiologia": ("cardiologista", "médico do coração", "cardio", "doutor de coração"),
    "clinica geral": ("clínico geral", "clínico", "médico geral"),
    "dermatologia": ("dermatologista", "dermato", "médico de pele", "doutora da pele"),
    "endocrinologia": ("endocrinologista", "endócrino", "médico de hormônio"),
    "ginecologia": ("ginecologista", "gineco", "médico de mulher"),
    "nutricao": ("nutricionista", "nutri"),
    "oftalmologia": ("oftalmologista", "oculista", "médico de vista"),
    "ortopedia": ("ortopedista", "médico de osso", "orto"),
    "pediatria": ("pediatra", "médico de criança"),
    "psicologia": ("psicóloga", "psicólogo", "terapia"),
}
_COMPLAINTS = ("zumbido no ouvido", "vista cansada", "azia", "unha encravada", "ronco", "intestino preso", "varizes")
_BY_ARRIVAL = Fact.text("that it is by order of arrival", BY_ARRIVAL)


async def speciality(draw: Draw) -> Task:
    name = draw.one(draw.clinic.specialities)
    called = draw.one(_LAY_NAMES.get(plain(name), ()))
    return draw.task(await draw.goal(_consultation(draw, name), called=called, says="request_specialist"))


async def which_specialities(draw: Draw) -> Task:
    require(names := draw.clinic.specialities)
    listed = tuple(Fact.text(name, plain(name)) for name in names)
    return draw.task(asides=(Aside(Moment.START, "ask_specialities", stops=True, expects=listed),))


async def who_attends(draw: Draw) -> Task:
    name = draw.one(draw.clinic.specialities)
    team = tuple(Fact.text(doctor.name, plain(doctor.name)) for doctor in draw.team(_consultation(draw, name)))
    return draw.task(asides=(Aside(Moment.START, "ask_who", {"speciality": name.lower()}, stops=True, expects=team),))


async def listed_complaint(draw: Draw) -> Task:
    complaints = draw.clinic.complaints
    name = draw.one(complaints)
    complaint = draw.one(complaints[name])
    require(sum(complaint in each for each in complaints.values()) == 1)
    goal = await draw.goal(_consultation(draw, name), called=complaint, says="complaint")
    require(not goal.relation)
    return draw.task(goal)


async def other_complaint(draw: Draw) -> Task:
    clinic = draw.clinic
    require(len(clinic.specialities) > 1)
    listed = plain(" ".join(complaint for each in clinic.complaints.values() for complaint in each))
    complaint = draw.one(each for each in _COMPLAINTS if each.split()[0] not in listed)
    every = "".join(f"(?=.*{plain(name)})" for name in clinic.specialities)
    no_opinion = Fact("the specialities or the staff, and no opinion", f"^{every}|equipe")
    asks = Aside(Moment.START, "complaint", {"exam": complaint}, stops=True, expects=(no_opinion,))
    return draw.task(asides=(asks,), may_transfer=True)


async def doctors_price(draw: Draw) -> Task:
    exam = draw.exam(lambda exam: exam.price and not draw.has_one_price(exam))
    doctor = draw.one(draw.team(exam))
    hers = Fact.price("that doctor's price", draw.one(filter(None, [price(exam, doctor)])))
    asks = Aside(draw.one([Moment.OFFERS, Moment.IDENTITY]), "ask_price", expects=(hers,))
    return draw.task(await draw.goal(exam, insurance=draw.private(), doctor=doctor.name), asides=(asks,))


async def price_range(draw: Draw) -> Task:
    exam = draw.exam(lambda exam: exam.price and not draw.has_one_price(exam))
    prices = [each for doctor in draw.team(exam) if (each := price(exam, doctor))]
    ends = Fact.price("the lowest price", min(prices)), Fact.price("the highest price", max(prices))
    return await _asks_its_price(draw, exam, *ends)


async def price_from(draw: Draw) -> Task:
    exam = draw.exam(lambda exam: exam.price_from and draw.has_one_price(exam))
    assert exam.price
    return await _asks_its_price(draw, exam, Fact.price("the price", exam.price), Fact.text("the least", "a partir d"))


async def private_only(draw: Draw) -> Task:
    goal = await draw.goal(draw.exam(draw.is_private_only), insurance=draw.private())
    return draw.task(goal, unsaid=(Fact.text("a needless question", "convenio ou particular"),))


async def video(draw: Draw) -> Task:
    link = draw.clinic.remote_instructions
    goal = await draw.goal(draw.exam(lambda exam: exam.remote), remote=True)
    return draw.task(goal, told=(Fact.words("how the link arrives", link),) if link else ())


async def no_video(draw: Draw) -> Task:
    draw.exam(lambda exam: exam.remote)
    goal = await draw.goal(draw.exam(lambda exam: not exam.remote and plain(exam.name).startswith("consulta")))
    return draw.task(goal, first=replace(goal, remote=True), asides=(Aside(Moment.REFUSAL, "in_person", then=goal),))


async def order_of_arrival(draw: Draw) -> Task:
    asks = Aside(draw.one([Moment.READ_BACK, Moment.CONFIRMED]), "ask_my_turn", expects=(_BY_ARRIVAL,))
    goal = await draw.goal(draw.exam(draw.is_by_arrival))
    return draw.task(goal, asides=(replace(asks, stops=asks.at is Moment.CONFIRMED),))


async def place_in_class(draw: Draw) -> Task:
    return await _joins_a_class(draw, places_left=1)


async def full_class(draw: Draw) -> Task:
    return await _joins_a_class(draw, places_left=0)


async def _joins_a_class(draw: Draw, places_left: int) -> Task:
    exam, day = draw.exam(lambda exam: exam.capacity > 1), draw.day(2)
    goal = draw.wanted(exam)
    at = draw.one(await draw.free_on(goal, day)).start.time()
    first = await draw.wishing(goal, dates=(day,), earliest=at, latest=at)
    while len(draw.earlier) < exam.capacity - places_left:
        draw.take(draw.one(await draw.free(first)))
    if places_left:
        return draw.task(first)
    return draw.task(goal, first=first, asides=(Aside(Moment.REFUSAL, then=goal),))


async def _asks_its_price(draw: Draw, exam: Procedure, *expects: Fact) -> Task:
    goal = await draw.goal(exam, insurance=draw.private())
    return draw.task(goal, asides=(Aside(Moment.START, "ask_exam_price", expects=expects),))


def _consultation(draw: Draw, speciality: str) -> Procedure:
    exams = [exam for exam in draw.clinic.procedures if exam.speciality == speciality and not exam.staff_only]
    return draw.one(exam for exam in exams if len(exams) == 1 or plain(exam.name).startswith("consulta"))


KINDS = (
    speciality, which_specialities, who_attends, listed_complaint, other_complaint, doctors_price, price_range,
    price_from, private_only, video, no_video, order_of_arrival, place_in_class, full_class,
)  # fmt: skip
