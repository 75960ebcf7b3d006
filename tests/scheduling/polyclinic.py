"""A clinic with every rule of a general one, and short ways to book in it."""

from dataclasses import replace
from itertools import count

from scheduling import Booked, Booking, Change, Patient, Visit, visit_at
from tests.scheduling.setting import MARIA, NOW, PHONE, ask, clinic_with

RUI, LIA, BIA, LAB = "Dr. Rui Melo", "Dra. Lia Paz", "Bia Reis", "Posto"
_keys = count()


def polyclinic(*, pupils=3, arrivals=2, **keys):
    def shift(unit, times="08:00-12:00", **more):
        return {"days": "mon-fri", "times": times, "unit": unit} | more

    return clinic_with(
        units=[{"name": "Centro", "address": "Rua A, 1"}, {"name": "Lago", "address": "Rua B, 2"}],
        procedures=[
            {"name": "Consulta", "minutes": 30, "price": 350, "room": "Sala", "remote": {"price": 240}}
            | {"follow_up": {"within_days": 15, "minutes": 15}},
            {"name": "Avaliação", "minutes": 30, "price": 150, "price_from": True},
            {"name": "Sessão", "minutes": 60, "series": {"max": 4}}
            | {"requires": {"procedure": "Avaliação", "within_days": 40}},
            {"name": "Pilates", "minutes": 60, "capacity": pupils, "room": ["A", "B"], "series": {"max": 4}},
            {"name": "Ioga", "minutes": 60, "capacity": 3},
            {"name": "Sangue", "minutes": 10, "price": 60, "room": "Coleta"},
            {"name": "Urina", "minutes": 10, "price": 20},
        ],
        doctors=[
            {"name": RUI, "procedures": ["Consulta", "Avaliação", "Sessão"], "hours": shift("Centro")}
            | {"prices": {"Consulta": 500}, "daily_quota": {"UNIMED": 1}},
            {"name": LIA, "procedures": ["Consulta"], "hours": shift("Lago", "08:00-18:00")},
            {"name": BIA, "procedures": ["Pilates", "Ioga"], "hours": shift("Centro")},
            {"name": LAB, "procedures": ["Sangue", "Urina"]}
            | {"hours": shift("Centro", "08:00-10:00", order_of_arrival=arrivals)},
        ],
        **keys,
    )


def someone():
    return Patient("Outra Pessoa", f"{next(_keys):011}", None)


class Desk:
    """Finds a time as the dialogue does, and books or moves to it."""

    def __init__(self, clinic, agenda):
        self.clinic, self.agenda, self.now = clinic, agenda, NOW

    async def find(self, start, *procedures, **request):
        return await visit_at(self.clinic, self.agenda, ask(*procedures, **request), start, self.now)

    async def booking(self, start, *procedures, patient=MARIA, later=(), **request):
        first, *rest = [await self.find(each, *procedures, **request) for each in (start, *later)]
        assert all(isinstance(visit, Visit) for visit in (first, *rest)), (first, rest)
        return Booking(f"desk-{next(_keys)}", first, patient, PHONE, PHONE, self.now, later=tuple(rest))

    async def attempt(self, *wish, **more):
        return await self.agenda.book(await self.booking(*wish, **more))

    async def book(self, *wish, **more):
        outcome = await self.attempt(*wish, **more)
        assert isinstance(outcome, Booked) and not outcome.repeated, outcome
        return outcome.appointments

    def cancellation(self, exams):
        return Change(f"desk-{next(_keys)}", tuple(exams), None, self.now)

    async def move(self, exams, start, **request):
        procedures, ignoring = dict.fromkeys(each.procedure for each in exams), tuple(each.id for each in exams)
        wanted = await self.booking(start, *procedures, ignoring=ignoring, **request)
        return replace(self.cancellation(exams), visit=wanted.visit, later=wanted.later)
