import httpx
import pytest

from calls import _service
from otimus.service.app import create_app
from otimus.testing.stage import CALLS_TOKEN, open_stage
from tests.delivery.setting import NOW, clinic_with
from tests.worker.phone import Phone

DIALLED, DESK, CALLER = "+551930000200", "+551930000201", "+5519998765432"


class Network(httpx.AsyncBaseTransport):
    """The way to the real service. Each of `faults` stands in for one request, and is given the means to send it."""

    def __init__(self, stage):
        self._service = httpx.ASGITransport(create_app(stage.program))
        self.faults = []

    async def handle_async_request(self, request):
        if self.faults:
            return await self.faults.pop(0)(lambda: self._service.handle_async_request(request))
        return await self._service.handle_async_request(request)


@pytest.fixture(autouse=True)
def retries_at_once(monkeypatch):
    monkeypatch.setattr(_service, "_RETRY_DELAYS", (0, 0, 0))


@pytest.fixture
async def stage():
    clinic = clinic_with(calls={"numbers": [DIALLED], "transfer_to": DESK})
    async with open_stage(clinic, now=NOW, calls_token=CALLS_TOKEN) as opened:
        yield opened


@pytest.fixture
def network(stage):
    return Network(stage)


@pytest.fixture
async def phone(network):
    """She has heard the greeting."""
    async with Phone(network).dial(DIALLED, CALLER) as connected:
        await connected.listen()
        yield connected
