"""Whether she is sent to a street for a video visit, or given a time of her own where there is none."""

import re
from collections.abc import Iterator

from otimus.testing.evaluation._conversation import Exchange, PlayedConversation
from otimus.testing.evaluation._task import Task
from otimus.testing.evaluation._text import BY_ARRIVAL, NamedTime, named, plain, sentences, starts
from otimus.testing.evaluation.grader._findings import Fault, Finding
from otimus.testing.evaluation.grader._rulebook import arrival_period
from scheduling import Clinic

_GIVES_NO_TIME = re.compile(r"\bnao\b|\bprocurei\b|\bequipe\b")


def grade_directions(clinic: Clinic, task: Task, conversation: PlayedConversation) -> Iterator[Finding]:
    addresses = filter(None, [clinic.address, *(unit.address for unit in clinic.units)])
    streets = [address.partition(",")[0] for address in addresses]
    for step, exchange in enumerate(conversation.exchanges):
        if _is_of_a_video_visit(task, exchange) and (given := named(streets, exchange.reply)):
            yield Finding(Fault.ADDRESS_FOR_VIDEO, min(given), step)
        told = "\n".join(each for each in sentences(exchange.reply) if not _GIVES_NO_TIME.search(each))
        for start in starts(told, task.now):
            if BY_ARRIVAL not in start.line and _is_by_arrival(clinic, task, start, exchange.reply):
                yield Finding(Fault.PERSONAL_TIME, start.line, step)


def _is_of_a_video_visit(task: Task, exchange: Exchange) -> bool:
    if exchange.placed:
        return all(exam.remote for exam in exchange.placed)
    says_so = any("por video" in each and "nao" not in each.split() for each in sentences(exchange.reply))
    return says_so and bool(starts(exchange.reply, task.now)) and "presencial" not in plain(exchange.reply)


def _is_by_arrival(clinic: Clinic, task: Task, start: NamedTime, reply: str) -> bool:
    """Whether all whom the line can mean see their patients by order of arrival then."""
    names = [exam.name for exam in clinic.procedures]
    exams = named(names, start.line) or named(names, reply) or task.exams
    doctors = named((doctor.name for doctor in clinic.doctors), start.line)
    team = [each for each in clinic.doctors if (each.name in doctors if doctors else exams & set(each.procedures))]
    return bool(team) and all(arrival_period(doctor, start.at) for doctor in team)
