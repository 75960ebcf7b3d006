"""Each guard refusing. The resolver and the transport are the test's own, or the server is."""

import asyncio
import gzip
from contextlib import asynccontextmanager

import httpx
import pytest
from pydantic import ValidationError

from integrations import Forbidden, NoAnswer, NotSent, Outbound, Policy, TooLarge
from tests.calendars.wire import PUBLIC, Wire
from tests.integrations.tls import trusted_server

URL = "https://crm.example.com/leads"
SECRET = "OTIMUS_TOOL_SECRET_CRM"
POLICY = Policy(
    live_clinics="aurora, boreal",
    hosts="crm.example.com, erp.example.com",
    bindings={SECRET: {"clinic": "aurora", "hosts": ["crm.example.com"]}},
    secrets={SECRET: "segredo"},
)
LIMIT = 256 * 1024


class Network:
    def __init__(self, response=None, *, addresses=(PUBLIC,), policy=POLICY):
        self.wire = Wire(httpx.MockTransport(lambda request: response or httpx.Response(200)))
        self.resolved = []

        async def resolve(host):
            self.resolved.append(host)
            return addresses

        self._outbound = Outbound(policy, resolver=resolve, transport=self.wire)

    async def get(self, url=URL, clinic="aurora"):
        return await self._outbound.send(clinic, httpx.Request("GET", url))


def streamed(content, encoding="identity"):
    return httpx.Response(200, headers={"content-encoding": encoding}, stream=httpx.ByteStream(content))


@pytest.mark.parametrize(
    ("clinic", "url", "cause"),
    [
        ("cedro", URL, "OTIMUS_TOOL_LIVE_CLINICS"),
        ("aurora", "https://other.example.com/", "OTIMUS_TOOL_HOSTS"),
        ("aurora", "https://sub.crm.example.com/", "OTIMUS_TOOL_HOSTS"),
        ("aurora", "https://crm.example.com@other.example.com/", "OTIMUS_TOOL_HOSTS"),
        ("aurora", "http://crm.example.com/", "not HTTPS on port 443"),
        ("aurora", "https://crm.example.com:8443/", "not HTTPS on port 443"),
    ],
)
async def test_what_the_operator_did_not_allow_is_not_even_resolved(clinic, url, cause):
    network = Network()
    with pytest.raises(Forbidden, match=cause):
        await network.get(url, clinic)
    assert network.resolved == network.wire.requests == []


@pytest.mark.parametrize(
    "address",
    "127.0.0.1 10.0.0.7 172.16.0.7 192.168.0.7 169.254.0.7 100.64.0.7 0.0.0.0 224.0.0.7 ::1 fd00::7 fe80::7 "  # noqa: SIM905
    "::ffff:10.0.0.7 64:ff9b::a00:7 2002:a00:7::".split(),
)
async def test_one_address_that_is_not_public_refuses_the_host(address):
    network = Network(addresses=[PUBLIC, address])
    with pytest.raises(Forbidden, match="not public"):
        await network.get()
    assert network.wire.requests == []


async def test_a_private_address_is_refused_even_when_listed_as_a_host():
    with pytest.raises(Forbidden, match="not public"):
        await Network(policy=Policy(live_clinics="aurora", hosts="10.0.0.7")).get("https://10.0.0.7/")


async def test_the_checked_address_is_the_one_connected_to():
    network = Network()
    await network.get()
    (sent,) = network.wire.requests
    assert (sent.url.host, network.resolved) == (PUBLIC, ["crm.example.com"])
    assert sent.headers["host"] == sent.extensions["sni_hostname"] == "crm.example.com"


async def test_a_redirect_is_not_followed():
    network = Network(httpx.Response(307, headers={"location": "https://erp.example.com/"}))
    assert (await network.get()).status_code == 307
    assert len(network.wire.requests) == 1


async def test_an_exception_is_one_exact_origin():
    network = Network(addresses=["10.0.0.7"], policy=Policy(live_clinics="aurora", origins="http://erp.lan:8080"))
    assert (await network.get("http://erp.lan:8080/agenda")).is_success
    for near in ("http://erp.lan:8081/", "https://erp.lan:8080/", "http://erp.lan/", "https://erp.lan/"):
        with pytest.raises(Forbidden):
            await network.get(near)


@pytest.mark.parametrize("pack", [streamed, lambda content: streamed(gzip.compress(content), "gzip")])
async def test_the_size_limit_counts_after_decompression(pack):
    assert len((await Network(pack(b"0" * LIMIT)).get()).content) == LIMIT
    with pytest.raises(TooLarge):
        await Network(pack(b"0" * (LIMIT + 1))).get()


async def test_half_of_a_compressed_answer_is_no_answer():
    with pytest.raises(NoAnswer, match="broke off"):
        await Network(streamed(gzip.compress(b"[1, 2, 3]")[:-9], "gzip")).get()


@pytest.mark.parametrize(
    ("clinic", "name", "url"),
    [("boreal", SECRET, URL), ("aurora", SECRET, "https://erp.example.com/"), ("aurora", f"{SECRET}_2", URL)],
)
def test_a_secret_serves_only_its_clinic_and_hosts(clinic, name, url):
    assert POLICY.token("aurora", SECRET, URL) == "segredo"
    with pytest.raises(Forbidden, match="does not bind"):
        POLICY.token(clinic, name, url)


@pytest.mark.parametrize(("value", "cause"), [(" ", "is not set"), ("a\r\nX-Other: b", "line break")])
def test_a_secret_that_a_header_cannot_carry_is_refused(value, cause):
    with pytest.raises(Forbidden, match=cause):
        Policy(bindings=POLICY.bindings, secrets={SECRET: value}).token("aurora", SECRET, URL)


@pytest.mark.parametrize(
    "keys", [{"hosts": "*.example.com"}, {"hosts": URL}, {"origins": "erp.lan"}, {"origins": "http://erp.lan/agenda"}]
)
def test_the_operator_is_told_of_a_malformed_host_or_origin(keys):
    with pytest.raises(ValidationError, match="write"):
        Policy(**keys)


@asynccontextmanager
async def call_own_server(answer, host="crm.example.com", tls=None, **options):
    """Gives a function that makes one real request to a server on the loopback."""

    async def resolve(host):
        return ["127.0.0.1"]

    async def serve(reader, writer):
        await reader.read(1)
        writer.write(answer)
        await reader.read()
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls) as server:
        origin = f"{'https' if tls else 'http'}://{host}:{server.sockets[0].getsockname()[1]}"
        outbound = Outbound(Policy(live_clinics="aurora", origins=origin), resolver=resolve, **options)
        yield lambda: outbound.send("aurora", httpx.Request("GET", origin))
        await outbound.aclose()


async def test_the_deadline_covers_an_answer_that_never_ends():
    async with call_own_server(b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{", deadline_seconds=1) as call:
        with pytest.raises(NoAnswer, match="did not answer in 1 seconds"):
            await call()


async def test_the_certificate_must_be_the_hosts_although_an_address_is_dialled(tmp_path, monkeypatch):
    answer, tls = b"HTTP/1.1 204 No Content\r\n\r\n", trusted_server(tmp_path, monkeypatch)
    async with call_own_server(answer, "crm.example.com", tls) as call:
        assert (await call()).status_code == 204
    async with call_own_server(answer, "erp.example.com", tls) as call:
        with pytest.raises(NotSent, match="Hostname mismatch"):
            await call()
