"""How a turn's time grows with what is stored."""

import random
from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from statistics import median
from time import perf_counter

from sqlalchemy import select

from benchmarks import model
from otimus.testing.scripted_model import ScriptedModel
from otimus.testing.stage import open_stage
from scheduling import load_clinic
from storage import appointments, conversations, inbox, outbox, turns

TURNS = 150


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
