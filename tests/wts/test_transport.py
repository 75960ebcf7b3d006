"""The client over real sockets, against a server on loopback."""

import asyncio
import gzip
import os
from contextlib import aclosing, asynccontextmanager
from datetime import UTC, datetime

import pytest

from otimus.testing.stage import SetClock
from wts_client import Allowance, WtsBusy, WtsClient, WtsUnknown

RECEIPT = b'{"id": "m1"}'
HANG_UP = b""


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


def answer(body=RECEIPT, status=200, header="X-Any: 1"):
    return f"HTTP/1.1 {status} X\r\n{header}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


def client(address):
    return aclosing(WtsClient(address, "pn_x", Allowance("main", {5: 100}, SetClock(datetime(2027, 3, 1, tzinfo=UTC)))))


@asynccontextmanager
async def server(*answers):
    """Gives these answers in order, and closes the connection after one that is not whole."""
    requests, left = [], list(answers)

    async def serve(reader, writer):
        while left and (head := await reader.readuntil(b"}")):
            requests.append(head.decode())
            writer.write(sent := left.pop(0))
            if not sent.endswith(RECEIPT):
                break
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as listening:
        yield f"http://127.0.0.1:{listening.sockets[0].getsockname()[1]}", requests


async def test_a_send_arrives_whole_and_a_compressed_receipt_is_read():
    compressed = answer(gzip.compress(RECEIPT), header="Content-Encoding: gzip")
    async with server(compressed) as (address, requests), client(address) as wts:
        assert (await wts.send("s1", "olá")).id == "m1"
    [request] = requests
    assert request.startswith("POST /chat/v1/session/s1/message ") and request.endswith('{"text":"olá"}')
    assert "bearer pn_x" in request.lower()


@pytest.mark.parametrize("broken", [HANG_UP, answer()[:-3], b"not HTTP\r\n\r\n"])
async def test_a_transfer_whose_connection_breaks_is_in_doubt_and_goes_once(broken):
    async with server(answer(), broken, answer()) as (address, requests), client(address) as wts:
        await wts.send("s1", "oi")  # leaves a connection to use again
        with pytest.raises(WtsUnknown):
            await wts.transfer("s1", "d1")
    assert [request.split()[0] for request in requests] == ["POST", "PUT"]


async def test_a_send_that_could_not_connect_surely_did_not_go():
    async with server() as (address, _):
        pass
    async with client(address) as wts:
        with pytest.raises(WtsBusy):
            await wts.send("s1", "oi")


@pytest.mark.parametrize(
    ("name", "prefix", "bypassed"),
    [("HTTP_PROXY", "http://", ""), ("ALL_PROXY", "", "example.com"), ("HTTP_PROXY", "http://", "127.0.0.1")],
)
async def test_the_environments_proxy_is_used_unless_the_host_is_exempt(monkeypatch, name, prefix, bypassed):
    async with server(answer()) as (proxy, proxied), server(answer()) as (address, direct):
        monkeypatch.setenv(name, prefix + proxy.removeprefix("http://"))
        monkeypatch.setenv("NO_PROXY", bypassed)
        async with client(address) as wts:
            await wts.send("s1", "oi")
    assert (len(proxied), len(direct)) == ((0, 1) if bypassed == "127.0.0.1" else (1, 0))
