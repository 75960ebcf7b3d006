"""What stands around a service under test, all on loopback: WTS, a scripted model, and the service's processes."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import aiohttp
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route

from otimus.service.server import listen, serving
from otimus.testing.sandbox import Sandbox, sandbox_app
from otimus.testing.scripted_model import completion
from otimus.wiring import wall_clock
from scheduling import load_clinic

OTIMUS = [str(Path(sys.executable).with_name("otimus"))]
SECRET, ADMIN_TOKEN = "benchmark-secret", "benchmark-admin-token"


def free_port():
    with listen("127.0.0.1", 0) as probe:
        return probe.getsockname()[1]


async def until(condition, seconds):
    deadline = perf_counter() + seconds
    while not condition() and perf_counter() < deadline:
        await asyncio.sleep(0.05)
    return bool(condition())


class World:
    def __init__(self, clinic_file, model, folder, http):
        self.clinic_file, self.model, self.folder, self.http = clinic_file, model, folder, http
        self.wts = Sandbox([load_clinic(clinic_file)], wall_clock)
        self.wts.webhook = self.deliver
        self.listener = listen("127.0.0.1", 0)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.acknowledgements = []
        """Seconds that each webhook call took."""
        self.model_calls = self.model_characters = 0
        self.processes = []

    def start(self, command, **variables):
        outside = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        ours = ("OTIMUS_", "OPENAI_", "WTS_", "REDIS_")
        environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)} | {
            "PYTHONPATH": str(Path(__file__).parents[1]),
            "OTIMUS_CLINIC": str(self.clinic_file),
            "OTIMUS_ADMIN_TOKEN": ADMIN_TOKEN,
            "OPENAI_API_KEY": "none",
            "OPENAI_BASE_URL": f"{outside}/v1",
            "WTS_BASE_URL": outside,
            "WTS_TOKEN": self.wts.token,
            "WTS_WEBHOOK_SECRET": SECRET,
            # The real limits would be all that is measured.
            "OTIMUS_WTS_CALLS_PER_5_MINUTES": "1000000",
            "OTIMUS_WTS_CALLS_PER_5_SECONDS": "100000",
        }
        with (self.folder / "service.log").open("ab") as log:
            process = subprocess.Popen(command, env=environment | variables, cwd=self.folder, stdout=log, stderr=log)
        self.processes.append(process)
        return process

    async def ready(self):
        for _ in range(600):
            try:
                async with self.http.get(f"{self.url}/healthz") as response:
                    if response.ok:
                        return
            except aiohttp.ClientError:
                pass
            await asyncio.sleep(0.1)
        raise SystemExit(f"The service did not start:\n{self.log()[-2000:]}")

    def log(self):
        return (self.folder / "service.log").read_text()

    async def deliver(self, event):
        """Whether the webhook acknowledged it."""
        started = perf_counter()
        try:
            async with self.http.post(f"{self.url}/webhooks/wts/{SECRET}", json=event) as response:
                await response.read()
        except (aiohttp.ClientError, TimeoutError):
            return False
        self.acknowledgements.append(perf_counter() - started)
        return response.ok

    async def deliver_until_taken(self, event):
        """As WTS is assumed to."""
        while not await self.deliver(event):
            await asyncio.sleep(1)

    async def answer_as_model(self, request):
        self.model_calls += 1
        body = await request.json()
        self.model_characters += len(json.dumps(body, ensure_ascii=False))
        answer = await self.model(body)
        return JSONResponse({"error": {}}, answer) if isinstance(answer, int) else JSONResponse(completion(answer))

    def stop(self):
        for process in self.processes:
            process.kill()
            process.wait()


@asynccontextmanager
async def open_world(clinic_file, model):
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="otimus-")))
        connector = aiohttp.TCPConnector(limit=100, keepalive_timeout=2)
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))
        world = World(clinic_file, model, folder, http)
        routes = [
            Route("/v1/chat/completions", world.answer_as_model, methods=["POST"]),
            Mount("", sandbox_app(world.wts)),
        ]
        await stack.enter_async_context(serving(Starlette(routes=routes), world.listener))
        stack.callback(world.stop)
        yield world
