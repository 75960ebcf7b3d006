"""Measures the service beside a stock agent, in one run."""

import argparse
import asyncio
import json
import sys
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from importlib.resources import files
from itertools import product
from statistics import quantiles
from time import perf_counter

import psutil
import uvloop

from benchmarks import model
from benchmarks.growth import search_times, turn_times
from benchmarks.stalls import LARGE
from benchmarks.world import OTIMUS, open_world, until
from otimus.settings import Settings
from otimus.testing.scripted_model import ScriptedModel
from otimus.testing.stage import open_stage

CLINIC = files("otimus") / "example_clinic.yaml"
COMMANDS = {"otimus": [*OTIMUS, "serve", "--port"], "stock": [sys.executable, "-m", "benchmarks.stock"]}
DEBOUNCE_SECONDS = Settings.model_fields["debounce_seconds"].default
"""The quiet window, which the stock agent lacks. It is left out of the time for a crowd."""
REQUEST = "queria marcar um ultrassom de mamas particular"
# No two alike, so that no cache can flatter the figure.
WORDINGS = (f"{REQUEST}, por favor {''.join(faces)}" for faces in product("🙂😊🙏🌷✨", repeat=5))


@asynccontextmanager
async def running(name, model_seconds=0):
    async def scripted(request):
        await asyncio.sleep(model_seconds)
        return model.answer(request)

    async with open_world(CLINIC, scripted) as world:
        process = psutil.Process(world.start([*COMMANDS[name], str(world.port)]).pid)
        await world.ready()
        await first_turns(world, 10, 10)  # warms up
        world.acknowledgements.clear()
        world.model_calls = world.model_characters = 0
        yield world, process


async def first_turns(world, count, per_second):
    """Returns the seconds until the last was answered."""
    chats, started = [world.wts.open_chat() for _ in range(count)], perf_counter()
    calls_before = world.model_calls

    async def write(number, chat):
        await asyncio.sleep(number / per_second)
        assert await world.deliver(chat.patient_writes(next(WORDINGS)))

    await asyncio.gather(*(write(number, chat) for number, chat in enumerate(chats)))
    await until(lambda: all(chat.received for chat in chats), 180)
    seconds = perf_counter() - started
    await world.wts.flush()
    offered = sum(bool(model.SLOT.search(text)) for chat in chats for text in chat.received)
    if offered != count or world.model_calls - calls_before < count:
        raise SystemExit(f"Only {offered} of {count} turns went as scripted: {chats[-1].lines}\n{world.log()[-2000:]}")
    return seconds


def cpu(process):
    return sum(process.cpu_times()[:2])


async def booking(name):
    async with running(name) as (world, _):
        chat = world.wts.open_chat()

        async def say(text):
            heard = len(chat.received)
            await world.deliver(chat.patient_writes(text))
            await until(lambda: len(chat.received) > heard, 30)
            await asyncio.sleep(1)
            return chat.received[-1]

        await say("oi, bom dia")
        day, month, time = model.SLOT.findall(await say(REQUEST))[-1]
        await say(f"pode ser {day}/{month} às {time}")
        await say("Ana Ribeiro Melo, 52998224725, 20/05/1990")
        if "Agendamento confirmado" not in await say("sim"):
            raise SystemExit(f"{name} did not book: {chat.lines}")
        return {"model calls": world.model_calls, "characters sent": world.model_characters}


async def large_clinic():
    """The size of a call whose message names a whole family of exams, and of one later in that booking."""
    scripted = ScriptedModel(otherwise=model.answer)
    async with open_stage(LARGE, now=datetime.now(UTC), model=scripted) as stage:
        chat = stage.wts.open_chat()
        for text in ("vocês fazem ultrassom? e ressonância, tomografia?", REQUEST, "nossa, e qual o preparo?"):
            await stage.say(chat, text)
    return max(len(json.dumps(request, ensure_ascii=False)) for request in scripted.requests)


async def steady():
    """Both at the same time, as a shared machine's speed changes from one minute to the next."""
    async with running("otimus") as ours, running("stock") as stock:
        return await asyncio.gather(steady_load(*ours), steady_load(*stock))


async def steady_load(world, process):
    before = cpu(process)
    await first_turns(world, 300, 10)
    used, idle_from = cpu(process) - before, cpu(process)
    await asyncio.sleep(10)
    return {
        "CPU a turn, ms": used / 300 * 1000,
        "acknowledgement p99, ms": quantiles(world.acknowledgements, n=100)[98] * 1000,
        "idle CPU, % of a core": (cpu(process) - idle_from) / 10 * 100,
    }


async def crowd(name):
    async with running(name, model_seconds=1) as (world, process):
        answering, peak = asyncio.create_task(first_turns(world, 500, 1e9)), 0
        while not answering.done():
            peak = max(peak, process.memory_info().rss)
            await asyncio.sleep(0.1)
        waited = DEBOUNCE_SECONDS if name == "otimus" else 0
        return {"500 at once, s": answering.result() - waited, "500 at once, peak MB": peak / 1e6}


def row(label, first, second):
    print(f"{label:32}{first:10.1f}{second:10.1f}{first / second if second else float('nan'):8.2f}", flush=True)


async def main(parts):
    print(f"{psutil.cpu_count()} cores, a scripted model, WTS's rate limits raised.")
    print(f"{'':32}{'otimus':>10}{'stock':>10}{'ratio':>8}")
    for measure in (booking, steady, crowd):
        if measure.__name__ in parts:
            ours, stock = await steady() if measure is steady else [await measure(name) for name in COMMANDS]
            for label in ours:
                row(label, ours[label], stock[label])
    if "large" in parts:
        print(f"{'large clinic: a call, characters':32}{await large_clinic():10}")
    if "growth" in parts:
        print(f"{'':32}{'20,000':>10}{'2,000':>10}")
        row("a turn, median ms", *await turn_times(CLINIC, REQUEST, 20_000, 2_000))
    if "search" in parts:
        print(f"{'doctors':32}{60:10}{6:10}")
        row("CPU a search, ms", *await search_times(20, 2))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    every = ["booking", "steady", "crowd", "large", "growth", "search"]
    parser.add_argument("--only", nargs="+", choices=every, default=every)
    uvloop.run(main(parser.parse_args().only))
