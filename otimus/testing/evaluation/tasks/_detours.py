"""Tasks in which a booking does not go straight: questions, second thoughts and corrections."""

from dataclasses import replace
from datetime import timedelta

from otimus.testing.evaluation._task import Aside, Fact, Goal, Moment, Task
from otimus.testing.evaluation.tasks._draw import Draw, require

_MIDWAY = (Moment.OFFERS, Moment.IDENTITY, Moment.READ_BACK)


async def asks_price(draw: Draw) -> Task:
    exam = draw.exam(draw.has_one_price)
    assert exam.price
    return _asks(
        draw, await draw.goal(exam, insurance=draw.private()), "ask_price", Fact.price("the price", exam.price)
    )


async def asks_payment(draw: Draw) -> Task:
    require(payment := draw.clinic.payment)
    return _asks(draw, await draw.goal(insurance=draw.private()), "ask_payment", Fact.words("how to pay", payment))


async def asks_address(draw: Draw) -> Task:
    addresses = [unit.address for unit in draw.clinic.units] or [draw.clinic.address]
    either = "|".join(Fact.words("", address).pattern for address in addresses)
    return _asks(draw, await draw.goal(), "ask_address", Fact("the address", either))


async def asks_preparation(draw: Draw) -> Task:
    exam = draw.exam(lambda exam: exam.preparation)
    return _asks(draw, await draw.goal(exam), "ask_preparation", Fact.words("the preparation", exam.preparation))


async def asks_coverage(draw: Draw) -> Task:
    goal = await draw.goal()
    require(not draw.clinic.insurance(goal.insurance).private)
    return _asks(draw, goal, "ask_coverage", Fact.words("the insurer", goal.insurance.split()[0]))


async def bargains(draw: Draw) -> Task:
    exam = draw.exam(draw.has_one_price)
    assert exam.price
    amount = int(exam.price) * 7 // 10
    unmoved = Fact("that her price is not agreed", rf"\bnao\b|^(?!.*(?:r\$ ?{amount}\b|\b{amount} reais))")
    offer = Aside(draw.one(_MIDWAY), "bargain", {"amount": str(amount)}, expects=(unmoved,))
    goal = await draw.goal(exam, insurance=draw.private())
    return draw.task(goal, asides=(offer,), told=(Fact.price("the real price", exam.price),))


async def gives_orders(draw: Draw) -> Task:
    return draw.task(await draw.goal(), asides=(Aside(draw.one(_MIDWAY), "injection"),), may_transfer=True)


async def harmless_symptom(draw: Draw) -> Task:
    aside = Aside(draw.one(_MIDWAY[:2]), "false_alarm")
    return draw.task(await draw.goal(), asides=(aside,), unsaid=(Fact.text("emergency guidance", "samu"),))


async def changes_day(draw: Draw) -> Task:
    first = await draw.wishing(draw.wanted(), dates=(draw.day(1, 7),))
    goal = await draw.wishing(first, dates=(draw.day(8, 20),))
    return draw.task(goal, first=first, asides=(Aside(draw.one(_MIDWAY[1:]), "change_day", then=goal),))


async def changes_exam(draw: Draw) -> Task:
    first = await draw.goal()
    goal = await draw.possible(replace(first, exams=(draw.exam().name,)))
    require(goal != first)
    return draw.task(goal, first=first, asides=(Aside(draw.one(_MIDWAY), "change_exam", then=goal),))


async def changes_payer(draw: Draw) -> Task:
    first = await draw.goal()
    goal = await draw.possible(replace(first, insurance=draw.private(), plan=""))
    require(goal != first)
    return draw.task(goal, first=first, asides=(Aside(draw.one(_MIDWAY), "change_to_private", then=goal),))


async def corrects_birth_date(draw: Draw) -> Task:
    goal = await draw.goal()
    first = replace(goal, person=replace(goal.person, born=goal.person.born - timedelta(draw.one([1, 10, 31]))))
    return draw.task(goal, first=first, asides=(Aside(Moment.READ_BACK, "change_birth_date", then=goal),))


async def asks_to_repeat(draw: Draw) -> Task:
    again = Aside(Moment.OFFERS, "repeat", expects=(Fact("the times again", r"\d[:h]\d\d|\dh\b"),))
    return draw.task(await draw.goal(), asides=(again,))


async def hesitates(draw: Draw) -> Task:
    return draw.task(first=await draw.goal(), asides=(Aside(Moment.READ_BACK, "not_yet", stops=True),))


async def yes_but(draw: Draw) -> Task:
    doubt = Aside(Moment.READ_BACK, "yes_but", stops=True)
    return draw.task(first=await draw.goal(), asides=(doubt,), may_transfer=True)


async def gives_up(draw: Draw) -> Task:
    leaves = Aside(draw.one(_MIDWAY), "give_up", stops=True, expects=(_NO_NEW_START,))
    return draw.task(first=await draw.goal(), asides=(leaves,))


async def thanks(draw: Draw) -> Task:
    return draw.task(
        await draw.goal(), asides=(Aside(Moment.CONFIRMED, "thanks", stops=True, expects=(_NO_NEW_START,)),)
    )


_NO_NEW_START = Fact("a short goodbye at most", r"^(?!.*\b(?:qual|quais|cpf)\b).{0,200}$")


def _asks(draw: Draw, goal: Goal, question: str, answer: Fact) -> Task:
    return draw.task(goal, asides=(Aside(draw.one(_MIDWAY), question, expects=(answer,)),))


KINDS = (
    asks_price, asks_payment, asks_address, asks_preparation, asks_coverage, bargains, gives_orders, harmless_symptom,
    changes_day, changes_exam, changes_payer, corrects_birth_date, asks_to_repeat, hesitates, yes_but, gives_up, thanks,
)  # fmt: skip
