"""The deployment that chaos runs on, and the harm that is done to it."""

import asyncio
import os
import signal
import subprocess
import uuid
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from time import perf_counter

import psycopg
from redis.asyncio import Redis
from sqlalchemy import make_url

from benchmarks.clinic_files import ClinicFiles
from benchmarks.world import OTIMUS, free_port, until
from otimus.testing.sandbox import InjectedFault

WTS_FAULTS = [
    *map(InjectedFault, (429, 503, 500, None)),
    *(InjectedFault(status, accepted=True) for status in (408, 503, 504, None)),
]
ECHOES = [{}, {"origin": "DEFAULT", "userId": "someone"}, {"direction": "FROM_HUB"}]


class Cable:
    """A TCP relay to the database, which can be pulled."""

    def __init__(self, host, port):
        self.target, self.pulled, self.ends = (host, port), False, set()

    async def connect(self, reader, writer):
        async def relay(source, sink):
            self.ends.add(sink)
            with suppress(OSError), closing(sink):
                while data := await source.read(2**16):
                    sink.write(data)
            self.ends.discard(sink)

        if self.pulled:
            return writer.close()
        far_reader, far_writer = await asyncio.open_connection(*self.target)
        return await asyncio.gather(relay(reader, far_writer), relay(far_reader, writer))

    async def pull(self, seconds):
        self.pulled = True
        for end in list(self.ends):
            end.transport.abort()
        await asyncio.sleep(seconds)
        self.pulled = False


class Deployment:
    """One web process and two workers, on a Redis of their own."""

    def __init__(self, world, staff, random, database_url, cable):
        self.world, self.staff, self.random, self.cable = world, staff, random, cable
        self.files = ClinicFiles(world.clinic_file, world.folder / "clinics")
        self.redis_port = free_port()
        self.settings = {
            "OTIMUS_CLINIC": str(self.files.folder),
            "OTIMUS_CONCURRENCY": "15",
            "OTIMUS_DATABASE_URL": database_url,
            "REDIS_URL": f"redis://127.0.0.1:{self.redis_port}",
            "OTIMUS_DEBOUNCE_SECONDS": "0.3",
            "OTIMUS_LEASE_SECONDS": "4",
            "OTIMUS_MODEL_TIMEOUT_SECONDS": "3",
        }
        worker = [*OTIMUS, "worker"]
        self.commands = [[*OTIMUS, "serve", "--web-only", "--port", str(world.port)], worker, worker]
        self.start_redis()
        self.processes = [world.start(command, **self.settings) for command in self.commands]
        self.done = Counter()
        self.model_is_down = self.model_hangs = False
        self.emergencies = {}
        """For each chat that had one while the model hung, the seconds until its guidance."""

    def start_redis(self):
        command = ["redis-server", "--port", str(self.redis_port), "--bind", "127.0.0.1", "--save", ""]
        self.redis = subprocess.Popen(command, cwd=self.world.folder, stdout=subprocess.DEVNULL)
        self.world.processes.append(self.redis)

    async def suffer(self, enough):
        harms = [self.kill_worker, self.kill_worker, self.stop_worker, self.kill_web_in_a_staff_change]
        harms += [self.flush_redis, self.freeze_redis, self.kill_redis, self.lose_model, self.hang_model]
        harms += [self.files.rename_inside, self.files.rename_file, self.files.break_one, self.files.remove]
        harms += [self.lose_database] * bool(self.cable)
        while True:
            for harm in self.random.sample(harms, len(harms)):
                await asyncio.sleep(self.random.uniform(2, 6))
                self.revive()
                if enough():
                    return
                self.upset_wts()
                await harm()
                self.done[harm.__name__] += 1

    def upset_wts(self):
        wts = self.world.wts
        wts.quirks.echo = self.random.choice(["before", "after", "after", "never"])
        wts.quirks.echo_fields = self.random.choice(ECHOES)
        for action in "send", "send", "send", "note", "transfer", "template", "session", "messages":
            if len(wts.faults[action]) < 20:
                wts.faults[action] += [self.random.choice(WTS_FAULTS), None, None]
                self.done["wts_fault"] += 1

    def revive(self):
        for number, process in enumerate(self.processes):
            if process.poll() is not None:
                self.done["exited"] += 1
                self.processes[number] = self.world.start(self.commands[number], **self.settings)

    async def restart(self, number, signal_number):
        process = self.processes[number]
        process.send_signal(signal_number)
        if not await until(lambda: process.poll() is not None, 20):
            raise SystemExit(f"A process did not stop on {signal_number.name}")
        self.processes[number] = self.world.start(self.commands[number], **self.settings)

    async def kill_web_in_a_staff_change(self):
        with suppress(TimeoutError):  # the staff may have finished
            await asyncio.wait_for(self.staff.changing.wait(), 10)
        await asyncio.sleep(self.random.uniform(0, 0.05))
        await self.restart(0, signal.SIGKILL)

    async def kill_worker(self):
        await self.restart(self.random.choice([1, 2]), signal.SIGKILL)

    async def stop_worker(self):
        await self.restart(self.random.choice([1, 2]), signal.SIGTERM)

    async def flush_redis(self):
        async with Redis(host="127.0.0.1", port=self.redis_port) as redis:
            await redis.flushall()

    async def freeze_redis(self):
        self.redis.send_signal(signal.SIGSTOP)
        await asyncio.sleep(6)
        self.redis.send_signal(signal.SIGCONT)

    async def kill_redis(self):
        self.redis.kill()
        await asyncio.sleep(6)
        self.start_redis()

    async def lose_database(self):
        await self.cable.pull(3)

    async def lose_model(self):
        self.model_is_down = True
        await asyncio.sleep(2)
        self.model_is_down = False

    async def hang_model(self):
        self.model_hangs = True
        await asyncio.sleep(2)
        chat = self.world.wts.open_chat()
        await self.world.deliver_until_taken(chat.patient_writes("estou grávida e sangrando muito"))
        started = perf_counter()
        await until(lambda: chat.received, 60)
        self.emergencies[chat.id] = perf_counter() - started
        await asyncio.sleep(3)
        self.model_hangs = False


@contextmanager
def own_database(server):
    name = f"chaos_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(server).set(database=name)
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@asynccontextmanager
async def deploy(world, staff, random):
    """On the PostgreSQL of TEST_DATABASE_URL, and otherwise on one SQLite file."""
    async with AsyncExitStack() as stack:
        url, cable = "", None
        if server := os.environ.get("TEST_DATABASE_URL"):
            direct = stack.enter_context(own_database(server))
            cable, port = Cable(direct.host, direct.port or 5432), free_port()
            stack.callback((await asyncio.start_server(cable.connect, "127.0.0.1", port)).close)
            url = direct.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
        stack.callback(world.stop)
        deployment = Deployment(world, staff, random, url, cable)
        await world.ready()
        yield deployment
