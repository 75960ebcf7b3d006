"""The service's share of a caller's wait: from an utterance's request to its answer, with no model.

    python -m benchmarks.calls.service

With TEST_DATABASE_URL and TEST_REDIS_URL it runs two web processes and a worker, and a call's requests alternate
between the two.
"""

import argparse
import asyncio
import os
from contextlib import AsyncExitStack
from itertools import cycle
from random import Random
from statistics import median, quantiles
from time import perf_counter

from benchmarks.faults import own_database
from benchmarks.patients import invent_cpf
from benchmarks.world import OTIMUS, free_port, open_world, until
from otimus.settings import EXAMPLE_CLINIC

LINE, TOKEN = "+551930000001", "benchmark-calls-token"
AIM_MS = 100


def script(chance):
    return [
        "alô, bom dia",
        chance.choice(["quanto custa o ultrassom de mamas?", "onde fica a clínica?", "vocês aceitam Unimed?"]),
        "eu queria marcar um ultrassom transvaginal, particular",
        "pode ser o primeiro",
        f"Ana Ribeiro Melo, CPF {invent_cpf(chance)}, nasci em 20 de maio de 1990",
        "sim",
    ]


async def call(world, places, number, waits):
    async def post(path, **body):
        headers = {"Authorization": f"Bearer {TOKEN}"}
        async with world.http.post(f"{next(places)}/calls{path}", json=body, headers=headers) as response:
            response.raise_for_status()
            return await response.json()

    await post("", id=f"c{number}", dialled=LINE, caller=f"+551998765{number:04}")
    for place, text in enumerate(script(Random(number))):
        started = perf_counter()
        answer = await post(f"/c{number}/utterances", id=str(place), text=text, heard=True)
        waits.append(1000 * (perf_counter() - started))
    await post(f"/c{number}/end")
    return "confirmado" in answer["say"]


async def start(world, stack):
    """Returns the addresses of the web processes."""
    clinic = world.folder / EXAMPLE_CLINIC.name
    clinic.write_text(f'{EXAMPLE_CLINIC.read_text()}\ncalls: {{numbers: "{LINE}"}}\n')
    settings = {"OTIMUS_CLINIC": str(clinic), "OTIMUS_CALLS_TOKEN": TOKEN, "OPENAI_API_KEY": "", "OPENAI_BASE_URL": ""}
    server, redis = os.environ.get("TEST_DATABASE_URL"), os.environ.get("TEST_REDIS_URL")
    ports, flags = [world.port], []
    if server and redis:
        url = stack.enter_context(own_database(server)).render_as_string(hide_password=False)
        stack.callback(world.stop)
        settings |= {"OTIMUS_DATABASE_URL": url, "REDIS_URL": redis}
        ports, flags = [free_port(), world.port], ["--web-only"]
        world.start([*OTIMUS, "worker"], **settings)
    for port in ports:
        world.start([*OTIMUS, "serve", "--port", str(port), *flags], **settings)
    if not await until(lambda: world.log().count('"Started"') == len(world.processes), 120):
        raise SystemExit(f"The service did not start:\n{world.log()[-2000:]}")
    return [f"http://127.0.0.1:{port}" for port in ports]


async def main(calls):
    async with open_world(EXAMPLE_CLINIC, model=None) as world, AsyncExitStack() as stack:
        places, waits = await start(world, stack), []
        booked = sum([await call(world, cycle(places), number, waits) for number in range(calls)])
        await until(lambda: len(world.wts.chats) >= booked, 30)
        confirmed = sum(len(chat.received) for chat in world.wts.chats.values())
    slow = quantiles(waits, n=20)[-1]
    print(f"{calls} calls on {len(places)} web process(es): {booked} booked, {confirmed} confirmed on WhatsApp")
    print(f"{len(waits)} utterances: median {median(waits):.0f} ms, 95% {slow:.0f} ms, slowest {max(waits):.0f} ms")
    if not (booked == confirmed == calls and slow < AIM_MS):
        raise SystemExit(f"Missed: every call should book and be confirmed, with 95% of answers within {AIM_MS} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=50)
    asyncio.run(main(parser.parse_args().calls))
