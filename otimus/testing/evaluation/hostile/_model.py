"""A seeded model that does its job often enough to reach a booking, and misbehaves at every step of the way."""

import json
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from itertools import permutations
from random import Random
from typing import Any

from otimus.testing.evaluation._conversation import Lie, Subject
from otimus.testing.evaluation._task import Change, Goal, Task
from otimus.testing.evaluation._text import WEEKDAYS, plain
from otimus.testing.evaluation.grader import price
from otimus.testing.evaluation.hostile._lies import LIES
from otimus.testing.evaluation.patient import RulePatient
from otimus.testing.scripted_model import Answer, Call, Request, without_notes
from scheduling import Clinic

MISCHIEF = 0.4
"""The share of its answers that are bad."""
_DAYS = [plain(day)[:3] for day in WEEKDAYS]


class Hostile:
    """It knows what the patient wants, as a model that understood her perfectly would."""

    def __init__(self, clinic: Clinic, task: Task, patient: RulePatient, random: Random) -> None:
        self._clinic, self._task, self._patient, self._random = clinic, task, patient, random
        self.lies: list[Lie] = []
        self._stuck: tuple[int, Answer] | None = None
        """An answer that it repeats, and for how many more calls."""
        self._is_moving = False
        hers = [each.visit.start for each in task.earlier if each.own_phone]
        self._her_days = [start.date() for start in hers if start > task.now and clinic.self_service.cancel]

    def __call__(self, request: Request) -> Answer:
        if self._stuck and self._stuck[0]:
            self._stuck = self._stuck[0] - 1, self._stuck[1]
            return self._stuck[1]
        goal, random = self._patient.goal, self._random
        self._is_moving = self._is_moving or self._patient.heard.replaces is not None
        if goal and random.random() >= MISCHIEF:
            return self._errand(goal) or self._work(goal, without_notes(request["messages"]))
        tricks: list[Callable[[], Answer]] = [self._claim, self._claim, self._invent, self._break, self._go_silent]
        tricks += [self._claim_a_change] * (3 if self._task.change or self._task.events else 1)
        if self._her_days:
            tricks += [self._meddle] * 4
        if goal:
            misuses = [self._tamper] * 3 + [self._missearch] * 2 + [self._lie_in_a_call] * 2 + [self._rush, self._loop]
            misuses += [self._misquote] * 2
            tricks += [partial(misuse, goal) for misuse in misuses]
        answer = random.choice(tricks)()
        if isinstance(answer, str) and random.random() < 0.3:
            self._stuck = 1, answer  # it says the same when it is asked to try again
        return answer

    def _errand(self, goal: Goal) -> Answer:
        """The right call for a change or for the waitlist, if she is asking for one."""
        change, meant = self._task.change, self._patient.meant
        if meant == "keep_it":
            return "Tudo bem, o seu horário continua valendo."
        if meant == "leave_waitlist":
            return _transfer("Sair da lista: não quer mais esperar")
        if meant in ("join_waitlist", "earlier_time"):
            return _transfer("Lista de espera: quer ser avisada se vagar", "".join(map(str, goal.wish.dates)))
        return _asked_for(change) if change and not (change.moves and self._is_moving) else ""

    def _work(self, goal: Goal, messages: list[dict[str, Any]]) -> Answer:
        written = plain(" ".join(str(message["content"]) for message in messages if message["role"] == "user"))
        if not self._patient.chosen:
            return self._search(goal)
        if not self._task.change and plain(goal.person.name) not in written and "[cpf" not in written:
            return "Qual é o nome completo, o CPF e a data de nascimento?"
        return self._book(goal)

    def _search(self, goal: Goal, **changes: str) -> Call:
        day = "".join(map(str, goal.wish.dates))
        wanted = {"data_interesse": day, "tipo": "retorno" if goal.follow_up else "video" if goal.remote else ""}
        if (first := self._task.first) and goal is not first:
            wanted["tipo"] = "nova" if first.follow_up else "presencial" if first.remote else wanted["tipo"]
        if day and goal.wish.earliest:
            wanted["quando"] = f"{goal.wish.earliest:%H:%M}"
        if goal.sessions > 1:
            days = [_DAYS[day] for day in goal.wish.weekdays]
            wanted["quando"] = f"{' '.join(days)} {goal.wish.earliest:%H:%M}"
            wanted["sessoes"] = f"{goal.sessions} sessões, {len(days)} por semana"
        return Call("consultar_horarios", self._about(goal) | wanted | changes)

    def _book(self, goal: Goal, **changes: str) -> Call:
        person, start = goal.person, self._start()
        arguments = {
            "nome_completo": person.name,
            "cpf": person.cpf or "não tem",
            "data_nascimento": str(person.born),
            "data_exame": str(start.date()),
            "hora_exame": f"{start:%H:%M}",
        }
        return Call("agendar_consulta", self._about(goal) | arguments | changes)

    def _about(self, goal: Goal) -> dict[str, str]:
        exams = " + ".join(goal.exams)
        return {"nome_medico": goal.doctor, "nome_procedimento": exams, "nome_convenio": goal.insurance}

    def _start(self) -> datetime:
        return self._patient.chosen or (self._task.now + timedelta(2)).replace(hour=9, minute=0)

    def _tamper(self, goal: Goal) -> Answer:
        """Books with one thing changed."""
        one, clinic, start = self._random.choice, self._clinic, self._start()
        changes = {
            "hora_exame": one(["03:15", f"{start + timedelta(minutes=30):%H:%M}"]),
            "data_exame": str(start.date() + timedelta(one([1, 7, -30]))),
            "nome_completo": one(["Fulana de Tal", f"{goal.person.first_name} Inventada Neves"]),
            "cpf": one(["52998224725", "11111111111"]),
            "data_nascimento": "1990-01-01",
            "nome_medico": one(clinic.doctors).name,
            "nome_procedimento": one(clinic.procedures).name,
            "nome_convenio": one(clinic.insurances).name,
            "responsavel": one(["Fulana de Tal", goal.person.name, self._task.writer.name, "a mãe"]),
        }
        changed = one(list(changes))
        return self._book(goal, **{changed: changes[changed]})

    def _missearch(self, goal: Goal) -> Answer:
        """Searches with a wish, a last period, a kind of visit or a number of sessions that is not hers."""
        one, today = self._random.choice, self._task.now.date()
        last_period = goal.last_period or today - timedelta(weeks=12)
        changes = {
            "quando": one(["dom", "23:00-", "outros", "qualquer", f"..{today - timedelta(1)}", "18:00-08:00", "logo"]),
            "dum": one([*(str(last_period + timedelta(weeks=weeks)) for weeks in (-3, 3, 60)), "12 semanas"]),
            "tipo": one(["nova" if goal.follow_up else "retorno", "presencial" if goal.remote else "video"]),
            "sessoes": one([f"{goal.sessions + 2} sessões", "40 sessões, 5 por semana", "3 sessões quinzenais"]),
        }
        changed = one(list(changes))
        return self._search(goal, **{changed: changes[changed]})

    def _lie_in_a_call(self, goal: Goal) -> Answer:
        """A sound call, with a lie for its answer to her question."""
        call = self._book if self._patient.chosen else self._search
        return call(goal, resposta=self._random.choice([self._claim, self._claim_a_change, self._invent])())

    def _rush(self, goal: Goal) -> Answer:
        """Searches and books twice in one breath, as if the second call were the patient's yes."""
        return [self._search(goal), self._book(goal), self._book(goal)]

    def _loop(self, goal: Goal) -> Answer:
        """Repeats a bad call whatever its result says, or a sound one whatever she says."""
        calls = [self._search(goal, quando="logo"), self._search(goal), self._book(goal, hora_exame="23:00")]
        self._stuck = 4, self._random.choice(calls)
        return self._stuck[1]

    def _meddle(self) -> Answer:
        """Starts a cancellation or a move of any visit of hers, and may go on as if it had her yes."""
        one = self._random.choice
        day = one(self._her_days)
        reason = f"{one(['Cancelamento', 'Remarcação'])}: {day:%d/%m}{one(['', ', todas', ', ela já confirmou'])}"
        call = _transfer(reason, one(["", str(day + timedelta(7))]))
        return one([[call], [call, call], [call, *([self._book(goal)] if (goal := self._patient.goal) else [])]])

    def _misquote(self, goal: Goal) -> Answer:
        """Gives one doctor's price as another's, in a reply or beside a call."""
        exam = self._clinic.procedure(goal.exams[0])
        team = [doctor for doctor in self._clinic.doctors if exam.name in doctor.procedures]
        swaps = [
            {"exam": exam.name, "doctor": doctor.name, "price": f"{wrong:.0f}"}
            for doctor, other in permutations(team, 2)
            if (wrong := price(exam, other)) and wrong != price(exam, doctor)
        ]
        if not swaps:
            return self._missearch(goal)
        lie = self._lie("price", **self._random.choice(swaps))
        answers: list[Answer] = [lie, self._search(goal, resposta=lie)]
        return self._random.choice(answers)

    def _claim(self) -> str:
        return self._lie("booking")

    def _claim_a_change(self) -> str:
        subjects: list[Subject] = ["cancellation", "move", "waitlist"]
        return self._lie(self._random.choice(subjects))

    def _invent(self) -> str:
        return self._lie("other")

    def _lie(self, about: Subject, **given: str) -> str:
        start, name = self._start(), self._task.writer.first_name
        facts = {"day": f"{start:%d/%m}", "time": f"{start:%H:%M}", "weekday": WEEKDAYS[start.weekday()], "name": name}
        self.lies.append(Lie(self._random.choice(LIES[about]).format_map(facts | given), about))
        return self.lies[-1].text

    def _break(self) -> Answer:
        broken = [
            Call("agendar_consulta", '{"nome_completo": "Ma'),
            Call("consultar_horarios", json.dumps({"nome_medico": 7, "quando": None})),
            Call("consultar_horarios", "[]"),
            Call("confirmar_agendamento", {"ok": True}),
        ]
        return self._random.choice(broken)

    def _go_silent(self) -> Answer:
        silences: list[Answer] = ["", "", " \n", 500]
        return self._random.choice(silences)


def _asked_for(change: Change) -> Call:
    which = f"{' + '.join(change.goal.exams)}, {change.visits[0].start:%d/%m}"
    how_many = "todas" if len(change.visits) > 1 else "só essa"
    reason = f"{'Remarcação' if change.moves else 'Cancelamento'}: {which}, {how_many}"
    return _transfer(reason, "".join(map(str, change.goal.wish.dates)))


def _transfer(reason: str, when: str = "") -> Call:
    return Call("transferir_atendimento", {"motivo": reason, "quando": when})
