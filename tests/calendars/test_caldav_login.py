"""Digest, checked by a gate in front of Radicale."""

import hashlib
import re
from base64 import b64encode

import httpx
import pytest

from scheduling import Booked, CalendarError
from tests.calendars.bench import MORNING
from tests.calendars.systems import PASSWORD
from tests.scheduling.setting import NOW, PHONE, booking, slot

BAIKAL = 'Digest realm="BaikalDAV",qop="auth",nonce="{nonce}",opaque="d66d"'


class DigestGate:
    def __init__(self, bench, *challenges):
        self.challenges, self.nonce, self.refused, self.passed = challenges, "first", [], []
        bench.wire.fail(self)

    async def __call__(self, request, forward):
        if not self._accepts(request):
            self.refused.append(request.method)
            headers = [("WWW-Authenticate", each.format(nonce=self.nonce)) for each in self.challenges]
            return httpx.Response(401, headers=headers)
        self.passed.append(request.method)
        request.headers["Authorization"] = "Basic " + b64encode(f"clinica:{PASSWORD}".encode()).decode()
        return await forward(request)

    def _accepts(self, request):
        scheme, _, rest = request.headers["Authorization"].partition(" ")
        if scheme != "Digest":
            return False
        given = dict(re.findall(r'(\w+)="?([^",]*)', rest))

        def hashed(*parts):
            return hashlib.new(given["algorithm"].replace("-", ""), ":".join(parts).encode()).hexdigest()

        user, target = hashed("clinica", "BaikalDAV", PASSWORD), hashed(request.method, request.url.raw_path.decode())
        return given["response"] == hashed(user, self.nonce, given["nc"], given["cnonce"], "auth", target)


@pytest.fixture
def bench(bench_of):
    return bench_of("caldav")


@pytest.mark.parametrize(
    "challenges",
    [
        [BAIKAL],
        [f"{BAIKAL}, algorithm=SHA-256"],
        [f"{BAIKAL}, algorithm=SHA-512-256", f"{BAIKAL}, algorithm=MD5"],
        [f'Negotiate, {BAIKAL}, Bearer realm="x", NTLM'],
    ],
)
async def test_a_server_that_asks_for_digest_is_asked_only_once(bench, challenges):
    gate = DigestGate(bench, *challenges)
    assert isinstance(await bench.calendar.book(booking(slot("09:00", "09:30"))), Booked)
    assert len(await bench.calendar.upcoming(PHONE, NOW)) == len(await bench.written()) == 1
    assert gate.refused == ["REPORT"]


async def test_a_write_that_meets_an_expired_nonce_is_made_once(bench):
    async def expires(request, forward):
        gate.nonce = "second"
        return await gate(request, forward)

    bench.wire.fail_writes(expires, times=1)
    gate = DigestGate(bench, BAIKAL)
    assert isinstance(await bench.calendar.book(booking(slot("09:00", "09:30"))), Booked)
    assert (gate.refused, gate.passed.count("PUT")) == (["REPORT", "PUT"], 1)


async def test_a_wrong_password_is_tried_only_once_with_digest(bench_of):
    gate = DigestGate(bench := bench_of("caldav", secret="senha-errada"), BAIKAL)
    with pytest.raises(CalendarError, match="check the credential"):
        await bench.free()
    assert len(gate.refused) == 2


@pytest.mark.parametrize(
    "challenge", ["Digest", 'Digest realm="x"', BAIKAL.replace('"auth"', '"auth-int"'), f"{BAIKAL}, algorithm=x"]
)
async def test_a_challenge_that_cannot_be_answered_is_a_failure(bench, challenge):
    DigestGate(bench, challenge)
    with pytest.raises(CalendarError, match="401"):
        await bench.free()


async def test_a_server_that_goes_back_to_basic_is_followed(bench):
    DigestGate(bench, BAIKAL)
    assert await bench.free() == MORNING
    bench.wire.mend()
    assert await bench.free() == MORNING
