"""`otimus calls` as a process, against a stand-in for the socket on which LiveKit hands out jobs."""

import asyncio
import json
import os
import socket
import sys
from subprocess import PIPE

from aiohttp import web
from aiohttp.test_utils import TestServer
from livekit import api
from livekit.protocol import agent

from tests.worker.test_worker import KEY, SECRET


async def test_the_worker_registers_accepts_a_job_and_stops_when_told(tmp_path):
    received = asyncio.Queue()

    async def hand_out_jobs(request):
        assert api.TokenVerifier(KEY, SECRET).verify(request.headers["Authorization"].split()[1]).video.agent
        line = web.WebSocketResponse()
        await line.prepare(request)
        async for message in line:
            sent = agent.WorkerMessage.FromString(message.data)
            if sent.HasField("register"):
                offer = {"job": {"id": "AJ_1", "room": {"name": "call-_+5519998765432_x"}}}
                await line.send_bytes(agent.ServerMessage(register={"worker_id": "AW_1"}).SerializeToString())
                await line.send_bytes(agent.ServerMessage(availability=offer).SerializeToString())
            if sent.HasField("availability"):
                assignment = offer | {"token": "for-a-room-that-does-not-exist"}
                await line.send_bytes(agent.ServerMessage(assignment=assignment).SerializeToString())
            if sent.WhichOneof("message") in ("register", "availability", "update_job"):
                received.put_nowait(sent)
        return line

    livekit = web.Application()
    livekit.router.add_get("/agent", hand_out_jobs)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    async with TestServer(livekit) as server, asyncio.timeout(120):
        settings = {
            "PATH": os.environ["PATH"],
            "LIVEKIT_URL": f"ws://127.0.0.1:{server.port}",
            "LIVEKIT_API_KEY": KEY,
            "LIVEKIT_API_SECRET": SECRET,
            "OTIMUS_CALLS_TOKEN": "a-token",
            "OTIMUS_SPEECH_API_KEY": "a-key",
            "OTIMUS_SPEECH_BASE_URL": str(server.make_url("/v1")),
        }
        command = [sys.executable, "-c", "from otimus.cli.main import main; main()", "calls", "--port", port]
        worker = await asyncio.create_subprocess_exec(*command, cwd=tmp_path, env=settings, stderr=PIPE)
        try:
            assert (await received.get()).register.agent_name == "otimus"
            assert (await received.get()).availability.available
            assert (await received.get()).update_job.job_id == "AJ_1"
        finally:
            worker.terminate()
        log = (await worker.communicate())[1].decode()

    assert worker.returncode == 0
    assert "Registered with LiveKit as 'otimus'" in [json.loads(line)["message"] for line in log.splitlines()]
    assert "99876" not in log
