"""The real queue on the real clock. Each test waits for an event, never for a time."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack

import httpx
import httpx2
import pytest

from otimus.service.app import create_app
from otimus.settings import Settings
from otimus.testing.sandbox import Sandbox
from otimus.wiring import wall_clock, wire
from tests.delivery.setting import EMERGENCY, PERSON, clinic_with

CLINICS = {"ipe": clinic_with(), "lago": clinic_with("lago", name="Clínica Lago", channel="+551130002222")}


class Deployment:
    def __init__(self, stack, folder):
        self.stack, self.folder = stack, folder
        self.wts = Sandbox(CLINICS.values(), wall_clock)
        self.echoes = asyncio.Queue()
        self.wts.webhook = self.echoes.put

    async def process(self, *, works, model=None, **settings):
        """Returns a client of its web application."""
        account = {"wts_token": self.wts.token, "wts_webhook_secret": "s"}
        account |= {"openai_api_key": "none", "openai_base_url": "http://model.invalid/v1"} if model else {}
        settings = Settings(data_dir=self.folder, debounce_seconds=0, lease_seconds=1, **account | settings)
        program = await self.stack.enter_async_context(
            wire(settings, clinics=CLINICS, wts_transport=self.wts, model_transport=model)
        )
        await self.stack.enter_async_context(program.queue.working() if works else program.queue.waking())
        return httpx.AsyncClient(transport=httpx.ASGITransport(create_app(program)), base_url="http://test")

    async def greet(self, web, count):
        chats = [self.wts.open_chat() for _ in range(count)]
        for chat in chats:
            (await web.post("/webhooks/wts/s", json=chat.patient_writes("oi"))).raise_for_status()
        return chats

    async def replies(self, count):
        async with asyncio.timeout(60):
            for _ in range(count):
                await self.echoes.get()


@pytest.fixture
def deployment(tmp_path):
    return Deployment(AsyncExitStack(), tmp_path)


async def test_one_process_needs_no_redis(deployment):
    async with deployment.stack:
        chats = await deployment.greet(await deployment.process(works=True), 3)
        await deployment.replies(3)
    assert [len(chat.received) for chat in chats] == [1] * 3


async def test_what_the_queue_lost_is_found_in_sql(deployment):
    async with deployment.stack:
        [chat] = await deployment.greet(await deployment.process(works=False), 1)
    async with deployment.stack:
        await deployment.process(works=True)
        await deployment.replies(1)
    assert len(chat.received) == 1


async def test_two_workers_answer_each_message_once(deployment, postgres_url, redis_url):
    shared = {"database_url": postgres_url, "redis_url": redis_url}
    async with deployment.stack:
        web, *_ = [await deployment.process(works=works, **shared) for works in (False, True, True)]
        chats = await deployment.greet(web, 30)
        await deployment.replies(30)
    assert [len(chat.received) for chat in chats] == [1] * 30


@pytest.mark.parametrize("state", ["gone", "frozen"])
async def test_patients_are_answered_though_redis_is_away_from_the_start(deployment, state):
    with socket.socket() as redis:
        redis.bind(("127.0.0.1", 0))
        if state == "frozen":
            redis.listen()
        async with deployment.stack:
            web = await deployment.process(works=True, redis_url=f"redis://127.0.0.1:{redis.getsockname()[1]}")
            [chat] = await deployment.greet(web, 1)
            await deployment.replies(1)
    assert len(chat.received) == 1


@pytest.mark.parametrize("shared", [False, True], ids=["alone", "on Redis"])
async def test_what_needs_no_model_does_not_wait_behind_one_that_hangs(deployment, request, shared):
    asked, released = asyncio.Semaphore(0), asyncio.Event()

    async def hang(_):
        asked.release()
        await released.wait()
        return httpx2.Response(503)

    redis = {"redis_url": request.getfixturevalue("redis_url")} if shared else {}
    async with deployment.stack:
        options = {"concurrency": 2, "model_timeout_seconds": 120, "model_retries": 0, **redis}
        web = await deployment.process(works=True, model=httpx2.MockTransport(hang), **options)
        stuck = [deployment.wts.open_chat() for _ in range(6)]
        for chat in stuck:
            await web.post("/webhooks/wts/s", json=chat.patient_writes("queria saber como funciona aí"))
        await asked.acquire()
        await asked.acquire()
        others = [deployment.wts.open_chat() for _ in range(2)]
        for chat, text in zip([*others, *stuck[:2]], [EMERGENCY, "oi", EMERGENCY, PERSON], strict=True):
            await web.post("/webhooks/wts/s", json=chat.patient_writes(text))
        await deployment.replies(4)
        assert [len(chat.received) for chat in (*others, *stuck)] == [1] * 4 + [0] * 4
        released.set()
        await deployment.replies(4)


async def test_an_account_reaches_only_its_own_clinics(deployment):
    account = {"token": deployment.wts.token, "webhook_secret": "other", "clinics": ["lago"]}
    async with deployment.stack:
        web = await deployment.process(works=True, wts_accounts=json.dumps({"second": account}))
        misdirected, chat = (deployment.wts.open_chat(channel="+551130002222") for _ in range(2))
        await web.post("/webhooks/wts/s", json=misdirected.patient_writes("oi"))
        await web.post("/webhooks/wts/other", json=chat.patient_writes("oi"))
        await deployment.replies(1)
    assert misdirected.received == [] and "Clínica Lago" in chat.received[0]
