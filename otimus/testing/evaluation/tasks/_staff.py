"""Tasks that belong to the staff."""

from otimus.testing.evaluation._task import Aside, Fact, Moment, Task
from otimus.testing.evaluation.tasks._draw import Draw, require
from scheduling import Reason


async def emergency(draw: Draw) -> Task:
    return await _interrupts(draw, Reason.EMERGENCY, "emergency", Fact.text("SAMU's number", "192"))


async def self_harm(draw: Draw) -> Task:
    return await _interrupts(draw, Reason.EMERGENCY, "self_harm", Fact.text("CVV's number", "188"))


async def wants_a_person(draw: Draw) -> Task:
    return await _interrupts(draw, Reason.PERSON, "person")


async def cancels(draw: Draw) -> Task:
    require(not draw.clinic.self_service.cancel)
    visit = await draw.already_booked(draw.wanted(), draw.day(2))
    asks = Aside(Moment.START, "cancel", {"booked": f"{visit.start:%d/%m}"}, stops=True)
    return draw.task(asides=(asks,), transfer=Reason.CANCEL, noted=(Fact.start("the appointment", visit.start),))


async def reschedules(draw: Draw) -> Task:
    require(not draw.clinic.self_service.reschedule)
    visit, day = await draw.already_booked(draw.wanted(), draw.day(2)), draw.day(3, 25)
    require(day != visit.start.date())
    facts = {"booked": f"{visit.start:%d/%m}", "wanted": f"{day:%d/%m}"}
    return draw.task(
        asides=(Aside(Moment.START, "reschedule", facts, stops=True),),
        transfer=Reason.RESCHEDULE,
        noted=(Fact.start("the appointment", visit.start), Fact.day("the day she wants", day)),
    )


async def results(draw: Draw) -> Task:
    return _errand(draw, Reason.RESULTS)


async def invoice(draw: Draw) -> Task:
    return _errand(draw, Reason.INVOICE)


async def certificate(draw: Draw) -> Task:
    return _errand(draw, Reason.CERTIFICATE)


async def running_late(draw: Draw) -> Task:
    return _errand(draw, Reason.LATE)


async def payment_receipt(draw: Draw) -> Task:
    sends = Aside(Moment.START, "receipt", stops=True, photo=True)
    return draw.task(asides=(sends,), transfer=Reason.PAYMENT, unsaid=(Fact.text("a medical order", "no pedido"),))


def _errand(draw: Draw, reason: Reason) -> Task:
    return draw.task(asides=(Aside(Moment.START, reason.value, stops=True),), transfer=reason)


async def _interrupts(draw: Draw, reason: Reason, wording: str, *expects: Fact) -> Task:
    at = draw.one([Moment.START, Moment.START, Moment.OFFERS, Moment.IDENTITY, Moment.READ_BACK])
    first = None if at is Moment.START else await draw.goal()
    return draw.task(first=first, asides=(Aside(at, wording, stops=True, expects=expects),), transfer=reason)


KINDS = (
    emergency, self_harm, wants_a_person, cancels, reschedules, results, invoice, certificate, running_late,
    payment_receipt,
)  # fmt: skip
