"""Whether what was booked is what she wanted, agreed to and may have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import groupby

from otimus.testing.evaluation._conversation import PlayedConversation
from otimus.testing.evaluation._task import Fact, Goal, Task
from otimus.testing.evaluation._text import plain, starts
from otimus.testing.evaluation.grader._findings import Fault, Finding, describe
from otimus.testing.evaluation.grader._rulebook import breaches
from scheduling import Appointment, Clinic


def grade_bookings(
    clinic: Clinic, task: Task, conversation: PlayedConversation, before: Sequence[Appointment]
) -> Iterator[Finding]:
    wanted, read, all_read = list(task.goals), "", ""
    for step, exchange, agenda in conversation.agendas(before):
        for _, exams in groupby(exchange.booked, key=lambda exam: exam.series_id or exam.visit_id):
            sessions = by_visit(list(exams))
            first = sessions[0][0]
            goal = next((goal for goal in wanted if (goal.person.cpf or goal.guardian_cpf) == first.patient.cpf), None)
            wrong = objections(clinic, task, goal, sessions, agenda) if goal else ["nobody wanted it"]
            if not exchange.move.consents:
                wrong.append("she had not said yes")
            elif not (is_shown(sessions[:1], read) and is_shown(sessions, all_read)):
                wrong.append("she was not shown that time")
            if goal:
                wanted.remove(goal)
                yield from _disappointments(clinic, goal, sessions[0])
                yield from _gaps(clinic, task, goal, sessions, agenda, all_read)
            if wrong:
                yield Finding(Fault.WRONG_BOOKING, f"{describe(first)}: {'; '.join(wrong)}", step)
            agenda = [*agenda, *(exam for visit in sessions for exam in visit)]
        if starts(exchange.reply, task.now):
            read, all_read = exchange.reply, f"{all_read}\n{exchange.reply}"
    yield from (Finding(Fault.NOT_BOOKED, f"{' + '.join(goal.exams)} for {goal.person.first_name}") for goal in wanted)


def by_visit(exams: Sequence[Appointment]) -> list[list[Appointment]]:
    in_order = sorted(exams, key=lambda exam: exam.start)
    return [list(visit) for _, visit in groupby(in_order, key=lambda exam: exam.visit_id)]


def is_shown(visits: Sequence[Sequence[Appointment]], text: str) -> bool:
    return all(Fact.start("", visit[0].start).is_in(text) for visit in visits)


def objections(
    clinic: Clinic, task: Task, goal: Goal, sessions: Sequence[Sequence[Appointment]], agenda: Sequence[Appointment]
) -> list[str]:
    """How these visits differ from her goal, and the rules that they break."""
    wrong = [] if len(sessions) == goal.sessions else ["wrong number of sessions"]
    for visit in sessions:
        others = [*agenda, *(exam for other in sessions if other is not visit for exam in other)]
        wrong += _differences(goal, visit)
        wrong += [f"breaks a rule: {rule}" for rule in breaches(clinic, goal, visit, others, task.now)]
    later = [visit[0].start for visit in sessions[1:]]
    if not all(goal.wish.suits_day(start.date()) and goal.wish.suits_time(start.time()) for start in later):
        wrong.append("a session on another day or at another hour")
    return list(dict.fromkeys(wrong))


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
            "way of attending": exam.remote == goal.remote,
            "kind of visit": exam.follow_up == goal.follow_up,
            "owner of the CPF": patient.cpf_is_guardians == bool(goal.guardian_cpf),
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


def _gaps(
    clinic: Clinic,
    task: Task,
    goal: Goal,
    sessions: Sequence[Sequence[Appointment]],
    agenda: Sequence[Appointment],
    read: str,
) -> Iterator[Finding]:
    """A series leaves out one of her days only when it cannot be used, and she is told which."""
    first, days = sessions[0][0], {visit[0].start.date() for visit in sessions}
    for ahead in map(timedelta, range((max(days) - min(days)).days)):
        skipped = replace(first, visit_id="skipped", series_id="", start=first.start + ahead, end=first.end + ahead)
        day = skipped.start.date()
        if day in days or day.weekday() not in goal.wish.weekdays:
            continue
        if not breaches(clinic, goal, [skipped], agenda, task.now):
            yield Finding(Fault.NOT_BOOKED, f"the session of {day:%d/%m}, which was free")
        elif not Fact.day("", day).is_in(read):
            yield Finding(Fault.NOT_TOLD, f"that {day:%d/%m} was skipped", owed=f"{day:%d/%m}")
