"""Books many patients while everything breaks, then checks from the outside that nothing was lost or doubled."""

import argparse
import asyncio
import logging
import random
import re
import shutil
import sys
from collections import Counter
from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from time import perf_counter

import uvloop

import prompts
from benchmarks import model
from benchmarks.faults import deploy
from benchmarks.staff import Staff
from benchmarks.world import open_world, until

CLINIC = Path(__file__).with_name("chaos_clinic.yaml")
CONFIRMED = "Agendamento confirmado"
AT_ONCE, A_DAY, PATIENTS_DAYS, PATIENCE_SECONDS, MOST_MESSAGES = 80, 4, 100, 240, 14


def invent_cpf(chance):
    digits = chance.sample(range(10), 9)
    for _ in range(2):
        digits.append(sum(digit * weight for weight, digit in enumerate(reversed(digits), 2)) * 10 % 11 % 10)
    return "".join(map(str, digits))


def replies(world, chat):
    """Without the notice that a refused transfer has gone through, which answers no message."""
    unprompted = prompts.text(world.wts.clinics[0], "transferred_later")
    return [text for text in chat.received if not text.startswith(unprompted)]


async def converse(world, chat, day, chance):
    """Four patients at a time want one day, and each picks among its first three times."""
    identity = f"Ana Ribeiro Melo, {invent_cpf(chance)}, 20/05/1990"
    text = request = f"quero marcar ultrassom de mamas particular no dia {day:%d/%m}"
    for sent in range(1, MOST_MESSAGES + 1):
        event = chat.patient_writes(text)
        await world.deliver_until_taken(event)
        if chance.random() < 0.1:
            await world.deliver(event)
        await until(lambda sent=sent: len(replies(world, chat)) >= sent, PATIENCE_SECONDS)
        if len(replies(world, chat)) < sent or chat.transfers or CONFIRMED in (reply := replies(world, chat)[-1]):
            return
        await asyncio.sleep(chance.uniform(1, 2))
        if "Posso confirmar" in reply:
            text = "sim"
        elif "CPF" in reply:
            text = identity
        elif times := re.findall(r"\d\d:\d\d", reply):
            days = re.findall(r"\d\d/\d\d", reply) or [f"{day:%d/%m}"]
            text = f"pode ser {days[0]} às {chance.choice(times[:3])}"
        else:
            text = request


async def read_agenda(staff, first, days):
    """Those that stand."""
    pages = [await staff.call("GET", "appointments", date=str(first + timedelta(offset))) for offset in range(days)]
    return [item for page in pages for item in page["items"] if item["status"] != "cancelled"]


def problems(world, agenda, chats):
    starts = sorted(datetime.fromisoformat(item["start"]) for item in agenda)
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

        async def patient(number):
            async with seats:
                day = first + timedelta(days=number // A_DAY % PATIENTS_DAYS)
                await converse(world, world.wts.open_chat(), day, random.Random(f"{seed}:{number}"))

        def all_problems():
            silent = {case.chat.id for case in staff.cases}
            chats = [chat for chat in world.wts.chats.values() if chat.id not in silent]
            return [*problems(world, agenda, chats), *staff.problems(audit)]

        patients = asyncio.gather(*map(patient, range(count)))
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
        agenda = [item for item in agenda if item["source"] == "agent"]
        # One that starts while the database is away stops with that message, and is started again.
        crashes = deployment.done["exited"] - world.log().count("the database cannot be opened")
        found += [("a process died by itself", "")] * crashes
        found += [] if len(agenda) >= count / 2 else [("too few bookings to show anything", len(agenda))]
        lines = [line for chat in world.wts.chats.values() for line in chat.lines]
        print(f"Seed {seed}, {'PostgreSQL' if deployment.cable else 'SQLite'}, {perf_counter() - started:.0f} s.")
        print(f"{count} conversations, {dict(Counter(line.who for line in lines))}, {len(agenda)} appointments.")
        read_backs = sum("Posso confirmar" in line.text for line in lines)
        print(
            f"{read_backs - len(agenda)} read-backs lost their time or were repeated. Faults: {dict(deployment.done)}"
        )
        changes = sum(len(case.changes) for case in staff.cases)
        print(f"{changes} changes by the staff, {sum(len(case.chat.received) for case in staff.cases)} notices.")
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
