"""How a turn's time grows with what is stored, and a search's with the size of the clinic."""

import random
from contextlib import AsyncExitStack, ExitStack, closing
from datetime import datetime, timedelta
from itertools import product
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from sqlalchemy import select

from benchmarks import model
from otimus.testing.scripted_model import ScriptedModel
from otimus.testing.stage import open_stage
from scheduling import Agenda, Clinic, VisitRequest, load_clinic, search
from storage import Database, appointments, conversations, inbox, outbox, turns

TURNS = 150
SEARCHES = 300


async def turn_times(clinic_file, request, *sizes):
    """Median milliseconds for each size. The sizes take turns, so that they share the machine's moods."""
    clinic = load_clinic(clinic_file)
    now = datetime(2027, 3, 1, 9, tzinfo=clinic.zone)
    async with AsyncExitStack() as stack:
        times = {}
        for size in sizes:
            stage = await stack.enter_async_context(open_stage(clinic, now=now, model=ScriptedModel(model.answer)))
            await stage.say(stage.wts.open_chat(), request)
            await stage.database.write(_fill, clinic, now, size)
            times[stage] = []
        for _ in range(TURNS):
            for stage, taken in times.items():
                started = perf_counter()
                [reply] = await stage.say(stage.wts.open_chat(), request)
                taken.append(perf_counter() - started)
                assert model.SLOT.search(reply)
    return [median(taken) * 1000 for taken in times.values()]


async def search_times(*sizes):
    """CPU milliseconds for a search, in a clinic with so many specialities. The sizes take turns."""
    with ExitStack() as stack:
        folder, clinics = stack.enter_context(TemporaryDirectory()), []
        for size in sizes:
            clinic, database = _polyclinic(size), stack.enter_context(closing(Database(f"sqlite:///{folder}/{size}")))
            now = datetime(2027, 3, 1, 9, tzinfo=clinic.zone)
            await database.migrate()
            await database.write(_fill_agenda, clinic, now)
            clinics.append((clinic, Agenda(database, clinic)))
        used, dice = [0.0] * len(sizes), random.Random(1)
        for _ in range(SEARCHES):
            for index, (clinic, agenda) in enumerate(clinics):
                request = VisitRequest((dice.choice(clinic.procedures).name,), "PARTICULAR")
                started = process_time()
                offers = await search(clinic, agenda, request, now)
                used[index] += process_time() - started
                assert len(offers.visits) == 6
    return [seconds / SEARCHES * 1000 for seconds in used]


def _polyclinic(specialities):
    """Each speciality has three doctors, two rooms and ten procedures, half of which need a room."""
    procedures, doctors = [], []
    hours = [{"days": "mon-fri", "times": ["08:00-12:00", "14:00-18:00"]}]
    for area in range(specialities):
        names, rooms = [f"Exame {area} {n}" for n in range(10)], [f"sala {area} a", f"sala {area} b"]
        procedures += [
            {"name": name, "minutes": 30, "price": 200, "room": rooms if n % 2 else []} for n, name in enumerate(names)
        ]
        doctors += [{"name": f"Dra. Ana {area} {n}", "procedures": names, "hours": hours} for n in range(3)]
    return Clinic.model_validate(
        {
            "name": "Policlínica",
            "timezone": "America/Sao_Paulo",
            "address": "Rua A, 1",
            "channel": "+551130001111",
            "transfer": {"department_id": "x"},
            "insurances": [{"name": "PARTICULAR"}],
            "procedures": procedures,
            "doctors": doctors,
        }
    )


def _fill_agenda(connection, clinic, now):
    """Two thirds of each doctor's times, over the past month and the next."""
    dice, rows = random.Random(1), []
    for number, doctor in enumerate(clinic.doctors):
        room = ["sala {} a", "sala {} b", ""][number % 3].format(number // 3)
        for day, half in product(range(-30, 30), [*range(16, 24), *range(28, 36)]):
            start = clinic.moment(now.date() + timedelta(days=day), half * 30)
            end = start + timedelta(minutes=30)
            if start.weekday() < 5 and dice.random() < 2 / 3:
                who = {"clinic_id": clinic.id, "visit_id": str(len(rows)), "source": "staff", "created_at": now}
                what = {"doctor": doctor.name, "room": room, "procedure": doctor.procedures[1 if room else 0]}
                rows.append(who | what | {"starts_at": start, "ends_at": end, "busy_until": end})
    connection.execute(appointments.insert(), rows)


def _fill(connection, clinic, now, size):
    """Appointments at random over the past two years and the horizon, and copies of one real conversation."""
    places = [
        (doctor.name, day, half) for doctor in clinic.doctors for day in range(-730, 90) for half in range(16, 36)
    ]
    rows = []
    for number, (doctor, day, half) in enumerate(random.Random(1).sample(places, size)):
        start = clinic.moment(now.date() + timedelta(days=day), half * 30)
        end = start + timedelta(minutes=30)
        who = {"visit_id": str(number), "contact_key": f"+55219{number:08}", "doctor": doctor, "source": "staff"}
        rows.append(
            who | {"clinic_id": clinic.id, "starts_at": start, "ends_at": end, "busy_until": end, "created_at": now}
        )
    connection.execute(appointments.insert(), rows)
    first = connection.execute(select(conversations)).one()._asdict()
    copies = [first | {"id": str(number), "contact_key": f"+55219{number:08}"} for number in range(size)]
    connection.execute(conversations.insert(), copies)
    for table in inbox, outbox, turns:
        sample = connection.execute(select(table)).first()._asdict()
        del sample["id"]
        connection.execute(table.insert(), [sample | {"conversation_id": copy["id"]} for copy in copies])
