"""Patients book, cancel, move and wait while everything breaks. Then it checks that nothing was lost or doubled."""

import argparse
import asyncio
import logging
import random
import shutil
import sys
from collections import Counter
from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from time import perf_counter

import uvloop

from benchmarks import model
from benchmarks.faults import deploy
from benchmarks.patients import CONFIRMED, PATIENCE_SECONDS, converse, replies
from benchmarks.races import Race
from benchmarks.staff import Staff
from benchmarks.world import open_world, until

CLINIC = Path(__file__).with_name("chaos_clinic.yaml")
AT_ONCE, A_DAY, PATIENTS_DAYS = 80, 4, 100
CONVERSATIONS_A_RACE, MOST_RACES = 10, 38


async def read_agenda(staff, first, days):
    """Those that stand."""
    pages = [await staff.call("GET", "appointments", date=str(first + timedelta(offset))) for offset in range(days)]
    return [item for page in pages for item in page["items"] if item["status"] != "cancelled"]


def problems(world, agenda, chats):
    starts = sorted(datetime.fromisoformat(item["start"]) for item in agenda if item["procedure"] == model.EXAM)
    for earlier, later in pairwise(starts):  # there is one room
        if later - earlier < timedelta(minutes=30):
            yield "appointments overlap", later
    for chat in chats:
        written, answers = sum(line.who == "patient" for line in chat.lines), replies(world, chat)
        booked = [datetime.fromisoformat(item["start"]) for item in agenda if item["phone"] == chat.phone]
        announced = [text for text in answers if CONFIRMED in text]
        checks = {
            "a message was neither answered nor handed over": len(answers) < written and not chat.transfers,
            "a reply was doubled": len(answers) > written,
            "a transfer was doubled": len(chat.transfers) > 1,
            "a note was doubled": len(set(chat.notes)) < len(chat.notes),
            "an emergency got no guidance": "sangrando" in chat.lines[0].text and "192" not in "".join(answers),
            "a booking was doubled": len(booked) > 1,
            "a booking was not announced": any(f"{at:%d/%m}, às {at:%H:%M}" not in "".join(announced) for at in booked),
            "a booking was announced that does not exist": len(announced) > len(booked),
            "a booking's transfer was lost": booked and not (chat.transfers and chat.notes),
        }
        yield from ((name, chat.lines) for name, failed in checks.items() if failed)


async def main(count, seed):
    chance, started = random.Random(seed), perf_counter()

    async def unreliable_model(request):
        await until(lambda: not deployment.model_hangs, PATIENCE_SECONDS)
        if deployment.model_is_down:
            await asyncio.sleep(chance.choice([0, 0, 10]))
            return chance.choice([429, 500, 503])
        await asyncio.sleep(chance.uniform(0, 0.5))
        return model.answer(request)

    async with AsyncExitStack() as stack:
        world = await stack.enter_async_context(open_world(CLINIC, unreliable_model))
        first, seats = datetime.now(world.wts.clinics[0].zone).date() + timedelta(days=2), asyncio.Semaphore(AT_ONCE)
        staff = Staff(world, first + timedelta(days=PATIENTS_DAYS + 2), days=15)
        deployment = await stack.enter_async_context(deploy(world, staff, chance))

        races = [
            Race(world, first + timedelta(days=1 + 3 * n))
            for n in range(min(count // CONVERSATIONS_A_RACE, MOST_RACES))
        ]
        racing = {one.chat.id for each in races for one in each.patients}

        async def patient(number):
            async with seats:
                day = first + timedelta(days=number // A_DAY % PATIENTS_DAYS)
                await converse(world, world.wts.open_chat(), day, random.Random(f"{seed}:{number}"))

        async def race(number):
            async with seats:
                await races[number].run(random.Random(f"{seed}:race:{number}"))

        def all_problems():
            apart = racing | {case.chat.id for case in staff.cases}
            chats = [chat for chat in world.wts.chats.values() if chat.id not in apart]
            of_races = [problem for each in races for problem in each.problems(agenda)]
            return [*problems(world, agenda, chats), *staff.problems(audit), *of_races]

        # The races are spread among the bookings, so that every fault can meet one.
        queue = [(n / count, patient, n) for n in range(count)] + [(n / len(races), race, n) for n in range(len(races))]
        patients = asyncio.gather(*(play(number) for _, play, number in sorted(queue, key=lambda each: each[0])))
        at_the_desk = asyncio.create_task(staff.work(random.Random(seed), patients.done))
        await deployment.suffer(patients.done)
        await patients
        world.wts.faults.clear()
        deployment.revive()
        await world.ready()
        await asyncio.gather(at_the_desk, asyncio.sleep(40))  # a doubled reply would come with a late retry
        agenda, audit = await read_agenda(staff, first - timedelta(days=2), 125), await staff.read_audit()
        await until(lambda: not all_problems(), 120)
        found = all_problems()
        agenda = [item for item in agenda if item["source"] == "agent" and item["procedure"] == model.EXAM]
        # One that starts while the database is away stops with that message, and is started again.
        crashes = deployment.done["exited"] - world.log().count("the database cannot be opened")
        found += [("a process died by itself", "")] * crashes
        found += [] if len(agenda) >= count / 2 else [("too few bookings to show anything", len(agenda))]
        raced = sum((each.done() for each in races), Counter())
        if raced["cancelled"] + raced["moved"] < len(races) / 2 or raced["offers"] < len(races) / 4:
            found += [("too few changes or offers to show anything", raced)]
        lines = [line for chat in world.wts.chats.values() if chat.id not in racing for line in chat.lines]
        print(f"Seed {seed}, {'PostgreSQL' if deployment.cable else 'SQLite'}, {perf_counter() - started:.0f} s.")
        print(f"{count} conversations, {dict(Counter(line.who for line in lines))}, {len(agenda)} appointments.")
        read_backs = sum("Posso confirmar" in line.text for line in lines)
        print(
            f"{read_backs - len(agenda)} read-backs lost their time or were repeated. Faults: {dict(deployment.done)}"
        )
        changes = sum(len(case.changes) for case in staff.cases)
        print(f"{changes} changes by the staff, {sum(len(case.chat.received) for case in staff.cases)} notices.")
        print(f"{len(races)} races for a freed time, among {len(racing)} more patients: {dict(raced)}.")
        if waits := deployment.emergencies.values():
            print(f"{len(waits)} emergencies while the model hung; the slowest guidance took {max(waits):.1f} s.")
        for name, evidence in found[:10]:
            print(f"\n{name}: {evidence}")
        if found:
            print(world.log()[-3000:])
        print(f"Problems: {dict(Counter(name for name, _ in found)) or 'none'}")
        return bool(found)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not shutil.which("redis-server"):
        sys.exit("This needs redis-server on the PATH.")
    logging.disable()  # the stand-ins see many dropped connections
    sys.exit(uvloop.run(main(options.conversations, options.seed)))
