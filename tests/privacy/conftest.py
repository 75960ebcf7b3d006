import json
from base64 import b64encode
from contextlib import AsyncExitStack

import httpx
import pytest

from otimus.testing.stage import open_stage
from tests.calendars.wire import SECRET, Wire
from tests.delivery.setting import NOW, clinic_with

KEY = f"whsec_{b64encode(b'k' * 24).decode()}"
FIELDS = {name: {"type": "string"} for name in ("cpf", "telefone", "nome_completo")}
EVERYTHING = {
    "transfer": {"after_booking": True},
    "reminders": {"before": [{"days": 1, "at": "10:00"}], "template": {"id": "t", "parameters": {"q": "when"}}},
    "notifications": [
        {"email": "recepcao@example.com", "on": ["booked"], "include_cpf": True},
        {"webhook": "https://crm.example.com/hook/abc123", "secret_env": SECRET, "on": ["booked", "transferred"]},
    ],
    "functions": [
        {
            "name": "criar_lead",
            "status": "active",
            "url": "https://crm.example.com/leads",
            "on": "booked",
            "schema": {"type": "object", "properties": FIELDS},
        }
    ],
}


@pytest.fixture
async def stage_with(database_url, tmp_path):
    """A clinic with every feature that stores something, and a CRM that repeats what it is told."""
    crm = Wire(httpx.MockTransport(lambda request: httpx.Response(200, json=json.loads(request.content))))
    place = {"database_url": database_url} if database_url.startswith("postgresql") else {"data_dir": tmp_path}
    async with AsyncExitStack() as stack:

        async def open_(*others, **keys):
            outbound = crm.outbound(secret=KEY, hosts=["crm.example.com"], clinic="ipe")
            clinic = clinic_with(**EVERYTHING | keys)
            return await stack.enter_async_context(open_stage(clinic, *others, now=NOW, outbound=outbound, **place))

        yield open_
