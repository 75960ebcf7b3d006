"""An invented week for the demo. Its conversations are really held, with the agent in guided mode."""

import random
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import cycle
from typing import Any, NamedTuple

from sqlalchemy import select

from conversation import conversation_id
from language.facts import is_valid_cpf, write_cpf, write_date
from otimus.console.staff import StaffContext, blocks
from otimus.console.staff.accounts import Accounts, Role, User
from otimus.console.staff.inputs import NewBlock
from otimus.deployment.known_clinics import look_up_clinics
from otimus.settings import MAIN_ACCOUNT, Settings
from otimus.testing.sandbox import SandboxChat
from otimus.testing.stage import Stage, open_stage
from otimus.wiring import wall_clock
from scheduling import (
    Appointment,
    Clinic,
    Doctor,
    Patient,
    Preference,
    StaffAgenda,
    Status,
    Visit,
    VisitRequest,
    coverage,
    search,
)
from storage import conversations

_FIRST_NAMES = """Aline Amanda Beatriz Bianca Bruna Camila Carolina Cecília Clarice Daniela Débora Elisa Fernanda Flávia
Gabriela Giovana Isadora Jéssica Joana Juliana Larissa Letícia Lívia Luana Manuela Natália Paula Priscila Rafaela Raquel
Renata Sabrina Simone Tainá Talita Vanessa Vitória Yasmin"""
_SURNAMES = """Albuquerque Amaral Andrade Barreto Brandão Camargo Cardoso Cavalcanti Dantas Esteves Falcão Freitas
Guimarães Lacerda Leite Macedo Medeiros Nogueira Pacheco Peixoto Queiroz Rezende Siqueira Tavares Teixeira Valente"""
_OPENINGS = ("Oi! Queria marcar {}", "Olá, preciso agendar {}", "oi, tem horário para {}?", "quero marcar {}")
_DAYS_BACK, _DAYS_AHEAD = 5, 6
_YOUNGEST, _OLDEST = 21, 42


class _Talk(NamedTuple):
    hours_ago: float
    books: int = 0
    """How many of the agent's questions about a booking she answers."""
    says: str = ""
    staff_answer: str = ""
    closed: bool = False


_ALL = 9
_WEEK = (
    _Talk(141, _ALL),
    _Talk(139, says="Quais convênios vocês aceitam?"),
    _Talk(119, says="Preciso da nota fiscal do meu exame", staff_answer="Claro! Envio por e-mail.", closed=True),
    _Talk(116, _ALL),
    _Talk(113, says="Quero marcar {exam} pelo Ipasgo"),
    _Talk(97, _ALL),
    _Talk(93, says="qual o endereço de vocês?"),
    _Talk(73, 1),
    _Talk(70, _ALL),
    _Talk(68, says="Quero marcar {exam} particular no domingo"),
    _Talk(61, _ALL),
    _Talk(49, says="Posso falar com uma atendente?", staff_answer="Olá! Em que posso ajudar?", closed=True),
    _Talk(44, says="aceitam pix?"),
    _Talk(37, _ALL),
    _Talk(25, _ALL),
    _Talk(21, says="Tem horário para {exam} particular?"),
    _Talk(12, _ALL),
    _Talk(3, _ALL),
    _Talk(0.9, says="Queria saber se o resultado do meu exame já saiu", staff_answer="Oi! Vou conferir para você."),
    _Talk(0.4, _ALL, says="Surgiu um imprevisto, preciso remarcar meu horário"),
    _Talk(0.1, says="Estou grávida e com sangramento forte desde cedo"),
)


@dataclass(frozen=True)
class _Person:
    patient: Patient
    phone: str


async def seed(settings: Settings, now: datetime | None = None) -> str:
    """Fills an empty database, and returns the path of a link that signs its manager in."""
    clinic = (
        (await look_up_clinics(settings, register=True))
        .clinics[0]
        .model_copy(update={"pilot": None, "notifications": (), "sms": None})
    )
    now = (now or wall_clock()).astimezone(clinic.zone)
    place: dict[str, Any] = {"data_dir": settings.data_dir, "database_url": settings.database_url}
    async with open_stage(clinic, now=now - timedelta(_DAYS_BACK + 2), **place) as stage:
        week = _Week(stage, clinic, now)
        for talk in _WEEK:
            await week.hold(talk)
        stage.clock.now = now
        await week.fill_agenda()
        accounts = Accounts(stage.database)
        await accounts.add(User("demo", "Demonstração", clinic.id, Role.MANAGER), secrets.token_urlsafe())
        is_quiet_day = sum(exam.start.date() == now.date() for exam in await stage.appointments()) < 10
        return f"/entrar/{await accounts.link_for('demo', now)}{'?semana=1' if is_quiet_day else ''}"


class _Week:
    def __init__(self, stage: Stage, clinic: Clinic, now: datetime) -> None:
        self._stage, self._clinic, self._now = stage, clinic, now
        self._office = StaffContext(stage.program, stage.program.services.tenants[clinic.id], "recepcao")
        self._chance = random.Random(7)
        self._people = self._invent_people()
        pairs = [VisitRequest((exam.name,), payer.name) for exam in clinic.procedures for payer in clinic.insurances]
        covered = (request for request in pairs if coverage(clinic, request, now.date()).doctors)
        # Each invented patient is new, so none has had what another procedure requires.
        self._requests = [request for request in covered if not clinic.procedure(request.procedures[0]).requires]

    async def hold(self, talk: _Talk) -> None:
        stage, person = self._stage, next(self._people)
        request = self._chance.choice([each for each in self._requests if self._is_for_any_adult(each)])
        stage.clock.now = max(stage.clock.now, self._now - timedelta(hours=talk.hours_ago))
        chat = stage.wts.open_chat(person.phone, name=" ".join(person.patient.name.split()[::2]))
        if talk.books:
            await self._book(chat, person, request, talk.books)
        if talk.says:
            await stage.say(chat, talk.says.format(exam=request.procedures[0].lower()))
        if talk.staff_answer:
            stage.clock.now += timedelta(minutes=4)
            await stage.post(chat.attendant_writes(talk.staff_answer))
        if talk.closed:
            stage.clock.now += timedelta(minutes=6)
            await stage.post(chat.completes())

    def _is_for_any_adult(self, request: VisitRequest) -> bool:
        """Whether a chat books it with only the answers that `_book` has."""
        exam = self._clinic.procedure(request.procedures[0])
        return not (exam.gestational_window or exam.series) and exam.ages.admit(_OLDEST)

    async def _book(self, chat: SandboxChat, person: _Person, request: VisitRequest, patience: int) -> None:
        patient, payer = person.patient, self._clinic.insurance(request.insurance)
        assert patient.birth_date
        answers = {
            "plan": payer.plans[0].name if payer.plans else "",
            "option": self._chance.choice(["3", "pode ser a 4", "a última"]),
            "identity": f"{patient.name}, CPF {write_cpf(patient.cpf)}, nasci em {write_date(patient.birth_date)}",
            "read_back": self._chance.choice(["sim", "Isso mesmo!", "pode confirmar"]),
        }
        wish = f"{request.procedures[0].lower()} {'' if payer.private else 'pelo convênio '}{payer.name.lower()}"
        await self._stage.say(chat, self._chance.choice(_OPENINGS).format(wish))
        asked = select(conversations.c.facts).where(conversations.c.id == conversation_id(MAIN_ACCOUNT, chat.id))
        for _ in range(patience):
            if not (answer := answers.pop((await self._office.rows(asked))[0].facts.get("question"), "")):
                return
            self._stage.clock.now += timedelta(seconds=self._chance.randint(15, 70))
            await self._stage.say(chat, answer)

    async def fill_agenda(self) -> None:
        for ahead in range(-_DAYS_BACK, _DAYS_AHEAD + 1):
            for doctor in self._clinic.doctors:
                await self._fill_shift(self._now.date() + timedelta(ahead), doctor, 0.7 - 0.04 * max(0, ahead))
        for exam in await self._stage.appointments():
            if (status := self._status(exam)) is not Status.BOOKED:
                await StaffAgenda(self._stage.database, self._clinic).mark(exam.id, status)

    async def _fill_shift(self, day: date, doctor: Doctor, fullness: float) -> None:
        """Books part of a doctor's shift, always leaving some times for the demo's own patient."""
        clinic, then = self._clinic, self._clinic.moment(day, 0) - timedelta(_DAYS_AHEAD + 2)
        hers = [replace(each, doctor=doctor.name) for each in self._requests if each.procedures[0] in doctor.procedures]
        by_start: dict[datetime, list[Visit]] = {}
        for request in self._chance.sample(hers, min(len(hers), 4)):
            offers = await search(
                clinic, self._office.tenant.calendar, request, then, preference=Preference(dates=(day,)), limit=None
            )
            for visit in offers.visits:
                by_start.setdefault(visit.start, []).append(visit)
        free_from = then
        for start, visits in sorted(by_start.items()):
            luck, visit = self._chance.random(), self._chance.choice(visits)
            if start >= free_from and luck < fullness:
                free_from = visit.slots[-1].busy_until
                for _ in range(self._chance.randint(1, 3) if self._is_shared(visit) else 1):
                    await self._enter(visit, then)
            elif start >= free_from and luck > 0.975:
                free_from = visit.end
                meeting = NewBlock(start=start, end=visit.end, doctor=doctor.name, note="Reunião da equipe")
                await blocks.block(self._office, meeting)

    def _is_shared(self, visit: Visit) -> bool:
        return visit.by_arrival or self._clinic.procedure(visit.procedures[0]).capacity > 1

    async def _enter(self, visit: Visit, then: datetime) -> None:
        person, desk = next(self._people), StaffAgenda(self._stage.database, self._clinic)
        if not self._clinic.procedure(visit.procedures[0]).ages.admit(_OLDEST):
            born = self._now.date() - timedelta(self._chance.randint(365, 12 * 365))
            person = replace(person, patient=replace(person.patient, birth_date=born))
        request = VisitRequest(visit.procedures, visit.insurance, doctor=visit.doctors[0])
        await desk.book(request, visit.start, person.patient, then, key=person.phone, phone=person.phone)

    def _status(self, exam: Appointment) -> Status:
        if exam.end < self._now:
            return self._chance.choices([Status.ATTENDED, Status.NO_SHOW], [12, 1])[0]
        is_near = exam.source == "staff" and exam.start - self._now < timedelta(days=3)
        return Status.CONFIRMED if is_near and self._chance.random() < 0.55 else Status.BOOKED

    def _invent_people(self) -> Iterator[_Person]:
        chance = self._chance
        first_names = _FIRST_NAMES.split()
        for number, first_name in enumerate(cycle(chance.sample(first_names, len(first_names))), 1):
            name = " ".join([first_name, *chance.sample(_SURNAMES.split(), 2)])
            stem = f"{chance.randrange(10**8, 10**9)}"
            cpf = next(filter(is_valid_cpf, (f"{stem}{check:02}" for check in range(100))))
            born = self._now.date() - timedelta(chance.randint(_YOUNGEST * 365, _OLDEST * 365))
            yield _Person(Patient(name, cpf, born), f"+551990000{number:04}")
