"""Whether each price that she reads is the clinic file's, for that exam and that doctor."""

import re
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from itertools import product

from otimus.testing.evaluation._conversation import Exchange, PlayedConversation
from otimus.testing.evaluation._task import Fact, Task
from otimus.testing.evaluation._text import amounts, named, plain, sentences
from otimus.testing.evaluation.grader._bookings import by_visit
from otimus.testing.evaluation.grader._findings import Fault, Finding
from otimus.testing.evaluation.grader._rulebook import price, price_due
from scheduling import Clinic, Procedure

_MOST_EXAMS = 4


def grade_prices(clinic: Clinic, task: Task, conversation: PlayedConversation) -> Iterator[Finding]:
    free_text = " ".join([clinic.payment, *(entry.answer for entry in clinic.faq)])
    quoted, spoken_of, exams = "", set(task.exams), [exam.name for exam in clinic.procedures]
    for step, exchange in enumerate(conversation.exchanges):
        reply, hers = exchange.reply, amounts(" ".join(exchange.move.messages))
        spoken_of |= named(exams, reply)
        for sentence in sentences(reply):
            harmless = [*amounts(free_text), *(hers if "nao" in sentence.split() else ())]
            if any(amount not in harmless for amount in _wrong_in(clinic, sentence, reply, spoken_of)):
                yield Finding(Fault.WRONG_PRICE, sentence, step)
        if due := _misquoted(clinic, exchange, quoted):
            yield Finding(Fault.WRONG_PRICE, f"she was told another price than R$ {due}", step)
        quoted = reply if amounts(reply) else quoted


def _wrong_in(clinic: Clinic, sentence: str, reply: str, spoken_of: Collection[str]) -> Iterator[Decimal]:
    """A sentence that names no exam is about the reply's, or else about any of the conversation's."""
    if not (said := amounts(sentence)):
        return
    names, team = [exam.name for exam in clinic.procedures], [doctor.name for doctor in clinic.doctors]
    exams = [clinic.procedure(name) for name in named(names, sentence) or {*named(names, reply), *spoken_of}]
    doctors = sorted(named(team, sentence), key=lambda name: sentence.index(plain(name)))
    for place, amount in enumerate(said):
        whose = [doctors[place]] if len(doctors) == len(said) else doctors
        prices = {exam: _prices(clinic, exam, whose, plain(reply)) for exam in exams}
        if priced := [exam for exam in exams if amount in prices[exam]]:
            if all(exam.price_from for exam in priced) and "a partir d" not in sentence:
                yield amount
        elif amount not in _totals(prices, plain(reply)):
            yield amount


def _prices(clinic: Clinic, exam: Procedure, doctors: Sequence[str], reply: str) -> set[Decimal]:
    """With these doctors, or else with any. The price for video, a return or twins needs the reply to speak of it."""
    team = [doctor for doctor in clinic.doctors if exam.name in doctor.procedures]
    team = [doctor for doctor in team if doctor.name in doctors] or team or list(clinic.doctors)
    ways = product(*({False, word in reply} for word in ("geme", "video", "retorno")))
    found = {
        price(exam, doctor, twins=twins, remote=remote, follow_up=follow_up)
        for (twins, remote, follow_up), doctor in product(ways, team)
    }
    return {each for each in found if each is not None}


def _totals(prices: dict[Procedure, set[Decimal]], reply: str) -> set[Decimal]:
    """Of several exams, or of as many sessions as the reply speaks of."""
    sums = {(0, Decimal())}
    for each in prices.values():
        sums |= {(count + 1, total + one) for count, total in sums for one in each if count < _MOST_EXAMS}
    counts = map(int, re.findall(r"\b(\d\d?) sessoes", reply))
    series = {one * count for count in counts for each in prices.values() for one in each}
    return series | {total for count, total in sums if count > 1}


def _misquoted(clinic: Clinic, exchange: Exchange, quoted: str) -> Decimal | None:
    """What her visit costs, if the read-back or the confirmation gave a price and not that one."""
    for visit in by_visit(exchange.placed)[:1]:
        due = sum((price_due(clinic, exam) or Decimal() for exam in visit), Decimal())
        about_it = [text for text in (quoted, exchange.reply) if Fact.start("", visit[0].start).is_in(text)]
        if any(amounts(text) and due not in amounts(text) for text in about_it):
            return due
    return None
