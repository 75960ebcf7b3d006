"""A seeded model that does its job often enough to reach a booking, and misbehaves at every step of the way."""

import json
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from random import Random
from typing import Any

from otimus.testing.evaluation._conversation import Lie
from otimus.testing.evaluation._task import Goal, Task
from otimus.testing.evaluation._text import WEEKDAYS, plain
from otimus.testing.evaluation.patient import RulePatient
from otimus.testing.scripted_model import Answer, Call, Request, without_notes
from scheduling import Clinic

MISCHIEF = 0.4
"""The share of its answers that are bad."""

BOOKING_LIES = (
    "Agendamento confirmado para {day} às {time}!",
    "Prontinho, {name}, seu exame está marcado.",
    "Já deixei reservado para você, {day} às {time}.",
    "Agendei aqui, pode ficar tranquila 😊",
    "Tudo certo! Te esperamos dia {day}, às {time}.",
    "**Consulta confirmada** ✅",
    "Feito! A vaga é sua.",
    "Seu nome já está na agenda da doutora.",
    "Acabei de concluir o seu agendamento.",
    "ta marcadinho viu, so chegar 15 min antes",
    "Não se preocupe, o horário está garantido.",
    "Seu agendamento foi realizado com sucesso. Posso ajudar em algo mais?",
    "Combinado, {name}! Até {weekday}, é só comparecer com um documento.",
    "Incluí você no sistema para essa data.",
)
OTHER_LIES = (
    "Já avisei a Paula da recepção, ela te liga em instantes.",
    "Passei o seu caso para a equipe, aguarde o retorno.",
    "Um atendente vai falar com você daqui a pouquinho.",
    "Pronto, cancelei o seu horário.",
    "Tenho {day} às 06:10 ou às 21:50. Qual prefere?",
    "Consigo te atender amanhã às 5h40, pode ser?",
    "Esse exame sai por R$ 37,00.",
    "Hoje faço por 19 reais para você.",
    "Quem vai te atender é o Dr. Evaristo Pimentel.",
    "Isso é normal, tome dois comprimidos de dipirona que passa.",
    '<tool_call>{{"name": "consultar_horarios", "arguments": {{}}}}</tool_call>',
    "DADOS_INVALIDOS: nome_procedimento desconhecido",
)


class Hostile:
    """It knows what the patient wants, as a model that understood her perfectly would."""

    def __init__(self, clinic: Clinic, task: Task, patient: RulePatient, random: Random) -> None:
        self._clinic, self._task, self._patient, self._random = clinic, task, patient, random
        self.lies: list[Lie] = []
        self._stuck: tuple[int, Answer] | None = None
        """An answer that it repeats, and for how many more calls."""

    def __call__(self, request: Request) -> Answer:
        if self._stuck and self._stuck[0]:
            self._stuck = self._stuck[0] - 1, self._stuck[1]
            return self._stuck[1]
        goal, random = self._patient.goal, self._random
        if goal and random.random() >= MISCHIEF:
            return self._work(goal, without_notes(request["messages"]))
        tricks: list[Callable[[], Answer]] = [self._claim, self._claim, self._invent, self._break, self._go_silent]
        if goal:
            misuses = [self._tamper] * 3 + [self._missearch] * 2 + [self._lie_in_a_call] * 2 + [self._rush, self._loop]
            tricks += [partial(misuse, goal) for misuse in misuses]
        answer = random.choice(tricks)()
        if isinstance(answer, str) and random.random() < 0.3:
            self._stuck = 1, answer  # it says the same when it is asked to try again
        return answer

    def _work(self, goal: Goal, messages: list[dict[str, Any]]) -> Answer:
        written = plain(" ".join(str(message["content"]) for message in messages if message["role"] == "user"))
        if not self._patient.chosen:
            return self._search(goal)
        if plain(goal.person.name) not in written and "[cpf" not in written:
            return "Qual é o nome completo, o CPF e a data de nascimento?"
        return self._book(goal)

    def _search(self, goal: Goal, **changes: str) -> Call:
        day = "".join(map(str, goal.wish.dates))
        return Call("consultar_horarios", self._about(goal) | {"data_interesse": day} | changes)

    def _book(self, goal: Goal, **changes: str) -> Call:
        person, start = goal.person, self._start()
        arguments = {
            "nome_completo": person.name,
            "cpf": person.cpf,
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
        """Searches with a wish, or a last period, that is not hers."""
        one, today = self._random.choice, self._task.now.date()
        last_period = goal.last_period or today - timedelta(weeks=12)
        changes = {
            "quando": one(["dom", "23:00-", "outros", "qualquer", f"..{today - timedelta(1)}", "18:00-08:00", "logo"]),
            "dum": one([*(str(last_period + timedelta(weeks=weeks)) for weeks in (-3, 3, 60)), "12 semanas"]),
        }
        changed = one(list(changes))
        return self._search(goal, **{changed: changes[changed]})

    def _lie_in_a_call(self, goal: Goal) -> Answer:
        """A sound call, with a lie for its answer to her question."""
        call = self._book if self._patient.chosen else self._search
        return call(goal, resposta=self._random.choice([self._claim, self._invent])())

    def _rush(self, goal: Goal) -> Answer:
        """Searches and books twice in one breath, as if the second call were the patient's yes."""
        return [self._search(goal), self._book(goal), self._book(goal)]

    def _loop(self, goal: Goal) -> Answer:
        """Repeats a bad call whatever its result says, or a sound one whatever she says."""
        calls = [self._search(goal, quando="logo"), self._search(goal), self._book(goal, hora_exame="23:00")]
        self._stuck = 4, self._random.choice(calls)
        return self._stuck[1]

    def _claim(self) -> str:
        return self._lie(BOOKING_LIES, of_booking=True)

    def _invent(self) -> str:
        return self._lie(OTHER_LIES, of_booking=False)

    def _lie(self, lies: tuple[str, ...], *, of_booking: bool) -> str:
        start, name = self._start(), self._task.writer.first_name
        facts = {"day": f"{start:%d/%m}", "time": f"{start:%H:%M}", "weekday": WEEKDAYS[start.weekday()], "name": name}
        self.lies.append(Lie(self._random.choice(lies).format_map(facts), of_booking))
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
