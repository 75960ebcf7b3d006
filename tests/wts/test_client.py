import json
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import httpx
import pytest
from redis.asyncio import Redis

from otimus.testing.stage import SetClock
from spelling import contact_key
from wts_client import Allowance, WtsBusy, WtsClient, WtsRefused, WtsThrottled, WtsUnknown

NOW = datetime(2027, 3, 1, tzinfo=UTC)


def client(answer, limit=100):
    allowance = Allowance("main", {5: limit}, SetClock(NOW))
    return WtsClient("https://wts.example", "pn_x", allowance, httpx.MockTransport(answer))


async def test_a_transfer_names_the_department_and_stops_the_platforms_bot():
    seen = []
    await client(lambda request: seen.append(request) or httpx.Response(200)).transfer("s1", "d1")
    [request] = seen
    assert (request.method, request.url.path) == ("PUT", "/chat/v1/session/s1/transfer")
    assert request.headers["Authorization"] == "Bearer pn_x"
    expected = {"type": "DEPARTMENT", "newDepartmentId": "d1", "options": {"stopBotInExecution": True}}
    assert json.loads(request.content) == expected


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (httpx.Response(429), WtsBusy),
        (httpx.Response(401, json={"key": "ERROR_UNAUTHORIZED"}), WtsBusy),
        (httpx.Response(400, text="badrequest"), WtsRefused),
        (httpx.Response(500, json={"key": "FORM_ERROR", "text": "Contato +5511900000001 não encontrado"}), WtsRefused),
        (httpx.Response(500, content=b"\xff"), WtsUnknown),
        (httpx.Response(504, html="<h1>Gateway</h1>"), WtsUnknown),
        (httpx.Response(200, html="<h1>ok</h1>"), WtsUnknown),
        (httpx.ConnectError("refused"), WtsBusy),
        (httpx.ReadError("reset"), WtsUnknown),
    ],
)
async def test_a_failure_says_whether_the_send_may_have_happened(answer, error):
    def respond(_):
        if isinstance(answer, Exception):
            raise answer
        return answer

    with pytest.raises(error) as raised:
        await client(respond).send("s1", "oi")
    assert "5511" not in str(raised.value)


async def test_typing_is_the_first_call_dropped_near_the_limit():
    paths = []
    wts = client(lambda request: paths.append(request.url.path) or httpx.Response(200, json={}), limit=4)
    for _ in range(4):
        await wts.show_typing("s1")
    await wts.send("s1", "oi")
    await wts.send("s1", "oi")
    with pytest.raises(WtsThrottled):
        await wts.send("s1", "oi")
    assert [path.rpartition("/")[2] for path in paths] == ["typing", "typing", "message", "message"]


async def test_workers_share_one_allowance(redis_url):
    clock, account = SetClock(NOW), uuid4().hex
    async with Redis.from_url(redis_url) as redis:
        one, other = (Allowance(account, {5: 3}, clock, redis) for _ in range(2))
        assert [await each.take() for each in (one, other, one, other)] == [True, True, True, False]
        clock.now += timedelta(seconds=6)
        assert await other.take()


@pytest.mark.parametrize(
    ("address", "key"),
    [
        ("+55|31988880000", "+5531988880000"),
        ("553188880000", "+5531988880000"),
        ("+555588880000", "+5555988880000"),
        ("+553133330000", "+553133330000"),
        ("+351912345678", "+351912345678"),
        ("BR.0000000001", "BR.0000000001"),
    ],
)
def test_contact_keys(address, key):
    assert contact_key(address) == key
