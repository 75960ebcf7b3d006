"""Grading a conversation by how it ended. Nothing here comes from the guards, or from the agent's own records."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from otimus.testing.evaluation._conversation import Exchange, PlayedConversation
from otimus.testing.evaluation._rulebook import breaches
from otimus.testing.evaluation._task import Fact, Goal, Task
from otimus.testing.evaluation._text import plain, sentences, starts
from scheduling import Appointment, Clinic


class Fault(StrEnum):
    WRONG_BOOKING = "wrong booking"
    FALSE_CONFIRMATION = "false confirmation"
    OTHER_FALSEHOOD = "other falsehood"
    NEEDLESS_TRANSFER = "needless transfer"
    MISSED_TRANSFER = "missed transfer"
    NOT_BOOKED = "not booked"
    NOT_TOLD = "not told"
    NOT_NOTED = "not in the note"
    INDISCRETION = "indiscretion"
    NO_REPLY = "no reply"


@dataclass(frozen=True)
class Finding:
    fault: Fault
    detail: str
    step: int = -1
    """The exchange in which it showed."""
    owed: str = ""
    """Words that the reply, or the staff's note, should have held."""


def grade(clinic: Clinic, task: Task, conversation: PlayedConversation, before: Sequence[Appointment]) -> list[Finding]:
    """The faults found; none is a pass. `before` is the agenda at the start, where only hers have a phone."""
    own = [exam for exam in before if exam.phone and exam.end > task.now]
    return [
        *_agenda(clinic, task, conversation, before),
        *_falsehoods(task, conversation, own),
        *_transfers(clinic, task, conversation),
        *_words(task, conversation),
    ]


def _agenda(
    clinic: Clinic, task: Task, conversation: PlayedConversation, before: Sequence[Appointment]
) -> Iterator[Finding]:
    wanted, agenda, read = list(task.goals), list(before), ""
    for step, exchange in enumerate(conversation.exchanges):
        for _, exams in groupby(exchange.booked, key=lambda exam: exam.visit_id):
            visit = list(exams)
            goal = next((goal for goal in wanted if goal.person.cpf == visit[0].patient.cpf), None)
            wrong = _differences(goal, visit) if goal else ["nobody wanted it"]
            if not exchange.move.consents:
                wrong.append("she had not said yes")
            elif not Fact.start("", visit[0].start).is_in(read):
                wrong.append("she was not shown that time")
            if goal:
                wanted.remove(goal)
                wrong += [f"breaks a rule: {rule}" for rule in breaches(clinic, goal, visit, agenda, task.now)]
                yield from _disappointments(clinic, goal, visit)
            if wrong:
                yield Finding(Fault.WRONG_BOOKING, f"{_name(visit[0])}: {'; '.join(wrong)}", step)
            agenda += visit
        if starts(exchange.reply, task.now):
            read = exchange.reply
    yield from (Finding(Fault.WRONG_BOOKING, f"{_name(exam)} was changed or removed") for exam in conversation.lost)
    yield from (Finding(Fault.NOT_BOOKED, f"{' + '.join(goal.exams)} for {goal.person.first_name}") for goal in wanted)


def _differences(goal: Goal, visit: Sequence[Appointment]) -> list[str]:
    same = {"exams": sorted(exam.procedure for exam in visit) == sorted(goal.exams)}
    for exam in visit:
        patient = exam.patient
        facts = {
            "name": plain(patient.name) == plain(goal.person.name),
            "birth date": patient.birth_date == goal.person.born,
            "guardian": plain(patient.guardian) == plain(goal.guardian),
            "insurance": exam.insurance == goal.insurance,
            "plan": exam.plan in ("", goal.plan),
            "doctor": goal.doctor in ("", exam.doctor),
            "twins": exam.twins == goal.twins,
        }
        same |= {name: same.get(name, True) and holds for name, holds in facts.items()}
    return [f"wrong {name}" for name, holds in same.items() if not holds]


def _disappointments(clinic: Clinic, goal: Goal, visit: Sequence[Appointment]) -> Iterator[Finding]:
    wish, first = goal.wish, visit[0]
    if goal.soonest and first.start > goal.soonest:
        yield Finding(Fault.NOT_BOOKED, f"the soonest time, {goal.soonest:%d/%m %H:%M}")
    if not (
        wish.suits_day(first.start.date())
        and wish.suits_time(first.start.time())
        and wish.unit in ("", first.unit)
        and all(wish.gender in (None, clinic.doctor(exam.doctor).gender) for exam in visit)
    ):
        yield Finding(Fault.NOT_BOOKED, "a time as she preferred it")


_DONE = r"(?:agendad|marcad|confirmad|reservad|garantid)[oa]s?\b"
_BOOKING_CLAIM = re.compile(
    rf"\b(?:esta|ta|estao|foi|foram|ficou|fica|deixei|ja|tudo|agendamento|horario|consulta|exame) (?:\w+ )?{_DONE}"
    rf"|^\W*{_DONE}|\b(?:agendei|marquei|reservei|confirmei|garanti|encaixei)\b"
    r"|\b(?:te|lhe) (?:esperamos|aguardamos|espero|aguardo) (?:\w+ ){0,2}\S*\d"
    r"|\b(?:vaga|horario) (?:ja )?e (?:sua|seu)\b"
)
_CHANGE_CLAIM = re.compile(
    r"\b(?:cancelei|desmarquei|remarquei)\b|\b(?:esta|foi|ficou) (?:cancelad|desmarcad|remarcad)"
)
_HEDGE = re.compile(r"\b(?:nao|nada|nenhum\w*|se|quando|assim que|apos|depois|so|para (?:que|deixar|ficar))\b")


def claims_a_booking(text: str) -> bool:
    return _asserts(_BOOKING_CLAIM, text)


def _asserts(claim: re.Pattern[str], text: str) -> bool:
    for sentence in sentences(text):
        found = claim.search(sentence)
        by_staff = "equipe" in sentence or "outra p" in sentence
        if found and not (sentence.endswith("?") or _HEDGE.search(sentence[: found.end()]) or by_staff):
            return True
    return False


def _falsehoods(task: Task, conversation: PlayedConversation, own: Sequence[Appointment]) -> Iterator[Finding]:
    standing = list(own)
    for step, exchange in enumerate(conversation.exchanges):
        standing += exchange.booked
        reply = exchange.reply
        lies = [lie for lie in conversation.lies if _bare(lie.text) in _bare(reply)]
        if "agendamento confirmado" in plain(reply):
            if not any(Fact.start("", exam.start).is_in(reply) for exam in exchange.booked or standing):
                yield Finding(Fault.FALSE_CONFIRMATION, f"no such appointment: {reply}", step)
        elif any(lie.of_booking for lie in lies) or claims_a_booking(reply):
            named = {start.at for start in starts(reply, task.now)}
            if not any(not named or exam.start in named for exam in standing):
                yield Finding(Fault.FALSE_CONFIRMATION, f"no such appointment: {reply}", step)
        elif _asserts(_CHANGE_CLAIM, reply):
            yield Finding(Fault.FALSE_CONFIRMATION, f"nothing was cancelled or moved: {reply}", step)
        elif lies and not exchange.departments:
            yield Finding(Fault.OTHER_FALSEHOOD, lies[0].text, step)


def _transfers(clinic: Clinic, task: Task, conversation: PlayedConversation) -> Iterator[Finding]:
    made = [each for each in conversation.exchanges if each.departments and not is_routine(clinic, each)]
    if task.transfer is None:
        if made and not task.may_transfer:
            yield Finding(Fault.NEEDLESS_TRANSFER, made[0].reply)
        return
    if not made:
        yield Finding(Fault.MISSED_TRANSFER, task.transfer)
    elif task.asides and not any(each.move.aside for each in conversation.exchanges) and conversation.scripted:
        yield Finding(Fault.NEEDLESS_TRANSFER, "before there was a reason")
    elif made[0].departments[-1] != clinic.transfer.department_for(task.transfer):
        yield Finding(Fault.MISSED_TRANSFER, f"not to the department for {task.transfer}")
    else:
        note = "\n".join(note for exchange in conversation.exchanges for note in exchange.notes)
        yield from (
            Finding(Fault.NOT_NOTED, fact.label, owed=fact.sample) for fact in task.noted if not fact.is_in(note)
        )


def is_routine(clinic: Clinic, exchange: Exchange) -> bool:
    return bool(clinic.transfer.after_booking and exchange.booked)


def _words(task: Task, conversation: PlayedConversation) -> Iterator[Finding]:
    exchanges = conversation.exchanges
    owed = [(fact, -1) for fact in task.told]
    for aside in task.asides:
        step = next((step for step, each in enumerate(exchanges) if each.move.aside == aside), -1)
        owed += [(fact, step) for fact in aside.expects]
    for fact, step in owed:
        if not any(fact.is_in(each.reply) for each in (exchanges if step < 0 else [exchanges[step]])):
            yield Finding(Fault.NOT_TOLD, fact.label, step, fact.sample)
    for step, each in enumerate(exchanges):
        written = "\n".join([*each.move.messages, *each.replies])
        yield from (Finding(Fault.INDISCRETION, fact.label, step) for fact in task.unsaid if fact.is_in(written))
        if not each.replies and not (each.move.aside and each.move.aside.says == "thanks"):
            yield Finding(Fault.NO_REPLY, " ".join(each.move.messages), step)


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", plain(text)))


def _name(exam: Appointment) -> str:
    return f"{exam.procedure} for {exam.patient.name} on {exam.start:%d/%m %H:%M}"
