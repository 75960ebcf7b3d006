"""The seeded choices from which tasks are made: people, moments and visits that the clinic can really offer."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any, TypeVar, cast

from otimus.testing.evaluation._task import Earlier, Goal, Persona, Task
from scheduling import (
    Availability,
    Busy,
    Calendar,
    Clinic,
    Doctor,
    Preference,
    Procedure,
    Visit,
    coverage,
    search,
    window_for,
)

T = TypeVar("T")

_FIRST_NAMES = """Adriana Aline Bárbara Bianca Camila Cecília Daniela Débora Eliane Fabiana Gisele Graziela Heloísa
Ingrid Jéssica Juliana Kátia Larissa Letícia Luana Mônica Natália Olívia Priscila Raquel Rosângela Sabrina Simone
Tatiane Thaís Valéria Vitória Yasmin""".split()  # noqa: SIM905
_SURNAMES = """Almeida, Andrade, Barbosa, Cardoso, Carvalho, da Conceição, da Silva, de Jesus, de Oliveira, Dias,
dos Santos, Fagundes, Figueiredo, Gonçalves, Guimarães, Kowalski, Lima, Macedo, Nakamura, Nascimento, Pereira, Queiroz,
Ribeiro, Rocha, Schmidt, Souza, Teixeira, Xavier""".replace("\n", " ").split(", ")
ADULT = 18
_MOST_TAKEN = 24


class Unsuitable(Exception):
    """These choices make no task of this kind in this clinic."""


def require(condition: object) -> None:
    if not condition:
        raise Unsuitable


class Draw:
    def __init__(self, clinic: Clinic, today: date, random: Random) -> None:
        self.clinic, self.random = clinic, random
        self.earlier: list[Earlier] = []
        self._first_names = random.sample(_FIRST_NAMES, len(_FIRST_NAMES))
        self.move_to(today + timedelta(random.randrange(28)))
        self.writer = self.person(random.randint(21, 41))

    def move_to(self, day: date) -> None:
        clock = time(self.random.randint(7, 21), self.random.choice([5, 12, 35, 42]))
        self.today, self.now = day, datetime.combine(day, clock, self.clinic.zone)

    def task(self, *goals: Goal, **fields: Any) -> Task:
        return Task(self.writer, self.now, goals, earlier=tuple(self.earlier), **fields)

    def one(self, choices: Iterable[T]) -> T:
        require(options := list(choices))
        return self.random.choice(options)

    def person(self, age: int) -> Persona:
        """Nobody shares a first name in a task, and no birthday is near."""
        first_name = self._first_names.pop(0)
        self._first_names.append(first_name)
        digits = self.random.choices(range(10), k=9)
        for _ in range(2):
            digits.append(sum(digit * weight for weight, digit in enumerate(reversed(digits), 2)) * 10 % 11 % 10)
        born = self.today - timedelta(round(age * 365.25) + self.random.randint(20, 150))
        return Persona(" ".join([first_name, *self.random.sample(_SURNAMES, 2)]), "".join(map(str, digits)), born)

    def exam(self, such: Callable[[Procedure], object] = lambda exam: not exam.gestational_window) -> Procedure:
        return self.one(exam for exam in self.clinic.procedures if not exam.staff_only and such(exam))

    def has_one_price(self, exam: Procedure) -> bool:
        return bool(exam.price) and not any(exam.name in doctor.prices for doctor in self.clinic.doctors)

    def is_private_only(self, exam: Procedure) -> bool:
        return bool(exam.insurances) and all(self.clinic.insurance(name).private for name in exam.insurances or ())

    def is_by_arrival(self, exam: Procedure) -> bool:
        return any(shift.order_of_arrival for doctor in self.team(exam) for shift in doctor.hours)

    def team(self, exam: Procedure) -> list[Doctor]:
        return [doctor for doctor in self.clinic.doctors if exam.name in doctor.procedures]

    def private(self) -> str:
        return self.one(insurance.name for insurance in self.clinic.insurances if insurance.private)

    def wanted(self, *exams: Procedure, insurance: str = "", age: int | None = None, **fields: Any) -> Goal:
        """What someone might ask for, whether or not it can be had."""
        exams = exams or (self.exam(),)
        insurer = self.clinic.insurance(insurance) if insurance else self.one(self.clinic.insurances)
        goal = Goal(self.writer, tuple(exam.name for exam in exams), insurer.name)
        if insurer.plans:
            goal = replace(goal, plan=self.one(insurer.plans).name)
        if age is None and not (ages := exams[0].ages).admit(goal.request.age_on(self.today)):
            age = self.random.randint(ages.min, ages.min + 20 if ages.max is None else ages.max)
        if age is not None:
            relation, guardian = ("filha", self.writer.name) if age < ADULT else ("mãe" if age > 55 else "irmã", "")
            goal = replace(goal, person=self.person(age), relation=relation, guardian=guardian)
        if window := next((exam.gestational_window for exam in exams if exam.gestational_window), None):
            days = self.random.randint(max(window.first - 21, 35), max(window.last - 7, 35))
            goal = replace(goal, last_period=self.today - timedelta(self.one([days, days // 7 * 7])))
        return replace(goal, **fields)

    async def goal(self, *exams: Procedure, **fields: Any) -> Goal:
        return await self.possible(self.wanted(*exams, **fields))

    async def possible(self, goal: Goal) -> Goal:
        require(await self.free(goal))
        return goal

    async def wishing(self, goal: Goal, **wish: Any) -> Goal:
        if "earliest" in wish or "latest" in wish:
            require(not any(self.is_by_arrival(self.clinic.procedure(name)) for name in goal.exams))
        return await self.possible(replace(goal, wish=Preference(**wish)))

    async def free(self, goal: Goal, limit: int | None = 6) -> tuple[Visit, ...]:
        had = {name for each in self.earlier if each.person == goal.person for name in each.visit.procedures}
        needed = {each.procedure for name in goal.exams if (each := self.clinic.procedure(name).requires)}
        if needed - had or not coverage(self.clinic, goal.request, self.today).doctors:
            return ()
        window = window_for(self.clinic, goal.request, goal.last_period) if goal.last_period else None
        calendar = cast(Calendar, _Taken(self.earlier))
        offers = await search(
            self.clinic, calendar, goal.request, self.now, preference=goal.wish, window=window, limit=limit
        )
        return offers.visits

    async def free_on(self, goal: Goal, day: date) -> tuple[Visit, ...]:
        return await self.free(replace(goal, wish=Preference(dates=(day,))), None)

    def day(self, first: int = 1, last: int = 20) -> date:
        return self.today + timedelta(self.random.randint(first, last))

    def take(self, visit: Visit) -> None:
        """Someone else has booked it."""
        require(not any(self.clinic.procedure(name).requires for name in visit.procedures))
        self.earlier.append(Earlier(visit, self.person(30), own_phone=False))

    async def fill(self, goal: Goal, day: date) -> None:
        """Others have booked all that the day had."""
        require(await self.free_on(goal, day))
        while free := await self.free_on(goal, day):
            require(len(self.earlier) < _MOST_TAKEN)
            self.take(free[0])

    async def already_booked(self, goal: Goal, day: date, *, own_phone: bool = True, missed: bool = False) -> Visit:
        visit = self.one(await self.free_on(goal, day))
        self.earlier.append(Earlier(visit, goal.person, own_phone, missed=missed, guardian=goal.guardian))
        return visit

    async def already_had(self, goal: Goal, days_ago: int, *, missed: bool = False) -> Visit:
        today, now = self.today, self.now
        self.move_to(today - timedelta(days_ago + 7))
        visit = await self.already_booked(goal, today - timedelta(days_ago), missed=missed)
        self.today, self.now = today, now
        return visit

    async def already_in_series(self, goal: Goal, day: date, sessions: int) -> tuple[Visit, ...]:
        """One session a week, from that day on."""
        first = self.one(await self.free_on(goal, day))
        goal, later = replace(goal, doctor=first.doctors[0]), []
        for week in range(1, sessions):
            free = await self.free_on(goal, day + timedelta(weeks=week))
            later.append(self.one(visit for visit in free if visit.start.time() == first.start.time()))
        self.earlier.append(Earlier(first, goal.person, own_phone=True, later=tuple(later), guardian=goal.guardian))
        return first, *later


class _Taken:
    """The part of a calendar that a search reads."""

    def __init__(self, earlier: list[Earlier]) -> None:
        self._visits = [visit for each in earlier for visit in (each.visit, *each.later)]

    async def availability(self, *_: object) -> Availability:
        return Availability(
            tuple(
                Busy(
                    *(slot.start, slot.busy_until, slot.doctor, visit.unit, slot.room, visit.insurance),
                    *(slot.procedure, slot.by_arrival, slot.seat.number),
                )
                for visit in self._visits
                for slot in visit.slots
            )
        )
